import type { Day } from '../calendar.ts';
import { clamp } from '../dice.ts';
import type { Id } from '../ids.ts';
import { isLastStep, opponentOf, pursuedGoal } from './goals.ts';
import type { PlotTurn } from './plot-turn.ts';
import type { GoalState } from './types.ts';

// Short turns shorten these days, except for a goal with a date, which keeps to the calendar.

/** Days between two tries at a step, where no rule system sets the pace. A rival hurries it. */
const STEP_DAYS = { opposed: [25, 55], unopposed: [45, 85] } as const;
/** With fewer factions than this each works faster, or whole turns would pass with no step. */
const FULL_CAST = 6;
/** Days from the news of a last step to the step itself. */
const WARNING_DAYS = [25, 50] as const;
/** Days between two last steps, so that the party can meet each. A larger cast gets fewer. */
const CLIMAX_SPACING = 35;
const SPACED_FACTIONS = 10;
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

/** The first day from `soonest` on that is well apart from the last steps of the other factions. */
function clearDay({ world, state }: PlotTurn, faction: Id, soonest: Day): Day {
  const active = world.active();
  const spacing = state.game.calendar.pacedDays(CLIMAX_SPACING);
  const apart = Math.floor(spacing * Math.min(1, SPACED_FACTIONS / active.length));
  const taken = active
    .flatMap((id) => (id === faction ? [] : (pursuedGoal(world, id) ?? [])))
    .flatMap((goal) => (isLastStep(goal) && !goal.secret ? (goal.next ?? []) : []))
    .sort((a, b) => a - b);
  return taken.reduce(
    (day, other) => (Math.abs(day - other) < apart ? other + apart : day),
    soonest,
  );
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
  const { calendar } = plot.state.game;
  if (isLastStep(goal)) {
    const { first, last } = calendar.spanOf(plot.state.number + 1);
    const soonest = Math.max(
      today + calendar.pacedDays(dice.between(...WARNING_DAYS)),
      (goal.since ?? today) + calendar.pacedDays(SHORTEST_GOAL),
    );
    return {
      ...goal,
      next: clearDay(plot, faction, soonest < first ? dice.between(first, last) : soonest),
    };
  }
  if (plot.systems.some(({ system }) => system.plot?.paces)) return { ...goal, next: null };
  // The world did not begin on the campaign's first day: its work is already under way.
  const underWay = plot.state.number === 1 && goal.tried === null;
  const [least, most] = STEP_DAYS[opponentOf(plot.world, faction, goal) ? 'opposed' : 'unopposed'];
  const haste = clamp(plot.world.active().length / FULL_CAST, 2 / 3, 1);
  const days = Math.ceil(dice.between(underWay ? 1 : least, most) * haste);
  return { ...goal, next: today + calendar.pacedDays(days) };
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
