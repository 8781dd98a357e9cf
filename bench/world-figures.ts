// What `world.ts` measures. A run is its turns, in order.
import { KINDS } from '../src/rules/agendas/schemas.ts';
import { sum } from '../src/rules/dice.ts';
import type { Change, GameEvent } from '../src/rules/events.ts';
import { worldQuery, type Game } from '../src/rules/game.ts';
import { startWorld } from '../src/rules/gm/admit.ts';
import { PLOT } from '../src/rules/plot/events.ts';
import type { Feud } from '../src/rules/plot/types.ts';
import type { PlayedTurn } from '../src/rules/turn.ts';

type Run = readonly PlayedTurn[];

export interface Figure {
  readonly what: string;
  /** A share, unless it is a `count`. */
  readonly value: number;
  readonly count?: true;
  readonly min?: number;
  readonly max?: number;
}

const YEAR = 12;

const eventsOf = (run: Run): GameEvent[] => run.flatMap(({ events }) => events);

function shareOf<Each>(all: readonly Each[], test: (each: Each) => boolean): number {
  return all.length > 0 ? all.filter(test).length / all.length : 1;
}

const isAchievement = ({ system, outcome }: GameEvent): boolean =>
  system === PLOT && (outcome === 'achieved' || outcome === 'fulfilled');

const isTry = ({ system, kind }: GameEvent): boolean =>
  system === PLOT && (kind === 'step' || kind === 'climax');

const changesPerson = ({ of, stat, from }: Change): boolean =>
  of === 'people' && (stat === 'status' || stat === 'faction') && from !== null;

const isLasting = (change: Change): boolean =>
  changesPerson(change) || ['holder', 'leader', 'status'].includes(change.stat);

function triedByAll({ roster }: Game, run: Run): boolean {
  const tried = new Set(eventsOf(run).flatMap((event) => (isTry(event) ? event.actor : [])));
  return Object.entries(roster.factions).every(
    ([id, { goals }]) =>
      goals.length === 0 ||
      (run.at(-1)?.world.factions[id]?.status ?? 'fallen') === 'fallen' ||
      tried.has(id),
  );
}

/** Whether each feud that began in the first year has ended by the run's end. */
function feudsEnded(game: Game, run: Run): boolean[] {
  const feuds = new Map<string, Feud>();
  for (const { stat, to } of eventsOf(run).flatMap(({ changes }) => changes)) {
    const feud = to as Feud | null;
    if (stat.startsWith('feuds.') && feud) feuds.set(`${feud.sides.join()} ${feud.since}`, feud);
  }
  const { last } = game.calendar.spanOf(YEAR);
  return [...feuds.values()]
    .filter(({ since }) => since <= last)
    .map(({ ending }) => ending !== null);
}

export function plotFigures(game: Game, runs: readonly Run[]): Figure[] {
  const years = runs.map((run) => run.slice(0, YEAR));
  const achieved = years.map((year) => eventsOf(year).filter(isAchievement));
  const counts = achieved.map(({ length }) => length).sort((a, b) => a - b);
  const middle = (counts.length - 1) / 2;
  const median = ((counts[Math.floor(middle)] ?? 0) + (counts[Math.ceil(middle)] ?? 0)) / 2;
  // What a goal's `then` does, and what made a goal come true, count as its changes.
  const lasting = years.flatMap((year) => {
    const events = eventsOf(year);
    return events
      .filter(isAchievement)
      .map((done) =>
        events
          .filter(
            ({ id, cause, order }) =>
              id === done.id ||
              (cause === done.id && order) ||
              (id === done.cause && done.kind === 'goal'),
          )
          .some(({ changes }) => changes.some(isLasting)),
      );
  });
  const written = (change: Change): boolean =>
    changesPerson(change) && change.id in game.roster.people;
  return [
    { what: 'Goals achieved in 12 turns, the median', value: median, count: true, min: 2, max: 5 },
    { what: 'Runs with a goal achieved', value: shareOf(counts, (count) => count > 0), min: 0.95 },
    {
      what: 'Goals achieved before turn 3, in all',
      value: achieved.flat().filter(({ turn }) => turn < 3).length,
      count: true,
      max: 0,
    },
    {
      what: 'Achieved goals that change a holder, person or faction',
      value: shareOf(lasting, Boolean),
      min: 0.5,
    },
    {
      what: 'Runs in which every survivor with a goal has tried a step',
      value: shareOf(years, (year) => triedByAll(game, year)),
      min: 0.9,
    },
    {
      what: 'Runs in which a written person has changed',
      value: shareOf(years, (year) => eventsOf(year).some(({ changes }) => changes.some(written))),
      min: 0.7,
    },
    {
      what: 'Feuds of the first 12 turns that have ended by 24',
      value: shareOf(
        runs.flatMap((run) => feudsEnded(game, run)),
        Boolean,
      ),
      min: 0.8,
    },
  ];
}

const isAction = (event: GameEvent): boolean =>
  isTry(event) || (event.system === 'agendas' && KINDS.some((each) => each === event.kind));

/** A fall, or a place that passes from one holder to another. */
const isUpheaval = ({ stat, from, to }: Change): boolean =>
  (stat === 'status' && to === 'fallen') || (stat === 'holder' && from !== null && to !== null);

/** Whether each action answers an event that harmed, helped or tempted its actor. */
function answers(run: Run): boolean[] {
  const events = eventsOf(run);
  const byId = new Map(events.map((event) => [event.id, event]));
  return events
    .filter((event) => isAction(event) && !isTry(event))
    .map(({ actor, cause }) => {
      const { harmed = [], gained = [], openings = [] } = byId.get(cause ?? '') ?? {};
      return [...harmed, ...gained, ...openings].some((id) => id === actor);
    });
}

export function lifeFigures(game: Game, runs: readonly Run[]): Figure[] {
  const ends = runs.map((run) => worldQuery(game, run.at(-1)?.world ?? startWorld(game)));
  const leaders = ends.map((world) => {
    const most = Math.max(...world.active().map((id) => world.strength(id)));
    return world.active().filter((id) => world.strength(id) === most);
  });
  const leads = [...new Set(leaders.flat())].map((id) =>
    shareOf(leaders, (top) => top.includes(id)),
  );
  const figures = [
    {
      what: 'Runs that keep three factions for 24 turns',
      value: shareOf(ends, (world) => world.active().length >= 3),
      min: 0.9,
    },
    {
      what: 'Runs with a fall or a place changing hands',
      value: shareOf(runs, (run) => eventsOf(run).some(({ changes }) => changes.some(isUpheaval))),
      min: 0.5,
    },
    { what: 'Runs topped by the likeliest leader', value: Math.max(0, ...leads), max: 0.7 },
  ];
  if (game.systems.every(({ id }) => id !== 'agendas')) return figures;
  return [
    ...figures,
    {
      what: 'Actions, steps aside, that answer an event',
      value: shareOf(runs.flatMap(answers), Boolean),
      min: 1 / 3,
    },
    {
      what: 'Turns without a finished action',
      value: shareOf(runs.flat(), ({ events }) => !events.some(isAction)),
      max: 0.05,
    },
  ];
}

/** `runs` holds the number of active factions after each turn. */
export function castFigures({ roster }: Game, runs: readonly (readonly number[])[]): Figure[] {
  const start = sum(
    Object.values(roster.factions).map(({ since, start }) =>
      Number(since === 1 && start.status === 'active'),
    ),
  );
  const value = Math.max(...runs.flat());
  return [
    { what: 'Most active factions in any of 240 turns', value, count: true, max: 2 * start - 1 },
  ];
}
