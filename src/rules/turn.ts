import type { Day } from './calendar.ts';
import type { Complaint, GameEvent } from './events.ts';
import { contextOf, MAX_ACTIVE_FACTIONS, type Game } from './game.ts';
import { admitNewcomers, type Amendment } from './gm/admit.ts';
import { playAdjustment } from './gm/adjust.ts';
import { playDeed } from './gm/deeds.ts';
import { replaceLostLeaders } from './gm/succession.ts';
import { reportTellings } from './gm/tellings.ts';
import { NO_ORDERS, type TurnOrders } from './orders.ts';
import { thinCast } from './plot/cast.ts';
import { pursuedGoal } from './plot/goals.ts';
import { adjustClock, refusePlotOrders } from './plot/orders.ts';
import { PlotTurn, type SystemTurn } from './plot/plot-turn.ts';
import { answerPlot, schedulePlot } from './plot/procedure.ts';
import { takeStep, type StepRoll } from './plot/steps.ts';
import type { RuleSystem, SystemTypes, Turn } from './system.ts';
import { playEvent, sceneOf } from './play/scene.ts';
import { TurnState } from './play/turn-state.ts';
import type { World } from './world.ts';

export interface PlayedTurn {
  readonly turn: number;
  readonly events: readonly GameEvent[];
  /** The world when the month is over. */
  readonly world: World;
  readonly complaints: readonly Complaint[];
}

interface Step {
  readonly day: Day;
  /** Settles the order within a day. */
  readonly rank: number;
  readonly run: () => void;
}

const ADJUSTMENTS = 0;
const DEEDS = 1;
const PLOT_STEPS = 2;
const FIRST_SYSTEM = 3;

/** Far above any real turn. A system that reaches it is looping. */
const MAX_EVENTS = 50_000;

/** Steps by day, then rank, then the order in which they were queued. */
class StepQueue {
  private readonly steps: Step[] = [];

  add(step: Step): void {
    const before = this.steps.findLastIndex(
      ({ day, rank }) => day < step.day || (day === step.day && rank <= step.rank),
    );
    this.steps.splice(before + 1, 0, step);
  }

  next(): Step | undefined {
    return this.steps.shift();
  }
}

function queuer(turnState: TurnState, queue: StepQueue, rank: number): Turn<SystemTypes>['on'] {
  return (day, run) => {
    if (day <= turnState.span.last) queue.add({ day: Math.max(day, turnState.today), rank, run });
  };
}

/** `playTurn` moves its day on. A getter would make every member slow to read. */
type OpenTurn = Omit<Turn<SystemTypes>, 'today'> & { today: Day };

const emptyOrders = new WeakMap<RuleSystem, unknown>();

function noOrdersFor(system: RuleSystem): unknown {
  if (!emptyOrders.has(system)) emptyOrders.set(system, system.schemas.orders.parse({}));
  return emptyOrders.get(system);
}

function turnFor(plot: PlotTurn, queue: StepQueue, rules: RuleSystem, rank: number): OpenTurn {
  const turnState = plot.state;
  const { game, file, span } = turnState;
  const system = rules.id;
  const { world, calendar, options, stats } = contextOf(game, turnState.world, system);
  return {
    world,
    calendar,
    options,
    stats,
    number: turnState.number,
    span,
    today: turnState.today,
    orders: file.systems[system] ?? noOrdersFor(rules),
    file,
    events: turnState.events,
    dice: (actor, purpose) => turnState.dice(system, actor, purpose),
    someDay: (actor, purpose) =>
      turnState.dice(system, actor, `day of ${purpose}`).between(span.first, span.last),
    on: queuer(turnState, queue, rank),
    play: (kind, roles, resolve) =>
      playEvent(turnState, system, kind, roles, (event) =>
        resolve(sceneOf(turnState, event, system)),
      ),
    clocks: game.clocks,
    takeStep(faction, roles, roll) {
      const goal = pursuedGoal(world, faction);
      if (!goal) throw new RangeError(`"${faction}" pursues no goal.`);
      const inScene: StepRoll = (event, attempt) =>
        roll(sceneOf(turnState, event, system), attempt);
      return takeStep(plot, faction, goal, inScene, roles);
    },
    canBear: () => game.births && turnState.world.active().length < MAX_ACTIVE_FACTIONS,
    hasRefused: (order) => turnState.complaints.some((each) => each.order.join() === order.join()),
    complain: (order, message, severity = 'warning') =>
      void turnState.complaints.push({ severity, order, message }),
  };
}

/**
 * Plays the month after `before`, which it leaves untouched. `amendments` are edits to the roster
 * that take effect as the month opens.
 */
export function playTurn(
  game: Game,
  before: World,
  file: TurnOrders = NO_ORDERS,
  amendments: readonly Amendment[] = [],
): PlayedTurn {
  const turnState = new TurnState(game, before, file);
  const queue = new StepQueue();
  const systemTurns: (SystemTurn & { turn: OpenTurn })[] = [];
  const plot = new PlotTurn(turnState, systemTurns, queuer(turnState, queue, PLOT_STEPS));
  game.systems.forEach((system, index) => {
    const rank = system.withDeeds ? DEEDS : FIRST_SYSTEM + index;
    systemTurns.push({ system, turn: turnFor(plot, queue, system, rank) });
  });
  turnState.adjustClock = (...order) => adjustClock(plot, ...order);

  let answered = 0;
  function answerEvents(): void {
    for (let event; (event = turnState.events[answered]); answered++) {
      if (answered > MAX_EVENTS) throw new RangeError(`Turn ${turnState.number} does not end.`);
      if (event.vetoed) continue;
      replaceLostLeaders(turnState, event);
      if (game.clocks) answerPlot(plot, event);
      for (const { system, turn } of systemTurns) system.answer?.(turn, event);
    }
  }

  admitNewcomers(turnState, amendments);
  if (game.clocks) {
    schedulePlot(plot);
    queue.add({ day: turnState.span.last, rank: Infinity, run: () => thinCast(plot) });
  } else refusePlotOrders(turnState);
  file.adjust.forEach((adjustment, index) => {
    const run = (): void => playAdjustment(turnState, adjustment, ['adjust', index]);
    queue.add({ day: adjustment.date ?? turnState.span.first, rank: ADJUSTMENTS, run });
  });
  file.deeds.forEach(({ date = turnState.span.first }, index) =>
    queue.add({ day: date, rank: DEEDS, run: () => playDeed(turnState, index) }),
  );
  for (const { system, turn } of systemTurns) system.schedule(turn);
  answerEvents();
  for (let step; (step = queue.next());) {
    turnState.today = step.day;
    for (const { turn } of systemTurns) turn.today = step.day;
    step.run();
    answerEvents();
  }
  reportTellings(turnState);
  const { number: turn, events, draft: world, complaints } = turnState;
  return { turn, events, world, complaints };
}
