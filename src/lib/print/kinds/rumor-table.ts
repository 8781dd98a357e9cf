import { say, type Article, type Month } from '../../edition/index.ts';
import { rumorsOf } from '../handouts.ts';
import { kept, series, spaced, type Flow } from '../layout/flow.ts';
import { Pager } from '../layout/pager.ts';
import { evenlyChunked } from '../layout/rows.ts';
import { fewestPages } from '../parts/fit.ts';
import { notes, pageHead } from '../parts/blocks.ts';
import { quoted, speakerOf, truthOf } from '../parts/rumor.ts';
import { setTable } from '../parts/table.ts';
import { setText, strong, restyled, type StyledText } from '../parts/text.ts';
import { typeFor, type PageSet, type PrintJob } from '../job.ts';

const DICE = [4, 6, 8, 10, 12, 20];
const LARGEST_DIE = 100;

/** A die that shares its faces evenly if there is one, or else the smallest that has enough. */
export function dieFor(rows: number): { sides: number; faces: [from: number, to: number][] } {
  const sides =
    DICE.find((die) => die % rows === 0) ?? DICE.find((die) => die > rows) ?? LARGEST_DIE;
  const [each, spare] = [Math.floor(sides / rows), sides % rows];
  const before = (row: number): number => row * each + Math.min(row, spare);
  return {
    sides,
    faces: Array.from({ length: rows }, (_, row) => [before(row) + 1, before(row + 1)]),
  };
}

function truthCell(job: PrintJob, { gm }: Article): StyledText {
  if (!gm) return '';
  const color = gm.truth === 'true' ? 'ink' : 'accent';
  const truth = restyled(typeFor(job, 'aside', { bold: true, color }), truthOf(job, gm.truth));
  return gm.note ? [truth, { type: 'break' }, restyled(typeFor(job, 'aside'), gm.note)] : [truth];
}

function table(job: PrintJob, rumors: readonly Article[]): Flow {
  const { edition, area } = job;
  const { sides, faces } = dieFor(rumors.length);
  const rows = rumors.map((rumor, index): StyledText[] => {
    const [from, to] = faces[index] ?? [];
    return [
      [strong(from === to ? `${from}` : `${from}\u2060–\u2060${to}`)],
      [...quoted(job, rumor), { type: 'break' }, ...speakerOf(job, rumor)],
      truthCell(job, rumor),
    ];
  });
  const head = [`d${sides}`, say(edition, 'What they say'), say(edition, 'The truth')];
  const typeStyle = typeFor(job, 'body', { lining: true });
  return setTable(
    job,
    { rows: [head, ...rows], typeStyle, align: ['center'], padding: 0.42 },
    area.width,
  );
}

export function rumorTable(base: PrintJob, month: Month): PageSet {
  const { edition, area } = base;
  const groups = evenlyChunked(rumorsOf(month), LARGEST_DIE);
  const count = groups.length;
  const { pager } = fewestPages(
    () => [1.12, 1],
    (scale) => {
      const job = { ...base, scale };
      const tables = groups.map((group, index) => {
        const name =
          count > 1 ? say(edition, 'Table {number} of {count}', { number: index + 1, count }) : '';
        return [
          ...kept(setText(job, name, 'headline', area.width, { tag: 'H2' })),
          ...table(job, group),
        ];
      });
      const laid = new Pager(area);
      laid.pour([
        ...pageHead(base, month.dateline, say(edition, 'Rumor Table')),
        ...spaced(8, series(tables, 18)),
      ]);
      return { pager: laid };
    },
  );
  const lines = notes(base, area.width, pager.room - 20);
  if (lines) pager.place(lines, 20);
  const title = say(edition, 'Rumor table, {month}', { month: month.name });
  return { title, anchor: `rumor-table-${month.turn}`, url: null, pages: pager.pages };
}
