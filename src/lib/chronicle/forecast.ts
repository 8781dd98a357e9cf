import { sum } from '../../rules/dice.ts';
import { worldQuery } from '../../rules/game.ts';
import { compareText, type Id } from '../../rules/ids.ts';
import type { Forecast } from './forecast-types.ts';
import { playFuturesTogether } from './futures-pool.ts';
import { futurePlayer, goalKey, type Future, type Futures } from './futures.ts';
import { plotStatusOf } from './plot-status.ts';
import type { Chronicle } from './types.ts';

export interface ForecastSize {
  readonly turns: number;
  readonly runs: number;
}

const FEUDS_SHOWN = 8;

function futuresOf({ campaign, game, world }: Chronicle, { turns, runs }: ForecastSize): Futures {
  const { options, births, clocks, roster, calendar } = game;
  const { rules, seed } = campaign.settings;
  const ids = worldQuery(game, world).factions(({ status }) => status !== 'fallen');
  const numbers = Array.from({ length: runs }, (_, run) => run);
  return {
    options,
    births,
    clocks,
    roster,
    rules,
    seed,
    calendar: calendar.shape,
    present: world,
    ids,
    turns,
    runs: numbers,
  };
}

function tally(chronicle: Chronicle, { ids, turns }: Futures, played: readonly Future[]): Forecast {
  const { entryIndex, game, world } = chronicle;
  const nameOf = (id: Id): string => entryIndex.find('factions', id)?.name ?? id;
  const mean = (measure: (future: Future) => number | boolean): number =>
    Math.round((sum(played.map((future) => Number(measure(future)))) / played.length) * 1000) /
    1000;
  const pairs = [...new Set(played.flatMap(({ feuds }) => feuds))].sort();
  return {
    from: world.turn,
    turns,
    runs: played.length,
    factions: ids
      .map((id, index) => ({
        id,
        name: nameOf(id),
        fall: mean(({ fallen }) => fallen.includes(id)),
        lead: mean(({ leaders }) => leaders.includes(id) && 1 / leaders.length),
        strength: [
          Math.round(worldQuery(game, world).strength(id) * 1000) / 1000,
          ...Array.from({ length: turns }, (_, turn) =>
            mean(({ strengths }) => strengths[turn]?.[index] ?? 0),
          ),
        ],
      }))
      .sort((a, b) => b.lead - a.lead || a.fall - b.fall || compareText(a.id, b.id)),
    goals: plotStatusOf(chronicle, worldQuery(game, world), Infinity).goals.map((goal) => ({
      ...goal,
      achieved: mean(({ goals }) => goals[goalKey(goal.faction, goal.id)] === 'achieved'),
      failed: mean(({ goals }) => goals[goalKey(goal.faction, goal.id)] === 'failed'),
    })),
    feuds: pairs
      .map((pair) => ({ pair, factions: pair.split('/') as [Id, Id] }))
      .filter(({ factions }) => factions.every((id) => ids.includes(id)))
      .map(({ pair, factions }) => ({
        factions,
        names: [nameOf(factions[0]), nameOf(factions[1])] as const,
        chance: mean(({ feuds }) => feuds.includes(pair)),
      }))
      .sort((a, b) => b.chance - a.chance)
      .slice(0, FEUDS_SHOWN),
  };
}

/** Plays on from the end of the last turn, with other dice each time and no orders. */
export function forecastOf(chronicle: Chronicle, size: ForecastSize): Forecast {
  const futures = futuresOf(chronicle, size);
  return tally(chronicle, futures, futures.runs.map(futurePlayer(futures, chronicle.game.systems)));
}

/** The same forecast, on every core. */
export async function longForecastOf(chronicle: Chronicle, size: ForecastSize): Promise<Forecast> {
  const futures = futuresOf(chronicle, size);
  return tally(chronicle, futures, await playFuturesTogether(futures, chronicle.game.systems));
}
