import type { Day } from '../../rules/calendar.ts';
import type { KnownItem, Noun } from './types.ts';

/** A public goal of a public faction. */
export interface KnownGoal {
  /** The same for one goal at every instant. Never printed. */
  readonly key: string;
  readonly faction: Noun;
  /**
   * The GM's words, to follow "means to". Null for a goal taken up in play, which is worded from
   * `kind` and `target`: take a place, win a faction over, or (`other`) humble its opponent.
   */
  readonly name: KnownItem | null;
  readonly kind: 'take' | 'destroy' | 'win' | 'other';
  /** A place, a faction or a person. */
  readonly target: Noun | null;
  readonly opponent: Noun | null;
  readonly place: Noun | null;
  /** Something to keep: it has no steps, and can only be lost. */
  readonly standing: boolean;
  readonly status: 'open' | 'achieved' | 'failed';
  /** Steps done, of `clock`. Give no figures unless `View.stats` is `numbers`. */
  readonly filled: number;
  readonly clock: number;
  /** The GM's words for the step to come, to follow "means to". */
  readonly nextStep: KnownItem | null;
  /** The day of the last step, once that alone is left. */
  readonly due: Day | null;
  /** The day on which work on it began, and the day on which it was achieved or failed. */
  readonly since: Day | null;
  readonly ended: Day | null;
}

/** What an event did to a goal's clock. */
export interface KnownProgress {
  /** As the event left it. */
  readonly goal: KnownGoal;
  /** How many steps were done before. */
  readonly from: number;
  /** The GM's words for the step that was taken, tried or undone. */
  readonly step: KnownItem | null;
}

export type KnownStake =
  | { readonly type: 'place' | 'captive'; readonly noun: Noun }
  /** If its faction loses the feud, the goal fails or is set back; if it wins, the goal is nearer. */
  | { readonly type: 'goal'; readonly goal: KnownGoal }
  /** The GM's own noun phrase. */
  | { readonly type: 'words'; readonly item: KnownItem };

export interface KnownFeud {
  /** The same for one feud at every instant. Never printed. */
  readonly key: string;
  /** The one that began it comes first. */
  readonly sides: readonly [Noun, Noun];
  /** Null where it is for the upper hand alone. */
  readonly stake: KnownStake | null;
  readonly since: Day;
  /** The side that is ahead, or that won. */
  readonly ahead: Noun | null;
  readonly ending: 'victory' | 'terms' | 'exhaustion' | null;
  readonly ended: Day | null;
}

/** Something lasting that an event did, or that a plan will do if it is not stopped. */
export type KnownCost =
  | { readonly type: 'place'; readonly place: Noun; readonly from: Noun | null; readonly to: Noun }
  | { readonly type: 'fall' | 'weakened'; readonly faction: Noun }
  | { readonly type: 'asset'; readonly faction: Noun; readonly asset: KnownItem }
  /** `faction` comes under `to`, or becomes its ally. */
  | { readonly type: 'submits' | 'allies'; readonly faction: Noun; readonly to: Noun }
  /** `of` is the faction that the person had. `by` is the captor, or the side that they join. */
  | {
      readonly type: 'captured' | 'wounded' | 'deposed' | 'missing' | 'dead' | 'turned';
      readonly person: Noun;
      readonly of: Noun | null;
      readonly by: Noun | null;
    }
  /** A goal loses a step. Only in a plan. */
  | { readonly type: 'setback'; readonly goal: KnownGoal };

/** Something that a faction is known to be about to do. */
export interface KnownPlan {
  /** The event that settles it has this as its `plan`. A plan can also be put off or dropped. */
  readonly key: string;
  readonly actor: Noun;
  readonly allies: readonly Noun[];
  /**
   * `step` and `climax` have a `goal`. `hold`: the actor holds `person` captive, and `target` wants
   * them back. The rest are the kinds of `agendas` events, with their topics.
   */
  readonly kind: string;
  readonly topic: string | null;
  readonly target: Noun | null;
  readonly place: Noun | null;
  readonly person: Noun | null;
  readonly goal: KnownGoal | null;
  /** The GM's words for the step or the action, to follow "means to". */
  readonly subject: KnownItem | null;
  /** Null for a `hold`. */
  readonly due: Day | null;
  /** What follows if it succeeds. */
  readonly otherwise: readonly KnownCost[];
}
