import type { Table, TableCell } from 'mdast';
import { keyMarking, meansSecret } from '../vocabulary.ts';
import { isMarkedSecret, isSecretTitle } from './secrecy.ts';

/** A table without its secret columns and rows: itself if it has none, null if nothing is left. */
export function openTable(table: Table, wordsIn: (cell: TableCell) => string): Table | null {
  const [head = [], ...rows] = table.children.map(({ children }) => children.map(wordsIn));
  const marks = (cell: string, column: number): boolean =>
    isMarkedSecret(cell) ||
    // Elsewhere one word, such as "Private", can be a rank or a state.
    ((column === 0 || /\S \S/.test(cell)) && meansSecret(cell)) ||
    (column > 0 && keyMarking(head[column] ?? '', cell) === 'secret');
  const closedColumns = head.map(isSecretTitle);
  const closedRows = [false, ...rows.map((cells) => cells.some(marks))];
  if (![...closedColumns, ...closedRows].includes(true)) return table;
  const open = <Cell>(cells: readonly Cell[]): Cell[] =>
    cells.filter((_, column) => closedColumns[column] === false);
  const children = table.children
    .filter((_, index) => !closedRows[index])
    .map((row) => ({ ...row, children: open(row.children) }));
  return closedColumns[0] ? null : { ...table, align: open(table.align ?? []), children };
}
