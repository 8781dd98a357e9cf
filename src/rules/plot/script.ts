import { playAdjustment } from '../gm/adjust.ts';
import type { GameEvent, OrderPath } from '../events.ts';
import type { Id } from '../ids.ts';
import type { Adjustment } from '../orders.ts';
import { goalById, placeOfGoal, writtenGoal } from './goals.ts';
import type { PlotTurn } from './plot-turn.ts';
import type { GoalState } from './types.ts';

/** Opens the `order` of what the GM wrote in a goal: `goals`, the faction, the goal's id, the rest. */
export const GOAL_ORDERS = 'goals';

/** Plays the omens and the `then` of each step that `event` took for the first time. */
export function playScript(plot: PlotTurn, faction: Id, before: GoalState, event: GameEvent): void {
  const written = writtenGoal(plot.world, faction, before.id);
  const after = goalById(plot.world, faction, before.id);
  if (!written || !after || event.vetoed) return;
  const path = [GOAL_ORDERS, faction, written.id];
  const adjust = (then: readonly Adjustment[], at: OrderPath): void =>
    then.forEach((adjustment, index) =>
      playAdjustment(plot.state, adjustment, [...at, 'then', index], event.id),
    );
  // The place of a secret goal is part of the secret.
  const place = after.secret ? null : placeOfGoal(plot.world, after);
  const unnamed = written.clock - written.steps.length;
  // A goal that came true by other means was not worked through.
  const steps = event.kind === 'goal' ? [] : written.steps;
  steps.forEach(({ hasOmen, then }, index) => {
    const number = unnamed + index + 1;
    if (number <= before.reached || number > after.filled) return;
    const at = [...path, 'steps', index];
    if (hasOmen)
      plot.play('omen', { cause: event.id, place, order: [...at, 'omen'] }, () => 'seen');
    adjust(then, at);
  });
  if (after.status === 'achieved') adjust(written.then, path);
}

/** The GM's words for a step, counted from 1. */
export function stepName(
  { clock, steps }: { readonly clock: number; readonly steps: readonly { name: string | null }[] },
  number: number,
): string | null {
  return steps[number - 1 - (clock - steps.length)]?.name ?? null;
}
