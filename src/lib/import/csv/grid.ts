import { CsvError, parse, type Info } from 'csv-parse/sync';
import { CampaignError, refuse } from '../../campaign/problems.ts';
import { readSource } from '../source.ts';
import { tableEncoding } from './encoding.ts';
import { isNameHeading, isKnownHeading } from './columns.ts';

export interface Row {
  readonly line: number;
  readonly cells: readonly string[];
}

export interface Grid {
  /** Titles and remarks above the headings. */
  readonly above: readonly Row[];
  readonly headings: Row;
  readonly rows: readonly Row[];
}

const SEPARATORS = [',', ';', '\t', '|'];
const SAVE_AS = 'In your spreadsheet, choose Save As and then "CSV UTF-8".';
/** How far down the headings are looked for. */
const TOP = 50;

function rowsOf(text: string, delimiter: string): Row[] | CsvError {
  const options = {
    delimiter,
    info: true,
    trim: true,
    relax_column_count: true,
    relax_quotes: true,
  };
  try {
    return (parse(text, options) as unknown as { record: string[]; info: Info }[])
      .map(({ record, info }) => ({
        line: info.lines - record.join('').split('\n').length + 1,
        cells: record.map((cell) =>
          cell
            .replace(/\u200B/g, '')
            .replace(/[^\S\n]+/g, ' ')
            .trim(),
        ),
      }))
      .filter(({ cells }) => cells.some((cell) => !/^(:?-+:?)?$/.test(cell)));
  } catch (error) {
    if (error instanceof CsvError) return error;
    throw error;
  }
}

const weight = ({ cells }: Row): number =>
  new Set(cells.filter(isKnownHeading)).size +
  (cells.some(isNameHeading) ? 1 + Math.min(cells.filter(Boolean).length, 9) / 10 : 0);

/** For a table that has one faction to a column. */
function turned(rows: readonly Row[]): Row[] {
  const wide = rows.filter(({ cells }) => cells.filter(Boolean).length > 1).slice(0, TOP);
  return (wide[0]?.cells ?? [])
    .map((_, index) => ({
      line: wide[0]?.line ?? 1,
      cells: wide.map(({ cells }) => cells[index] ?? ''),
    }))
    .filter(({ cells }) => cells.some(Boolean));
}

function gridOf(rows: readonly Row[]): Grid | null {
  const [headings] = rows.slice(0, TOP).sort((a, b) => weight(b) - weight(a));
  if (!headings || weight(headings) === 0) return null;
  const at = rows.indexOf(headings);
  return { above: rows.slice(0, at), headings, rows: rows.slice(at + 1) };
}

/** Takes the separator, and the row, that give the most headings that we know. */
export function readGrid(file: string): Grid {
  const text = readSource(file, SAVE_AS, undefined, tableEncoding).replace(/^"?sep=."?.*/i, '');
  const readings = SEPARATORS.map((separator) => rowsOf(text, separator));
  const [best] = readings
    .flatMap((rows) => {
      if (rows instanceof CsvError) return [];
      const [upright, sideways] = [gridOf(rows), gridOf(turned(rows).slice(0, 1))];
      const isTurned =
        sideways && weight(sideways.headings) > Math.max(3, upright ? weight(upright.headings) : 0);
      return (isTurned ? gridOf(turned(rows)) : upright) ?? [];
    })
    .sort((a, b) => weight(b.headings) - weight(a.headings));
  // A separator that fails on a quote may be the right one, which the headings alone can show.
  for (const [index, fault] of readings.entries()) {
    if (!(fault instanceof CsvError)) continue;
    const unquoted = rowsOf(text.replaceAll('"', ''), SEPARATORS[index] ?? ',');
    const grid = unquoted instanceof CsvError ? null : gridOf(unquoted);
    if (!grid || (best && weight(grid.headings) <= weight(best.headings))) continue;
    const odd = text.split('\n').findIndex((line) => line.split('"').length % 2 === 0);
    const line =
      odd >= 0 && fault.code === 'CSV_QUOTE_NOT_CLOSED' ? odd + 1 : Number(fault['lines']);
    const message =
      'The quotes in this row do not pair up. Put a whole cell in "quotes", and double any quote inside it.';
    throw new CampaignError([{ file, line, severity: 'error', message }]);
  }
  return (
    best ??
    refuse(
      file,
      'This table has no row of headings. Add one, with "Name" above the factions\' names, and separate its cells with commas, semicolons or tabs.',
    )
  );
}
