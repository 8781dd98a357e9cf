import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { fit } from '../../src/lib/art/typeset.ts';
import { inVisualOrder } from '../../src/lib/art/direction.ts';
import { MemoryFiles } from '../../src/lib/files/index.ts';
import { printJob } from '../../src/lib/print/job.ts';
import { leavesOf } from '../../src/lib/print/layout/marks.ts';
import { setText } from '../../src/lib/print/parts/text.ts';
import { article, edition, month, paragraph } from './fixture.ts';
import { faultsOf, printed, run, saved } from './proofread.ts';

vi.setConfig({ testTimeout: 120_000 });

/** The marks of each line. */
function set(text, width, more = {}, folder = '.') {
  const job = printJob(edition(more), folder, null);
  return setText(job, text, 'body', width).map(({ marks }) => leavesOf(marks));
}
const linesOf = (...given) =>
  set(...given).map((marks) => marks.flatMap(({ words }) => words).join(''));

test.each([
  ['en', 'a toll on transportation by river', ['a toll on transporta-', 'tion by river']],
  ['de', 'wir wählen Bürgermeister am Fluss', ['wir wählen Bürger-', 'meister am Fluss']],
  ['pt-BR', 'o rio e os contrabandistas do sul', ['o rio e os contraban-', 'distas do sul']],
  ['en', 'a toll on Transportation Row', ['a toll on', 'Transportation Row']],
  ['tlh', 'a toll on transportation now', ['a toll on', 'transportation now']],
])('a narrow column in %s is divided by its rules: %s', (language, text, lines) => {
  expect(linesOf(text, 92, { language })).toEqual(lines);
});

test('a soft hyphen shows only where the line breaks', () => {
  const text = 'the Wel\u00adling\u00adbor\u00adough\u00adshire fair';
  expect(linesOf(text, 400)).toEqual(['the Wellingboroughshire fair']);
  expect(linesOf(text, 72)).toEqual(['the Wellingbor-', 'oughshire fair']);
});

test('no line is wider than its column, and no letter is lost', () => {
  const text = 'Un\u00adder unquestionably Incomprehensibilities xxxxxxxxxxxxxxxxxxxxxxxx ends';
  for (let width = 20; width < 160; width += 7) {
    for (const marks of set(text, width))
      expect(marks.at(-1).x + marks.at(-1).width).toBeLessThan(width + 0.1);
    expect(linesOf(text, width).join('').replace(/[- ]/g, '')).toBe(text.replace(/[\u00ad ]/g, ''));
  }
});

function withDejaVu(context) {
  const { stdout } = run(context, 'fc-list', '--format=%{file}\n');
  const file = stdout.split('\n').find((each) => each.endsWith('/DejaVuSans.ttf'));
  if (!file && process.env.CI) throw new Error('CI needs fonts-dejavu-core.');
  if (!file) context.skip('DejaVu Sans is not installed.');
  const folder = new MemoryFiles({ 'assets/own.ttf': readFileSync(file) });
  return { folder, more: { fonts: ['assets/own.ttf'] } };
}

const backwards = (text) => [...text].reverse().join('');
const glyphsIn = (marks) =>
  marks.flatMap(({ face, words }) => words.flatMap((word) => face.shape(word).glyphs));

test.for([
  ['They cry שלום עולם at the gate.', `They cry ${backwards('שלום עולם')} at the gate.`],
  ['שלום takes the town.', `${backwards('שלום')} takes the town.`],
  ['בשנת 412 (בערך) נפל.', `.${backwards('נפל')} (${backwards('בערך')}) 412 ${backwards('בשנת')}`],
  ['عام ١٢٣ قبل', `${backwards('قبل')} ١٢٣ ${backwards('عام')}`],
])('"%s" is drawn in the order that it is read', ([text, drawn], context) => {
  const { folder, more } = withDejaVu(context);
  const [marks] = set(text, 400, more, folder);
  expect(String.fromCodePoint(...glyphsIn(marks).flatMap(({ codePoints }) => codePoints))).toBe(
    drawn,
  );
});

test('Arabic letters join, and their paragraph starts at the right', (context) => {
  const { folder, more } = withDejaVu(context);
  const [marks] = set('ببب', 200, more, folder);
  expect(new Set(glyphsIn(marks).map(({ id }) => id)).size).toBe(3);
  expect(marks[0].x + marks[0].width).toBeCloseTo(200);
});

test('a masthead runs from right to left too', (context) => {
  const { folder, more } = withDejaVu(context);
  const { lines } = fit(edition(more), folder, 'קול הנהר', {
    role: 'masthead',
    width: 900,
    sizes: [40],
  });
  expect(inVisualOrder(lines[0]).map(({ text }) => text)).toEqual(['הנהר', ' ', 'קול']);
});

test('text copied from a newsletter has whole words, in their order', async (context) => {
  const { folder, more } = withDejaVu(context);
  const long = 'The unquestionably international administration deliberates. '.repeat(8).trim();
  const told = (headline) => article('crier', headline, [paragraph(long), paragraph('שלום עולם')]);
  const months = [month({ articles: ['One', 'Two', 'Three'].map(told) })];
  const pdf = await printed(edition({ ...more, months }), 'newsletter', { folder });
  expect([pdf.problems, faultsOf(pdf)]).toEqual([[], []]);
  expect(pdf.pages[0].runs.map(({ text }) => text)).toContain('-');
  const copied = run(context, 'pdftotext', saved(pdf.data), '-').stdout.replace(/\s+/g, ' ');
  for (const text of [pdf.text, copied]) expect(text).toContain(long);
  expect(copied).toContain('שלום עולם');
});
