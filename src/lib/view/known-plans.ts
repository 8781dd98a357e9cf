import type { GameEvent } from '../../rules/events.ts';
import { refTo, splitRef, type Id } from '../../rules/ids.ts';
import type { Intention } from '../../rules/plot/contract.ts';
import { costsOf } from '../../rules/plot/costs.ts';
import { isPlotEvent } from '../../rules/plot/events.ts';
import { canBeSetBack, goalById, isLastStep, pursuedGoal } from '../../rules/plot/goals.ts';
import type { Cost, GoalState } from '../../rules/plot/types.ts';
import { believedWorld } from './believed-world.ts';
import { eventKey } from './event-key.ts';
import type { KnowledgeAt } from './knowledge-at.ts';
import { knownCost } from './known-costs.ts';
import { knownGoal, knownOpponent } from './known-goals.ts';
import { knownItem } from './known-item.ts';
import type { KnownCost, KnownGoal, KnownPlan } from './plot-types.ts';
import type { Noun } from './types.ts';

const stepKey = (faction: Id, { next }: GoalState): string => eventKey(`${faction} step ${next}`);
const holdKey = (person: Id, captor: Id): string => eventKey(`${captor} holds ${person}`);

function intentionsOf(knownAt: KnowledgeAt, faction: Id): Intention[] {
  const { chronicle, turn } = knownAt;
  const stats = knownAt.state('factions', faction)?.stats ?? {};
  return (chronicle.turns[turn - 1]?.game.systems ?? []).flatMap(({ id, plot }) => {
    const own = stats[id];
    return (own && plot?.intention?.(own)) ?? [];
  });
}

/** A place, unless naming it would show who secretly holds it or sits there. */
function groundOf(knownAt: KnowledgeAt, faction: Id, place?: Id | null): Noun | null {
  const where = place ?? knownAt.state('factions', faction)?.seat;
  if (!where || knownAt.secrets.holding(faction, where) || knownAt.secrets.seat(faction, where))
    return null;
  return knownAt.known('places', where);
}

function foretoldCosts(knownAt: KnowledgeAt, faction: Id, state: GoalState): KnownCost[] {
  const opponent = knownOpponent(knownAt, faction, state);
  return costsOf(believedWorld(knownAt), faction, state)
    .filter((cost) => cost.type !== 'weakened' || opponent)
    .flatMap((cost) => knownCost(knownAt, cost, faction));
}

export function knownCostsOf(
  knownAt: KnowledgeAt,
  { key, faction: { ref } }: KnownGoal,
): KnownCost[] {
  const faction = ref ? splitRef(ref).id : '';
  const state = Object.values(knownAt.state('factions', faction)?.goals ?? {}).find(
    (each) => each.status === 'open' && knownGoal(knownAt, faction, each)?.key === key,
  );
  return state ? foretoldCosts(knownAt, faction, state) : [];
}

function stepPlan(
  knownAt: KnowledgeAt,
  faction: Id,
  state: GoalState,
  key: string,
  due: number,
): KnownPlan[] {
  const goal = knownGoal(knownAt, faction, state);
  if (!goal) return [];
  const last = isLastStep(state);
  const opponent = knownOpponent(knownAt, faction, state);
  return [
    {
      key,
      actor: goal.faction,
      allies: [],
      kind: last ? 'climax' : 'step',
      topic: null,
      target: goal.opponent,
      place: goal.place ?? groundOf(knownAt, (last && opponent) || faction),
      person: state.target?.startsWith('people') ? goal.target : null,
      goal,
      subject: goal.nextStep,
      due,
      otherwise: last ? foretoldCosts(knownAt, faction, state) : [],
    },
  ];
}

function threatOf(
  knownAt: KnowledgeAt,
  faction: Id,
  { threat, target, place, due }: Intention,
): KnownCost[] {
  const cost: Cost | null =
    threat === 'place'
      ? place
        ? { type: threat, place }
        : null
      : threat && target
        ? { type: threat, faction: target }
        : null;
  const costs = cost ? knownCost(knownAt, cost, faction) : [];
  const state = target && threat !== 'allies' && pursuedGoal(believedWorld(knownAt), target);
  const goal = state && threat && knownGoal(knownAt, target, state);
  const opposed = goal && goal.opponent?.ref === refTo('factions', faction);
  return opposed && canBeSetBack(state, due) ? [...costs, { type: 'setback', goal }] : costs;
}

function actionPlan(knownAt: KnowledgeAt, faction: Id, intention: Intention): KnownPlan[] {
  const { id, kind, topic, target, place, subject, description, due, secret } = intention;
  if (secret) return [];
  const key = eventKey(id);
  if (intention.goal) {
    const state = goalById(believedWorld(knownAt), faction, intention.goal);
    return state?.status === 'open' ? stepPlan(knownAt, faction, state, key, due) : [];
  }
  const ref = refTo('factions', faction);
  const hidden =
    (target && !knownAt.known('factions', target)) ||
    (description && knownAt.secrets.item(ref, description)) ||
    (subject && (!knownAt.isPublic(subject.owner) || knownAt.secrets.item(subject.owner, subject)));
  if (hidden) return [];
  const where = groundOf(knownAt, target ?? faction, place);
  const told = description ? { ...description, owner: ref, list: 'actions', index: 0 } : subject;
  const isVerb = told?.name && (description || kind === 'goal');
  return [
    {
      key,
      actor: knownAt.noun(ref),
      allies: intention.allies.flatMap((ally) => knownAt.known('factions', ally) ?? []),
      kind,
      topic,
      target: knownAt.known('factions', target),
      place: where,
      person: null,
      goal: null,
      subject: isVerb ? knownItem(told.owner, told.list, told.index, told.name) : null,
      due,
      otherwise: threatOf(knownAt, faction, { ...intention, place: where && place }),
    },
  ];
}

function holdPlan(knownAt: KnowledgeAt, id: Id): KnownPlan[] {
  const { status, captor, faction } = knownAt.state('people', id) ?? {};
  const [person, actor] = [knownAt.known('people', id), knownAt.known('factions', captor ?? null)];
  if (status !== 'captive' || !captor || !person || !actor) return [];
  const side = faction && !knownAt.secrets.membership(id, faction) ? faction : null;
  return [
    {
      key: holdKey(id, captor),
      actor,
      allies: [],
      kind: 'hold',
      topic: null,
      target:
        side && knownAt.state('factions', side)?.status !== 'fallen'
          ? knownAt.known('factions', side)
          : null,
      place: groundOf(knownAt, captor),
      person,
      goal: null,
      subject: null,
      due: null,
      otherwise: [],
    },
  ];
}

/** What the public factions are known to be about to do, the soonest first. */
export function knownPlans(knownAt: KnowledgeAt): KnownPlan[] {
  const world = believedWorld(knownAt);
  const plans = world.active().flatMap((faction) => {
    if (!knownAt.known('factions', faction)) return [];
    const goal = pursuedGoal(world, faction);
    return [
      ...(goal && goal.next !== null
        ? stepPlan(knownAt, faction, goal, stepKey(faction, goal), goal.next)
        : []),
      ...intentionsOf(knownAt, faction).flatMap((each) => actionPlan(knownAt, faction, each)),
    ];
  });
  const holds = world
    .people(({ captor }) => Boolean(captor))
    .flatMap((id) => holdPlan(knownAt, id));
  // Allies share one plan.
  const distinct = plans.filter(
    ({ key }, index) => plans.findIndex((each) => each.key === key) === index,
  );
  return [...distinct.sort((a, b) => (a.due ?? 0) - (b.due ?? 0)), ...holds];
}

/** The key of the plan that an event carries out, or puts an end to. */
export function planSettled(
  event: GameEvent,
  before: KnowledgeAt,
  after: KnowledgeAt,
): string | null {
  const { actor, person, day } = event;
  const captor = person && before.state('people', person)?.captor;
  if (captor && !after.state('people', person)?.captor) return holdKey(person, captor);
  if (!actor || !before.state('factions', actor)) return null;
  const left = intentionsOf(after, actor).map(({ id }) => id);
  const done = intentionsOf(before, actor).find(({ id, due }) => due <= day && !left.includes(id));
  if (done) return eventKey(done.id);
  const goal = isPlotEvent(event) && pursuedGoal(believedWorld(before), actor);
  return goal && goal.next !== null && goal.id === event.subject?.id ? stepKey(actor, goal) : null;
}
