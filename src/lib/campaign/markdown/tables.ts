import type { Table, TableCell } from 'mdast';
import { isRank, keyMarking } from '../vocabulary.ts';
import { isMarkedSecret, isSecretLabel, isSecretTitle, marksBlockAbove } from './secrecy.ts';

type Row = readonly string[];

/** Tells whether a cell is "Private" in a column of ranks. */
export function soldierFinder(rows: readonly Row[]): (cell: string, column: number) => boolean {
  const ranked = new Set(
    rows.flatMap((cells) => cells.flatMap((cell, at) => (isRank(cell) ? at : []))),
  );
  return (cell, column) => ranked.has(column) && /^\s*private\s*$/i.test(cell);
}

/** For each row under a table's head, whether one of its cells marks it as secret. */
export function secretRows(head: Row, rows: readonly Row[]): boolean[] {
  const isSoldier = soldierFinder([head, ...rows]);
  const marks = (cell: string, column: number): boolean =>
    isMarkedSecret(cell) ||
    // Elsewhere one word, such as "Hidden", can be a state.
    ((column === 0 || /\S \S/.test(cell)) && isSecretLabel(cell)) ||
    (column > 0 && keyMarking(head[column] ?? '', cell) === 'secret');
  return rows.map((cells) => cells.some((cell, at) => marks(cell, at) && !isSoldier(cell, at)));
}

/** Gives the `hidden` attribute to the secret rows and cells of each table that is written in HTML. */
export function withHiddenCells(text: string): string {
  const cellsIn = (row: string): string[] =>
    row
      .split(/<t[dh]\b[^<>]*>/i)
      .slice(1)
      .map((cell) => cell.replace(/<[^<>]*>/g, '').trim());
  return text.replace(/<table\b[^]*?(?:<\/table>|$)/gi, (table) => {
    const [start = '', ...rows] = table.split(/(?=<tr\b)/i);
    const [head = [], ...body] = rows.map(cellsIn);
    const [columns, closed] = [head.map(isSecretTitle), [false, ...secretRows(head, body)]];
    const marked = rows.map((row, at) => {
      if (closed[at]) return row.replace(/<tr/i, '$& hidden');
      let column = 0;
      return row.replace(/<t[dh]\b/gi, (tag) => (columns[column++] ? `${tag} hidden` : tag));
    });
    return start + marked.join('');
  });
}

/** A table without its secret columns and rows: itself if it has none, null if nothing is left. */
export function openTable(table: Table, wordsIn: (cell: TableCell) => string): Table | null {
  const [head = [], ...rows] = table.children.map(({ children }) => children.map(wordsIn));
  if (marksBlockAbove(rows.at(-1)?.join('') ?? '')) return null;
  const closedColumns = head.map(isSecretTitle);
  const closedRows = [false, ...secretRows(head, rows)];
  if (![...closedColumns, ...closedRows].includes(true)) return table;
  const open = <Cell>(cells: readonly Cell[]): Cell[] =>
    cells.filter((_, column) => closedColumns[column] === false);
  const children = table.children
    .filter((_, index) => !closedRows[index])
    .map((row) => ({ ...row, children: open(row.children) }));
  return closedColumns[0] ? null : { ...table, align: open(table.align ?? []), children };
}
