import * as z from 'zod';
import { bareKey } from '../../campaign/directory.ts';
import { choiceIn, numberIn, yesOrNo } from '../../campaign/loose/scalars.ts';
import { shapeOf, type Schema } from '../../campaign/loose/shape.ts';
import { refuse, reportInto, stopOnErrors, type Problem } from '../../campaign/problems.ts';
import { quoted } from '../../campaign/suggest.ts';
import { answerIn, keyMarking, markingOf, meansSecret } from '../../campaign/vocabulary.ts';
import { columnsOf, isNameHeading, type Column, type Field, type Stat } from './columns.ts';
import { readGrid, type Grid, type Row } from './grid.ts';

/** One faction's row, with each cell under its meaning. */
export interface FactionRow {
  readonly name: string;
  readonly secret: boolean;
  readonly fields: Partial<Record<Field, string>>;
  readonly stats: readonly (readonly [Stat, unknown])[];
  /** Cells that are for the GM alone, by heading. */
  readonly others: readonly (readonly [string, string])[];
}

export interface FactionTable {
  readonly columns: readonly Column[];
  readonly factions: FactionRow[];
  /** Rows that are no faction. */
  readonly skipped: Row[];
  /** Stats that their system does not allow, with their lines. */
  readonly misfits: string[];
}

const NOTHING = /^([-–—?]*|n\/?a|#n\/a|none|null|vacant|tbd|unknown)$/i;
const SUMS = /^((grand|sub) ?)?(totals?|sum|average|mean|count)\s*:?$/i;
const REMARK =
  /^([#`]|\*(?!\*)|\/\/|(notes?|source|exported|generated|printed|(last )?updated|page \d)\b)|:|\p{Ll}{4}\.$|^\(?\d+ (rows?|factions?|records?)\b|(\s\S+){9}/iu;
/** The fields that several columns can hold. */
const JOINED = /^(aliases|holds|allies|rivals|goals|assets|wants|provides|tags|gm|hides|shows)$/;

/** Sentences have commas of their own, so only names are cut at one. */
export function itemsIn(cell: string | undefined, commas: boolean): string[] {
  const items = (cell ?? '').split(commas && !/[;|\n]/.test(cell ?? '') ? ',' : /[;|\n]/);
  return items
    .map((item) => item.replace(/^\s*[-•*] /, '').trim())
    .filter((item) => !NOTHING.test(item));
}

/** Spreadsheets write 3 as `3.00`, `3,0`, `3E+00`, `'3` or `="3"`, and -3 as `(3)` or `3-`. */
function wholeIn(cell: string): number | string {
  const plain = cell
    .normalize('NFKC')
    .replace(/^'|^="(.*)"$/, '$1')
    .replace(/[.,]0{1,2}$/, '')
    .replace(/^\((\d+)\)$|^(\d+)-$/, '-$1$2');
  // 1.000 may be one or a thousand.
  if (/[.,]\d{3}$/.test(plain)) return cell;
  const value = /^-?[\d.]+e[+-]?\d+$/i.test(plain) ? Number(plain) : numberIn(plain);
  return Number.isInteger(value) ? value : cell;
}

/** A name pasted from a page or a note may bring its marks along. */
export const plainName = (cell: string): string =>
  cell
    .replace(/<\/?[a-z]+>|\*\*|\[\[|\]\]/g, '')
    .replace(/(&nbsp;|\s)+/g, ' ')
    .trim();

function valueIn(cell: string, schema: Schema): unknown {
  const shape = shapeOf(schema);
  const { def } = shape;
  if (def.type === 'array')
    return itemsIn(cell, shapeOf(def.element).def.type === 'enum').map((item) =>
      valueIn(item, def.element),
    );
  if (def.type === 'number') return wholeIn(cell);
  if (def.type === 'boolean') return yesOrNo(cell);
  return def.type === 'enum' ? choiceIn(cell, shape) : cell;
}

const isNumeric = (stat: Stat): boolean => shapeOf(stat.schema).def.type === 'number';

function settledColumns(file: string, { headings, rows }: Grid): Column[] {
  const cellsOf = ({ index }: Column): string[] =>
    rows.map(({ cells }) => cells[index] ?? '').filter((cell) => !NOTHING.test(cell));
  const columns = columnsOf(headings.cells).map((column): Column => {
    const { heading, index, stat } = column;
    const cells = cellsOf(column);
    // A "Culture" of "Elvish" is not the stat of that name.
    const worded =
      stat && isNumeric(stat) && cells.length > 0 && !cells.some((cell) => /\p{N}/u.test(cell));
    return worded ? { heading, index } : column;
  });
  const names = columns.filter(({ field }) => field === 'name');
  const name =
    names.find(({ heading }) => /name/i.test(heading)) ??
    names[0] ??
    columns.find((column) => cellsOf(column).some((cell) => /\p{L}/u.test(cell)));
  if (!name || name.stat || (name.field && name.field !== 'name'))
    refuse(file, 'No column holds the factions\' names. Put "Name" above the one that does.');
  return columns.map((column) => {
    const { heading, index } = column;
    if (column === name) return { heading, index, field: 'name' };
    return column.field === 'name' ? { heading, index } : column;
  });
}

/** Anything under "Secret" but a no hides a faction, as does anything but a yes under "Public". */
function hides({ field, heading }: Column, cell: string): boolean {
  if (field === 'shows') return !answerIn(cell) && keyMarking(heading, cell) !== 'public';
  if (NOTHING.test(cell) && !cell.includes('?')) return false;
  if (field === 'hides') return answerIn(cell) !== false;
  const isLabel = ['name', 'kind', 'status', 'tags'].includes(field ?? '');
  return (
    keyMarking(heading, cell) === 'secret' || (isLabel && itemsIn(cell, true).some(meansSecret))
  );
}

/** A row such as "Secret factions", which speaks of the rows below it. */
const isSubheading = (cell: string): boolean =>
  /^(\p{L}+ )?factions:?$/iu.test(cell) ||
  (['secret', 'public'].includes(markingOf(cell) ?? '') && !cell.includes('('));

export function readTable(file: string): FactionTable {
  const grid = readGrid(file);
  const columns = settledColumns(file, grid);
  const problems: Problem[] = [];
  const report = (line: number, text: string): void => reportInto(problems)({ file, line }, text);
  const nameAt = columns.findIndex(({ field }) => field === 'name');
  const table: FactionTable = { columns, factions: [], skipped: [...grid.above], misfits: [] };

  const meanings = new Map<unknown, Column>();
  for (const column of columns) {
    const { field, stat, heading } = column;
    const other = meanings.get(field ?? stat);
    const single = stat ? shapeOf(stat.schema).def.type !== 'array' : field && !JOINED.test(field);
    if (other && single)
      report(
        grid.headings.line,
        `The columns ${quoted(other.heading)} and ${quoted(heading)} mean the same. Rename or remove one.`,
      );
    meanings.set(field ?? stat, column);
  }

  function read({ line, cells }: Row, name: string, hidden: boolean): FactionRow {
    const fields: FactionRow['fields'] = {};
    const typed = new Map<Stat, { heading: string; cell: string }>();
    const others: [string, string][] = [];
    for (const { heading, index, field, stat } of columns) {
      const cell = cells[index] ?? '';
      if (NOTHING.test(cell) || field === 'shows' || (field === 'hides' && cell.length <= 5))
        continue;
      // In "Ann (secret)" the secret is the tie, which no plain key could keep.
      const isAside = field !== 'name' && cell.match(/[([][^()[\]]*/g)?.some(meansSecret);
      if (field && field !== 'hides' && !isAside)
        fields[field] = fields[field] ? `${fields[field]}\n${cell}` : cell;
      else if (!stat) others.push([heading || `Column ${index + 1}`, cell]);
      else
        typed.set(stat, { heading, cell: [typed.get(stat)?.cell ?? [], cell].flat().join('\n') });
    }
    const stats: [Stat, unknown][] = [];
    for (const [stat, { heading, cell }] of typed) {
      const value = valueIn(cell, stat.schema);
      const { def } = shapeOf(stat.schema);
      const worded = def.type === 'array' && shapeOf(def.element).def.type === 'object';
      if (isNumeric(stat) && typeof value !== 'number') {
        report(
          line,
          `Under ${quoted(heading)}, ${quoted(cell)} is not a whole number. Write one, or leave the cell empty. If a comma in a name has pushed the cells along, put the name in "quotes".`,
        );
      } else if (worded || z.safeParse(stat.schema, value).success) stats.push([stat, value]);
      else {
        others.push([heading, cell]);
        table.misfits.push(`${heading} ${quoted(cell)} on line ${line}`);
      }
    }
    const secret = hidden || columns.some((column) => hides(column, cells[column.index] ?? ''));
    return { name, secret, fields, stats, others };
  }

  const seen = new Map<string, Row>();
  const title = grid.above.at(-1)?.cells.join(' ') ?? '';
  let hidden = meansSecret(/.*factions/i.exec(title)?.[0] ?? title);
  for (const row of grid.rows) {
    const { line, cells } = row;
    const name = plainName(cells[nameAt] ?? '');
    const [lone = '', second] = cells.filter(Boolean);
    const other = seen.get(bareKey(name));
    if (isNameHeading(name) || other?.cells.join() === cells.join()) continue;
    if (!second && isSubheading(lone)) hidden = meansSecret(lone);
    if (
      SUMS.test(lone) ||
      /^(#|\/\/)\s/.test(lone) ||
      (!second && (!name || REMARK.test(lone) || isSubheading(lone)))
    ) {
      table.skipped.push(row);
    } else if (cells.slice(columns.length).some(Boolean)) {
      report(
        line,
        'This row has more cells than there are headings. If a name or a text has a comma in it, put it in "quotes".',
      );
    } else if (!name) report(line, 'This row has no name. Give it one, or remove the row.');
    else if (other)
      report(line, `${quoted(name)} is on line ${other.line} too. Keep one of the two rows.`);
    else {
      seen.set(bareKey(name), row);
      table.factions.push(read(row, name, hidden));
    }
  }
  stopOnErrors(problems);
  if (table.factions.length === 0)
    refuse(file, 'There is no faction under the headings of this table.');
  return table;
}
