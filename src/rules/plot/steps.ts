import { sum } from '../dice.ts';
import type { GameEvent } from '../events.ts';
import { named, type Id } from '../ids.ts';
import { sceneOf, type OpenEvent } from '../play/scene.ts';
import type { StepAttempt, StepResult } from './contract.ts';
import { applyCost, costsOf } from './costs.ts';
import { PLOT } from './events.ts';
import {
  goalById,
  isLastStep,
  isOutOfReach,
  opponentOf,
  subjectOf,
  targetIn,
  targetInPlay,
  writtenGoal,
} from './goals.ts';
import { ended, recast, setGoal, type Origin, type PlotTurn } from './plot-turn.ts';
import { playScript, stepName } from './script.ts';
import { movedTo, pushedBack, timed } from './timing.ts';
import type { GoalState } from './types.ts';

/** A goal that the GM has not scripted fails when an opponent has beaten off its last step this often. */
const MOST_REPULSES = 2;

export type StepRoll = (event: OpenEvent, attempt: StepAttempt) => StepResult;

/** For rule systems without a roll for it: 2d6 for 7 or more, and ±1 for a clear lead. */
function plainRoll(plot: PlotTurn, event: OpenEvent, attempt: StepAttempt): StepResult {
  const { faction, opponent } = attempt;
  const lead = plot.world.strength(faction) - (opponent ? plot.world.strength(opponent) : 1);
  const modifier = Math.abs(lead) < 0.25 ? 0 : Math.sign(lead);
  const scene = sceneOf(plot.state, event, PLOT);
  const call = { for: faction, sides: 6, count: 2, modifier };
  scene.because('It takes 7 or more.');
  return sum(scene.roll(plot.dice(faction, 'step'), call)) + modifier >= 7 ? 'success' : 'failure';
}

/** A goal with a date keeps to it. Any other is rolled for, by the rules in use if they can. */
export function usualRoll(plot: PlotTurn, goal: GoalState): StepRoll {
  if (goal.due !== null) return withoutRoll('The GM gave it a date, so no dice are rolled.');
  const able = plot.systems.filter(({ system }) => system.plot);
  const { system, turn } = able.find((each) => each.system.plot?.paces) ?? able[0] ?? {};
  return (event, attempt) =>
    system?.plot && turn
      ? system.plot.rollStep(turn, sceneOf(plot.state, event, system.id), attempt)
      : plainRoll(plot, event, attempt);
}

export const withoutRoll =
  (why: string): StepRoll =>
  (event) => {
    event.reasons.push(why);
    return 'success';
  };

/** Whether what it aims at has yet to enter play. Its last step waits until then. */
export function isWaiting({ world }: PlotTurn, goal: GoalState): boolean {
  return (['factions', 'places', 'people'] as const).some(
    (kind) => targetIn(kind, goal) && !targetInPlay(world, kind, goal),
  );
}

/** Marks the try as made, even under a veto, and rolls for it. */
function attempt(
  plot: PlotTurn,
  event: OpenEvent,
  faction: Id,
  goal: GoalState,
  roll: StepRoll,
): { tried: GoalState; result: StepResult } {
  const { world } = plot;
  const tried = { ...goal, next: null, tried: plot.today };
  event.changeLog.spend(faction, `goals.${goal.id}`, tried);
  const written = writtenGoal(world, faction, goal.id);
  const name = written && stepName(written, goal.filled + 1);
  event.reasons.push(`Step ${goal.filled + 1} of ${goal.clock}${name ? `: “${name}”` : ''}.`);
  const opponent = opponentOf(world, faction, goal);
  const result = roll(event, {
    faction,
    opponent: opponent && world.isActive(opponent) ? opponent : null,
    goal: subjectOf(faction, goal),
  });
  return { tried, result };
}

function playClimax(
  plot: PlotTurn,
  faction: Id,
  goal: GoalState,
  roll: StepRoll,
  origin: Origin,
): GameEvent {
  const { world, today } = plot;
  const person = targetInPlay(world, 'people', goal);
  return plot.playGoal('climax', faction, goal, { person, ...origin }, (event) => {
    const { tried, result } = attempt(plot, event, faction, goal, roll);
    if (result !== 'success') {
      const repulsed = { ...tried, repulses: goal.repulses + 1 };
      const over = repulsed.repulses >= MOST_REPULSES && !goal.scripted && event.roles.target;
      if (over) event.reasons.push('It has been beaten off before, so it gives the goal up.');
      const left = over ? ended(repulsed, 'failed', today) : pushedBack(plot, faction, repulsed, 1);
      setGoal(event, faction, left);
      if (goal.secret) recast(event, { secret: true });
      return 'repulsed';
    }
    if (isOutOfReach(world, faction, goal)) {
      event.reasons.push('What it aims at is protected, or is of the party.');
      setGoal(event, faction, ended(tried, 'failed', today));
      if (goal.secret) recast(event, { secret: true });
      return 'withstood';
    }
    const { target } = event.roles;
    const costs = costsOf(world, faction, goal);
    for (const cost of costs) applyCost(plot, event, cost, faction);
    setGoal(event, faction, ended(tried, 'achieved', today));
    const seen = !goal.secret || costs.some(({ type }) => type !== 'weakened');
    const harmed = target && seen ? [...new Set([...event.roles.harmed, target])] : [];
    recast(event, {
      harmed,
      gained: [...new Set([faction, ...event.roles.gained])],
      secret: event.roles.secret || !seen,
    });
    return 'achieved';
  });
}

/** Plays a faction's try at the next step of a goal, be it the last. */
export function takeStep(
  plot: PlotTurn,
  faction: Id,
  goal: GoalState,
  roll: StepRoll,
  origin: Origin = {},
): GameEvent {
  const event = isLastStep(goal)
    ? playClimax(plot, faction, goal, roll, origin)
    : plot.playGoal('step', faction, goal, origin, (step) => {
        const { tried, result } = attempt(plot, step, faction, goal, roll);
        const filled = goal.filled + Number(result === 'success');
        setGoal(step, faction, movedTo(plot, faction, tried, filled));
        return ({ success: 'advanced', failure: 'blocked', disaster: 'fumbled' } as const)[result];
      });
  playScript(plot, faction, goal, event);
  return event;
}

/** Fixes the day of a last step. Its opponent, who can see it coming, takes alarm. */
export function announceClimax(plot: PlotTurn, faction: Id, goal: GoalState, origin: Origin): void {
  const { world, state } = plot;
  const opponent = goal.secret ? null : opponentOf(world, faction, goal);
  const alarmed = opponent && !world.atPeace(faction, opponent) ? [opponent] : [];
  plot.playGoal('clock', faction, goal, { harmed: alarmed, ...origin }, (event) => {
    const dated = timed(plot, faction, goal);
    setGoal(event, faction, dated);
    event.reasons.push(`The last step falls on ${state.game.calendar.format(dated.next ?? 0)}.`);
    if (!goal.hasThen && goal.kind === 'other') {
      const who = named('factions', faction);
      event.reasons.push(`To say what then changes, give this goal of ${who} a "then".`);
    }
    return 'looming';
  });
}

/** Moves a clock by something other than the faction's own work. */
export function moveClock(
  plot: PlotTurn,
  faction: Id,
  goal: GoalState,
  by: number,
  why: string,
  origin: Origin,
): void {
  const filled = Math.min(goal.clock - 1, goal.filled + by);
  let cause = origin.cause;
  if (by < 0 || filled > goal.filled) {
    const event = plot.playGoal('clock', faction, goal, origin, (moving) => {
      moving.reasons.push(why);
      const moved =
        by < 0
          ? pushedBack(plot, faction, { ...goal, setBack: plot.today }, -by)
          : movedTo(plot, faction, goal, filled);
      setGoal(moving, faction, moved);
      return by < 0 ? 'setback' : 'advanced';
    });
    playScript(plot, faction, goal, event);
    if (event.vetoed) return;
    cause = event.id;
  }
  const now = goalById(plot.world, faction, goal.id);
  if (!now || goal.filled + by < goal.clock || isWaiting(plot, now)) return;
  if (plot.world.faction(faction).status === 'fallen') return;
  takeStep(plot, faction, now, withoutRoll(why), { ...origin, cause: cause ?? null });
}
