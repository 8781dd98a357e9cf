import type { CalendarDate, Day, Span } from '../../rules/calendar.ts';
import type { GameEvent } from '../../rules/events.ts';
import type { EntryRef, Id } from '../../rules/ids.ts';
import type { TurnOrders } from '../../rules/orders.ts';
import type { Pace } from '../../rules/pace.ts';
import type { Stats, World } from '../../rules/world.ts';
import type { OwnStory, Recap, Rumor, Secrecy } from '../campaign/types.ts';
import type { Born } from './births.ts';
import type { Issue } from './issue.ts';
import type { WrittenState } from './written-state.ts';

/** One of the GM's items, as a turn stores it. */
export interface StoredItem {
  readonly id: string;
  readonly marks: Readonly<Record<string, string>>;
  readonly secret?: boolean | undefined;
  /** Its opening words, if history must be able to find it again. */
  readonly told?: string | undefined;
  /** It was gone from its list when this turn was stored. */
  readonly deleted?: true;
  /** No issue carries a recap, so its words are kept here. */
  readonly recap?: Recap;
  /** Nor does one carry a story or a rumor for some members alone. */
  readonly confidence?: OwnStory | Rumor;
}

/** What has been learned of locked turns' items since those turns were stored. */
export interface RememberedItems {
  /** Items that were seen to hide something new. They stay hidden if they are deleted. */
  readonly hiddenItems: readonly string[];
  /** By list, as the last lock found them, since a recap can be written after its turn's own. */
  readonly recaps: Inputs['items'];
}

/** What went into a turn, kept so that a later edit can be told from what was there before. */
export interface Inputs {
  readonly seed: string;
  readonly rules: readonly string[];
  readonly options: Readonly<Record<string, unknown>>;
  readonly orders: TurnOrders;
  readonly written: WrittenState;
  /** Each faction's starting stats, by system. */
  readonly stats: Readonly<Record<Id, Readonly<Record<string, Stats>>>>;
  /** A fingerprint of each faction's goals, assets, wants and provides. */
  readonly aims: Readonly<Record<Id, string>>;
  /** The entries that were marked secret or unmet. */
  readonly hidden: Readonly<Record<EntryRef, Secrecy>>;
  /** The ties that were marked secret. */
  readonly secretParts: Readonly<Record<string, number>>;
  /** Fingerprints of the texts of its rewrites, by source. */
  readonly texts: Readonly<Record<string, string>>;
  /** By list, in the order to which its events and stories refer. */
  readonly items: Readonly<Record<string, readonly StoredItem[]>>;
}

/** What happened in a turn. */
export interface TurnOutcome {
  readonly turn: number;
  readonly span: Span;
  readonly events: readonly GameEvent[];
  readonly born: Born;
  /** The world when the month is over. */
  readonly world: World;
}

/** The part of a stored turn that nobody may edit. */
export interface TurnRecord extends TurnOutcome {
  /** Absent for a month. The date of its last day shows if the calendar has moved under it. */
  readonly paced?: { readonly pace: Pace; readonly ends: CalendarDate } | undefined;
  readonly inputs: Inputs;
  /** The version of each system's stats. */
  readonly versions: Readonly<Record<string, number>>;
  /** The world before play, in turn 1 alone. */
  readonly start?: World;
  /** In a copy of a turn that was printed before its end: the last day that players saw. */
  readonly until?: Day;
}

export interface StoredTurn {
  readonly record: TurnRecord;
  readonly issue: Issue;
  /** Of one that was read from its file, if the next turn can be packed against it. */
  readonly mark?: string;
}

/** A turn that is never rolled again. Without an issue, its news is still to be written. */
export interface FixedTurn {
  readonly record: TurnRecord;
  readonly issue: Issue | null;
}
