import type { Day } from '../calendar.ts';
import type { Change, GameEvent, OrderPath } from '../events.ts';
import type { Id } from '../ids.ts';
import type { Context, Scene, Turn } from '../system.ts';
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

export function isPossible(
  { world }: Context<Agendas>,
  faction: Id,
  { target }: Pick<Aim, 'target'>,
): boolean {
  return !target || (target !== faction && world.isActive(target));
}

/** Anger and chances are acted on within the first half of the usual range. */
export function dueDay(turn: Turn<Agendas>, faction: Id, { kind, daysLeft }: Aim): Day {
  if (daysLeft) return turn.today + daysLeft;
  const { shortest, longest } = turn.options;
  const hasty = kind === 'revenge' || kind === 'opening';
  const most = hasty ? Math.ceil((shortest + longest) / 2) : longest;
  return turn.today + turn.dice(faction, 'policy').between(shortest, most);
}

/** Puts an aim on the calendar, in place of whatever the faction was doing. */
export function setAction(
  turn: Turn<Agendas>,
  scene: Scene<Agendas>,
  faction: Id,
  aim: Aim,
  due: Day = dueDay(turn, faction, aim),
): void {
  const current: Action = { ...aim, id: scene.id, due, set: [turn.number, turn.events.length] };
  scene.set(faction, { current, started: true });
}

/** Whether an event of this turn has carried out an order. */
export function isObeyed(turn: Turn<Agendas>, list: string, index: number): boolean {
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
  const index = orders.findIndex((each, at) => suits(each) && !isObeyed(turn, list, at));
  const given = orders[index];
  return given ? { given, order: ['agendas', list, index] } : null;
}
