import { applyChange, draftOf } from '../changes.ts';
import type { Change, GameEvent } from '../events.ts';
import type { Game } from '../game.ts';
import { isBornId, lookUp, type Id } from '../ids.ts';
import { NO_ORDERS } from '../orders.ts';
import { TurnState } from '../play/turn-state.ts';
import type { FactionState, PlaceState, Stats, World } from '../world.ts';
import { playWorldEvent } from './events.ts';

/** A value that the GM has changed in the campaign's files since the last turn was played. */
export type Amendment = Omit<Change, 'from'>;

/** What the GM wrote for each system that is on, or else an average faction's stats. */
function startingStats(game: Game, id: Id): Record<string, Stats> {
  const written = lookUp(game.roster.factions, id)?.start.stats ?? {};
  return Object.fromEntries(
    game.systems.map((system) => [system.id, written[system.id] ?? system.schemas.stats.parse({})]),
  );
}

function startingFaction(game: Game, id: Id, start: FactionState): FactionState {
  return { ...start, stats: startingStats(game, id) };
}

/** A place waits, unheld, for a holder who has yet to enter play. */
function startingPlace(game: Game, world: World, start: PlaceState): PlaceState {
  const waiting = start.holder && lookUp(game.roster.factions, start.holder);
  const state = start.holder && lookUp(world.factions, start.holder);
  return waiting && (!state || state.status === 'fallen') ? { ...start, holder: null } : start;
}

/** Entries whose turn has come. One with a born id waits to be born. */
function due<Profile extends { readonly since: number }>(
  profiles: Readonly<Record<Id, Profile>>,
  present: Readonly<Record<Id, unknown>>,
  turn: number,
): [Id, Profile][] {
  return Object.keys(profiles)
    .filter((id) => !Object.hasOwn(present, id) && !isBornId(id))
    .sort()
    .map((id): [Id, Profile] => [id, profiles[id] as Profile])
    .filter(([, { since }]) => since <= turn);
}

/** The world before turn 1. */
export function startWorld(game: Game): World {
  const { factions, places, people } = game.roster;
  const world = draftOf({ turn: 0, factions: {}, places: {}, people: {}, born: {} });
  for (const [id, { start }] of due(factions, {}, 1)) {
    world.factions[id] = startingFaction(game, id, start);
  }
  for (const [id, { start }] of due(places, {}, 1)) {
    world.places[id] = startingPlace(game, world, start);
  }
  for (const [id, { start }] of due(people, {}, 1)) world.people[id] = start;
  return world;
}

function admitFaction(turnState: TurnState, id: Id, start: FactionState, announced: boolean): void {
  const { game, world } = turnState;
  const { seat } = start;
  const arriving = seat && world.placeProfile(seat).since <= turnState.number;
  playWorldEvent(
    turnState,
    'enter',
    { actor: id, place: arriving ? seat : null },
    ({ changeLog }) => {
      changeLog.enter('factions', id, startingFaction(game, id, start));
      const waiting = world.places(
        ({ holder }, place) => !holder && world.placeProfile(place).start.holder === id,
      );
      for (const place of start.status === 'fallen' ? [] : waiting) {
        changeLog.write('places', place, 'holder', id);
        changeLog.write('places', place, 'vacuum', false);
      }
      return announced && start.status === 'active' ? 'faction' : 'others';
    },
  );
}

/** Opens a month: late entries come in, a system newly on gets its stats, and edits apply. */
export function admitNewcomers(turnState: TurnState, amendments: readonly Amendment[]): void {
  const { game, world, draft, number } = turnState;
  for (const [id, { start, since }] of due(game.roster.factions, draft.factions, number)) {
    // An entry that was simply written late has been there all along, and is no news.
    admitFaction(turnState, id, start, since === number);
  }

  const places = due(game.roster.places, draft.places, number);
  const people = due(game.roster.people, draft.people, number);
  if (places.length + people.length > 0) {
    playWorldEvent(turnState, 'enter', {}, ({ changeLog }) => {
      for (const [id, { start }] of places) {
        changeLog.enter('places', id, startingPlace(game, draft, start));
      }
      for (const [id, { start }] of people) changeLog.enter('people', id, start);
      return 'others';
    });
  }

  const unequipped = world.factions(({ stats }) => game.systems.some(({ id }) => !stats[id]));
  if (unequipped.length + amendments.length === 0) return;
  playWorldEvent(turnState, 'amend', {}, ({ changeLog }) => {
    for (const id of unequipped) {
      for (const [system, stats] of Object.entries(startingStats(game, id))) {
        if (world.faction(id).stats[system]) continue;
        for (const stat in stats)
          changeLog.enterStat('factions', id, `${system}.${stat}`, stats[stat]);
      }
    }
    for (const { of, id, stat, to } of amendments) {
      if (world.has(of, id)) changeLog.write(of, id, stat, to);
    }
    return 'done';
  });
}

/** Applies new entries and edits to a month that is over, without beginning the next. */
export function amendWorld(
  game: Game,
  world: World,
  amendments: readonly Amendment[],
): { world: World; events: readonly GameEvent[] } {
  const turnState = new TurnState(game, { ...world, turn: world.turn - 1 }, NO_ORDERS);
  turnState.today = turnState.span.last;
  admitNewcomers(turnState, amendments);
  return { world: turnState.draft, events: turnState.events };
}

/** The world after the changes of some events. */
export function replay(world: World, changes: Iterable<Change>): World {
  const draft = draftOf(world);
  for (const change of changes) applyChange(draft, change);
  return draft;
}
