import fc from 'fast-check';
import { expect, test } from 'vitest';
import { writeFiles } from '../campaign-folder.ts';
import { CALENDAR, folderOf, messages, messagesIn } from './loading.ts';

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const notes = (count, text) => Object.fromEntries(times(count, (n) => [`lore/n${n}.md`, text(n)]));

test.each([
  ['a large file', { 'lore/a.md': 'a'.repeat(4_000_001) }, 'larger than 4 MB'],
  ['a long text', { 'lore/a.md': 'a'.repeat(200_001) }, 'longer than 200,000'],
  ['a long name', `lore: [${'a'.repeat(1001)}]`, 'name'],
  ['many entries', `lore: [${times(20_001, (n) => n)}]`, '20,000 entries'],
  ['many factions', `factions: [${times(501, (n) => n)}]`, '500 factions'],
  ['many lines', { 'lore/a.md': '- a\n'.repeat(5001) }, '5,000 lines'],
  ['many values', `lore: [${'a,'.repeat(200_001)}]`, '200,000 lines and values'],
  ['many columns', { 'lore/a.md': '|a'.repeat(2000) }, '100 columns'],
  [
    'a long footnote, often',
    { 'lore/a.md': `${'a[^1] '.repeat(30)}\n\n[^1]: ${'a'.repeat(10_000)}` },
    'footnotes',
  ],
  ['many turns', 'turns: 1201', 'from 0 to 1,200'],
  ['brackets', `summary: ${'['.repeat(100_000)}`, 'nested more than 40'],
  ['maps', `summary: ${'{a: '.repeat(20_000)}`, 'nested more than 40'],
  ['indentation', times(50, (n) => `${' '.repeat(n)}a:`).join('\n'), 'nested more than 40'],
  [
    'aliases',
    `a0: &a0 x\n${times(9, (n) => `a${n + 1}: &a${n + 1} [${times(9, () => `*a${n}`)}]`).join('\n')}`,
    'aliases',
  ],
  ['an alias of itself', 'lore: &a [*a]', 'repeats an anchor'],
  ['quotes', { 'lore/a.md': '>'.repeat(50_000) }, 'nested more than 40'],
  ['lists', { 'lore/a.md': '- '.repeat(50_000) }, 'nested more than 40'],
  ['emphasis', { 'lore/a.md': '*a '.repeat(50_000) }, 'marks'],
  [
    'nested emphasis',
    { 'lore/a.md': `${'*'.repeat(400)}a${'*'.repeat(400)}` },
    'nested more than 40',
  ],
  [
    'an embed of itself',
    { 'lore/a.md': '![[b]]', 'lore/b.md': '> ![[a]]' },
    '"a" embeds "b", which embeds "a"',
  ],
  ['embeds that double', notes(30, (n) => `![[n${n + 1}]] ![[n${n + 1}]]`), '500 texts at most'],
  ['a chain of embeds', notes(60, (n) => `![[n${n + 1}]]`), '40 levels deep'],
  [
    'a chain of places',
    `places: [${times(50, (n) => `{name: p${n}, in: p${(n + 1) % 50}}`)}]`,
    'more than 40 steps',
  ],
])('%s: refused', (_, files, message) => {
  const errors = messages(files).filter((line) => !line.includes('Warning:'));
  expect(errors[0]).toContain(message);
});

test('an entry may embed another section of itself', () => {
  expect(messages({ 'lore/a.md': '## One\n![[a#Two]]\n## Two\nWords.' })).toEqual([]);
});

const SOUND = {
  'campaign.yaml': `title: T\ntoday: 3 Sow 412\nsite: a.org\nrules: [moves]\n${CALENDAR}  holidays: [{name: H, date: 1 Sow}]\nhistory: [{date: 400, text: a}]\nparty: {members: [{name: W}], holds: [P]}\nplaces: [{name: P, at: [1, 2], secret: true}]\n`,
  'factions/a.mdx':
    '---\nname: A\nleader: W\nfacts: {a: b}\nattitudes: {born-1-1: hostile}\nmoves: {members: {W: {rank: boss}}}\n---\n# H\n[[P|p]] *a*[^1] <Map />\n\n> [!secret]\n> ![a](b.png)\n\n[^1]: | a |\n',
  'turns/1.yaml':
    'deeds: [{for: A, date: 2 Thaw}]\nreveal: [P, A/a]\nreroll: {moves: 1}\nrewrite: {x: y}\nadjust: [{faction: A, attitudes: {A: hostile}}]\n',
};
const SCRAPS = [
  ...'[]{}:,-#&*!|>"\'%`<\\/\n\t\0 0'.split(''),
  ...[
    '[[',
    ']]',
    '%%',
    '<!--',
    '---\n',
    '<<: ',
    '&a ',
    '*a ',
    '? ',
    '!!binary ',
    '!!set ',
    '!!omap ',
    '```',
    '<b>',
    '</b>',
    '<Faction ',
  ],
  ...[
    '__proto__',
    'constructor',
    '99999999999999999999',
    '-1',
    '1e400',
    '.nan',
    '[]',
    '{}',
    '\uFDD00\uFDD1',
    '\uD800',
    '%E0',
    '../',
  ],
];

test('damaged files get messages in plain words, never a crash', () => {
  const folder = folderOf(SOUND);
  const damage = fc.tuple(fc.nat(), fc.nat(6), fc.constantFrom('', ...SCRAPS));
  fc.assert(
    fc.property(
      fc.constantFrom(...Object.keys(SOUND)),
      fc.array(damage, { minLength: 1, maxLength: 3 }),
      (file, cuts) => {
        const text = cuts.reduce((whole, [place, length, scrap]) => {
          const at = place % whole.length;
          return whole.slice(0, at) + scrap + whole.slice(at + length);
        }, SOUND[file]);
        writeFiles(folder, { ...SOUND, [file]: text });
        expect(messagesIn(folder).join('\n')).not.toMatch(
          /undefined|\[object|NaN|Invalid|[Ee]xpected/,
        );
      },
    ),
    { seed: 4, numRuns: Number(process.env.FUZZ_RUNS ?? 400), unbiased: true },
  );
}, 600_000);
