import type { Day } from '../calendar.ts';
import type { Subject } from '../events.ts';
import type { Item } from '../fields.ts';
import type { EntryRef, Id } from '../ids.ts';
import type { Adjustment } from '../orders.ts';

export const GOAL_KINDS = ['take', 'destroy', 'win', 'other'] as const;
export type GoalKind = (typeof GOAL_KINDS)[number];

/** What the opponent of an `other` goal stands to lose. `rule` is its leader, place and freedom. */
export const PRIZES = ['rule', 'place', 'trade', 'asset', 'captive', 'leader'] as const;
export type Prize = (typeof PRIZES)[number];

export const USUAL_CLOCK = 4;

/** What a goal is, as far as the dice care. */
export interface GoalReading {
  readonly kind: GoalKind;
  readonly target: EntryRef | null;
  readonly against: Id | null;
  readonly place: Id | null;
  readonly costs: Prize;
  /** Of the assets of `against`, the position of the one that it is after. */
  readonly asset: number | null;
  /** Something to keep. It has no steps, and can only be lost. */
  readonly standing: boolean;
  /** The person whom it destroys dies. */
  readonly kills: boolean;
}

export interface GoalStep {
  readonly name: string | null;
  /** The rules need to know only that the GM wrote one. */
  readonly hasOmen: boolean;
  readonly then: readonly Adjustment[];
}

/** A faction's goal, as the GM wrote it and the loader read it. */
export interface Goal extends Item, GoalReading {
  /** Unique within its faction, and never made from its words. */
  readonly id: string;
  readonly clock: number;
  readonly due: Day | null;
  /** The last of them is the last step of the clock. */
  readonly steps: readonly GoalStep[];
  readonly then: readonly Adjustment[];
}

export const PLAIN_GOAL: Omit<Goal, 'id' | 'name'> = {
  secret: false,
  kind: 'other',
  target: null,
  against: null,
  place: null,
  costs: 'leader',
  asset: null,
  standing: false,
  kills: false,
  clock: USUAL_CLOCK,
  due: null,
  steps: [],
  then: [],
};

/** The id of the goal that a faction takes up in play. Each one replaces the last. */
export const ADOPTED = '@adopted';

/** A goal in play. It repeats what was written, so that history outlasts an edit. */
export interface GoalState extends Omit<Goal, 'steps' | 'then'> {
  /** Its position among the faction's goals. */
  readonly rank: number;
  /** The GM wrote steps, a date or a `then`: bad luck delays it, and never ends it. */
  readonly scripted: boolean;
  /** The GM wrote what it costs. */
  readonly hasThen: boolean;
  readonly status: 'open' | 'achieved' | 'failed';
  /** The faction is working on it. */
  readonly pursued: boolean;
  readonly filled: number;
  /** The most that was ever filled: a step that is taken again brings no omen or `then`. */
  readonly reached: number;
  /** The day of its next step, unless a rule system sets the pace. */
  readonly next: Day | null;
  /** The days by which `due` has been pushed back. */
  readonly delay: number;
  readonly repulses: number;
  readonly since: Day | null;
  readonly tried: Day | null;
  readonly setBack: Day | null;
  readonly ended: Day | null;
}

export type Stake =
  | { readonly place: Id }
  /** One whom a side holds, or whom the GM has named. */
  | { readonly captive: Id }
  | { readonly faction: Id; readonly goal: string }
  | { readonly words: Item };

export const ENDINGS = ['victory', 'terms', 'exhaustion'] as const;
export type Ending = (typeof ENDINGS)[number];

/** Kept by the faction that began it, until its peace has run out. */
export interface Feud {
  readonly sides: readonly [Id, Id];
  readonly stake: Stake | null;
  readonly since: Day;
  /** How far the first side is ahead, in blows. */
  readonly lead: number;
  readonly lastBlow: Day;
  readonly secret: boolean;
  readonly ending: Ending | null;
  readonly victor: Id | null;
  readonly ended: Day | null;
}

export type Harm = 'captured' | 'wounded' | 'deposed' | 'missing' | 'dead' | 'turned';

/** One lasting thing that a faction brings about. */
export type Cost =
  | { readonly type: 'place'; readonly place: Id }
  | { readonly type: 'fall' | 'submits' | 'allies' | 'weakened'; readonly faction: Id }
  | { readonly type: 'asset'; readonly faction: Id; readonly asset: Subject }
  | { readonly type: Harm; readonly person: Id };
