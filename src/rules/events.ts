import type { Day } from './calendar.ts';
import type { Catalogue } from './catalogue.ts';
import type { Item } from './fields.ts';
import type { EntryRef, Id } from './ids.ts';

export interface Roll {
  /** A faction's or person's id, or a word such as `table`. */
  readonly for: string;
  readonly sides: number;
  readonly faces: readonly number[];
  readonly modifier?: number;
  /** Whose dice they are, in an event that is not that system's own. */
  readonly system?: string;
  /** The GM gave these faces. */
  readonly atTable?: true;
}

export interface Change {
  readonly of: 'factions' | 'places' | 'people';
  readonly id: Id;
  /** `status`, `holder`, `attitudes.<id>`, `goals.<id>`, `feuds.<id>`, `<system>.<stat>`. */
  readonly stat: string;
  /** Null where there was no value. */
  readonly from: unknown;
  readonly to: unknown;
}

/** One item from an entry's list, such as the goal that an action pursues. */
export interface Subject extends Item {
  readonly owner: EntryRef;
  /** `goals`, `assets`, `wants`, `provides`, or a list of a system's own. */
  readonly list: string;
  readonly index: number;
  /** Of a goal with a clock. */
  readonly id?: string | undefined;
}

/** Who stands where in an event. */
export interface Roles {
  readonly actor: Id | null;
  readonly target: Id | null;
  /** Further factions that take part, such as allies. */
  readonly others: readonly Id[];
  readonly harmed: readonly Id[];
  readonly gained: readonly Id[];
  /** Bystanders who see a chance in it. */
  readonly openings: readonly Id[];
  readonly place: Id | null;
  readonly person: Id | null;
  /** The party member whom it concerns. */
  readonly member: Id | null;
  readonly subject: Subject | null;
  /** A word from a closed list of the system's, such as a skill or a trait. Never the GM's text. */
  readonly topic: string | null;
  /** The id of an earlier event. */
  readonly cause: string | null;
  /** The item of the turn file that asked for it: `['deeds', 0]`. */
  readonly order: OrderPath | null;
  /** Players never hear of it, whatever its notice. */
  readonly secret: boolean;
}

export const NO_ROLES: Roles = {
  actor: null,
  target: null,
  others: [],
  harmed: [],
  gained: [],
  openings: [],
  place: null,
  person: null,
  member: null,
  subject: null,
  topic: null,
  cause: null,
  order: null,
  secret: false,
};

export type OrderPath = readonly (string | number)[];

/** What all events have. `isWorldEvent`, and each system's like guard, narrow one to `EventOf`. */
export interface GameEvent extends Roles {
  readonly id: string;
  readonly turn: number;
  readonly day: Day;
  readonly system: string;
  readonly kind: string;
  readonly outcome: string;
  /** Actor, target, then the others. */
  readonly factions: readonly Id[];
  readonly rolls: readonly Roll[];
  readonly changes: readonly Change[];
  /** For the GM: why the policy chose this, and what each modifier was for. */
  readonly reasons: readonly string[];
  readonly vetoed: boolean;
}

/** The events of one system, as a union that `kind` and `outcome` narrow, roles and all. */
export type EventOf<System extends string, Events extends Catalogue> = {
  [Kind in keyof Events & string]: {
    [Outcome in keyof Events[Kind] & string]: GameEvent & {
      readonly system: System;
      readonly kind: Kind;
      readonly outcome: Outcome;
    } & { readonly [Role in Events[Kind][Outcome]['roles'][number]]: NonNullable<Roles[Role]> };
  }[keyof Events[Kind] & string];
}[keyof Events & string];

/** Something wrong with a turn file that shows only in play. */
export interface Complaint {
  readonly severity: 'error' | 'warning';
  readonly order: OrderPath;
  readonly message: string;
}

/** The factions that an event brought down. */
export function fallsIn({ changes }: GameEvent): Id[] {
  return changes
    .filter(
      ({ of, stat, from, to }) => of === 'factions' && stat === 'status' && from && to === 'fallen',
    )
    .map(({ id }) => id);
}
