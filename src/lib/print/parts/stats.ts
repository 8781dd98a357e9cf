import { plainText, type StatRow, type Text } from '../../edition/index.ts';
import type { Voice } from '../designs/design.ts';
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
import { lineOf, voiceOf, type Press } from '../press.ts';
import { bulleted, gmOnly } from './furniture.ts';
import { setTable } from './table.ts';
import { joinText, setText, spansOf, strong, voiced, widthOf, type Words } from './text.ts';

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
const plainVoice = (press: Press): Voice => voiceOf(press, 'aside', { lining: true });
const labelOf = ({ label }: Row): Text => [strong(...label)];

function figure(
  press: Press,
  text: string,
  x: number,
  y: number,
  size: number,
  changes: Partial<Voice> = {},
): Mark[] {
  const voice = { role: 'label', size, leading: 1, lining: true, ...changes } as const;
  return label(spansOf({ ...press, scale: 1 }, text, voice), x, y + size * 0.33, 'center');
}

function pips(press: Press, { value, max }: Of<'level'>): Strip {
  const { ink, paper } = press.palette;
  const height = lineOf(press, plainVoice(press));
  const step = height * 0.88;
  return {
    count: Math.max(value, max),
    step,
    height,
    alt: `${value} / ${max}`,
    draw: (index, x) => [
      press.design.pip(x + step * 0.42, height / 2, step * 0.37, {
        fill: index < value ? ink : paper,
        stroke: ink,
        weight: 0.7,
      }),
    ],
  };
}

function track(press: Press, { min, max, value }: Of<'track'>, width: number): Strip {
  const { ink, paper } = press.palette;
  const count = max - min + 1;
  const step = Math.max(9, Math.min(18, width / count));
  const height = 16 * press.scale;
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
          press,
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
function boxes(press: Press, row: Of<'boxes'>): Strip {
  const { ink, paper } = press.palette;
  const height = lineOf(press, plainVoice(press)) + 1;
  const size = height * 0.52;
  const voice = { role: 'label', size, leading: 1, lining: true, bold: true } as const;
  const widest = Math.max(
    0,
    ...row.boxes.map((box) => widthOf({ ...press, scale: 1 }, box.label, voice)),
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
          press,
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
  press: Press,
  row: Row & { readonly words?: string },
  strip: Strip,
  width: number,
  inset: number,
): Flow {
  const [voice, caption] = [plainVoice(press), voiceOf(press, 'caption')];
  const words = row.words ?? '';
  const end = inset + strip.count * strip.step + 4;
  const labelFits = widthOf(press, labelOf(row), voice) < inset;
  if (labelFits && end - 4 <= width) {
    // The figures say the same, so words that would cost a line are left out.
    const aside = end + widthOf(press, words, caption) <= width ? words : '';
    return beside([
      [0, setText(press, labelOf(row), voice, inset)],
      [inset, setStrip(strip, width - inset)],
      [end, setText(press, [voiced(caption, aside)], voice, width - end)],
    ]);
  }
  const heading = setText(press, [...labelOf(row), '\u2002', voiced(caption, words)], voice, width);
  return [...kept(heading), ...spaced(1, setStrip(strip, width))];
}

function slots(press: Press, row: Of<'slots'>, width: number): Flow {
  const [voice, caption] = [plainVoice(press), voiceOf(press, 'caption', { lining: true })];
  const inset =
    Math.min(
      width * 0.45,
      Math.max(0, ...row.slots.map((slot) => widthOf(press, slot.label, caption))),
    ) + 5;
  const lines = row.slots.map(({ label: name, text }) => {
    const written = beside([
      [0, setText(press, [voiced(caption, name)], voice, inset - 4)],
      [inset, setText(press, text ?? '', voice, width - inset)],
    ]);
    const line = whole({
      height: 1,
      marks: [across(inset, 0, width - inset, press.palette.muted, 0.4)],
    });
    return spaced(2, [...kept(written), ...line]);
  });
  return [...kept(setText(press, labelOf(row), voice, width)), ...lines.flat()];
}

function setRow(press: Press, row: Row, width: number, inset: number): Flow {
  const voice = plainVoice(press);
  const runOn = (words: Exclude<Words, string>): Flow => {
    if (widthOf(press, labelOf(row), voice) >= inset || width - inset < 100) {
      return setText(press, [...labelOf(row), '\u2002', ...words], voice, width);
    }
    return beside([
      [0, setText(press, labelOf(row), voice, inset)],
      [inset, setText(press, words, voice, width - inset)],
    ]);
  };
  switch (row.type) {
    case 'level':
      return stripRow(press, row, pips(press, row), width, inset);
    case 'track':
      return stripRow(press, row, track(press, row, width), width, inset);
    case 'boxes':
      return stripRow(press, row, boxes(press, row), width, inset);
    case 'figures': {
      const figures = row.figures.map(({ label: name, value }) => [`${name}\u00a0`, strong(value)]);
      return runOn(joinText(figures, '\u2002'));
    }
    case 'table': {
      const small = { ...voice, size: voice.size * 0.92 };
      return setTable(
        press,
        { rows: [row.columns, ...row.rows], voice: small, padding: 0.08 },
        width,
      );
    }
    case 'text':
      return runOn(row.text);
    case 'list': {
      if (row.items.every((item) => plainText(item).length < 24)) return runOn(joinText(row.items));
      const items = row.items.map(
        (item) => (within: number) => setText(press, item, voice, within),
      );
      return [
        ...kept(setText(press, labelOf(row), voice, width)),
        ...bulleted(press, width, voice, items),
      ];
    }
    case 'slots':
      return slots(press, row, width);
    case 'ask':
      return [];
  }
}

function setRows(press: Press, rows: readonly Row[], width: number): Flow {
  const voice = plainVoice(press);
  const labels = rows
    .filter(({ type }) => type !== 'table' && type !== 'ask' && type !== 'slots')
    .map((row) => widthOf(press, labelOf(row), voice));
  const inset = Math.max(0, ...labels.filter((each) => each < width * 0.3)) + 6;
  const flows = rows.map((row) => tagged('Div', together(setRow(press, row, width, inset))));
  return series(flows, lineOf(press, voice) * 0.24);
}

/** What is for the GM alone comes last, in a box of its own. */
export function setStats(press: Press, rows: readonly Row[], width: number): Flow {
  const [open, hidden] = [rows.filter((row) => !row.gmOnly), rows.filter((row) => row.gmOnly)];
  const box =
    hidden.length > 0 ? gmOnly(press, width, (within) => setRows(press, hidden, within)) : [];
  return series([setRows(press, open, width), together(box)], 4);
}
