import { same, statsOf } from '../../rules/changes.ts';
import type { Amendment } from '../../rules/gm/admit.ts';
import { isBornId, lookUp, refTo, splitRef, type EntryRef, type Id } from '../../rules/ids.ts';
import type { Roster, World } from '../../rules/world.ts';

/**
 * What the GM's entries say of the state of each thing in play, by `stat`. When it changes from
 * one turn to the next, the GM has edited a file, and play takes the new value over.
 */
export type WrittenState = Readonly<Record<EntryRef, Readonly<Record<string, unknown>>>>;

const KINDS = ['factions', 'places', 'people'] as const;

type Start = Parameters<typeof statsOf>[0];

/** Every turn asks about every entry, and the answer can change only if it names a born faction. */
const settled = new WeakMap<Start, WrittenState[EntryRef]>();

export function writtenOf(roster: Roster, world: World): WrittenState {
  const isBorn = (value: unknown): value is Id => typeof value === 'string' && isBornId(value);
  const unborn = (value: unknown): boolean => isBorn(value) && !Object.hasOwn(world.born, value);
  const named = ([stat, value]: [string, unknown]): unknown[] => [value, stat.split('.')[1]];

  function valuesOf(id: Id, start: Start): WrittenState[EntryRef] {
    // Starting stats are spent once play begins, except on a born faction that the GM takes over.
    const told = 'stats' in start && !isBornId(id) ? { ...start, stats: {} } : start;
    const all = statsOf(told).filter(
      ([stat, value]) =>
        !['met', 'vacuum'].includes(stat) &&
        value !== null &&
        !(stat === 'status' && value === 'active'),
    );
    const values = Object.fromEntries(all.filter((pair) => !named(pair).some(unborn)));
    if (!all.flatMap(named).some(isBorn)) settled.set(start, values);
    return values;
  }

  const written: Record<EntryRef, WrittenState[EntryRef]> = {};
  for (const kind of KINDS) {
    for (const id in world[kind]) {
      const start = lookUp<{ start: Start }>(roster[kind], id)?.start;
      if (start && !unborn(id))
        written[refTo(kind, id)] = settled.get(start) ?? valuesOf(id, start);
    }
  }
  return written;
}

/** What a turn has taken account of. Words about its own newborn wait for the next one. */
export function writtenAfter(roster: Roster, world: World): WrittenState {
  const earlier = Object.entries(world.born).filter(([, { turn }]) => turn < world.turn);
  return writtenOf(roster, { ...world, born: Object.fromEntries(earlier) });
}

function unwritten(stat: string): unknown {
  if (stat === 'status') return 'active';
  if (stat.startsWith('attitudes.')) return 'neutral';
  return stat.includes('.') ? undefined : null;
}

/** The edits that lead from what was written to what is written now. */
export function amendmentsBetween(
  before: WrittenState,
  now: WrittenState,
  world: World,
): Amendment[] {
  const edited = (Object.keys(now) as EntryRef[]).filter((ref) => before[ref] !== now[ref]);
  const amendments = edited.sort().flatMap((ref): Amendment[] => {
    const { kind, id } = splitRef(ref);
    const [old = {}, values = {}] = [before[ref], now[ref]];
    return Object.keys({ ...old, ...values })
      .filter((stat) => !same(old[stat], values[stat]))
      .map((stat) => ({
        of: kind as Amendment['of'],
        id,
        stat,
        to: values[stat] ?? unwritten(stat),
      }))
      .filter(({ to }) => to !== undefined);
  });
  const fallen = amendments.filter(({ stat, to }) => stat === 'status' && to === 'fallen');
  const emptied = Object.keys(fallen.length > 0 ? world.places : {})
    .filter((id) => fallen.some((faction) => faction.id === world.places[id]?.holder))
    .map((id): Amendment => ({ of: 'places', id, stat: 'holder', to: null }));
  return [...emptied, ...amendments];
}
