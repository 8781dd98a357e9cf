import type { Dice } from '../dice.ts';
import type { Roll, Subject } from '../events.ts';
import { isBornId, refTo, type Id } from '../ids.ts';
import { merged } from '../merged.ts';
import { areRivals, isPaced, pursuedGoal, subjectOf } from '../plot/goals.ts';
import type { GoalState } from '../plot/types.ts';
import type { Turn } from '../system.ts';
import { keyOf } from './actions.ts';
import { advantagesOf, strongest, isWeak, weakest } from './fortunes.ts';
import { actionLengths } from './lengths.ts';
import { MAX_RATING, TOPICS } from './schemas.ts';
import { areKin, atOdds, maySubmit, nameOf, othersThan, touchesParty } from './ties.ts';
import type { Agendas, Aim, Choice } from './types.ts';

/** How long before a faction does the same again, in units of the longest duration. */
const GOAL_REST = 1;
const REST = 3;
/** How many times stronger a faction is before it counts as the other's better. */
export const CLEAR_LEAD = 1.3;
const RIVAL_ODDS = 0.4;
/** How often a leader's own goal comes before the faction's. */
const LEADER_ODDS = 0.15;
const FOUNDING_STRENGTH = 1.5;
const FOUNDING_ODDS = 0.25;
/** Past this many factions nobody founds another unbidden: the news has no room for it. */
const CROWD = 10;

/** A faction that is looking for something to do. */
export interface Seeker {
  readonly turn: Turn<Agendas>;
  readonly faction: Id;
  readonly dice: Dice;
  /** It has a brand-new agenda: neither its past nor the odds hold it back. */
  readonly eager: boolean;
  /** Whether it has not done this lately. Without a target, any of the kind counts. */
  readonly isFresh: (aim: Aim) => boolean;
}

export function seekerOf(turn: Turn<Agendas>, faction: Id, eager = false): Seeker {
  const attempts = eager ? [] : (turn.stats(faction).attempts ?? []);
  const isFresh = (aim: Aim): boolean => {
    const since =
      turn.today - (aim.kind === 'goal' ? GOAL_REST : REST) * actionLengths(turn).longest;
    const wanted = keyOf(aim);
    const any = aim.kind !== 'goal' && !aim.target;
    return !attempts.some(
      ({ key, day, done }) =>
        day > since &&
        (done || aim.kind !== 'goal') &&
        (any ? key.startsWith(aim.kind) : key === wanted),
    );
  };
  return { turn, faction, dice: turn.dice(faction, 'policy'), eager, isFresh };
}

export function attackOn({ turn: { world }, faction, dice }: Seeker, target: Id): Aim {
  const outclassed = world.strength(faction) >= CLEAR_LEAD * world.strength(target);
  const hated = world.attitude(faction, target) === 'hostile';
  const spoils = world.spoils(faction, target);
  const fit = {
    conquer: spoils.length > 0 ? 6 : 0,
    sabotage: outclassed ? 0 : 2,
    subjugate: outclassed && !isBornId(faction) && maySubmit(world, target, faction) ? 2 : 0,
    destroy: hated ? 2 : 0,
    supplant: 1,
  };
  const topic = dice.pickWeighted(TOPICS.attack, (how) => fit[how]);
  return {
    kind: 'attack',
    target,
    topic,
    ...(topic === 'conquer' && { place: dice.pick(spoils) }),
  };
}

/** Between equally weak factions it picks an enemy, and a friend last. It does not fall on a neutral one often. */
function strike(seeker: Seeker): Choice | null {
  const { turn, faction, eager, isFresh } = seeker;
  const { world } = turn;
  if (!eager && (isWeak(world, faction) || world.isLurking(faction))) return null;
  const prey = othersThan(world, faction).filter(
    (id) =>
      world.attitude(faction, id) !== 'friendly' &&
      !world.atPeace(faction, id) &&
      (eager || !world.isLurking(id) || world.attitude(faction, id) === 'hostile'),
  );
  if (prey.length === 0) return null;
  const least = Math.min(...prey.map((id) => world.strength(id)));
  const weakest = prey.filter((id) => world.strength(id) === least);
  const enemies = weakest.filter((id) => world.attitude(faction, id) === 'hostile');
  const strangers = weakest.filter((id) => !world.areFriends(faction, id));
  const target = seeker.dice.pick([enemies, strangers].find((ids) => ids.length > 0) ?? weakest);
  if (!isFresh({ kind: 'attack', ...(enemies.length > 0 && { target }) })) return null;
  const why = `${nameOf(target)} is the most vulnerable of those to whom it is neutral or hostile.`;
  return { aim: attackOn(seeker, target), why };
}

function expand({ turn, faction, dice, isFresh }: Seeker): Choice | null {
  const { world } = turn;
  const stats = turn.stats(faction);
  const might = world.strength(faction);
  if (!isWeak(world, faction) && !isFresh({ kind: 'build' })) return null;
  const easy = might < 1 || stats[strongest(stats)] === MAX_RATING;
  const topic = easy ? weakest(stats) : strongest(stats);
  const bases = [...advantagesOf(turn, faction), ...world.subjects(faction, 'assets')];
  const aim: Aim = { kind: 'build', topic, ...(bases.length > 0 && { subject: dice.pick(bases) }) };
  const mayFound =
    might >= FOUNDING_STRENGTH &&
    turn.canBear() &&
    world.active().length < CROWD &&
    !world.active().some((id) => world.faction(id).parent === faction);
  if (mayFound && dice.chance(FOUNDING_ODDS)) {
    return { aim: { ...aim, subfaction: true }, why: 'It is strong enough to found a subfaction.' };
  }
  if (stats[topic] === MAX_RATING) return null;
  return { aim, why: `Its ${topic} is its ${easy ? 'easiest' : 'most substantial'} way to grow.` };
}

export function pactWith({ turn, faction, dice }: Seeker, target: Id): Aim {
  const { world } = turn;
  const hasPact = (one: Id, other: Id): boolean =>
    (turn.stats(one).attempts ?? []).some(
      ({ key, done }) => done && key === keyOf({ kind: 'pact', target: other }),
    );
  const treated = hasPact(faction, target) || hasPact(target, faction);
  const match = world
    .matches()
    .find(({ wanter, provider }) => wanter === faction && provider === target);
  const outclassed = world.strength(faction) >= CLEAR_LEAD * world.strength(target);
  const friend = world.attitude(faction, target) === 'friendly';
  const fit = {
    friendship: friend ? 0 : 2,
    alliance: friend && !treated ? 2 : 0,
    exploitation: outclassed && !friend ? 2 : 0,
    trade: match ? 6 : 1,
    vassalage: outclassed && maySubmit(world, target, faction) ? 2 : 0,
  };
  const topic = dice.pickWeighted(TOPICS.pact, (how) => fit[how]);
  return {
    kind: 'pact',
    target,
    topic,
    ...(topic === 'trade' && match && { subject: match.want }),
  };
}

/** An open pact would give a hidden faction away. */
export const mayCourt = ({ world }: Turn<Agendas>, faction: Id, target: Id): boolean =>
  !atOdds(world, faction, target) &&
  !world.factionProfile(target).hidden &&
  !areRivals(world, faction, target);

function befriend(seeker: Seeker): Choice | null {
  const { turn, faction, dice, isFresh } = seeker;
  const { world } = turn;
  if (!isFresh({ kind: 'pact' })) return null;
  const others = othersThan(world, faction);
  const enemies = others.filter((id) => atOdds(world, faction, id));
  const traders = world
    .matches()
    .flatMap(({ wanter, provider }) =>
      wanter === faction ? provider : provider === faction ? wanter : [],
    );
  const bondWith = (id: Id): string | null => {
    if (traders.includes(id)) return 'one wants what the other provides';
    if (enemies.some((enemy) => atOdds(world, id, enemy))) return 'they have an enemy in common';
    const warm = [world.attitude(faction, id), world.attitude(id, faction)].includes('friendly');
    return warm ? 'there is goodwill between them' : null;
  };
  const partners = others.filter((target) => mayCourt(turn, faction, target) && bondWith(target));
  if (partners.length === 0) return null;
  const target = dice.pick(partners);
  return {
    aim: pactWith(seeker, target),
    why: `It courts ${nameOf(target)}: ${bondWith(target)}.`,
  };
}

function leaderGoals({ world }: Turn<Agendas>, faction: Id): Subject[] {
  const leader = world.leaderOf(faction);
  if (!leader) return [];
  const owner = refTo('people', leader);
  const { goals } = world.personProfile(leader);
  return goals.map((item, index) => merged(item, { owner, list: 'goals', index }));
}

/** A goal is won at the cost of the mighty: the strongest enemy, or else the strongest neutral. */
function rivalsOf({ world }: Turn<Agendas>, faction: Id): Id[] {
  const might = world.strength(faction);
  if (isWeak(world, faction)) return [];
  const able = othersThan(world, faction).filter(
    (id) =>
      world.isFairGame(faction, id) &&
      world.strength(id) >= might / CLEAR_LEAD &&
      !isWeak(world, id),
  );
  const enemies = able.filter((id) => atOdds(world, faction, id));
  const rivals = enemies.length > 0 ? enemies : able.filter((id) => !areKin(world, faction, id));
  const most = Math.max(...rivals.map((id) => world.strength(id)));
  return rivals.filter((id) => world.strength(id) === most);
}

export const goalInHand = ({ clocks, world }: Turn<Agendas>, faction: Id): GoalState | undefined =>
  clocks ? pursuedGoal(world, faction) : undefined;

export function stepOf(faction: Id, goal: GoalState): Aim {
  return { kind: 'goal', goal: goal.id, subject: subjectOf(faction, goal) };
}

/** The next step of its goal, if that waits on an action. */
export function nextStep(turn: Turn<Agendas>, faction: Id, why: string): Choice | null {
  const goal = goalInHand(turn, faction);
  return goal && isPaced(goal) ? { aim: stepOf(faction, goal), why } : null;
}

export function pursue({ turn, faction, dice, isFresh }: Seeker): Choice | null {
  const personal = leaderGoals(turn, faction);
  if (goalInHand(turn, faction)) {
    const aside = personal.filter((subject) => isFresh({ kind: 'goal', subject }));
    if (aside.length === 0 || !dice.chance(LEADER_ODDS)) {
      return nextStep(turn, faction, 'It has a goal to pursue.');
    }
  }
  const goals = [...(turn.clocks ? [] : turn.world.subjects(faction, 'goals')), ...personal];
  const aims: Aim[] =
    goals.length > 0
      ? goals.map((subject) => ({ kind: 'goal', subject }))
      : TOPICS.goal.map((topic) => ({ kind: 'goal', topic }));
  const fresh = aims.filter(isFresh);
  // With no goal written, all of a leader's interests count as one agenda.
  if (fresh.length === 0 || (goals.length === 0 && fresh.length < aims.length)) return null;
  const aim = dice.pick(fresh);
  const why = aim.subject ? 'It has a goal to pursue.' : `Its leader cares for ${aim.topic}.`;
  const rivals = dice.chance(RIVAL_ODDS) ? rivalsOf(turn, faction) : [];
  if (rivals.length === 0) return { aim, why };
  const target = dice.pick(rivals);
  return { aim: merged(aim, { target }), why: `${why} ${nameOf(target)} stands in the way.` };
}

const D6 = [strike, expand, befriend, pursue, pursue, pursue] as const;

export interface Rolled {
  /** Null if no row fits. */
  readonly choice: Choice | null;
  readonly rolls: readonly Roll[];
}

/**
 * Rolls for a new action. A row that does not fit is rolled again, until none is left. No policy
 * holds a faction back from the row that the GM has `given`.
 */
export function rollAction(seeker: Seeker, given?: number): Rolled {
  const { turn, faction } = seeker;
  const dice = turn.dice(faction, 'table');
  const untried = new Set(D6);
  const rolls: Roll[] = [];
  for (let told = given; untried.size > 0; told = undefined) {
    const drawn = dice.roll(6);
    const face = told ?? drawn;
    const row = D6[face - 1] ?? pursue;
    if (!untried.delete(row)) continue;
    rolls.push({ for: faction, sides: 6, faces: [face], ...(told && { atTable: true }) });
    const choice = row(told ? seekerOf(turn, faction, true) : seeker);
    if (choice && (told || seeker.eager || touchesParty(turn, faction, choice.aim))) {
      return { choice, rolls };
    }
    // Its goal's next step has a day of its own, and it keeps its hands free for that.
    if (row === pursue && goalInHand(turn, faction)) break;
  }
  return { choice: null, rolls };
}
