import type { Day } from '../calendar.ts';
import type { GameEvent, Subject } from '../events.ts';
import type { Item } from '../fields.ts';
import type { Id } from '../ids.ts';

/** One try at a step of a goal. */
export interface StepAttempt {
  readonly faction: Id;
  /** Null if nobody on stage resists it. */
  readonly opponent: Id | null;
  readonly goal: Subject;
  readonly last: boolean;
}

export type StepResult = 'success' | 'failure' | 'disaster';

/** What an event means for a feud. */
export interface Blow {
  readonly by: Id;
  readonly on: Id;
  /**
   * A `light` or `heavy` one landed, and an `even` one hurt both or neither. The rest are for a
   * system with conflicts of its own, which `opens` the feud, `wins` it or ends it in `peace`.
   */
  readonly type: 'light' | 'heavy' | 'even' | 'opens' | 'wins' | 'peace';
  /** The GM said what the loser gives up, so the stake stays where it is. */
  readonly settled?: boolean;
}

/** What a faction has set out to do, for hooks and rumors. */
export interface Intention {
  /** The event that set it. */
  readonly id: string;
  readonly kind: string;
  readonly topic: string | null;
  readonly target: Id | null;
  readonly allies: readonly Id[];
  readonly place: Id | null;
  /** The id of the goal that it is a step of. */
  readonly goal: string | null;
  readonly subject: Subject | null;
  readonly description: Item | null;
  readonly due: Day;
  readonly secret: boolean;
  /** What it does to `place` or `target` if it succeeds. */
  readonly threat: 'place' | 'submits' | 'allies' | 'weakened' | null;
}

/** How a rule system takes part in goals and feuds. */
export interface PlotRules<Turn, Scene, Stats> {
  /** It times the steps of goals itself, through `Turn.takeStep`, and its dice come first. */
  readonly paces?: boolean;
  /** Rolls for a step. The first system that can, does. */
  rollStep(turn: Turn, scene: Scene, attempt: StepAttempt): StepResult;
  /** Asked of its own events. */
  blowIn(turn: Turn, event: GameEvent): Blow | null;
  /** Its own rules will end this fight, so the feud waits for them. */
  isFighting?(turn: Turn, one: Id, other: Id): boolean;
  intention?(stats: Stats): Intention | null;
}
