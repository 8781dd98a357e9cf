import type { TypeStyle } from '../designs/design.ts';
import { beside, kept, stack, tagged, type Flow } from '../layout/flow.ts';
import { wordsOf } from '../layout/words.ts';
import { across, ARTIFACT, at } from '../layout/marks.ts';
import type { Align } from '../layout/paragraph.ts';
import { lineHeight, type PrintJob } from '../job.ts';
import { setText, spansOf, widthOf, type TextOptions, type StyledText } from './text.ts';

export interface TextTable {
  /** The first is the head. */
  readonly rows: readonly (readonly StyledText[])[];
  readonly typeStyle: TypeStyle;
  readonly align?: readonly (Align | null)[];
  /** Room above and below each row, in lines. */
  readonly padding?: number;
  readonly notes?: TextOptions['notes'];
  /** Sets a cell, where it may hold more than text. */
  readonly setCell?: (
    words: StyledText,
    typeStyle: TypeStyle,
    width: number,
    options: TextOptions,
  ) => Flow;
}

const GUTTER = 8;
const NARROWEST = 24;
const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);

/** Each column gets its longest word if it can, and the wordy ones share what is left. */
function widthsOf(least: readonly number[], most: readonly number[], room: number): number[] {
  if (sum(most) <= room) return most.map((width) => width + (room - sum(most)) / most.length);
  const fair = room / least.length;
  // A column of a few short words would gain the others little by wrapping.
  const unwrapped = least.map((width, index) => {
    const whole = most[index] ?? 0;
    return whole < fair / 2 ? whole : width;
  });
  const floors =
    [unwrapped, least].find((widths) => sum(widths) <= room) ??
    least.map((width) => Math.min(width, fair));
  const wants = most.map((width, index) => Math.min(width, room) - (floors[index] ?? 0));
  return floors.map(
    (floor, index) => floor + ((room - sum(floors)) * (wants[index] ?? 0)) / (sum(wants) || 1),
  );
}

function measure(
  job: PrintJob,
  { rows, typeStyle }: TextTable,
  count: number,
): [least: number[], most: number[]] {
  const [least, most] = [Array<number>(count).fill(6), Array<number>(count).fill(6)];
  rows.forEach((row, index) =>
    row.forEach((cell, column) => {
      const as = index === 0 ? { ...typeStyle, bold: true } : typeStyle;
      const longest = wordsOf(spansOf(job, cell, as)).reduce(
        (a, { width }) => Math.max(a, width),
        0,
      );
      least[column] = Math.max(least[column] ?? 0, longest);
      most[column] = Math.max(most[column] ?? 0, widthOf(job, cell, as));
    }),
  );
  return [least, most];
}

/** Its head comes again at the top of each column that it runs into. */
export function setTable(job: PrintJob, table: TextTable, width: number, mayShrink = true): Flow {
  const { rows, typeStyle, align = [], notes } = table;
  const count = Math.max(0, ...rows.map((row) => row.length));
  const fitting = Math.max(2, Math.floor((width + GUTTER) / (NARROWEST + GUTTER)));
  if (count > fitting) {
    // Too wide for any size of type: the further columns follow, with the first one again.
    const pick = <T>(row: readonly T[]): T[][] => [
      row.slice(0, fitting),
      [...row.slice(0, 1), ...row.slice(fitting)],
    ];
    return [0, 1].flatMap((half) => {
      const part = {
        ...table,
        rows: rows.map((row) => pick(row)[half] ?? []),
        align: pick(align)[half] ?? [],
      };
      return setTable(job, part, width);
    });
  }
  const room = width - GUTTER * (count - 1);
  const [least, most] = measure(job, table, count);
  if (mayShrink && sum(least) > room) {
    const size = typeStyle.size * Math.max(0.75, (room - 1) / sum(least));
    return setTable(job, { ...table, typeStyle: { ...typeStyle, size } }, width, false);
  }
  const widths = widthsOf(least, most, room);
  const padding = lineHeight(job, typeStyle) * (table.padding ?? 0.18);
  const setCell = table.setCell ?? ((...cell) => setText(job, ...cell));
  const [head = [], ...body] = rows.map((row, index) => {
    const cells = widths.map((cellWidth, column) => {
      const options = { align: align[column] ?? 'left', notes };
      const flow = setCell(
        row[column] ?? '',
        index ? typeStyle : { ...typeStyle, bold: true },
        cellWidth,
        options,
      );
      const present = flow.length ? flow : [{ height: 0, before: 0, keep: false, marks: [] }];
      return [
        sum(widths.slice(0, column)) + column * GUTTER,
        tagged(index ? 'TD' : 'TH', present),
      ] as const;
    });
    const slices = tagged('TR', beside(cells));
    const color = index ? job.palette.rule : job.palette.ink;
    return slices.map((slice, part) => {
      const above = part === 0 ? padding : 0;
      const last = part === slices.length - 1;
      const height = above + slice.height + (last ? padding : 0);
      const rule = last ? [across(0, height, width, color, 0.6)] : [];
      return { ...slice, height, marks: [at(0, above, slice.marks), ...rule] };
    });
  });
  const { height, marks } = stack(head);
  const again = head.length === 1 && { head: { height, marks: [at(0, 0, marks, ARTIFACT)] } };
  const rest = body.flat().map((slice) => ({ ...slice, ...again }));
  return tagged('Table', [...(rest.length ? kept(head) : head), ...rest]);
}
