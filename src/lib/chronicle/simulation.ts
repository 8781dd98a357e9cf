import type { Change, GameEvent } from '../../rules/events.ts';
import { ENTRY_KINDS } from '../../rules/ids.ts';
import type { World } from '../../rules/world.ts';
import { logEntry } from './log.ts';
import { PlotRecord } from './plot-record.ts';
import { turningPointsOf } from './turning-points.ts';
import type { Chronicle } from './types.ts';

function mapValues<From, To>(
  table: Readonly<Record<string, From>>,
  map: (value: From) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(table).map(([id, value]) => [id, map(value)]));
}

const factionsIn = ({ factions }: World): object =>
  mapValues(factions, ({ status, stats }) => ({ status, ...stats }));

function worldIn({ factions, places, people }: World): object {
  return {
    factions: mapValues(factions, ({ leader, seat, parent, met, attitudes }) => ({
      leader,
      seat,
      parent,
      met,
      attitudes,
    })),
    places,
    people,
  };
}

/** These have lists of their own, at each turn's end. */
const isPlot = ({ stat }: Change): boolean =>
  stat.startsWith('goals.') || stat.startsWith('feuds.');

const isStat = ({ of, stat }: Change): boolean =>
  of === 'factions' &&
  (stat === 'status' || (stat.includes('.') && !stat.startsWith('attitudes.')));

function eventIn(chronicle: Chronicle, event: GameEvent): object {
  const {
    id,
    system,
    kind,
    outcome,
    cause,
    factions,
    harmed,
    gained,
    openings,
    place,
    rolls,
    vetoed,
    secret,
  } = event;
  const changes = event.changes.filter((change) => !isPlot(change));
  const { summary, reasons } = logEntry(chronicle, event);
  return {
    id,
    system,
    kind,
    outcome,
    cause,
    date: chronicle.campaign.calendar.format(event.day),
    summary,
    factions,
    harmed,
    gained,
    openings,
    place,
    rolls,
    reasons,
    changes: changes
      .filter(isStat)
      .map(({ id: faction, stat, from, to }) => ({ faction, stat, from, to })),
    worldChanges: changes.filter((change) => !isStat(change)),
    vetoed,
    secret,
  };
}

/** The GM's log as data, in the shape that docs/commands.md promises: all of it, or `only` one turn. */
export function simulationOf(chronicle: Chronicle, only?: number): object {
  const { entryIndex } = chronicle;
  const earlier = chronicle.turns.slice(0, (only ?? 1) - 1);
  const turns = chronicle.turns.slice(earlier.length, only);
  const start = earlier.at(-1)?.world ?? chronicle.start;
  const plot = new PlotRecord(chronicle);
  for (const { events } of earlier) plot.after(events);
  return {
    start: factionsIn(start),
    startWorld: worldIn(start),
    turns: turns.map((played) => ({
      turn: played.turn,
      locked: played.fixed !== null,
      events: played.events.map((event) => eventIn(chronicle, event)),
      factions: factionsIn(played.world),
      world: worldIn(played.world),
      ...plot.after(played.events),
      turningPoints: turningPointsOf(chronicle, played),
    })),
    names: Object.fromEntries(
      ENTRY_KINDS.flatMap((kind) => entryIndex.all(kind)).map(({ ref, name }) => [ref, name]),
    ),
  };
}
