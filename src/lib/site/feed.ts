import { getRssString } from '@astrojs/rss';
import { element } from '../art/svg.ts';
import { articleUrl, linesOf, plainText, publicUrl, say, urlTo } from '../edition/index.ts';
import type { Article, Edition } from '../edition/index.ts';
import { escape } from './html.ts';
import { isIndexed, pagePaths, PAGES } from './routes.ts';

const FEED_MONTHS = 12;
/** The feed's library insists on whole addresses, which a campaign without `site` has not. */
const NO_ORIGIN = 'https://origin.invalid';

const withoutControls = (text: string): string => text.replace(/[\p{Cc}\ufffe\uffff]/gu, ' ');

function storyHtml({ body, speaker }: Article): string {
  const lines = [...linesOf(body), speaker].map(plainText).filter(Boolean);
  return lines.map((line) => `<p>${escape(line)}</p>`).join('');
}

/** It has no dates: the campaign's calendar is not the reader's, and a build has no clock. */
export async function feedOf(edition: Edition): Promise<string> {
  const whole = (url: string): string => publicUrl(edition, url) ?? NO_ORIGIN + url;
  const { audience, newsletter, summary, title, months, language } = edition;
  const band = audience === 'gm' ? `${say(edition, 'GM only')}: ` : '';
  const xml = await getRssString({
    title: withoutControls(band + newsletter.title),
    description: withoutControls(plainText(summary) || title),
    site: whole(urlTo(edition, PAGES.home)),
    customData: element('language', {}, escape(language)),
    items: months
      .slice(-FEED_MONTHS)
      .toReversed()
      .flatMap(({ articles, name }) =>
        articles.map((article) => ({
          title: withoutControls(plainText(article.headline) || name),
          link: whole(articleUrl(edition, article)),
          description: storyHtml(article),
          categories: [withoutControls(name)],
        })),
      ),
  });
  return xml.replaceAll(`>${NO_ORIGIN}/`, '>/');
}

export function sitemapOf(edition: Edition): string {
  const urls = pagePaths(edition).map((path) => {
    const url = urlTo(edition, path);
    return `<url><loc>${escape(publicUrl(edition, url) ?? url)}</loc></url>`;
  });
  const xmlns = 'http://www.sitemaps.org/schemas/sitemap/0.9';
  return `<?xml version="1.0" encoding="UTF-8"?>\n${element('urlset', { xmlns }, urls.join('\n'))}\n`;
}

export function robotsOf(edition: Edition): string {
  if (!isIndexed(edition)) return 'User-agent: *\nDisallow: /\n';
  const sitemap = publicUrl(edition, urlTo(edition, 'sitemap.xml'));
  return `User-agent: *\nAllow: /\n${sitemap ? `Sitemap: ${sitemap}\n` : ''}`;
}
