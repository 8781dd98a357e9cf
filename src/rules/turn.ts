import type { Day } from './calendar.ts';
import type { Complaint, GameEvent } from './events.ts';
import { contextOf, MAX_ACTIVE_FACTIONS, type Game } from './game.ts';
import { admitNewcomers, type Amendment } from './gm/admit.ts';
import { playAdjustment } from './gm/adjust.ts';
import { playDeed } from './gm/deeds.ts';
import { replaceLostLeaders } from './gm/succession.ts';
import { NO_ORDERS, type TurnOrders } from './orders.ts';
import type { SystemTypes, Turn } from './system.ts';
import { playEvent, sceneOf } from './table/scene.ts';
import { Table } from './table/table.ts';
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
const FIRST_SYSTEM = 2;

/** Far above any real turn. A system that reaches it is looping. */
const MAX_EVENTS = 50_000;

/** Steps by day, then rank, then the order in which they were queued. */
class Diary {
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

function seatAt(table: Table, diary: Diary, system: string, rank: number): Turn<SystemTypes> {
  const { game, file, span } = table;
  const schemas = game.systems.find(({ id }) => id === system)?.schemas;
  const { world, calendar, options, stats } = contextOf(game, table.world, system);
  return {
    world,
    calendar,
    options,
    stats,
    number: table.number,
    span,
    get today() {
      return table.today;
    },
    orders: file.systems[system] ?? schemas?.orders.parse({}),
    file,
    events: table.events,
    dice: (actor, purpose) => table.dice(system, actor, purpose),
    someDay: (actor, purpose) =>
      table.dice(system, actor, `day of ${purpose}`).between(span.first, span.last),
    on(day, run) {
      if (day <= span.last) diary.add({ day: Math.max(day, table.today), rank, run });
    },
    play: (kind, roles, resolve) =>
      playEvent(table, system, kind, roles, (event) => resolve(sceneOf(table, event, system))),
    canBear: () => game.births && table.world.active().length < MAX_ACTIVE_FACTIONS,
    complain: (order, message, severity = 'warning') =>
      void table.complaints.push({ severity, order, message }),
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
  const table = new Table(game, before, file);
  const diary = new Diary();
  const seats = game.systems.map((system, index) => ({
    system,
    turn: seatAt(table, diary, system.id, system.withDeeds ? DEEDS : FIRST_SYSTEM + index),
  }));

  let answered = 0;
  function answerEvents(): void {
    for (let event; (event = table.events[answered]); answered++) {
      if (answered > MAX_EVENTS) throw new RangeError(`Turn ${table.number} does not end.`);
      if (event.vetoed) continue;
      replaceLostLeaders(table, event);
      for (const { system, turn } of seats) system.answer?.(turn, event);
    }
  }

  admitNewcomers(table, amendments);
  file.adjust.forEach(({ date = table.span.first }, index) =>
    diary.add({ day: date, rank: ADJUSTMENTS, run: () => playAdjustment(table, index) }),
  );
  file.deeds.forEach(({ date = table.span.first }, index) =>
    diary.add({ day: date, rank: DEEDS, run: () => playDeed(table, index) }),
  );
  for (const { system, turn } of seats) system.schedule(turn);
  answerEvents();
  for (let step; (step = diary.next());) {
    table.today = step.day;
    step.run();
    answerEvents();
  }
  const { number: turn, events, draft: world, complaints } = table;
  return { turn, events, world, complaints };
}
