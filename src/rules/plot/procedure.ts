import { fallsIn, type Change, type GameEvent } from '../events.ts';
import type { Id } from '../ids.ts';
import { isWorldEvent } from '../world-events.ts';
import { scheduleAmbitions } from './ambitions.ts';
import { isPlotEvent } from './events.ts';
import { endWithClimax, endWithFall, scheduleEnd } from './feud-endings.ts';
import { answerBlow } from './feuds.ts';
import { hasFallen, pursuedGoal } from './goals.ts';
import { listGoals } from './listing.ts';
import { answerDeed, playFeudOrder } from './orders.ts';
import { payForRepulse, releaseCaptives, scheduleReturn } from './people.ts';
import { following, type PlotTurn } from './plot-turn.ts';
import { clearTheWay, loseWhatIsKept, review, ruleOutRivals } from './review.ts';
import { takeStep, usualRoll } from './steps.ts';
import type { GoalState } from './types.ts';

function scheduleStep(plot: PlotTurn, faction: Id, { id, next }: GoalState): void {
  if (next === null || next < plot.today) return;
  plot.on(next, () => {
    const goal = plot.world.isActive(faction) ? pursuedGoal(plot.world, faction) : undefined;
    if (goal?.id === id && goal.next === next) takeStep(plot, faction, goal, usualRoll(plot, goal));
  });
}

/** Opens a turn: edits to goals take effect, and whatever falls due in it is queued. */
export function schedulePlot(plot: PlotTurn): void {
  const { world, state } = plot;
  for (const faction of world.factions(({ status }) => status !== 'fallen')) {
    const goal = pursuedGoal(world, faction);
    if (goal) scheduleStep(plot, faction, goal);
    listGoals(plot, faction);
    review(plot, faction);
  }
  state.file.feuds.forEach((given, index) =>
    plot.on(given.date ?? state.span.first, () => playFeudOrder(plot, given, ['feuds', index])),
  );
  for (const feud of world.feuds()) scheduleEnd(plot, feud);
  for (const person of world.people(({ until }) => typeof until === 'number')) {
    scheduleReturn(plot, person);
  }
  scheduleAmbitions(plot);
}

const movesTargets = ({ of, stat }: Change): boolean =>
  stat === 'status' || stat === 'holder' || (of === 'people' && stat === 'faction');

const movesClocks = ({ stat }: Change): boolean => stat === 'until' || stat.startsWith('goals.');

function followChanges(plot: PlotTurn, event: GameEvent): void {
  const { world } = plot;
  if (!event.changes.some((change) => movesTargets(change) || movesClocks(change))) return;
  const touched = new Set<Id>();
  for (const { of, id, stat, from, to } of event.changes) {
    if (of === 'people' && stat === 'until' && to !== null) scheduleReturn(plot, id);
    if (of !== 'factions' || !stat.startsWith('goals.')) continue;
    touched.add(id);
    const [before, after] = [from, to] as (GoalState | null)[];
    if (after && after.next !== before?.next) scheduleStep(plot, id, after);
  }
  const origin = following(event);
  for (const faction of fallsIn(event).filter((id) => hasFallen(world, id))) {
    touched.add(faction);
    endWithFall(plot, faction, origin);
    releaseCaptives(plot, faction, null, origin);
    clearTheWay(plot, faction, origin);
  }
  const moved = event.changes.some(movesTargets);
  if (moved) loseWhatIsKept(plot, event);
  // What follows from the state of a secret goal is as secret as the next goal is, no more.
  const hushed = event.secret && !event.subject?.secret;
  for (const faction of new Set([...touched, ...(moved ? world.active() : [])])) {
    review(plot, faction, { cause: event.id, secret: hushed && moved });
  }
}

/** Runs after each event that was not vetoed, before the rule systems answer it. */
export function answerPlot(plot: PlotTurn, event: GameEvent): void {
  if (isPlotEvent(event) && event.outcome === 'achieved') {
    ruleOutRivals(plot, event);
    endWithClimax(plot, event);
  } else if (isPlotEvent(event) && event.outcome === 'repulsed') payForRepulse(plot, event);
  else if (isWorldEvent(event) && event.kind === 'deed') answerDeed(plot, event);
  const own = plot.systems.find(({ system }) => system.id === event.system);
  const blow = own?.system.plot?.blowIn(own.turn, event);
  if (blow) answerBlow(plot, blow, event);
  if (event.changes.length > 0) followChanges(plot, event);
}
