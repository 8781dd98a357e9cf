import { MAX_ACTIVE_FACTIONS } from '../game.ts';
import type { Id } from '../ids.ts';
import { NEW_FACTION, NEW_PERSON, type Stats } from '../world.ts';
import type { Journal } from './journal.ts';
import { WORLD, type Table } from './table.ts';

export function setHolder(journal: Journal, place: Id, holder: Id | null): void {
  journal.write('places', place, 'holder', holder);
  if (holder) journal.write('places', place, 'vacuum', false);
}

/** A protected place is nobody's prize: it is left empty, and is no vacuum. */
export function fall(table: Table, journal: Journal, faction: Id, victor: Id | null): void {
  const { world } = table;
  journal.write('factions', faction, 'status', 'fallen');
  for (const place of world.holdings(faction)) {
    const open = !world.placeProfile(place).protected;
    const heir = open && victor && world.isActive(victor) ? victor : null;
    setHolder(journal, place, heir);
    journal.write('places', place, 'vacuum', open && !heir);
  }
}

/** The next free id of the form `<stem>-<count>`. */
export function nextBornId(table: Table, stem: string): Id {
  let count = 1;
  while (Object.hasOwn(table.draft.born, `${stem}-${count}`)) count++;
  return `${stem}-${count}`;
}

export function bearLeader(table: Table, journal: Journal, id: Id, faction: Id): void {
  const place = table.world.faction(faction).seat;
  journal.noteBirth(id, { turn: table.number, of: faction });
  journal.enter('people', id, { ...NEW_PERSON, faction, place });
  journal.write('factions', faction, 'leader', id);
}

/** A vacuum first, then any place that nobody holds, then a corner of someone else's. */
function findSeat(table: Table, faction: Id): { seat: Id | null; held: boolean } {
  const { world } = table;
  const regions = new Set(world.places().map((id) => world.placeProfile(id).in));
  const open = world.places((_, id) => !world.placeProfile(id).protected);
  const known = open.filter((id) => !world.placeProfile(id).hidden && !regions.has(id));
  const choices = [
    open.filter((id) => world.place(id).vacuum),
    known.filter((id) => !world.place(id).holder),
    known,
  ].find((places) => places.length > 0);
  const seat = choices ? table.dice(WORLD, faction, 'seat').pick(choices) : null;
  return { seat, held: seat !== null && !world.place(seat).holder };
}

export function bearFaction(
  table: Table,
  journal: Journal,
  origin: Id | null,
  given: Readonly<Record<string, Partial<Stats>>>,
): Id | null {
  const { game, world } = table;
  if (!game.births || world.active().length >= MAX_ACTIVE_FACTIONS) return null;
  const id = nextBornId(table, `born-${table.number}`);
  const stats = Object.fromEntries(
    game.systems.map((system) => [
      system.id,
      { ...system.newborn(table.dice(system.id, id, 'birth')), ...given[system.id] },
    ]),
  );
  const { seat, held } = findSeat(table, id);
  journal.noteBirth(id, { turn: table.number, of: origin });
  journal.enter('factions', id, { ...NEW_FACTION, seat, parent: origin, stats });
  if (seat && held) setHolder(journal, seat, id);
  bearLeader(table, journal, `${id}-leader`, id);
  return id;
}
