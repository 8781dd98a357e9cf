import type { Calendar, Day } from '../../rules/calendar.ts';
import { lookUp, type Id } from '../../rules/ids.ts';
import { NO_ORDERS, type TurnOrders } from '../../rules/orders.ts';
import type { SetTurn } from '../../rules/pace.ts';
import { extraKeys, type RuleSystem } from '../../rules/system.ts';
import type { Stats, World } from '../../rules/world.ts';
import { refuse } from '../campaign/problems.ts';
import type { Campaign, Faction } from '../campaign/types.ts';
import { fingerprint } from './fingerprint.ts';
import type { Issue } from './issue.ts';
import { secretTies, tieKey } from './secret-parts.ts';
import { storedItemsOf } from './stored-items.ts';
import { marksOf, rewrittenTexts } from './texts.ts';
import type { Chronicle, ChronicleTurn, FixedTurn, Inputs, TurnRecord } from './types.ts';
import { writtenAfter } from './written-state.ts';

export function aimsOf({ goals, assets, wants, provides }: Faction): string {
  return fingerprint([goals, assets, wants, provides].map((list) => list.map(({ name }) => name)));
}

export function startingStats(
  faction: Faction,
  systems: readonly RuleSystem[],
): Record<string, Stats> {
  return Object.fromEntries(
    systems.map(({ id, schemas }) => [id, faction.stats[id] ?? schemas.stats.parse({})]),
  );
}

/** A turn's orders, with a block for each of these systems. */
export function ordersOf(
  campaign: Campaign,
  turn: number,
  systems: readonly RuleSystem[],
): TurnOrders {
  const orders = campaign.turnFiles.get(turn)?.orders ?? NO_ORDERS;
  const blocks = systems.map(({ id, schemas }) => [
    id,
    orders.systems[id] ?? schemas.orders.parse({}),
  ]);
  const extras = Object.keys(extraKeys(systems, 'turn')).map((key) => [key, orders.systems[key]]);
  return { ...orders, systems: Object.fromEntries([...blocks, ...extras]) };
}

/** What every open turn takes from the entries alike. `stats` and `aims` are those of all factions. */
type EntryInputs = Pick<Inputs, 'stats' | 'aims' | 'hidden' | 'secretParts'>;
const entryInputs = new WeakMap<Chronicle, EntryInputs>();

function entryInputsOf({ campaign, game }: Chronicle): EntryInputs {
  const { factions, places, people, lore } = campaign;
  const hidden = [...factions, ...places, ...people, ...lore].filter(
    ({ secrecy }) => secrecy !== 'public',
  );
  return {
    stats: Object.fromEntries(factions.map((each) => [each.id, startingStats(each, game.systems)])),
    aims: Object.fromEntries(factions.map((each) => [each.id, aimsOf(each)])),
    hidden: Object.fromEntries(hidden.map(({ ref, secrecy }) => [ref, secrecy])),
    secretParts: Object.fromEntries(secretTies(campaign).map((tie) => [tieKey(tie), 1])),
  };
}

function inputsOf(
  chronicle: Chronicle,
  { turn, game, world }: ChronicleTurn,
): Omit<Inputs, 'items'> {
  const { campaign, clocksFrom } = chronicle;
  const { settings } = campaign;
  const shared = entryInputs.get(chronicle) ?? entryInputsOf(chronicle);
  entryInputs.set(chronicle, shared);
  const inPlay = <Value>(byFaction: Readonly<Record<Id, Value>>): Record<Id, Value> =>
    Object.fromEntries(Object.entries(byFaction).filter(([id]) => lookUp(world.factions, id)));
  // A turn that was put out before there were clocks is known by its silence about them.
  const clocks = turn < clocksFrom ? {} : { clocks: settings.clocks };
  return {
    seed: settings.seed,
    rules: settings.rules,
    options: { ...settings.options, births: settings.births, ...clocks },
    orders: ordersOf(campaign, turn, game.systems),
    written: writtenAfter(game.roster, world),
    stats: inPlay(shared.stats),
    aims: inPlay(shared.aims),
    hidden: shared.hidden,
    secretParts: shared.secretParts,
    texts: marksOf(rewrittenTexts(campaign, turn)),
  };
}

export function lengthOf({ paced, span }: TurnRecord): SetTurn {
  return { pace: paced?.pace ?? 'month', last: span.last };
}

/** The campaign's calendar, in which these turns last as long as they did when they were stored. */
export function calendarWith({ calendar }: Campaign, fixed: readonly FixedTurn[]): Calendar {
  return calendar.withTurns(
    Object.fromEntries(fixed.map(({ record }) => [record.turn, lengthOf(record)])),
  );
}

/** A turn as it is stored. `until` marks one that is not yet over. */
export function recordOf(
  chronicle: Chronicle,
  played: ChronicleTurn,
  issue: Issue,
  until?: Day,
): TurnRecord {
  const { turn, span, events, born, world, game, fixed } = played;
  if (fixed?.issue) return { ...fixed.record, until };
  const items = storedItemsOf(chronicle.identities, played, issue);
  if (fixed) {
    // Its events refer to the orders as they were, and its news to the texts as they are.
    const { inputs } = fixed.record;
    const orders = Object.entries(inputs.items).filter(([, [first]]) => first?.marks.order);
    return {
      ...fixed.record,
      until,
      inputs: { ...inputs, items: { ...items, ...Object.fromEntries(orders) } },
    };
  }
  const earlier = chronicle.turns.map((each) => each.fixed?.record.versions);
  const current = Object.fromEntries(game.systems.map(({ id, version }) => [id, version]));
  const pace = game.calendar.paceOf(turn);
  return {
    turn,
    span,
    paced: pace === 'month' ? undefined : { pace, ends: game.calendar.dateOf(span.last) },
    until,
    // A system that has been turned off leaves its stats in the world.
    versions: Object.assign({}, ...earlier, current),
    inputs: { ...inputsOf(chronicle, played), items },
    start: turn === 1 ? chronicle.start : undefined,
    events,
    born,
    world,
  };
}

export const NEWER =
  'This turn was locked by a newer Hearsay than this one. Update Hearsay to open it.';

/** Brings a record's stats up to the systems' present versions. */
export function migrated(record: TurnRecord, systems: readonly RuleSystem[]): TurnRecord {
  const known = (id: string): number => systems.find((system) => system.id === id)?.version ?? 0;
  if (Object.entries(record.versions).some(([id, version]) => version > known(id))) {
    refuse(`chronicle/${record.turn}.yaml`, NEWER);
  }
  const behind = systems.filter(({ id, version }) => (record.versions[id] ?? version) < version);
  if (behind.length === 0) return record;
  const upToDate = (stats: Readonly<Record<string, Stats>>): Record<string, Stats> => {
    const blocks = behind.flatMap(({ id, migrate }) =>
      stats[id] && migrate ? [[id, migrate(stats[id], record.versions[id] ?? 1)]] : [],
    );
    return { ...stats, ...Object.fromEntries(blocks) };
  };
  const migrate = (world: World): World => ({
    ...world,
    factions: Object.fromEntries(
      Object.entries(world.factions).map(([id, state]) => [
        id,
        { ...state, stats: upToDate(state.stats) },
      ]),
    ),
  });
  return {
    ...record,
    versions: { ...record.versions, ...Object.fromEntries(behind.map((s) => [s.id, s.version])) },
    start: record.start && migrate(record.start),
    world: migrate(record.world),
  };
}
