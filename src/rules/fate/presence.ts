import type { OrderPath } from '../events.ts';
import { named, type Id } from '../ids.ts';
import type { Turn } from '../system.ts';
import type { Fate } from './types.ts';

type Names = readonly (Id | undefined)[];

/** Whether all whom an order names can take part today. Tells the GM if not. */
export function allPresent(
  turn: Turn<Fate>,
  order: OrderPath,
  { factions, people = [], members = [] }: { factions: Names; people?: Names; members?: Names },
): boolean {
  const { world } = turn;
  const isAbout = (id: Id): boolean =>
    world.has('people', id) && world.person(id).status === 'active';
  const faction = factions.find((id) => id && !world.isActive(id));
  const person = [...people, ...members].find((id) => id && !isAbout(id));
  const outsider = members.find((id) => id && !world.personProfile(id).member);
  const fault =
    (faction && `${named('factions', faction)} is not active on this day`) ??
    (person && `${named('people', person)} is not active on this day`) ??
    (outsider && `${named('people', outsider)} is not a member of the party`);
  if (fault) turn.complain(order, `${fault}, so this is skipped.`);
  return !fault;
}
