import type { Pager } from '../layout/pager.ts';

/** The smallest that type is ever made, as a share of its usual size. */
const TIGHTEST = 0.88;

/**
 * Sets something in the largest type that costs no extra page. `scalesFor` lists the scales to try,
 * largest first, given the fewest pages that it can take.
 */
export function fewestPages<Laid extends { readonly pager: Pager }>(
  scalesFor: (pages: number) => readonly number[],
  lay: (scale: number) => Laid,
): Laid {
  let best = lay(TIGHTEST);
  const pages = best.pager.pages.length;
  let scales = scalesFor(pages);
  while (scales.length > 0) {
    const middle = Math.floor((scales.length - 1) / 2);
    const laid = lay(scales[middle] ?? 1);
    const fits = laid.pager.pages.length <= pages;
    if (fits) best = laid;
    scales = fits ? scales.slice(0, middle) : scales.slice(middle + 1);
  }
  return best;
}
