import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseCommon } from '../../src/lib/campaign/markdown/common.ts';
import { markdown, parseMarkdown } from '../../src/lib/campaign/markdown/parse.ts';

/** Nothing reads `spread`. */
const bare = (tree) =>
  JSON.stringify(tree, (key, value) => (['position', 'spread'].includes(key) ? undefined : value));
const agree = (text) => expect(bare(parseMarkdown(text))).toBe(bare(markdown.parse(text)));

test.each([
  ['signs', ['word', 'word', ' ', ' ', '\n', '\n', '\t', '\u00a0', 'www', ...'.1)-+=#>~:!*|@&']],
  [
    'sections',
    ['a', '\n', '\n\n## ', '\n\n## ', '- ', '> ', '```', 'a|b\n-|-\n', '[a]', ': b', '~~'],
  ],
  ['blocks', ['word', 'word', '\n', '\n\n', '- ', '1. ', '2. ', '> ', '## ', '  ', '\t', '---']],
  [
    'emphasis',
    ['a', 'é', ' ', '*', '*', '**', '_', '.', '😀', '\\', '`', '[', ']', '\uFDD01\uFDD1'],
  ],
])('the quick ways to parse agree with the full parser on %s', (_, bits) => {
  const texts = fc.array(fc.constantFrom(...bits), { maxLength: 12, size: 'max' });
  fc.assert(
    fc.property(texts, (parts) => void agree(parts.join(''))),
    { seed: 2, numRuns: 500 },
  );
});

test('an ordinary note takes the quick way', () => {
  const note = `# Brinehold

A *salt* town: **proud**, and poor.
Its second line.

- The quay
\t- The crane
- The mill

> [!note] Tides
> Twice a day.

---

1. First
2. Second
`;
  expect(bare(parseCommon(note))).toBe(bare(markdown.parse(note)));
});

test.each([
  ['a heading that is indented far', 'Open.\n      ## GM notes\nHidden.'],
  ['an item that is indented far', '- Open\n\t\t\t- Secret: hidden'],
  ['quotes deeper than markdown-it goes', `${'> '.repeat(30)}word`],
  ['a table', 'a | b\n--- | ---\n1 | 2'],
  ['a fence around a heading', '```\n\n## a\n```'],
  ['a link that is defined in a later section', '[a]\n\n## b\n\n[a]: https://example.org'],
  ['a task', '- [X] done'],
  ['a footnote', 'a[^1]\n\n[^1]: b'],
])('%s is read as the full parser reads it', (_, text) => agree(text));
