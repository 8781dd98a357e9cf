import type { Fortunes } from '../edition/index.ts';
import type { Drawing } from './drawing.ts';
import type { Palette } from './looks.ts';
import { line, stroke } from './svg.ts';

export interface ChartOptions {
  readonly width: number;
  readonly height: number;
  readonly palette: Palette;
  /** The size of its lettering; 11 suits a screen, and 8 paper. */
  readonly size?: number;
}

export function fortunesChart(
  { lines }: Fortunes,
  { width, height, palette }: ChartOptions,
): Drawing {
  const shapes = lines.map(({ values }) =>
    stroke(
      line(values.map((v, i) => [(i * width) / values.length, height - (v ?? 0) * 10])),
      palette.second,
      2,
    ),
  );
  return {
    width,
    height,
    shapes: shapes.join(''),
    labels: [],
    title: lines.map(({ label }) => label).join(', '),
  };
}
