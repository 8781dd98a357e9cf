import type { Day } from '../calendar.ts';
import type { Change, GameEvent, OrderPath } from '../events.ts';
import { named, type Id } from '../ids.ts';
import { isPaced, opponentOf, pursuedGoal } from '../plot/goals.ts';
import type { Scene, Turn } from '../system.ts';
import { actionLengths } from './lengths.ts';
import { canServe, nameOf } from './ties.ts';
import type { Action, Agendas, Aim } from './types.ts';

/** The same for two actions that do the same thing. It never holds the GM's words. */
export function keyOf({ kind, topic, target, subject }: Aim): string {
  if (kind === 'build') return kind;
  if (kind !== 'goal') return `${kind} ${target ?? ''}`;
  return subject ? `goal ${subject.owner} ${subject.list} ${subject.index}` : `goal ${topic}`;
}

export const actionChanges = ({ changes }: GameEvent): Change[] =>
  changes.filter(({ stat }) => stat === 'agendas.current');

/** An action taken off the calendar, to be set again later. */
export function aimOf(action: Action): Aim {
  const dated = ['id', 'due', 'set', 'allies', 'sure', 'daysLeft'];
  const kept = Object.entries(action).filter(([key]) => !dated.includes(key));
  return { ...Object.fromEntries(kept), kind: action.kind };
}

export const isHostile = ({ kind, target }: Aim): boolean =>
  target !== undefined && ['attack', 'revenge', 'goal'].includes(kind);

/** Why an aim cannot be carried out as it stands, if it cannot. Only an order breaks a peace. */
export function obstacleTo(turn: Turn<Agendas>, faction: Id, aim: Aim): string | null {
  const { world } = turn;
  const { target, goal, written } = aim;
  if (target && (target === faction || !world.isActive(target))) {
    return `${nameOf(target)} is no longer on stage.`;
  }
  if (goal) {
    const pursued = turn.clocks ? pursuedGoal(world, faction) : undefined;
    if (pursued?.id !== goal) return 'It is no longer working on that goal.';
    return written || isPaced(pursued) ? null : 'The next step of its goal has a day of its own.';
  }
  if (written) return obstacleToOrder(turn, faction, aim);
  const bound =
    target && (isHostile(aim) || aim.kind === 'opening') && world.atPeace(faction, target);
  return bound ? `It is at peace with ${nameOf(target)}.` : null;
}

/** The policy may make something else of its own action, but never of the GM's. */
function obstacleToOrder(turn: Turn<Agendas>, faction: Id, aim: Aim): string | null {
  const { world } = turn;
  const { kind, topic, target, place, subfaction } = aim;
  if (subfaction && !turn.canBear()) return 'No new faction may arise.';
  if (place && !world.has('places', place)) return `${named('places', place)} is not in play.`;
  if (kind === 'opening' && place && world.place(place).holder) {
    return `${named('places', place)} has a holder. To take it, write "how: conquer".`;
  }
  if (!target) return null;
  if (topic === 'conquer' && place && world.place(place).holder !== target) {
    return `${nameOf(target)} does not hold ${named('places', place)}.`;
  }
  if (topic === 'conquer' && !place && world.spoils(faction, target).length === 0) {
    return `${nameOf(target)} has no place that falls unless you name it, as "place".`;
  }
  const subdues = topic === 'subjugate' || topic === 'vassalage';
  return subdues && !canServe(world, target, faction)
    ? `${nameOf(target)} has a master already, or is the master of ${nameOf(faction)}.`
    : null;
}

export const isPossible = (turn: Turn<Agendas>, faction: Id, aim: Aim): boolean =>
  obstacleTo(turn, faction, aim) === null;

/**
 * Anger, chances and steps against a rival take the first half of the usual range, and the steps of
 * a goal that nobody resists the second.
 */
export function dueDay(turn: Turn<Agendas>, faction: Id, { kind, goal, daysLeft }: Aim): Day {
  if (daysLeft) return turn.today + daysLeft;
  const { shortest, longest } = actionLengths(turn);
  const middle = Math.ceil((shortest + longest) / 2);
  const pursued = goal && pursuedGoal(turn.world, faction);
  const leisurely = pursued && !opponentOf(turn.world, faction, pursued);
  const hasty = kind === 'revenge' || kind === 'opening' || (pursued && !leisurely);
  const days = turn
    .dice(faction, 'policy')
    .between(leisurely ? middle : shortest, hasty ? middle : longest);
  return turn.today + days;
}

/** Puts an aim on the calendar, in place of whatever the faction was doing. */
export function setAction(
  turn: Turn<Agendas>,
  scene: Scene<Agendas>,
  faction: Id,
  aim: Aim,
  due: Day = dueDay(turn, faction, aim),
): void {
  // A blow falls where the hook for it says that it will.
  const strikes = aim.kind === 'revenge' || (aim.kind === 'attack' && aim.topic !== 'conquer');
  const seat = strikes && aim.target ? turn.world.faction(aim.target).seat : null;
  const where = seat && turn.world.has('places', seat) ? { place: seat } : {};
  const set = [turn.number, turn.events.length] as const;
  const current: Action = Object.assign(where, aim, { id: scene.id, due, set });
  scene.set(faction, { current, started: true });
}

/** Whether an event of this turn has carried out an order. */
export function isSpent(turn: Turn<Agendas>, list: string, index: number): boolean {
  if (turn.hasRefused(['agendas', list, index])) return true;
  return turn.events.some(
    ({ order }) => order?.[0] === 'agendas' && order[1] === list && order[2] === index,
  );
}

/** The first order of a list that suits and is still to be carried out. */
export function nextOrder<List extends 'saves' | 'rolls' | 'events'>(
  turn: Turn<Agendas>,
  list: List,
  suits: (order: Agendas['orders'][List][number]) => boolean,
): { given: Agendas['orders'][List][number]; order: OrderPath } | null {
  const orders: readonly Agendas['orders'][List][number][] = turn.orders[list];
  const index = orders.findIndex((each, at) => suits(each) && !isSpent(turn, list, at));
  const given = orders[index];
  return given ? { given, order: ['agendas', list, index] } : null;
}
