import { distance } from 'fastest-levenshtein';
import { withoutThe } from '../../rules/english.ts';
import { looseKey } from './slug.ts';

const sorted = (text: string): string => [...text].sort().join('');

/** Slips of the hand between two words. Two letters that changed places are one slip. */
export function slipsBetween(a: string, b: string): number {
  const edits = distance(a, b);
  return edits === 2 && sorted(a) === sorted(b) ? 1 : edits;
}

/** The choice that was most likely meant, if one is near enough. */
export function nearest(typed: string, choices: Iterable<string>): string | undefined {
  const bare = (text: string): string => looseKey(withoutThe(text));
  const key = bare(typed);
  let best: string | undefined;
  let fewest = Math.min(Math.max(1, Math.floor(key.length / 3)), 3) + 1;
  for (const choice of choices) {
    const other = bare(choice);
    if (Math.abs(other.length - key.length) >= fewest) continue;
    const slips = slipsBetween(key, other);
    if (slips < fewest) [best, fewest] = [choice, slips];
  }
  return best;
}

/** The GM's own words inside a message: on one line, and not too many. */
export function quoted(text: string): string {
  const letters = [
    ...text
      .slice(0, 400)
      .replace(/[\s\p{Cc}]+/gu, ' ')
      .trim(),
  ];
  return `"${letters.slice(0, 80).join('')}${letters.length > 80 ? '…' : ''}"`;
}

/** A question about the nearest choice, or else the other advice. */
export function didYouMean(typed: string, choices: Iterable<string>, otherwise: string): string {
  const meant = nearest(typed, choices);
  return meant === undefined ? otherwise : `Did you mean ${quoted(meant)}?`;
}
