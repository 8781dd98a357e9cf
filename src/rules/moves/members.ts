import type { OrderPath, Roles } from '../events.ts';
import { compareText, named, type Id } from '../ids.ts';
import type { Context, Scene, Turn } from '../system.ts';
import type { WorldEvent } from '../world-events.ts';
import type { Rank } from './events.ts';
import type { MemberOrder, Membership, Moves } from './types.ts';

/** The party member who leads a faction, even from a cell. */
export function partyLeader({ world }: Context<Moves>, faction: Id): Id | null {
  const { leader } = world.faction(faction);
  return leader && world.personProfile(leader).member ? leader : null;
}

const newcomer = (member: Id): Membership => ({
  member,
  rank: 'underling',
  favor: 0,
  missed: false,
});

/** A party member also belongs to their own `faction`, and to one that they lead. */
export function membershipOf(context: Context<Moves>, faction: Id, member: Id): Membership | null {
  const listed = context.stats(faction).members.find((each) => each.member === member);
  if (listed) return listed;
  if (partyLeader(context, faction) === member) return { ...newcomer(member), rank: 'boss' };
  return context.world.person(member).faction === faction ? newcomer(member) : null;
}

export function rankOf(context: Context<Moves>, faction: Id, membership: Membership): Rank {
  return partyLeader(context, faction) === membership.member ? 'leader' : membership.rank;
}

/** The tie between a member and a hidden faction, or a covert member and theirs, makes no news. */
export function tieIsSecret({ world }: Context<Moves>, faction: Id, member: Id): boolean {
  const covert = world.personProfile(member).covert && world.person(member).faction === faction;
  return covert || world.factionProfile(faction).hidden;
}

export function rolesOfTie(context: Context<Moves>, actor: Id, member: Id): Partial<Roles> {
  return { actor, member, secret: tieIsSecret(context, actor, member) };
}

const allBut = (scene: Scene<Moves>, faction: Id, member: Id): Membership[] =>
  scene.stats(faction).members.filter((each) => each.member !== member);

export function enroll(scene: Scene<Moves>, faction: Id, membership: Membership): void {
  const members = [...allBut(scene, faction, membership.member), membership];
  scene.set(faction, { members: members.sort((a, b) => compareText(a.member, b.member)) });
}

export function crown(scene: Scene<Moves>, faction: Id, membership: Membership): 'leads' {
  const outgoing = partyLeader(scene, faction);
  const stepsDown = outgoing && membershipOf(scene, faction, outgoing);
  if (stepsDown) enroll(scene, faction, { ...stepsDown, rank: 'boss' });
  else scene.set(faction, { deposed: scene.world.faction(faction).leader });
  scene.assign({ person: scene.world.leaderOf(faction) });
  enroll(scene, faction, { ...membership, rank: 'boss' });
  scene.setFaction(faction, { leader: membership.member });
  return 'leads';
}

/** A Leader who gives up the post hands it back to whoever held it before, if they can take it. */
function uncrown(scene: Scene<Moves>, faction: Id, member: Id): void {
  if (partyLeader(scene, faction) !== member) return;
  const { deposed } = scene.stats(faction);
  const former = deposed && scene.world.has('people', deposed) && scene.world.person(deposed);
  const able = former && former.status === 'active' && (former.faction ?? faction) === faction;
  scene.setFaction(faction, { leader: able ? deposed : null });
  scene.set(faction, { deposed: null });
}

export function expel(scene: Scene<Moves>, faction: Id, member: Id): void {
  uncrown(scene, faction, member);
  scene.set(faction, { members: allBut(scene, faction, member) });
  if (scene.world.person(member).faction === faction) scene.setPerson(member, { faction: null });
}

/** Someone whom the GM's `adjust` takes out of a faction loses their rank in it. */
export function strikeOff(turn: Turn<Moves>, event: WorldEvent & { outcome: 'leaves' }): void {
  const { target: actor, person: member, id: cause, secret } = event;
  if (!turn.world.isActive(actor)) return;
  if (!turn.stats(actor).members.some((each) => each.member === member)) return;
  turn.play('rank', { actor, member, cause, secret }, (scene) => {
    expel(scene, actor, member);
    return 'left';
  });
}

/** Why someone cannot deal with a faction today, if they cannot. */
export function absence({ world }: Context<Moves>, faction: Id, member: Id): string | null {
  if (!world.isActive(faction)) return `${named('factions', faction)} is not active on this day`;
  if (world.members().includes(member)) return null;
  return `${named('people', member)} is not an active member of the party on this day`;
}

function objectionTo(turn: Turn<Moves>, given: MemberOrder): string | null {
  const { faction, member, rank, successor, leaves } = given;
  const absent = absence(turn, faction, successor ?? member);
  if (absent) return absent;
  const leader = partyLeader(turn, faction);
  const [who, where] = [named('people', member), named('factions', faction)];
  if (leaves && !membershipOf(turn, faction, member)) return `${who} does not belong to ${where}`;
  if (rank === 'leader' && leader && leader !== member) {
    return `${named('people', leader)} leads ${where}, and must step down by naming a "successor"`;
  }
  if (!successor) return null;
  if (leader !== member) return `${who} does not lead ${where}`;
  const ready = successor !== member && membershipOf(turn, faction, successor)?.rank === 'boss';
  return ready ? null : `${named('people', successor)} is not a Boss of ${where}`;
}

export function obeyMemberOrder(turn: Turn<Moves>, given: MemberOrder, order: OrderPath): void {
  const objection = objectionTo(turn, given);
  if (objection) return turn.complain(order, `${objection}, so this item does nothing.`);
  const { faction, successor, leaves } = given;
  const member = successor ?? given.member;
  turn.play('rank', { ...rolesOfTie(turn, faction, member), order }, (scene) => {
    if (leaves) {
      expel(scene, faction, member);
      return 'left';
    }
    const before = membershipOf(scene, faction, member) ?? newcomer(member);
    const held = rankOf(scene, faction, before);
    const rank = successor ? 'leader' : (given.rank ?? held);
    const membership = { ...before, favor: given.favor ?? before.favor };
    if (rank === 'leader' && held !== 'leader') return crown(scene, faction, membership);
    if (rank !== 'leader') uncrown(scene, faction, member);
    enroll(scene, faction, { ...membership, rank: rank === 'leader' ? 'boss' : rank });
    scene.assign({ topic: rank });
    return 'set';
  });
}
