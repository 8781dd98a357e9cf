import type { Day } from '../calendar.ts';
import type { Id } from '../ids.ts';
import { isLastStep, opponentOf } from './goals.ts';
import type { PlotTurn } from './plot-turn.ts';
import type { GoalState } from './types.ts';

/** Days between two tries at a step, where no rule system sets the pace. A rival hurries it. */
const STEP_DAYS = { opposed: [25, 55], unopposed: [45, 85] } as const;
/** Days from the news of a last step to the step itself. */
const WARNING_DAYS = [25, 50] as const;
/** However well it goes, a goal without a date takes this long. */
const SHORTEST_GOAL = 75;
/** Days for each step of a goal whose date has passed, and the least that a setback costs. */
const HURRIED_STEP = 14;
/** A goal with a date goes before the others once it has only this many days for each step. */
const PRESSING_STEP = 45;

const stepsLeft = ({ clock, filled }: GoalState): number => clock - filled;

export function isPressing(goal: GoalState, today: Day): boolean {
  return goal.due !== null && goal.due + goal.delay - today <= stepsLeft(goal) * PRESSING_STEP;
}

/** The goal with the day of its next step. */
export function timed(plot: PlotTurn, faction: Id, goal: GoalState): GoalState {
  const { today } = plot;
  if (goal.due !== null) {
    const planned = goal.due + goal.delay;
    const end = planned < today ? today + stepsLeft(goal) * HURRIED_STEP : planned;
    const next = today + Math.round((end - today) / stepsLeft(goal));
    return { ...goal, next, delay: end - goal.due };
  }
  const dice = plot.dice(faction, 'pace');
  if (isLastStep(goal)) {
    const { number, game } = plot.state;
    const { first, last } = game.calendar.spanOf(number + 1);
    const soonest = Math.max(
      today + dice.between(...WARNING_DAYS),
      (goal.since ?? today) + SHORTEST_GOAL,
    );
    return { ...goal, next: soonest < first ? dice.between(first, last) : soonest };
  }
  if (plot.systems.some(({ system }) => system.plot?.paces)) return { ...goal, next: null };
  // The world did not begin on the campaign's first day: its work is already under way.
  const underWay = plot.state.number === 1 && goal.tried === null;
  const [least, most] = STEP_DAYS[opponentOf(plot.world, faction, goal) ? 'opposed' : 'unopposed'];
  return { ...goal, next: today + dice.between(underWay ? 1 : least, most) };
}

/** The goal with so many steps done. The day of a last step waits until it is announced. */
export function movedTo(plot: PlotTurn, faction: Id, goal: GoalState, filled: number): GoalState {
  const moved = { ...goal, filled, reached: Math.max(goal.reached, filled), next: null };
  return goal.pursued && !isLastStep(moved) ? timed(plot, faction, moved) : moved;
}

/** Each step lost costs a goal with a date the time that a step takes. */
export function pushedBack(plot: PlotTurn, faction: Id, goal: GoalState, by: number): GoalState {
  const span = goal.due === null ? 0 : goal.due - (goal.since ?? plot.today);
  const days = goal.due === null ? 0 : Math.max(HURRIED_STEP, Math.round(span / goal.clock));
  const delayed = { ...goal, delay: goal.delay + by * days };
  return movedTo(plot, faction, delayed, Math.max(0, goal.filled - by));
}
