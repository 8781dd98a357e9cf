import type { RESULTS } from './orders.ts';

export type Result = (typeof RESULTS)[number];

export function resultOf(margin: number): Result {
  return margin < 0 ? 'fail' : margin === 0 ? 'tie' : margin < 3 ? 'succeed' : 'style';
}

/** In how many ways the eight dice of an opposed roll give each difference, from −8 up. */
const WAYS = Array.from({ length: 8 }).reduce<number[]>(
  (ways) => [...ways, 0, 0].map((own, at) => own + (ways[at - 1] ?? 0) + (ways[at - 2] ?? 0)),
  [1],
);

/** The exact chance that an opposed roll with this lead in skill wins by `margin` or more. */
export function chanceOfMargin(lead: number, margin: number): number {
  const reaching = WAYS.slice(Math.max(0, margin - lead + 8));
  return reaching.reduce((total, ways) => total + ways, 0) / 3 ** 8;
}
