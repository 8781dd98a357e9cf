import type { Day } from '../calendar.ts';
import type { Subject } from '../events.ts';
import { lookUp, named, PARTY, refTo, splitRef, type EntryKind, type Id } from '../ids.ts';
import type { WorldQuery } from '../world-query.ts';
import type { FactionState } from '../world.ts';
import { ADOPTED, type Goal, type GoalReading, type GoalState } from './types.ts';

/** A faction's goals are read many times between two changes, and a change replaces their table. */
const inOrder = new WeakMap<object, readonly GoalState[]>();

/** In the order written. */
export function goalsOf({ goals }: FactionState): readonly GoalState[] {
  if (!goals) return [];
  let listed = inOrder.get(goals);
  if (!listed) inOrder.set(goals, (listed = Object.values(goals).sort((a, b) => a.rank - b.rank)));
  return listed;
}

export function pursuedGoal(world: WorldQuery, faction: Id): GoalState | undefined {
  return goalsOf(world.faction(faction)).find(({ pursued }) => pursued);
}

export function goalById(world: WorldQuery, faction: Id, id: string): GoalState | undefined {
  return lookUp(world.faction(faction).goals ?? {}, id);
}

export function writtenGoal(world: WorldQuery, faction: Id, id: string): Goal | undefined {
  return world.factionProfile(faction).goals.find((goal) => goal.id === id);
}

export const isLastStep = ({ filled, clock }: GoalState): boolean => filled >= clock - 1;

/** Whether its next step is one that a rule system may time. */
export const isPaced = (goal: GoalState): boolean => goal.due === null && !isLastStep(goal);

/** Days before its opponent's blows can set a goal back again. */
const SETBACK_REST = 150;

export function canBeSetBack({ filled, setBack }: GoalState, day: Day): boolean {
  return filled > 0 && day - (setBack ?? -Infinity) >= SETBACK_REST;
}

export function targetIn(kind: EntryKind, { target }: GoalReading): Id | null {
  return target?.startsWith(kind) ? target.slice(kind.length + 1) : null;
}

function inPlay(
  world: WorldQuery,
  kind: 'factions' | 'places' | 'people',
  id: Id | null,
): Id | null {
  return id !== null && world.has(kind, id) ? id : null;
}

export const targetInPlay = (
  world: WorldQuery,
  kind: 'factions' | 'places' | 'people',
  goal: GoalReading,
): Id | null => inPlay(world, kind, targetIn(kind, goal));

/** Who stands to lose by it today. A place or a person can change hands while the clock runs. */
export function opponentOf(world: WorldQuery, faction: Id, goal: GoalReading): Id | null {
  const site = placeOfGoal(world, goal);
  // A ruler who has been driven from the capital still has the throne to lose.
  const rulerGone =
    !goal.against || !world.has('factions', goal.against) || hasFallen(world, goal.against);
  const wantsSite =
    (goal.costs === 'place' ||
      (goal.costs === 'asset' && goal.asset === null) ||
      (goal.costs === 'rule' && rulerGone)) &&
    site &&
    goal.against &&
    world.placeProfile(site).start.holder === goal.against;
  const place =
    goal.kind === 'take' ? targetInPlay(world, 'places', goal) : wantsSite ? site : null;
  // Its opponent was only whoever stood between it and the place.
  if (wantsSite && goal.costs === 'place' && world.place(site).holder === faction) return null;
  const person = targetInPlay(world, 'people', goal);
  const candidates = [
    place && world.place(place).holder,
    goal.against,
    person && !world.personProfile(person).covert ? world.person(person).faction : null,
    goal.kind === 'destroy' ? targetIn('factions', goal) : null,
  ];
  const stands = (id: Id | null): boolean =>
    id !== faction && inPlay(world, 'factions', id) !== null && !hasFallen(world, id as Id);
  return candidates.find(stands) ?? null;
}

/** Whether either openly has a goal against the other. Such a pair makes no pact and no terms. */
export function areRivals(world: WorldQuery, one: Id, other: Id): boolean {
  const opposes = (faction: Id, foe: Id): boolean =>
    goalsOf(world.faction(faction)).some(
      (goal) => goal.status === 'open' && !goal.secret && opponentOf(world, faction, goal) === foe,
    );
  return opposes(one, other) || opposes(other, one);
}

export const hasFallen = (world: WorldQuery, faction: Id): boolean =>
  world.faction(faction).status === 'fallen';

export function placeOfGoal(world: WorldQuery, goal: GoalReading): Id | null {
  return inPlay(world, 'places', goal.place) ?? targetInPlay(world, 'places', goal);
}

export function isUntouchable(world: WorldQuery, person: Id): boolean {
  const profile = world.personProfile(person);
  return profile.member || profile.protected;
}

export const canChangeHands = (world: WorldQuery, place: Id): boolean =>
  !world.placeProfile(place).protected && world.place(place).holder !== PARTY;

/** Whether what it aims at is the party's, or protected. An alliance harms no faction. */
export function isOutOfReach(world: WorldQuery, faction: Id, goal: GoalReading): boolean {
  const person = targetInPlay(world, 'people', goal);
  if (person) return isUntouchable(world, person);
  const place = targetInPlay(world, 'places', goal);
  if (place && goal.kind === 'take') return !canChangeHands(world, place);
  const overthrows = goal.kind === 'other' && goal.costs === 'rule';
  const victim =
    goal.kind === 'destroy'
      ? targetInPlay(world, 'factions', goal)
      : overthrows && opponentOf(world, faction, goal);
  if (!victim || hasFallen(world, victim)) return false;
  const { leader } = world.faction(victim);
  const ruler = overthrows && leader !== null && isUntouchable(world, leader);
  return ruler || world.factionProfile(victim).protected;
}

/** What its last step must wait for: the GM to say who rules, or its victim to keep a date. */
export function awaited(world: WorldQuery, goal: GoalState): 'ruler' | 'date' | null {
  const { kind, costs, against, target, standing, scripted } = goal;
  if (kind === 'other' && costs === 'rule' && !against && !target && !standing && !scripted)
    return 'ruler';
  const victim = kind === 'destroy' && goal.due === null && targetInPlay(world, 'factions', goal);
  const dated = victim && world.hasDateToKeep(victim) && !world.factionProfile(victim).protected;
  return dated ? 'date' : null;
}

/** For the GM: a goal taken up in play has no words of theirs. Entries are `named`. */
export function goalInWords(goal: GoalReading & { readonly name: string }): string {
  if (goal.name) return goal.name;
  if (!goal.target) return `humble ${named('factions', goal.against ?? '')}`;
  const { kind, id } = splitRef(goal.target);
  return goal.kind === 'win' ? `win over ${named(kind, id)}` : `take ${named(kind, id)}`;
}

export function subjectOf(faction: Id, goal: GoalState): Subject {
  const { id, secret, rank: index } = goal;
  const name = goalInWords(goal);
  return { name, secret, owner: refTo('factions', faction), list: 'goals', index, id };
}

export const isAdopted = ({ id }: { readonly id?: string | undefined }): boolean => id === ADOPTED;
