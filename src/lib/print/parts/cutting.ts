import { across, down, path, type Mark } from '../layout/marks.ts';
import type { Area } from '../layout/pager.ts';

const GRAY = '#8c8c8c';
const [CLEAR, TICK] = [3, 9];

/** Dashes between the cells of an area, and ticks outside it to lay a ruler on. */
export function cutMarks({ x, y, width, height }: Area, columns: number, rows: number): Mark[] {
  const dashed = { stroke: GRAY, weight: 0.4, dash: 3 };
  const steps = (count: number, from: number, length: number): number[] =>
    Array.from({ length: count + 1 }, (_, index) => from + (index * length) / count);
  return [
    ...steps(columns, x, width).flatMap((left) => [
      path(dashed, 'M', left, y, 'v', height),
      down(left, y - CLEAR, -TICK / 2, '#000000', 0.5),
      down(left, y + height + CLEAR / 2, TICK / 2, '#000000', 0.5),
    ]),
    ...steps(rows, y, height).flatMap((top) => [
      path(dashed, 'M', x, top, 'h', width),
      across(x - CLEAR, top, -TICK, '#000000', 0.5),
      across(x + width + CLEAR, top, TICK, '#000000', 0.5),
    ]),
  ];
}
