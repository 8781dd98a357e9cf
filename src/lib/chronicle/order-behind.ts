import type { GameEvent } from '../../rules/events.ts';
import { linesOf, type Inline } from '../campaign/prose.ts';
import { writtenInGoal } from './goal-orders.ts';
import { listAt } from './own-items.ts';
import type { Chronicle } from './types.ts';

export interface Order {
  readonly secret?: boolean | undefined;
  readonly quiet?: boolean;
  readonly major?: boolean;
  readonly text?: string | undefined;
  readonly place?: string | undefined;
}

/** An order as it was played and as it stands today, when `text` is how the GM tells it. */
export interface OrderVersions {
  readonly then: Order | undefined;
  readonly now: Order | undefined;
  readonly text: readonly Inline[];
}

/** The item of a turn file, or of a goal, that is behind an event. One that was deleted stands as it was played. */
export function orderBehind(
  { campaign, identities, turns }: Chronicle,
  { turn, order, secret: wasSecret }: GameEvent,
): OrderVersions {
  if (!order) return { then: undefined, now: undefined, text: [] };
  const inGoal = writtenInGoal(campaign, identities, order);
  if (inGoal) {
    const { goal, path } = inGoal;
    const text = goal.notes.texts[path.join('/')] ?? [];
    const now = listAt<Order>(goal, path.slice(0, -1))[Number(path.at(-1))];
    return { then: now && { ...now, secret: wasSecret }, now, text };
  }
  const [path, index] = [order.slice(0, -1), Number(order.at(-1))];
  const { now, secret } = identities.at(turn, ['turns', turn, ...path].join('/'), index);
  const stored = turns[turn - 1]?.fixed?.record.inputs.orders;
  const then = stored ? listAt<Order>({ ...stored, ...stored.systems }, path)[index] : now?.value;
  const [text = []] = linesOf(now?.texts[String(path.at(-1))] ?? []);
  return { then, now: now?.value ?? (then && { ...then, secret }), text };
}
