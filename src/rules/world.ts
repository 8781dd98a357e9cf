import type { Day } from './calendar.ts';
import type { Subject } from './events.ts';
import type { Item } from './fields.ts';
import { lookUp, type Id } from './ids.ts';
import type { Feud, Goal, GoalState } from './plot/types.ts';

export const ATTITUDES = ['hostile', 'neutral', 'friendly'] as const;
export type Attitude = (typeof ATTITUDES)[number];

export const FACTION_STATUSES = ['active', 'veiled', 'fallen'] as const;
export type FactionStatus = (typeof FACTION_STATUSES)[number];

export const PERSON_STATUSES = [
  'active',
  'missing',
  'captive',
  'wounded',
  'deposed',
  'retired',
  'dead',
] as const;
export type PersonStatus = (typeof PERSON_STATUSES)[number];

/** One system's stats for one faction: plain data whose shape the system alone knows. */
export type Stats = Readonly<Record<string, unknown>>;

export interface FactionState {
  readonly status: FactionStatus;
  readonly leader: Id | null;
  readonly seat: Id | null;
  readonly parent: Id | null;
  /** Whether the party has done a deed for or against it, or asked it for something. */
  readonly met: boolean;
  /** Toward other factions. One that is left out is neutral. */
  readonly attitudes: Readonly<Record<Id, Attitude>>;
  /** By the goal's id. Like `feuds`, it is left out until there is one. */
  readonly goals?: Readonly<Record<string, GoalState>>;
  /** Those that it began, by the other side. */
  readonly feuds?: Readonly<Record<Id, Feud>>;
  /** The assets that goals have cost it, the latest last. */
  readonly lostAssets?: readonly Subject[];
  /** By system. */
  readonly stats: Readonly<Record<string, Stats>>;
}

export interface PlaceState {
  /** A faction, `PARTY`, or nobody. */
  readonly holder: Id | null;
  /** Its holder fell, and nobody has come since. */
  readonly vacuum: boolean;
  /** The GM's word for how it stands, written as its `status`. */
  readonly condition?: string | null;
}

export interface PersonState {
  readonly status: PersonStatus;
  readonly role: string | null;
  readonly faction: Id | null;
  readonly place: Id | null;
  /** Who holds them captive. */
  readonly captor?: Id | null;
  /** When they are well again, or next have a chance of freedom. */
  readonly until?: Day | null;
}

export interface Birth {
  readonly turn: number;
  /** The faction that it sprang from, and whose secrecy it shares. */
  readonly of: Id | null;
}

/** Everything that play changes, as plain data. Only entries that have entered play are here. */
export interface World {
  /** The last turn played. */
  readonly turn: number;
  readonly factions: Readonly<Record<Id, FactionState>>;
  readonly places: Readonly<Record<Id, PlaceState>>;
  readonly people: Readonly<Record<Id, PersonState>>;
  /** The factions and people that arose in play. */
  readonly born: Readonly<Record<Id, Birth>>;
}

interface Profile<State> {
  /** The turn in which it enters play. */
  readonly since: number;
  /** Secret or unmet. The rules ask only so as not to give a secret away. */
  readonly hidden: boolean;
  readonly tags: readonly Item[];
  /** How it stands when it enters play. */
  readonly start: State;
}

export interface FactionProfile extends Profile<FactionState> {
  readonly protected: boolean;
  /** It takes no turns, and the dice pick it for nothing. */
  readonly background: boolean;
  readonly goals: readonly Goal[];
  readonly assets: readonly Item[];
  readonly wants: readonly Item[];
  readonly provides: readonly Item[];
}

export interface PlaceProfile extends Profile<PlaceState> {
  readonly protected: boolean;
  readonly in: Id | null;
}

export interface PersonProfile extends Profile<PersonState> {
  /** A member of the party. */
  readonly member: boolean;
  /** Their tie to their faction is a secret. */
  readonly covert: boolean;
  readonly protected: boolean;
  readonly goals: readonly Item[];
  readonly strengths: readonly Item[];
  readonly weaknesses: readonly Item[];
  /** What the GM wrote under the keys that rule systems add to a person. */
  readonly scores: Stats;
}

/** What the GM wrote about each entry, as far as the rules care. Play never changes it. */
export interface Roster {
  readonly factions: Readonly<Record<Id, FactionProfile>>;
  readonly places: Readonly<Record<Id, PlaceProfile>>;
  readonly people: Readonly<Record<Id, PersonProfile>>;
}

export const NEW_FACTION: FactionState = {
  status: 'active',
  leader: null,
  seat: null,
  parent: null,
  met: false,
  attitudes: {},
  stats: {},
};
export const NEW_PLACE: PlaceState = { holder: null, vacuum: false };
export const NEW_PERSON: PersonState = { status: 'active', role: null, faction: null, place: null };

const PLAIN = { since: 1, hidden: false, tags: [] };
export const PLAIN_FACTION: FactionProfile = {
  ...PLAIN,
  protected: false,
  background: false,
  goals: [],
  assets: [],
  wants: [],
  provides: [],
  start: NEW_FACTION,
};
export const PLAIN_PLACE: PlaceProfile = { ...PLAIN, protected: false, in: null, start: NEW_PLACE };
export const PLAIN_PERSON: PersonProfile = {
  ...PLAIN,
  member: false,
  covert: false,
  protected: false,
  goals: [],
  strengths: [],
  weaknesses: [],
  scores: {},
  start: NEW_PERSON,
};

export function hasLost({ lostAssets = [] }: FactionState, { id, name }: Item): boolean {
  return lostAssets.some((lost) => (id ? lost.id === id : lost.name === name));
}

export function attitudeOf(faction: FactionState, toward: Id): Attitude {
  return lookUp(faction.attitudes, toward) ?? 'neutral';
}
