import { expect, test } from 'vitest';
import { campaignFolder } from '../campaign-folder.ts';
import { brokenLinks } from './crawl.ts';

test('the crawler reports each kind of fault, and nothing that works', () => {
  const site = campaignFolder({
    'index.html': `<a href="/w/%C5%82/#top">ok</a><a href="https://example.org/">ok</a>
      <a href="/w/gone/"></a><a href="/w/ł/#no"></a><a href="/ł/"></a>
      <img src="https://example.org/a.png"><p id="x"></p><p id="x"></p>`,
    'ł/index.html': '<h1 id="top">Ł</h1>',
    'a.css': 'a{background:url(b.png)}',
  });
  expect(brokenLinks(site, '/w/')).toEqual([
    'a.css: b.png is missing',
    'index.html: #x is there twice',
    'index.html: /w/gone/ is missing',
    'index.html: /w/ł/#no has no such anchor',
    'index.html: /ł/ is outside /w/',
    'index.html: https://example.org/a.png leaves the site',
  ]);
});
