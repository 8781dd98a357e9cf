import type { CalculatorForm } from './calculator.ts';
import type { Item } from './fields.ts';
import type { EntryRef, Id } from './ids.ts';

/**
 * Words on a sheet. Names and the GM's items stay apart from the system's own words, so that
 * whatever is secret can be left out.
 */
export type Label = readonly (string | { readonly ref: EntryRef } | Item)[];

/**
 * One line of a faction's stats, for site and print to draw. `words` stands in for the figures
 * when players get no numbers; a row of figures without `words` is then left out.
 */
export type StatRow<Text = Label> = {
  readonly label: Text;
  readonly gmOnly?: boolean;
  /** It is on the own page of this party member, even if `gmOnly`. `PARTY` stands for each one. */
  readonly personal?: { readonly member: Id; readonly rank?: string };
} & (
  | {
      /** Pips, filled up to the value. */
      readonly type: 'level';
      readonly value: number;
      readonly max: number;
      readonly words?: string;
      /** Drawn in the chart of fortunes. */
      readonly charted?: boolean;
    }
  | {
      /** A strip of numbered boxes with one marked. */
      readonly type: 'track';
      readonly min: number;
      readonly max: number;
      readonly value: number;
      readonly words?: string;
    }
  | {
      /** Boxes to tick. */
      readonly type: 'boxes';
      readonly boxes: readonly { readonly label: string; readonly marked: boolean }[];
      readonly words?: string;
    }
  | {
      /** Several small figures on a line: Force −1, Cunning +1. */
      readonly type: 'figures';
      readonly figures: readonly { readonly label: string; readonly value: string }[];
      readonly words?: string;
    }
  | {
      readonly type: 'table';
      readonly columns: readonly string[];
      readonly rows: readonly (readonly string[])[];
    }
  /** For the site alone. Its label heads the form. */
  | ({ readonly type: 'calculator' } & CalculatorForm)
  | { readonly type: 'text'; readonly text: Text }
  | { readonly type: 'list'; readonly items: readonly Text[] }
  | {
      /** Lines to write on, some already filled. */
      readonly type: 'slots';
      readonly slots: readonly { readonly label: string; readonly text: Text | null }[];
    }
);

export interface StatBlock<Text = Label> {
  readonly title: string;
  readonly rows: readonly StatRow<Text>[];
}

/** The word for a score, from a list that starts at `lowest`. */
export function wordFor(score: number, words: readonly string[], lowest = 0): string {
  return words[Math.min(words.length - 1, Math.max(0, score - lowest))] ?? '';
}
