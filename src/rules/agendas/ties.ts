import { lookUp, named, type Id } from '../ids.ts';
import type { WorldQuery } from '../world-query.ts';
import type { Context } from '../system.ts';
import type { Agendas, Aim } from './types.ts';

export const nameOf = (faction: Id): string => named('factions', faction);

export const othersThan = (world: WorldQuery, ...taken: (Id | null | undefined)[]): Id[] =>
  world.active().filter((id) => !taken.includes(id));

/** The active factions that are hostile to this one. */
export const foesOf = (world: WorldQuery, faction: Id): Id[] =>
  othersThan(world, faction).filter((id) => world.attitude(id, faction) === 'hostile');

export const atOdds = (world: WorldQuery, one: Id, other: Id): boolean =>
  world.attitude(one, other) === 'hostile' || world.attitude(other, one) === 'hostile';

/** Whether one is the other's vassal or subfaction. */
export const areKin = (world: WorldQuery, one: Id, other: Id): boolean =>
  world.faction(one).parent === other || world.faction(other).parent === one;

/** Nobody serves two masters, or a faction that is under it. */
export function canServe(world: WorldQuery, vassal: Id, liege: Id): boolean {
  const master = world.faction(vassal).parent;
  if (master && world.isActive(master)) return false;
  return vassal !== liege && !world.isUnder(liege, vassal);
}

/** Only the GM's order brings a protected faction under another. */
export const maySubmit = (world: WorldQuery, vassal: Id, liege: Id, ordered = false): boolean =>
  canServe(world, vassal, liege) && (ordered || !world.factionProfile(vassal).protected);

/** Whether a person is in a place of the faction's, or in somewhere within one. */
export function isOnGroundOf(world: WorldQuery, person: Id, faction: Id): boolean {
  const { seat } = world.faction(faction);
  const seen = new Set<Id>();
  for (let id = world.person(person).place; id && !seen.has(id); id = world.placeProfile(id).in) {
    if (id === seat || lookUp(world.state.places, id)?.holder === faction) return true;
    seen.add(id);
  }
  return false;
}

/** Why a faction matters to the party, or null if it does not. */
export function relevanceOf({ world, stats }: Context<Agendas>, faction: Id): string | null {
  const said = stats(faction).relevant ?? null;
  if (said !== null) return said ? 'the GM says so' : null;
  const members = world.members();
  if (world.faction(faction).met || members.some((id) => world.person(id).faction === faction)) {
    return 'they have dealt with it';
  }
  return members.some((id) => isOnGroundOf(world, id, faction)) ? 'they are on its ground' : null;
}

/**
 * Whether the party could feel an action: itself, where it lives, or through a faction that matters to
 * it. True of every goal, and of everything until the GM says where the party is.
 */
export function touchesParty(context: Context<Agendas>, faction: Id, aim: Aim): boolean {
  const { world } = context;
  if (aim.kind === 'goal' && aim.subject) return true;
  if ([faction, aim.target].some((id) => id && relevanceOf(context, id))) return true;
  const members = world.members();
  const anywhere = members.length === 0 || members.some((id) => !world.person(id).place);
  return anywhere && context.stats(faction).relevant !== false;
}

/** The places that nobody holds and anybody may take. */
export const vacuums = (world: WorldQuery): Id[] =>
  world.places(({ vacuum, holder }, id) => vacuum && !holder && !world.placeProfile(id).protected);
