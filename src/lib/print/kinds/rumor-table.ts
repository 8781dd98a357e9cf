import { say, type Article, type Month } from '../../edition/index.ts';
import { rumorsOf } from '../handouts.ts';
import { kept, series, spaced, type Flow } from '../layout/flow.ts';
import { Pager } from '../layout/pager.ts';
import { evenlyChunked } from '../layout/rows.ts';
import { fewestPages } from '../parts/fit.ts';
import { notes, pageHead } from '../parts/furniture.ts';
import { quoted, speakerOf, truthOf } from '../parts/rumor.ts';
import { setTable } from '../parts/table.ts';
import { setText, strong, voiced, type Words } from '../parts/text.ts';
import { voiceOf, type Part, type Press } from '../press.ts';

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

function truthCell(press: Press, { gm }: Article): Words {
  if (!gm) return '';
  const color = gm.truth === 'true' ? 'ink' : 'accent';
  const truth = voiced(voiceOf(press, 'aside', { bold: true, color }), truthOf(press, gm.truth));
  return gm.note ? [truth, { type: 'break' }, voiced(voiceOf(press, 'aside'), gm.note)] : [truth];
}

function table(press: Press, rumors: readonly Article[]): Flow {
  const { edition, area } = press;
  const { sides, faces } = dieFor(rumors.length);
  const rows = rumors.map((rumor, index): Words[] => {
    const [from, to] = faces[index] ?? [];
    return [
      [strong(from === to ? `${from}` : `${from}\u2060–\u2060${to}`)],
      [...quoted(press, rumor), { type: 'break' }, ...speakerOf(press, rumor)],
      truthCell(press, rumor),
    ];
  });
  const head = [`d${sides}`, say(edition, 'What they say'), say(edition, 'The truth')];
  const voice = voiceOf(press, 'body', { lining: true });
  return setTable(
    press,
    { rows: [head, ...rows], voice, align: ['center'], padding: 0.42 },
    area.width,
  );
}

export function rumorTable(base: Press, month: Month): Part {
  const { edition, area } = base;
  const groups = evenlyChunked(rumorsOf(month), LARGEST_DIE);
  const count = groups.length;
  const { pager } = fewestPages(
    () => [1.12, 1],
    (scale) => {
      const press = { ...base, scale };
      const tables = groups.map((group, index) => {
        const name =
          count > 1 ? say(edition, 'Table {number} of {count}', { number: index + 1, count }) : '';
        return [
          ...kept(setText(press, name, 'headline', area.width, { tag: 'H2' })),
          ...table(press, group),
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
