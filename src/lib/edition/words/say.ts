import { lookUp } from '../../../rules/ids.ts';
import type { Edition } from '../types.ts';
import type { ART_WORDS } from './art.ts';
import type { PLOT_WORDS } from './plot.ts';
import type { PRINT_WORDS } from './print.ts';
import type { SITE_WORDS } from './site.ts';

/** An interface text, known by its English wording. */
export type Word = (
  typeof SITE_WORDS | typeof PRINT_WORDS | typeof ART_WORDS | typeof PLOT_WORDS
)[number];

/** An interface text as this campaign words it, with each `{slot}` filled. */
export function say(
  { words }: Pick<Edition, 'words'>,
  word: Word,
  slots: Readonly<Record<string, string | number>> = {},
): string {
  return (lookUp(words, word) ?? word).replace(/\{(\w+)\}/g, (whole, slot: string) =>
    String(lookUp(slots, slot) ?? whole),
  );
}
