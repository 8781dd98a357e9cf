import { element } from '../art/svg.ts';
import { articleUrl, linesOf, plainText, publicUrl, say, urlTo } from '../edition/index.ts';
import type { Article, Edition } from '../edition/index.ts';
import { escape } from './html.ts';
import { PAGES } from './routes.ts';

const FEED_MONTHS = 12;
/** The feed's library insists on whole addresses, which a campaign without `site` has not. */
const NO_ORIGIN = 'https://origin.invalid';
const NO_INDEX =
  '<xhtml:meta xmlns:xhtml="http://www.w3.org/1999/xhtml" name="robots" content="noindex"/>';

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
  const { getRssString } = await import('@astrojs/rss');
  const xml = await getRssString({
    title: withoutControls(band + newsletter.title),
    description: withoutControls(plainText(summary) || title),
    site: whole(urlTo(edition, PAGES.home)),
    customData: element('language', {}, escape(language)) + (edition.indexed ? '' : NO_INDEX),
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
