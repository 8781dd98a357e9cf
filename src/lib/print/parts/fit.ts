import type { Pager } from '../layout/pager.ts';

/** The first way of setting something that takes no more pages than the last, the tightest. */
export function fewestPages<Way, Laid extends { readonly pager: Pager }>(
  ways: readonly [...Way[], Way],
  lay: (way: Way) => Laid,
): Laid {
  const tightest = lay(ways[ways.length - 1] as Way);
  for (const way of ways.slice(0, -1)) {
    const laid = lay(way);
    if (laid.pager.pages.length <= tightest.pager.pages.length) return laid;
  }
  return tightest;
}
