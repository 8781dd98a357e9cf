import type { Change } from './events.ts';
import { lookUp, type Id } from './ids.ts';
import {
  NEW_FACTION,
  NEW_PERSON,
  NEW_PLACE,
  type Birth,
  type FactionState,
  type PersonState,
  type PlaceState,
  type World,
} from './world.ts';

/** A world whose tables can be written. The states in them are replaced, never edited. */
export interface DraftWorld extends World {
  turn: number;
  readonly factions: Record<Id, FactionState>;
  readonly places: Record<Id, PlaceState>;
  readonly people: Record<Id, PersonState>;
  readonly born: Record<Id, Birth>;
}

type Fields = Readonly<Record<string, unknown>>;
type Tables = Record<Change['of'], Record<Id, object>>;

const BLANK = { factions: NEW_FACTION, places: NEW_PLACE, people: NEW_PERSON };

export function draftOf(world: World): DraftWorld {
  return {
    turn: world.turn,
    factions: { ...world.factions },
    places: { ...world.places },
    people: { ...world.people },
    born: { ...world.born },
  };
}

interface StatParts {
  readonly head: string;
  readonly tail: string | undefined;
}

// A string that has just been joined or cut is slow as a key, so each name is made only once.
const statNames = new Map<string, Map<string, string>>();
const statParts = new Map<string, StatParts>();

/** `system` and `stat` as `system.stat`. */
export function statName(head: string, tail: string): string {
  let names = statNames.get(head);
  if (!names) statNames.set(head, (names = new Map()));
  let name = names.get(tail);
  if (!name) names.set(tail, (name = `${head}.${tail}`));
  return name;
}

/** `system.stat` as `system` and `stat`. A stat without a dot has no tail. */
function partsOf(stat: string): StatParts {
  let parts = statParts.get(stat);
  if (!parts) {
    const [head = '', ...rest] = stat.split('.');
    statParts.set(stat, (parts = { head, tail: rest.length > 0 ? rest.join('.') : undefined }));
  }
  return parts;
}

/** A faction's goals and feuds are kept one by one, so that a change holds only one. */
const isPlotTable = (head: string): head is 'goals' | 'feuds' =>
  head === 'goals' || head === 'feuds';

export function readStat(world: World, of: Change['of'], id: Id, stat: string): unknown {
  const state = lookUp<object>(world[of], id);
  if (!state) return null;
  const { head, tail } = partsOf(stat);
  if (tail === undefined) return (state as Fields)[head] ?? null;
  const { attitudes, stats } = state as FactionState;
  if (head === 'attitudes') return lookUp(attitudes, tail) ?? 'neutral';
  if (isPlotTable(head)) return lookUp<object>((state as FactionState)[head] ?? {}, tail) ?? null;
  return stats[head]?.[tail] ?? null;
}

/** A copy, then a write: far quicker than a computed key beside a spread. */
function withField(fields: object | undefined, key: string, value: unknown): Fields {
  const copy: Record<string, unknown> = { ...fields };
  copy[key] = value;
  return copy;
}

/** Writes one value. An entry that is not yet in the world enters it blank. */
export function applyChange(world: DraftWorld, { of, id, stat, to }: Change): void {
  const table = (world as Tables)[of];
  const state = lookUp(table, id) ?? BLANK[of];
  const { head, tail } = partsOf(stat);
  const { attitudes, stats } = state as FactionState;
  if (tail === undefined) table[id] = withField(state, head, to);
  else if (head === 'attitudes')
    table[id] = { ...state, attitudes: withField(attitudes, tail, to) };
  else if (isPlotTable(head)) {
    const items = withField((state as FactionState)[head], tail, to);
    if (to === null) Reflect.deleteProperty(items, tail);
    table[id] = withField(state, head, items);
  } else table[id] = { ...state, stats: withField(stats, head, withField(stats[head], tail, to)) };
}

/** A state as the `stat` and value pairs that `Change` speaks in. */
export function statsOf(state: FactionState | PlaceState | PersonState): [string, unknown][] {
  if (!('stats' in state)) return Object.entries(state);
  const { stats, attitudes, ...plain } = state;
  const within = (head: string, fields: Fields): [string, unknown][] =>
    Object.entries(fields).map(([tail, value]) => [`${head}.${tail}`, value]);
  return [
    ...Object.entries(plain),
    ...within('attitudes', attitudes),
    ...Object.entries(stats).flatMap(([system, fields]) => within(system, fields)),
  ];
}

/** Whether two plain values are the same. */
export function same(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return false;
  // Most lists that differ do so in their length or at their start.
  if (Array.isArray(a) && Array.isArray(b)) {
    return a.length === b.length && a.every((item, index) => same(item, b[index]));
  }
  // Most objects that differ do so in a number or a text, which is quicker to see than their JSON.
  for (const key in a) {
    const value = (a as Fields)[key];
    if (typeof value !== 'object' && value !== (b as Fields)[key]) return false;
  }
  return JSON.stringify(a) === JSON.stringify(b);
}
