import type { Fortunes } from '../edition/index.ts';
import type { Drawing } from './drawing.ts';
import { clamp } from './geometry.ts';
import { lineChart, roundLevels, type ChartOptions } from './line-chart.ts';

export type { ChartOptions };

/** Without numbers, neither the scale nor the title gives a figure away. */
export function fortunesChart(
  { numbered, labels, lines }: Fortunes,
  options: ChartOptions,
): Drawing {
  const known = (values: readonly (number | null)[]): number[] =>
    values.filter((value) => value !== null);
  const all = lines.flatMap(({ values }) => known(values));
  const most = clamp(Math.floor(options.height / (options.size ?? 11) / 2.2), 2, 6);
  const levels = roundLevels(
    Math.min(0, ...all),
    Math.max(numbered ? 1 : 1.5, ...all),
    most,
    numbered ? 1 : 0.5,
  );
  const summaries = lines.map(({ label, values }) => {
    const [first = 0, last = 0] = [known(values)[0], known(values).at(-1)];
    const trend = ['↘', '→', '↗'][Math.sign(last - first) + 1];
    return numbered ? `${label} ${first} → ${last}` : `${label} ${trend}`;
  });
  const chart = {
    title: `${labels[0] ?? ''}–${labels.at(-1) ?? ''}: ${summaries.join(', ')}`,
    steps: labels,
    lines,
    levels: levels.map((value) => ({ value, label: numbered ? String(value) : '' })),
    shaded: lines.length === 1,
  };
  return lineChart(chart, options);
}
