import type { GameEvent } from '../events.ts';
import { named, type Id } from '../ids.ts';
import type { Turn } from '../system.ts';
import { isHostile } from './actions.ts';
import { isOwnEvent } from './events.ts';
import { isOnGroundOf } from './ties.ts';
import type { Action, Agendas } from './types.ts';

function wouldTell({ world }: Turn<Agendas>, faction: Id, action: Action): boolean {
  const { target, subject, description, secret, place } = action;
  const hidden = [faction, target].some((id) => id && world.factionProfile(id).hidden);
  const items = subject?.secret || description?.secret;
  return Boolean(hidden || secret || items || (place && world.placeProfile(place).hidden));
}

const offersIn = ({ events }: Turn<Agendas>): GameEvent[] =>
  events.filter((event) => event.kind === 'recruit' && isOwnEvent(event));

/** In the area, not one of the enemy, and without an offer yet this month. */
function viableMembers(
  { world }: Turn<Agendas>,
  faction: Id,
  action: Action,
  offers: readonly GameEvent[],
): Id[] {
  const { target } = action;
  return world.members().filter((member) => {
    if (offers.some((offer) => offer.member === member)) return false;
    const { place, faction: own } = world.person(member);
    if (own === target && isHostile(action) && !world.personProfile(member).covert) return false;
    if (!place || own === faction || world.faction(faction).met) return true;
    return [faction, target].some((id) => id && isOnGroundOf(world, member, id));
  });
}

/** At the outset of an action, its faction may ask one of the party for help. */
export function recruit(turn: Turn<Agendas>, faction: Id, action: Action): void {
  const { world } = turn;
  if (action.sure || wouldTell(turn, faction, action)) return;
  const offers = offersIn(turn);
  if (offers.some(({ actor }) => actor === faction)) return;
  const index = turn.orders.recruits.findIndex((each) => each.faction === faction);
  const given = turn.orders.recruits[index];
  const viable = given
    ? world.members().filter((id) => id === given.member)
    : viableMembers(turn, faction, action, offers);
  if (viable.length === 0) return;
  const member = turn.dice(faction, 'recruit').pick(viable);
  const against = isHostile(action);
  const leader = world.leaderOf(faction);
  const profile = leader ? world.personProfile(leader) : null;
  const roles = {
    actor: faction,
    target: against ? action.target : null,
    subject: against ? null : action.subject,
    person: profile && !profile.hidden && !profile.covert && !profile.member ? leader : null,
    place: world.person(member).place,
    member,
    topic: action.kind,
    cause: action.cause,
    order: given && ['agendas', 'recruits', index],
  };
  turn.play('recruit', roles, (scene) => {
    const among = viable.map((id) => named('people', id)).join(', ');
    const picked = viable.length > 1 ? `Picked evenly from ${among}.` : `Only ${among} would do.`;
    scene.because(given ? 'The GM chose whom it asks.' : picked);
    return against ? 'against' : 'help';
  });
}
