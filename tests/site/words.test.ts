import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { SITE_WORDS } from '../../src/lib/edition/words/site.ts';
import { filesIn } from './crawl.ts';

test('the site uses each word that it offers to replace', () => {
  const source = ['components', 'layouts', 'pages', 'lib/site', 'rules/reputation']
    .flatMap((folder) => filesIn(`src/${folder}`).map((file) => `src/${folder}/${file}`))
    .concat('src/lib/edition/letters.ts')
    .map((file) => readFileSync(file, 'utf8'))
    .join('');
  expect(
    SITE_WORDS.filter(
      (word) => ![`'${word}'`, `title: ${word}\n`].some((use) => source.includes(use)),
    ),
  ).toEqual([]);
});
