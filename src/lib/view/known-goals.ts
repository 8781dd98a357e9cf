import type { GameEvent } from '../../rules/events.ts';
import { lookUp, refTo, type Id } from '../../rules/ids.ts';
import { isPlotEvent } from '../../rules/plot/events.ts';
import {
  goalsOf,
  isAdopted,
  isLastStep,
  opponentOf,
  placeOfGoal,
  targetIn,
} from '../../rules/plot/goals.ts';
import { GOAL_ORDERS, stepName } from '../../rules/plot/script.ts';
import type { Feud, GoalState, Stake } from '../../rules/plot/types.ts';
import type { FactionGoal } from '../campaign/types.ts';
import { writtenInGoal } from '../chronicle/goal-orders.ts';
import { believedWorld } from './believed-world.ts';
import { eventKey } from './event-key.ts';
import type { KnowledgeAt } from './knowledge-at.ts';
import { knownItem } from './known-item.ts';
import type { KnownFeud, KnownGoal, KnownProgress, KnownStake } from './plot-types.ts';
import type { KnownItem, Noun } from './types.ts';

/** The goal as its faction's entry has it today. */
export function goalAsWritten(
  knownAt: KnowledgeAt,
  faction: Id,
  id: string,
): FactionGoal | undefined {
  const { campaign, identities } = knownAt.chronicle;
  return writtenInGoal(campaign, identities, [GOAL_ORDERS, faction, id])?.goal;
}

/** One that was taken up in play has no words but what it aims at, so that must be known. */
export function isGoalKnown(knownAt: KnowledgeAt, faction: Id, goal: GoalState): boolean {
  const ref = refTo('factions', faction);
  if (!knownAt.isPublic(ref)) return false;
  if (isAdopted(goal))
    return knownAt.isPublic(goal.target ?? refTo('factions', goal.against ?? ''));
  return !knownAt.secrets.item(ref, goalAsWritten(knownAt, faction, goal.id) ?? goal);
}

/** Nobody is seen to resist for the sake of a place or a person that is theirs in secret. */
export function knownOpponent(knownAt: KnowledgeAt, faction: Id, goal: GoalState): Id | null {
  const opponent = opponentOf(believedWorld(knownAt), faction, goal);
  if (!opponent || !knownAt.isPublic(refTo('factions', opponent))) return null;
  const [place, person] = [targetIn('places', goal), targetIn('people', goal)];
  const hidden =
    (place && knownAt.secrets.holding(opponent, place)) ||
    (person && (!knownAt.known('people', person) || knownAt.secrets.membership(person, opponent)));
  return hidden && opponent !== goal.against ? null : opponent;
}

/** The GM's words for a step, counted from 1. */
function knownStep(
  knownAt: KnowledgeAt,
  faction: Id,
  goal: GoalState,
  step: number,
): KnownItem | null {
  const written = goalAsWritten(knownAt, faction, goal.id);
  const name = written && stepName(written, step);
  return name ? knownItem(refTo('factions', faction), 'steps', step - 1, name) : null;
}

export function knownGoal(knownAt: KnowledgeAt, faction: Id, goal: GoalState): KnownGoal | null {
  if (!isGoalKnown(knownAt, faction, goal)) return null;
  const ref = refTo('factions', faction);
  const { kind, target, standing, status, filled, clock, since, ended } = goal;
  const open = status === 'open';
  const opponent = knownOpponent(knownAt, faction, goal) ?? goal.against;
  const fallen = opponent && knownAt.state('factions', opponent)?.status === 'fallen';
  return {
    key: eventKey(`${faction} ${isAdopted(goal) ? since : goal.id}`),
    faction: knownAt.noun(ref),
    name: isAdopted(goal) ? null : knownItem(ref, 'goals', goal.rank, goal.name),
    kind,
    target: target && knownAt.isPublic(target) ? knownAt.noun(target) : null,
    opponent: open && fallen ? null : knownAt.known('factions', opponent),
    place: knownAt.known('places', placeOfGoal(believedWorld(knownAt), goal)),
    standing,
    status,
    filled,
    clock,
    nextStep: open ? knownStep(knownAt, faction, goal, filled + 1) : null,
    due: open && isLastStep(goal) ? goal.next : null,
    since,
    ended,
  };
}

/** While it works on a secret goal, it is seen to be at the first of its others. */
export function knownGoals(
  knownAt: KnowledgeAt,
  faction: Id,
): { clocks: KnownGoal[]; pursuing: KnownGoal | null } {
  const state = knownAt.state('factions', faction);
  const known = (state ? goalsOf(state) : []).flatMap((each) => {
    const goal = knownGoal(knownAt, faction, each);
    return goal ? { goal, pursued: each.pursued } : [];
  });
  const open = known.filter(({ goal }) => goal.status === 'open' && !goal.standing);
  const pursuing = (open.findLast(({ pursued }) => pursued) ?? open[0])?.goal ?? null;
  return { clocks: known.map(({ goal }) => goal), pursuing };
}

/** The goal of an event, before it and after it. */
export function goalChange(event: GameEvent): { from: GoalState; to: GoalState } | null {
  const { actor, subject, changes } = event;
  if (!isPlotEvent(event) || !subject?.id) return null;
  const own = changes.filter(({ id, stat }) => id === actor && stat === `goals.${subject.id}`);
  const to = own.at(-1)?.to as GoalState | undefined;
  if (!to) return null;
  return { from: event.outcome === 'begun' ? to : ((own[0]?.from as GoalState | null) ?? to), to };
}

export function knownProgress(
  event: GameEvent,
  before: KnowledgeAt,
  after: KnowledgeAt,
): KnownProgress | null {
  const change = goalChange(event);
  const { actor } = event;
  const goal = change && actor && knownGoal(after, actor, change.to);
  if (!goal) return null;
  const { from, to } = change;
  // A place that has just been taken was the opponent's until then.
  const opponent = after.known('factions', knownOpponent(before, actor, from)) ?? goal.opponent;
  const number = to.filled < from.filled && event.kind === 'clock' ? from.filled : from.filled + 1;
  const step = event.kind === 'goal' ? null : knownStep(after, actor, to, number);
  return { goal: { ...goal, opponent }, from: from.filled, step };
}

function knownStake(knownAt: KnowledgeAt, { sides, since }: Feud, stake: Stake): KnownStake | null {
  if ('words' in stake) {
    const { name, secret } = stake.words;
    return secret
      ? null
      : { type: 'words', item: knownItem(refTo('factions', sides[0]), 'stakes', 0, name) };
  }
  if ('goal' in stake) {
    const state = lookUp(knownAt.state('factions', stake.faction)?.goals ?? {}, stake.goal);
    const same = state && (state.since ?? Infinity) <= since;
    const goal = same && knownGoal(knownAt, stake.faction, state);
    const ended = goal && goal.status !== 'open';
    return goal && (ended || goal.opponent) ? { type: 'goal', goal } : null;
  }
  if ('captive' in stake) {
    const noun = knownAt.known('people', stake.captive);
    return noun && { type: 'captive', noun };
  }
  const hidden = sides.some((side) => knownAt.secrets.holding(side, stake.place));
  const noun = hidden ? null : knownAt.known('places', stake.place);
  return noun && { type: 'place', noun };
}

export function knownFeud(knownAt: KnowledgeAt, feud: Feud): KnownFeud | null {
  const { sides, stake, since, lead, ending, victor, ended, secret } = feud;
  const refs = sides.map((id) => refTo('factions', id));
  const [first, second] = refs.map((ref) => knownAt.noun(ref)) as [Noun, Noun];
  if (secret || first.key === second.key || refs.some((ref) => knownAt.secrecy(ref) === 'unmet'))
    return null;
  const leader = ending ? victor : lead === 0 ? null : sides[lead > 0 ? 0 : 1];
  return {
    key: eventKey(`${sides.join(' ')} ${since}`),
    sides: [first, second],
    stake: stake && knownStake(knownAt, feud, stake),
    since,
    ahead: leader === null ? null : leader === sides[0] ? first : second,
    ending,
    ended,
  };
}

/** The feud that an event begins or ends, or in which it is a blow. */
export function feudOf(event: GameEvent, after: KnowledgeAt): KnownFeud | null {
  const { actor, target, day } = event;
  const feud = actor && target && believedWorld(after).feud(actor, target);
  return feud && (feud.ended ?? day) === day ? knownFeud(after, feud) : null;
}
