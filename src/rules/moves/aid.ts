import type { GameEvent } from '../events.ts';
import { named, type Id } from '../ids.ts';
import type { Context, Scene, Turn } from '../system.ts';
import { absence, crown, enroll, expel, membershipOf, partyLeader, rolesOfTie } from './members.ts';
import type { Aid, Declared, Round } from './round.ts';
import { primeOf, scoreOf } from './tests.ts';
import { FAVOR_FOR_A_RANK, type Membership, type Moves } from './types.ts';

/** For a character whose `physical` or `mental` is not given. */
const ORDINARY = 3;

function attributesOf({ world }: Context<Moves>, member: Id): { physical: number; mental: number } {
  const { physical, mental } = world.personProfile(member).scores;
  return { physical: Number(physical ?? ORDINARY), mental: Number(mental ?? ORDINARY) };
}

export function offeredAid(turn: Turn<Moves>): Set<Aid> {
  const offers: Aid[] = [];
  turn.orders.aid.forEach((aid, index) => {
    const order = ['moves', 'aid', index];
    if (offers.some(({ member, faction }) => member === aid.member && faction === aid.faction)) {
      const message = `${named('people', aid.member)} can aid only one move of ${named('factions', aid.faction)} in a turn.`;
      turn.complain(order, message, 'error');
    } else offers.push({ ...aid, order });
  });
  return new Set(offers);
}

function hindrance(turn: Turn<Moves>, { faction, member }: Aid): string | null {
  const absent = absence(turn, faction, member);
  if (absent || membershipOf(turn, faction, member)) return absent;
  return `${named('people', member)} does not belong to ${named('factions', faction)}`;
}

/** Takes up the offers that fit a move which is about to be rolled. */
export function claimAid({ turn, aid }: Round, { actor, move }: Declared): Aid[] {
  if (aid.size === 0) return [];
  const fitting = [...aid].filter(
    (offer) => offer.faction === actor && (offer.move ?? move) === move && !hindrance(turn, offer),
  );
  for (const offer of fitting) aid.delete(offer);
  return fitting;
}

export function reportUnusedAid({ turn, aid }: Round): void {
  for (const offer of aid) {
    const unmade = `${named('factions', offer.faction)} rolls for no ${offer.move ?? 'move'} this turn`;
    turn.complain(offer.order, `${hindrance(turn, offer) ?? unmade}, so this aid does nothing.`);
  }
}

/** A character rolls their higher attribute. */
export function rollAid(turn: Turn<Moves>, scene: Scene<Moves>, aid: Aid): number {
  const { physical, mental } = attributesOf(scene, aid.member);
  const call = { for: aid.member, sides: 6, count: Math.max(physical, mental), given: aid.dice };
  const score = scoreOf(scene.roll(turn.dice(aid.member, `aid ${aid.faction}`), call));
  scene.because(`${named('people', aid.member)} adds ${score}.`);
  return score;
}

function promote(turn: Turn<Moves>, actor: Id, before: Membership, cause: string): void {
  const { member } = before;
  // There is one Leader, so a Boss keeps their favor until the post is free.
  if (before.rank === 'boss' && partyLeader(turn, actor)) return;
  turn.play('rank', { actor, member, cause }, (scene) => {
    if (before.rank === 'boss') {
      scene.assign(rolesOfTie(scene, actor, member));
      return crown(scene, actor, { ...before, favor: 0 });
    }
    const rank = before.rank === 'underling' ? 'overling' : 'boss';
    enroll(scene, actor, { ...before, rank, favor: 0 });
    scene.assign({ topic: rank });
    return 'promoted';
  });
}

function faceBetrayed(turn: Turn<Moves>, aid: Aid, actor: Id, cause: string): void {
  const { member, faction: target, caught = {}, order } = aid;
  const secret = [actor, target].some((faction) => rolesOfTie(turn, faction, member).secret);
  turn.play('betrayal', { actor, target, member, cause, order, secret }, (scene) => {
    const { physical, mental } = attributesOf(scene, member);
    const dl = primeOf(scene.stats(actor));
    const passes = (test: 'mental' | 'physical' | 'fight', count: number): boolean => {
      const call = { for: member, sides: 6, count, given: caught[test] };
      const score = scoreOf(scene.roll(turn.dice(member, `caught by ${actor}`), call));
      scene.because(`The ${test} test scores ${score} against DL ${dl}.`);
      return score >= dl;
    };
    const rolled = (): 'explained' | 'fled' | 'beaten' => {
      if (passes('mental', mental)) return 'explained';
      return passes('physical', physical) || passes('fight', physical) ? 'fled' : 'beaten';
    };
    if (caught.outcome) scene.because('The GM chose the outcome.');
    const outcome = caught.outcome ?? rolled();
    if (outcome !== 'explained') expel(scene, actor, member);
    return outcome;
  });
}

/** Favor, rank and the price of a divided loyalty, once the aided move is over. */
export function rewardAid(turn: Turn<Moves>, aid: Aid, move: GameEvent, won: boolean): void {
  const { faction: actor, member, order } = aid;
  const before = membershipOf(turn, actor, member);
  if (!before) return;
  const favor = won
    ? Math.min(FAVOR_FOR_A_RANK, before.favor + 1)
    : Math.max(0, before.favor - Number(before.missed));
  const after = { ...before, favor, missed: !won && !before.missed };
  const reward = turn.play('favor', { actor, member, order, cause: move.id }, (scene) => {
    enroll(scene, actor, after);
    return won ? 'earned' : before.missed ? 'lost' : 'missed';
  });
  if (won && !reward.vetoed && favor === FAVOR_FOR_A_RANK) promote(turn, actor, after, reward.id);
  const { target } = move;
  if (!won && target && membershipOf(turn, target, member))
    faceBetrayed(turn, aid, target, move.id);
}
