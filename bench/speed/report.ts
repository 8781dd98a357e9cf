import { median } from './stopwatch.ts';

/** Does some work once, and gives the seconds of the part that counts. */
export type Trial = () => Promise<{ readonly seconds: number }>;

export function row(what: string, figure: string, met: boolean, target: string): void {
  console.log(
    `${what.padEnd(54)}${figure.padEnd(28)}${target.padEnd(16)}${met ? 'met' : 'MISSED'}`,
  );
  if (!met) process.exitCode = 1;
}

export interface Comparison {
  readonly what: string;
  readonly ours: Trial;
  readonly baseline: Trial;
  /** The highest ratio of the two medians that meets the target. */
  readonly most: number;
}

/** The two take turns, so that a slow minute of the machine falls on both. */
export async function compare(
  { what, ours, baseline, most }: Comparison,
  repeats: number,
): Promise<void> {
  const times = { ours: [] as number[], baseline: [] as number[] };
  while (times.ours.length < repeats) {
    times.baseline.push((await baseline()).seconds);
    times.ours.push((await ours()).seconds);
  }
  const [top, bottom] = [median(times.ours), median(times.baseline)];
  const figure = `${top.toFixed(2)} s / ${bottom.toFixed(2)} s = ${(top / bottom).toFixed(2)}`;
  row(what, figure, top / bottom <= most, `at most ${most}`);
}
