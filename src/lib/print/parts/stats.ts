import { plainText, type StatRow, type Text } from '../../edition/index.ts';
import type { TypeStyle } from '../designs/design.ts';
import {
  beside,
  kept,
  series,
  shifted,
  spaced,
  tagged,
  together,
  whole,
  type Flow,
} from '../layout/flow.ts';
import { across, path, rect, type Mark } from '../layout/marks.ts';
import { label } from '../layout/paragraph.ts';
import { lineHeight, typeFor, type PrintJob } from '../job.ts';
import { bulleted, gmOnly } from './blocks.ts';
import { setTable } from './table.ts';
import { joinText, setText, spansOf, strong, restyled, widthOf, type StyledText } from './text.ts';

type Row = StatRow<Text>;
type Of<Type> = Extract<Row, { type: Type }>;

/** Things of one size to mark in pencil. */
interface Strip {
  readonly count: number;
  readonly step: number;
  readonly height: number;
  /** What it shows, for someone who cannot see it. */
  readonly alt: string;
  draw(index: number, x: number): Mark[];
}

const MARKED = '#c8c8c8';
const plainType = (job: PrintJob): TypeStyle => typeFor(job, 'aside', { lining: true });
const labelOf = ({ label }: Row): Text => [strong(...label)];

function figure(
  job: PrintJob,
  text: string,
  x: number,
  y: number,
  size: number,
  changes: Partial<TypeStyle> = {},
): Mark[] {
  const typeStyle = { role: 'label', size, leading: 1, lining: true, ...changes } as const;
  return label(spansOf({ ...job, scale: 1 }, text, typeStyle), x, y + size * 0.33, 'center');
}

function pips(job: PrintJob, { value, max }: Of<'level'>): Strip {
  const { ink, paper } = job.palette;
  const height = lineHeight(job, plainType(job));
  const step = height * 0.88;
  return {
    count: Math.max(value, max),
    step,
    height,
    alt: `${value} / ${max}`,
    draw: (index, x) => [
      job.design.pip(x + step * 0.42, height / 2, step * 0.37, {
        fill: index < value ? ink : paper,
        stroke: ink,
        weight: 0.7,
      }),
    ],
  };
}

function track(job: PrintJob, { min, max, value }: Of<'track'>, width: number): Strip {
  const { ink, paper } = job.palette;
  const count = max - min + 1;
  const step = Math.max(9, Math.min(18, width / count));
  const height = 16 * job.scale;
  return {
    count,
    step,
    height,
    alt: `${value} (${min}–${max})`,
    draw(index, x) {
      const marked = min + index === value;
      const text = `${min + index}`.replace('-', '−');
      return [
        rect(x, 0.5, step, height - 1, { fill: marked ? ink : paper, stroke: ink, weight: 0.6 }),
        ...figure(
          job,
          text,
          x + step / 2,
          height / 2,
          Math.min(8, step * 0.62),
          marked ? { color: 'paper', bold: true } : {},
        ),
      ];
    },
  };
}

/** A marked box is struck through, so that its number can still be read and the rest rubbed out. */
function boxes(job: PrintJob, row: Of<'boxes'>): Strip {
  const { ink, paper } = job.palette;
  const height = lineHeight(job, plainType(job)) + 1;
  const size = height * 0.52;
  const typeStyle = { role: 'label', size, leading: 1, lining: true, bold: true } as const;
  const widest = Math.max(
    0,
    ...row.boxes.map((box) => widthOf({ ...job, scale: 1 }, box.label, typeStyle)),
  );
  const side = Math.max(height - 2, widest + 3);
  return {
    count: row.boxes.length,
    step: side + 1.6,
    height,
    alt: `${row.boxes.filter(({ marked }) => marked).length} / ${row.boxes.length}`,
    draw(index, x) {
      const { label: text = '', marked = false } = row.boxes[index] ?? {};
      return [
        rect(x + 0.3, 1, side, height - 2, {
          fill: marked ? MARKED : paper,
          stroke: ink,
          weight: 0.6,
        }),
        ...(marked
          ? [path({ stroke: ink, weight: 0.5 }, 'M', x + 0.3, height - 1, 'L', x + 0.3 + side, 1)]
          : []),
        ...figure(
          job,
          text,
          x + 0.3 + side / 2,
          height / 2,
          size,
          marked ? { bold: true } : { color: 'muted' },
        ),
      ];
    },
  };
}

function setStrip(strip: Strip, width: number): Flow {
  const each = Math.max(1, Math.floor((width + 0.01) / strip.step));
  const lines = Array.from({ length: Math.ceil(strip.count / each) }, (_, line) => {
    const length = Math.min(each, strip.count - line * each);
    const marks = Array.from({ length }, (_, index) =>
      strip.draw(line * each + index, index * strip.step),
    );
    return whole({ height: strip.height, marks: marks.flat() });
  });
  return shifted(0, lines.flat(), { type: 'Figure', alt: strip.alt });
}

/** The label, the strip and its words on one line, or else on as few as there is room for. */
function stripRow(
  job: PrintJob,
  row: Row & { readonly words?: string },
  strip: Strip,
  width: number,
  inset: number,
): Flow {
  const [typeStyle, caption] = [plainType(job), typeFor(job, 'caption')];
  const words = row.words ?? '';
  const end = inset + strip.count * strip.step + 4;
  const labelFits = widthOf(job, labelOf(row), typeStyle) < inset;
  if (labelFits && end - 4 <= width) {
    // The figures say the same, so words that would cost a line are left out.
    const aside = end + widthOf(job, words, caption) <= width ? words : '';
    return beside([
      [0, setText(job, labelOf(row), typeStyle, inset)],
      [inset, setStrip(strip, width - inset)],
      [end, setText(job, [restyled(caption, aside)], typeStyle, width - end)],
    ]);
  }
  const heading = setText(
    job,
    [...labelOf(row), '\u2002', restyled(caption, words)],
    typeStyle,
    width,
  );
  return [...kept(heading), ...spaced(1, setStrip(strip, width))];
}

function slots(job: PrintJob, row: Of<'slots'>, width: number): Flow {
  const [typeStyle, caption] = [plainType(job), typeFor(job, 'caption', { lining: true })];
  const inset =
    Math.min(
      width * 0.45,
      Math.max(0, ...row.slots.map((slot) => widthOf(job, slot.label, caption))),
    ) + 5;
  const lines = row.slots.map(({ label: name, text }) => {
    const written = beside([
      [0, setText(job, [restyled(caption, name)], typeStyle, inset - 4)],
      [inset, setText(job, text ?? '', typeStyle, width - inset)],
    ]);
    const line = whole({
      height: 1,
      marks: [across(inset, 0, width - inset, job.palette.muted, 0.4)],
    });
    return spaced(2, [...kept(written), ...line]);
  });
  return [...kept(setText(job, labelOf(row), typeStyle, width)), ...lines.flat()];
}

function setRow(job: PrintJob, row: Row, width: number, inset: number): Flow {
  const typeStyle = plainType(job);
  const runOn = (words: Exclude<StyledText, string>): Flow => {
    if (widthOf(job, labelOf(row), typeStyle) >= inset || width - inset < 100) {
      return setText(job, [...labelOf(row), '\u2002', ...words], typeStyle, width);
    }
    return beside([
      [0, setText(job, labelOf(row), typeStyle, inset)],
      [inset, setText(job, words, typeStyle, width - inset)],
    ]);
  };
  switch (row.type) {
    case 'level':
      return stripRow(job, row, pips(job, row), width, inset);
    case 'track':
      return stripRow(job, row, track(job, row, width), width, inset);
    case 'boxes':
      return stripRow(job, row, boxes(job, row), width, inset);
    case 'figures': {
      const figures = row.figures.map(({ label: name, value }) => [`${name}\u00a0`, strong(value)]);
      return runOn(joinText(figures, '\u2002'));
    }
    case 'table': {
      const small = { ...typeStyle, size: typeStyle.size * 0.92 };
      return setTable(
        job,
        { rows: [row.columns, ...row.rows], typeStyle: small, padding: 0.08 },
        width,
      );
    }
    case 'text':
      return runOn(row.text);
    case 'list': {
      if (row.items.every((item) => plainText(item).length < 24)) return runOn(joinText(row.items));
      const items = row.items.map(
        (item) => (within: number) => setText(job, item, typeStyle, within),
      );
      return [
        ...kept(setText(job, labelOf(row), typeStyle, width)),
        ...bulleted(job, width, typeStyle, items),
      ];
    }
    case 'slots':
      return slots(job, row, width);
    case 'calculator':
      return [];
  }
}

function setRows(job: PrintJob, rows: readonly Row[], width: number): Flow {
  const typeStyle = plainType(job);
  const labels = rows
    .filter(({ type }) => type !== 'table' && type !== 'calculator' && type !== 'slots')
    .map((row) => widthOf(job, labelOf(row), typeStyle));
  const inset = Math.max(0, ...labels.filter((each) => each < width * 0.3)) + 6;
  const flows = rows.map((row) => tagged('Div', together(setRow(job, row, width, inset))));
  return series(flows, lineHeight(job, typeStyle) * 0.24);
}

/** What is for the GM alone comes last, in a box of its own. */
export function setStats(job: PrintJob, rows: readonly Row[], width: number): Flow {
  const [open, hidden] = [rows.filter((row) => !row.gmOnly), rows.filter((row) => row.gmOnly)];
  const box = hidden.length > 0 ? gmOnly(job, width, (within) => setRows(job, hidden, within)) : [];
  return series([setRows(job, open, width), together(box)], 4);
}
