import type { Day, KnownItem, Noun } from '../view/index.ts';

/**
 * What a printed line asserts of the log. A line makes a claim by printing a fact or by naming it in
 * a condition, and cannot be used without it. `event` is an event's key.
 */
export type Claim =
  /** How the event went for its actor, as the phrasebook has it for the outcome. */
  | { readonly type: 'tone'; readonly event: string; readonly tone: string }
  | { readonly type: 'won'; readonly event: string; readonly winner: Noun; readonly loser: Noun }
  | {
      readonly type: 'passed';
      readonly event: string;
      readonly places: readonly Noun[];
      readonly from: Noun | null;
      readonly to: Noun | null;
    }
  | { readonly type: 'where'; readonly event: string; readonly place: Noun }
  | { readonly type: 'when'; readonly event: string; readonly day: Day }
  /** It is the first blow between its two sides since they last made peace. */
  | { readonly type: 'began'; readonly event: string }
  /** These two are as things stand when the issue comes out. */
  | { readonly type: 'holds'; readonly faction: Noun; readonly places: readonly Noun[] }
  | {
      readonly type: 'progress';
      readonly faction: Noun;
      readonly goal: KnownItem;
      readonly filled: number;
      readonly clock: number;
    };
