import { MAX_ACTIVE_FACTIONS } from '../game.ts';
import type { Id } from '../ids.ts';
import { WORLD } from '../world-events.ts';
import { NEW_FACTION, NEW_PERSON, type Stats } from '../world.ts';
import type { ChangeLog } from './change-log.ts';
import type { TurnState } from './turn-state.ts';

export function setHolder(changeLog: ChangeLog, place: Id, holder: Id | null): void {
  changeLog.write('places', place, 'holder', holder);
  if (holder) changeLog.write('places', place, 'vacuum', false);
}

/** A faction that loses its seat moves it to another of its places, or has none. */
export function takePlace({ world }: TurnState, changeLog: ChangeLog, place: Id, by: Id): void {
  const loser = world.place(place).holder;
  setHolder(changeLog, place, by);
  if (!world.faction(by).seat) changeLog.write('factions', by, 'seat', place);
  if (!loser || !world.has('factions', loser) || world.faction(loser).seat !== place) return;
  changeLog.write('factions', loser, 'seat', world.holdings(loser)[0] ?? null);
}

/** A protected place is nobody's prize: it is left empty, and is no vacuum. */
export function fall(
  turnState: TurnState,
  changeLog: ChangeLog,
  faction: Id,
  victor: Id | null,
): void {
  const { world } = turnState;
  changeLog.write('factions', faction, 'status', 'fallen');
  for (const place of world.holdings(faction)) {
    const open = !world.placeProfile(place).protected;
    const heir = open && victor && world.isActive(victor) ? victor : null;
    setHolder(changeLog, place, heir);
    changeLog.write('places', place, 'vacuum', open && !heir);
  }
}

/** The next free id of the form `<stem>-<count>`. */
export function nextBornId(turnState: TurnState, stem: string): Id {
  let count = 1;
  while (Object.hasOwn(turnState.draft.born, `${stem}-${count}`)) count++;
  return `${stem}-${count}`;
}

export function bearLeader(turnState: TurnState, changeLog: ChangeLog, id: Id, faction: Id): void {
  const place = turnState.world.faction(faction).seat;
  changeLog.noteBirth(id, { turn: turnState.number, of: faction });
  changeLog.enter('people', id, { ...NEW_PERSON, faction, place });
  changeLog.write('factions', faction, 'leader', id);
}

/** A vacuum first, then any place that nobody holds, then a corner of someone else's. */
function findSeat(turnState: TurnState, faction: Id): { seat: Id | null; held: boolean } {
  const { world } = turnState;
  const regions = new Set(world.places().map((id) => world.placeProfile(id).in));
  const open = world.places((_, id) => !world.placeProfile(id).protected);
  const known = open.filter((id) => !world.placeProfile(id).hidden && !regions.has(id));
  const choices = [
    open.filter((id) => world.place(id).vacuum),
    known.filter((id) => !world.place(id).holder),
    known,
  ].find((places) => places.length > 0);
  const seat = choices ? turnState.dice(WORLD, faction, 'seat').pick(choices) : null;
  return { seat, held: seat !== null && !world.place(seat).holder };
}

export function bearFaction(
  turnState: TurnState,
  changeLog: ChangeLog,
  origin: Id | null,
  given: Readonly<Record<string, Partial<Stats>>>,
): Id | null {
  const { game, world } = turnState;
  if (!game.births || world.active().length >= MAX_ACTIVE_FACTIONS) return null;
  const id = nextBornId(turnState, `born-${turnState.number}`);
  const stats = Object.fromEntries(
    game.systems.map((system) => [
      system.id,
      { ...system.newborn(turnState.dice(system.id, id, 'birth')), ...given[system.id] },
    ]),
  );
  const { seat, held } = findSeat(turnState, id);
  changeLog.noteBirth(id, { turn: turnState.number, of: origin });
  changeLog.enter('factions', id, { ...NEW_FACTION, seat, parent: origin, stats });
  if (seat && held) setHolder(changeLog, seat, id);
  bearLeader(turnState, changeLog, `${id}-leader`, id);
  return id;
}
