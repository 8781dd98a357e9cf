import { lookUp } from '../../../rules/ids.ts';
import type { Edition, Month } from '../types.ts';
import type { ART_WORDS } from './art.ts';
import { PERIOD_WORDS } from './periods.ts';
import type { PLOT_WORDS } from './plot.ts';
import type { PRINT_WORDS } from './print.ts';
import type { SITE_WORDS } from './site.ts';

/** An interface text, known by its English wording. */
export type Word = (
  typeof SITE_WORDS | typeof PRINT_WORDS | typeof ART_WORDS | typeof PLOT_WORDS
)[number];

/** An interface text as this campaign words it, with each `{slot}` filled. */
export function say(
  { words, period = 'month' }: Pick<Edition, 'words'> & Partial<Pick<Edition, 'period'>>,
  word: Word,
  slots: Readonly<Record<string, string | number>> = {},
): string {
  const english = period === 'month' ? word : (PERIOD_WORDS.get(word)?.[period] ?? word);
  return (lookUp(words, english) ?? lookUp(words, word) ?? english).replace(
    /\{(\w+)\}/g,
    (whole, slot: string) => String(lookUp(slots, slot) ?? whole),
  );
}

/** A text about one issue, which keeps the length that its turn had. */
export function sayOfIssue({ words }: Edition, { period }: Month, word: Word): string {
  return say({ words, period }, word);
}
