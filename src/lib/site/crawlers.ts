import { element } from '../art/svg.ts';
import { handoutPath, publicUrl, urlTo, type Edition } from '../edition/index.ts';
import { escape } from './html.ts';
import { pagePaths } from './routes.ts';
import type { SiteFiles } from './site-files.ts';

function sitemapOf(edition: Edition): string {
  const urls = pagePaths(edition).map((path) => {
    const url = urlTo(edition, path);
    return `<url><loc>${escape(publicUrl(edition, url) ?? url)}</loc></url>`;
  });
  const xmlns = 'http://www.sitemaps.org/schemas/sitemap/0.9';
  return `<?xml version="1.0" encoding="UTF-8"?>\n${element('urlset', { xmlns }, urls.join('\n'))}\n`;
}

/**
 * A crawler must be let in to read a `noindex`, or it may list the bare address. Pages and the feed
 * carry their own. A PDF cannot, and not every host reads `_headers`, so PDFs alone stay closed.
 */
export function addCrawlerFiles(edition: Edition, files: SiteFiles): void {
  if (edition.indexed) {
    const sitemap = publicUrl(edition, urlTo(edition, 'sitemap.xml'));
    const named = sitemap ? `Sitemap: ${sitemap}\n` : '';
    files.set('robots.txt', () => `User-agent: *\nAllow: /\n${named}`);
    files.set('sitemap.xml', () => sitemapOf(edition));
  } else {
    const pdfs = `${urlTo(edition, handoutPath(''))}*.pdf`;
    files.set('robots.txt', () => `User-agent: *\nDisallow: ${pdfs}\nAllow: /\n`);
    files.set('_headers', () => '/*\n  X-Robots-Tag: noindex, nofollow\n');
  }
}
