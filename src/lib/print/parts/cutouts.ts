import { say } from '../../edition/index.ts';
import { cut, heightOf, stack, type Flow } from '../layout/flow.ts';
import { ARTIFACT, at, type Mark, type Size } from '../layout/marks.ts';
import type { Area } from '../layout/pager.ts';
import type { PrintJob } from '../job.ts';
import { chunked } from '../layout/rows.ts';
import { cutMarks } from './cutting.ts';
import { setText } from './text.ts';

/** Something to cut out and hand over: a letter or a card. */
export interface Cutout {
  /** At its top and at its foot, always in one size. */
  head(width: number): Flow;
  foot(width: number): Flow;
  /** Between them, as large as fits. */
  body(job: PrintJob, width: number): Flow;
}

export interface CutoutGrid {
  readonly columns: number;
  readonly rows: number;
  /** Between the cut and the frame, and between the frame and the text. */
  readonly margin: number;
  readonly padding: number;
  /** Largest first. */
  readonly scales: readonly number[];
}

function cellsOf(
  { area: page }: PrintJob,
  { columns, rows, margin }: CutoutGrid,
): { area: Area; cell: Size; size: Size } {
  const area = { ...page, y: page.y + 6, height: page.height - 10 };
  const cell = { width: area.width / columns, height: area.height / rows };
  return { area, cell, size: { width: cell.width - 2 * margin, height: cell.height - 2 * margin } };
}

/** One frame for a slip, or more where even the smallest type will not fit in one. */
function framesOf(job: PrintJob, cutout: Cutout, sheet: CutoutGrid): Mark[][] {
  const { padding, scales } = sheet;
  const { size } = cellsOf(job, sheet);
  const width = size.width - 2 * padding;
  const inner = size.height - 2 * padding * 0.8;
  let [head, foot] = [cutout.head(width), cutout.foot(width)];
  // With a very long name in them, they take their chances with the text.
  const crowded = heightOf(head) + heightOf(foot) > inner * 0.55;
  const [before, after] = crowded ? [head, foot] : [[], []];
  if (crowded) [head, foot] = [[], []];
  const room = inner - heightOf(head) - heightOf(foot) - 12;
  let rest: Flow = [];
  for (const scale of scales) {
    rest = [...before, ...cutout.body({ ...job, scale }, width), ...after];
    if (heightOf(rest) <= room) break;
  }
  const more = setText(job, say(job.edition, 'Continued'), 'kicker', width, { align: 'right' });
  const frames: Mark[][] = [];
  const tag = { type: 'Art' };
  do {
    const [taken, left] = cut(rest, heightOf(rest) <= room ? room : room - heightOf(more), true);
    const [top, middle, bottom] = [stack(head), stack(taken), stack(left.length > 0 ? more : foot)];
    const marks = [
      ...top.marks,
      at(0, top.height + 6 + (room - middle.height) * 0.42, middle.marks),
      at(0, inner - bottom.height, bottom.marks),
    ];
    frames.push([...job.design.frame(size, job.palette), at(padding, padding * 0.8, marks, tag)]);
    [rest, head] = [left, []];
  } while (rest.length > 0);
  return frames;
}

export function fitsOneFrame(job: PrintJob, cutout: Cutout, sheet: CutoutGrid): boolean {
  return framesOf(job, cutout, sheet).length === 1;
}

/** `spare` fills what is left of the last page. */
export function cutoutPages(
  job: PrintJob,
  slips: readonly Cutout[],
  sheet: CutoutGrid,
  spare?: Cutout,
): Mark[][] {
  const { columns, rows, margin } = sheet;
  const { area, cell } = cellsOf(job, sheet);
  const frames = slips.flatMap((cutout) => framesOf(job, cutout, sheet));
  while (spare && frames.length % (columns * rows) > 0)
    frames.push([at(0, 0, framesOf(job, spare, sheet).flat(), ARTIFACT)]);
  return chunked(frames, columns * rows).map((page) => {
    const used = Math.ceil(page.length / columns);
    const placed = page.map((marks, index) =>
      at(
        area.x + (index % columns) * cell.width + margin,
        area.y + Math.floor(index / columns) * cell.height + margin,
        marks,
      ),
    );
    return [...cutMarks({ ...area, height: used * cell.height }, columns, used), ...placed];
  });
}
