import type { Genre } from '../edition/index.ts';
import type { Drawing, Label } from './drawing.ts';
import { clamp } from './geometry.ts';
import type { Palette } from './looks.ts';
import { shortened, widthOf } from './measure.ts';
import { circle, line, path, stroke, type Point } from './svg.ts';

export interface ChartOptions {
  readonly width: number;
  readonly height: number;
  readonly palette: Palette;
  /** The size of its lettering; 11 suits a screen, and 8 paper. */
  readonly size?: number;
  /** Without it, the chart leaves room for the widest lettering of any genre. */
  readonly genre?: Genre;
}

interface Chart {
  readonly title: string;
  readonly steps: readonly string[];
  readonly lines: readonly {
    readonly label: string;
    readonly values: readonly (number | null)[];
    /** Drawn thin and gray, behind the others. */
    readonly faint?: boolean;
  }[];
  /** Level rules, from the bottom of the chart to its top. */
  readonly levels: readonly { readonly value: number; readonly label: string }[];
  readonly shaded?: boolean;
}

/** Dashes tell the lines apart in gray. They are in units of a line's weight. */
const DASHES = [[], [3, 1.8], [0.1, 2], [5, 2, 0.1, 2], [7, 2.5]];
const COLORS = ['second', 'accent', 'ink', 'muted'] as const;
export const DISTINCT_LINES = DASHES.length;
export const LABEL_PITCH = 1.25;

/** Moves heights apart until each is `pitch` from the next, keeping their order. */
function spread(wanted: readonly number[], pitch: number, bottom: number): number[] {
  const order = wanted.map((y, index) => ({ y, index })).sort((a, b) => a.y - b.y);
  let limit = -Infinity;
  for (const item of order) limit = item.y = Math.max(item.y, limit + pitch);
  limit = bottom + pitch;
  for (const item of order.toReversed()) limit = item.y = Math.min(item.y, limit - pitch);
  return order.sort((a, b) => a.index - b.index).map(({ y }) => y);
}

/** Round values that take in the data, in at most `most` steps. */
export function roundLevels(low: number, high: number, most: number, least: number): number[] {
  const rough = Math.max(least, (high - low) / most);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((each) => each * power >= rough) ?? 10);
  const first = Math.floor(low / step);
  const count = Math.max(1, Math.ceil(high / step) - first);
  return Array.from({ length: count + 1 }, (_, i) => (first + i) * step);
}

/** Lines that are named at their ends, so that it needs no key. */
export function lineChart(
  { title, steps, lines, levels, shaded }: Chart,
  options: ChartOptions,
): Drawing {
  const { width, height, palette, size = 11, genre = 'space' } = options;
  const plain = { role: 'label', size, color: palette.muted } as const;
  const strong = { ...plain, bold: true };
  const widest = (texts: readonly string[]): number =>
    Math.max(0, ...texts.map((text) => widthOf(genre, text, strong)));
  const names = lines.map(({ label }) => shortened(genre, label, strong, width * 0.34));
  const ticks = steps.map((step) => shortened(genre, step, plain, width * 0.25));
  const lead = size * clamp(lines.length / 4, 1, 5);
  const left = Math.max(
    widest(levels.map(({ label }) => label)) + size * 0.7,
    widest(ticks.slice(0, 1)) / 2,
  );
  const right = width - Math.max(widest(names) + lead + size * 0.5, widest(ticks.slice(-1)) / 2);
  const [top, bottom] = [size * 0.7, height - size * 1.8];
  const [low, high] = [levels[0]?.value ?? 0, levels.at(-1)?.value ?? 1];
  const pitch = (right - left) / Math.max(1, steps.length - 1);
  const xOf = (step: number): number => left + step * pitch;
  const yOf = (value: number): number => bottom - ((value - low) / (high - low)) * (bottom - top);
  const weight = size * 0.17;

  const drawn = lines.flatMap(({ values, faint }, i) => {
    const points = values.flatMap((value, step): Point[] =>
      value === null ? [] : [[xOf(step), yOf(value)]],
    );
    const end = points.at(-1);
    const color = faint ? palette.muted : palette[COLORS[i % COLORS.length] ?? 'ink'];
    const dashes = faint ? [] : (DASHES[i % DASHES.length] ?? []);
    return end ? [{ points, end, color, dashes, faint, name: names[i] ?? '' }] : [];
  });
  const heights = spread(
    drawn.map(({ end }) => end[1]),
    size * LABEL_PITCH,
    bottom,
  );
  const marks = drawn.map(({ points, end, color, dashes, faint, name }, i) => {
    const floor: Point[] = [
      [end[0], bottom],
      [points[0]?.[0] ?? left, bottom],
    ];
    const leader = line([end, [right + size * 0.3, end[1]], [right + lead, heights[i] ?? 0]]);
    return [
      shaded ? path(`${line([...points, ...floor])}Z`, { fill: color, 'fill-opacity': 0.12 }) : '',
      name ? stroke(leader, color, weight * 0.3) : '',
      stroke(line(points), color, faint ? weight * 0.35 : weight, {
        'stroke-linejoin': 'round',
        'stroke-linecap': 'round',
        'stroke-dasharray': dashes.map((dash) => (dash * weight).toFixed(1)).join(' ') || undefined,
      }),
      path(circle(end, weight * (faint ? 0.7 : 1.4)), { fill: color }),
    ].join('');
  });

  // Counted back from the last step, because today is the one that must be named.
  const every = Math.max(1, Math.ceil((widest(ticks) + size * 0.3) / pitch));
  const named = ticks.flatMap((text, step) =>
    (steps.length - 1 - step) % every === 0 ? [{ text, x: xOf(step) }] : [],
  );
  const labels: Label[] = [
    ...levels.map(({ value, label }): Label => ({
      ...plain,
      text: label,
      x: left - size * 0.6,
      y: yOf(value) + size * 0.3,
      anchor: 'end',
    })),
    ...named.map((tick): Label => ({
      ...plain,
      ...tick,
      y: height - size * 0.3,
      anchor: 'middle',
    })),
    ...drawn.map(({ name, color, faint }, i): Label => ({
      ...plain,
      bold: !faint,
      color,
      text: name,
      x: right + lead + size * 0.25,
      y: (heights[i] ?? 0) + size * 0.3,
      anchor: 'start',
    })),
  ];
  const rule = (from: Point, to: Point): string => line([from, to]);
  const rules = [
    ...levels.map(({ value }) => rule([left, yOf(value)], [right, yOf(value)])),
    ...named.map(({ x }) => rule([x, bottom], [x, bottom + size * 0.35])),
  ];
  const shapes = stroke(rules.join(''), palette.rule, size * 0.08) + marks.reverse().join('');
  return { width, height, shapes, labels: labels.filter(({ text }) => text), title };
}
