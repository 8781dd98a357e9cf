import type { GameEvent } from '../events.ts';
import type { Id } from '../ids.ts';
import type { WorldQuery } from '../world-query.ts';
import {
  awaited,
  goalById,
  goalsOf,
  hasFallen,
  isAdopted,
  isLastStep,
  isPaced,
  opponentOf,
  placeOfGoal,
  pursuedGoal,
  targetInPlay,
} from './goals.ts';
import { ended, following, setGoal, type Origin, type PlotTurn } from './plot-turn.ts';
import { playScript } from './script.ts';
import { announceClimax, isWaiting, moveClock } from './steps.ts';
import { isPressing, timed } from './timing.ts';
import type { GoalState } from './types.ts';

const openGoals = (world: WorldQuery, faction: Id): GoalState[] =>
  goalsOf(world.faction(faction)).filter(({ status }) => status === 'open');

export function failGoal(
  plot: PlotTurn,
  faction: Id,
  goal: GoalState,
  topic: 'forestalled' | 'defeated' | 'gone',
  origin: Origin,
): void {
  plot.playGoal('goal', faction, goal, { topic, ...origin }, (event) => {
    setGoal(event, faction, ended(goal, 'failed', plot.today));
    return goal.standing ? 'lost' : 'failed';
  });
}

/** A goal that is beaten for good fails. Any other is set back, as is one that the GM has scripted. */
export function defeatGoal(
  plot: PlotTurn,
  faction: Id,
  goal: GoalState,
  forGood: boolean,
  origin: Origin,
): void {
  if (goal.standing || (forGood && !goal.scripted))
    failGoal(plot, faction, goal, 'defeated', origin);
  else if (goal.filled > 0) moveClock(plot, faction, goal, -1, 'Its opponent has won.', origin);
}

/** "Drive them from the keep", once they have fallen and the keep is its own. */
function isMootForce(world: WorldQuery, faction: Id, goal: GoalState): boolean {
  const { kind, costs, against, scripted } = goal;
  const site = kind === 'other' && costs === 'place' && !scripted && placeOfGoal(world, goal);
  if (!site || !against || !world.has('factions', against)) return false;
  return hasFallen(world, against) && world.place(site).holder === faction;
}

/** Whether the world has made a goal true, or pointless, without its last step. */
function overtaken(world: WorldQuery, faction: Id, goal: GoalState): 'true' | 'gone' | null {
  const { kind, kills } = goal;
  const place = targetInPlay(world, 'places', goal);
  if (place) return kind === 'take' && world.place(place).holder === faction ? 'true' : null;
  const person = targetInPlay(world, 'people', goal);
  const other = targetInPlay(world, 'factions', goal);
  if (person) {
    const { status, faction: side, captor } = world.person(person);
    const arrests = kind === 'other' && goal.costs === 'captive';
    if (arrests && status === 'captive' && captor === faction) return 'true';
    if (kind === 'win' && side === faction && status !== 'dead') return 'true';
    if (status === 'dead') return kind === 'destroy' ? 'true' : 'gone';
    return kind === 'destroy' && !kills && status === 'deposed' ? 'true' : null;
  }
  if (other && hasFallen(world, other)) return kind === 'destroy' ? 'true' : 'gone';
  if (isMootForce(world, faction, goal)) return 'true';
  return isAdopted(goal) && kind === 'other' && !opponentOf(world, faction, goal) ? 'gone' : null;
}

/** The first in the order written, unless one with a date can wait no longer. */
function goalToPursue({ world, today }: PlotTurn, faction: Id): GoalState | undefined {
  const open = openGoals(world, faction).filter(({ standing }) => !standing);
  const announced = open.find((goal) => goal.pursued && isLastStep(goal) && goal.next !== null);
  const dated = open.find(
    (goal) => goal.due !== null && (goal.since !== null || isPressing(goal, today)),
  );
  return announced ?? dated ?? open[0];
}

function turnTo(plot: PlotTurn, faction: Id, goal: GoalState, origin: Origin): void {
  const { world, today } = plot;
  const before = pursuedGoal(world, faction);
  // The first goal was under way before play began, and so is no news.
  const first = goalsOf(world.faction(faction)).every(({ since }) => since === null);
  const news = !first && goal.since === null;
  if (before) {
    plot.playGoal('goal', faction, before, {}, (event) => {
      setGoal(event, faction, { ...before, pursued: false, next: null });
      return 'shelved';
    });
    if (pursuedGoal(world, faction)) return;
  }
  plot.playGoal('goal', faction, goal, origin, (event) => {
    const begun = { ...goal, pursued: true, since: goal.since ?? today };
    setGoal(event, faction, isLastStep(begun) ? begun : timed(plot, faction, begun));
    return news ? 'begun' : 'pursued';
  });
}

function endWithFaction(plot: PlotTurn, faction: Id, { secret }: Origin): void {
  const open = openGoals(plot.world, faction);
  if (open.length === 0) return;
  plot.play('goal', { secret }, (event) => {
    for (const goal of open) setGoal(event, faction, ended(goal, 'failed', plot.today));
    return 'ended';
  });
}

/** Gives a day to a step that has none, or whose day went by while the faction was off stage. */
function keepTime(plot: PlotTurn, faction: Id, goal: GoalState, origin: Origin): void {
  if (goal.next !== null && goal.next >= plot.today) return;
  if (isLastStep(goal)) {
    if (!isWaiting(plot, goal) && !awaited(plot.world, goal))
      announceClimax(plot, faction, goal, origin);
    return;
  }
  const paced = isPaced(goal) && plot.systems.some(({ system }) => system.plot?.paces);
  if (paced && goal.next === null) return;
  plot.playGoal('goal', faction, goal, {}, (event) => {
    setGoal(event, faction, timed(plot, faction, goal));
    return 'pursued';
  });
}

/** Plays the next thing that the state of the world means for a faction's goals, if any. */
export function review(plot: PlotTurn, faction: Id, origin: Origin = {}): void {
  const { world } = plot;
  if (plot.overruled.has(faction)) return;
  if (hasFallen(world, faction)) return endWithFaction(plot, faction, origin);
  if (!world.isActive(faction)) return;
  // A downfall is news when it happens, and not once the goal's turn has come.
  const done = openGoals(world, faction).find(
    (each) =>
      each.kind !== 'take' &&
      each.kind !== 'win' &&
      !each.scripted &&
      overtaken(world, faction, each) === 'true',
  );
  const goal = done ?? goalToPursue(plot, faction);
  if (!goal) return;
  const fate = overtaken(world, faction, goal);
  if (fate === 'gone') failGoal(plot, faction, goal, 'gone', origin);
  else if (fate === 'true') {
    const event = plot.playGoal('goal', faction, goal, origin, (fulfilled) => {
      setGoal(fulfilled, faction, ended(goal, 'achieved', plot.today));
      return 'fulfilled';
    });
    playScript(plot, faction, goal, event);
  } else if (!goal.pursued) turnTo(plot, faction, goal, origin);
  else keepTime(plot, faction, goal, origin);
}

/** A goal that only a fallen faction stood in the way of has just its last step left. */
export function clearTheWay(plot: PlotTurn, fallen: Id, origin: Origin): void {
  const { world } = plot;
  for (const faction of world.active()) {
    const goal = pursuedGoal(world, faction);
    if (goal?.against !== fallen || goal.scripted || isLastStep(goal)) continue;
    if (opponentOf(world, faction, goal) || overtaken(world, faction, goal)) continue;
    moveClock(
      plot,
      faction,
      goal,
      goal.clock - 1 - goal.filled,
      'Its opponent has fallen.',
      origin,
    );
  }
}

/** A standing goal goes with the place or the person that it keeps. */
export function loseWhatIsKept(plot: PlotTurn, event: GameEvent): void {
  const { world } = plot;
  for (const { of, id, stat, from, to } of event.changes) {
    const placeLost = of === 'places' && stat === 'holder' && from !== null;
    const personLost = of === 'people' && stat === 'status' && (to === 'dead' || to === 'deposed');
    if (!placeLost && !personLost) continue;
    for (const faction of world.active().filter((each) => personLost || each === from)) {
      for (const goal of openGoals(world, faction).filter(({ standing }) => standing)) {
        const kept = placeLost ? placeOfGoal(world, goal) : targetInPlay(world, 'people', goal);
        if (kept === id) failGoal(plot, faction, goal, 'defeated', following(event));
      }
    }
  }
}

/** Only one can "win the licence", but each can "build a fleet" or "rebuild the walls of its city". */
const namesOnePrize = (name: string): boolean =>
  /\bthe\b/i.test(name) && !/\b(his|her|its|their|our|my)\b/i.test(name);

function racesWith(won: GoalState, goal: GoalState): boolean {
  if (goal.standing || won.kind !== goal.kind) return false;
  if (won.kind === 'other') {
    if (namesOnePrize(won.name) && won.name.toLowerCase() === goal.name.toLowerCase()) return true;
    return [won, goal].every(({ costs }) => costs === 'rule') && won.against === goal.against;
  }
  return won.kind !== 'destroy' && won.target === goal.target;
}

/** An achieved goal ends the race for its prize, and what its opponent was doing against it. */
export function ruleOutRivals(plot: PlotTurn, event: GameEvent): void {
  const { world } = plot;
  const { actor, target, subject } = event;
  const won = actor && subject?.id && goalById(world, actor, subject.id);
  if (!won) return;
  const origin = following(event);
  // It has lost its seat or its freedom.
  const crushing = event.changes.some(
    ({ id, stat }) => id === target && (stat === 'seat' || stat === 'parent'),
  );
  for (const faction of world.active().filter((id) => id !== actor)) {
    for (const goal of openGoals(world, faction)) {
      const opposed = faction === target && opponentOf(world, faction, goal) === actor;
      const toppled = faction === target && won.kind === 'other' && won.costs === 'rule';
      if (racesWith(won, goal)) failGoal(plot, faction, goal, 'forestalled', origin);
      else if (goal.standing ? opposed || toppled : opposed && goal.pursued) {
        if (event.harmed.includes(faction)) defeatGoal(plot, faction, goal, crushing, origin);
      }
    }
  }
}
