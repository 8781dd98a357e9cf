import { say, type Edition, type Forecast } from '../edition/index.ts';
import type { Drawing } from './drawing.ts';
import {
  DISTINCT_LINES,
  LABEL_PITCH,
  lineChart,
  roundLevels,
  type ChartOptions,
} from './line-chart.ts';
import { round } from './svg.ts';

/** Each faction's expected strength. The drawing may come out taller than asked: read `height`. */
export function forecastChart(
  edition: Edition,
  { factions, turns }: Forecast,
  options: ChartOptions,
): Drawing {
  const all = factions.flatMap(({ strength }) => strength);
  const levels = roundLevels(Math.min(1, ...all), Math.max(1, ...all), 6, 0.1);
  const chart = {
    title: say(edition, 'Expected strength of each faction, where 1 is average'),
    steps: Array.from({ length: turns + 1 }, (_, turn) =>
      turn ? `+${turn}` : say(edition, 'Now'),
    ),
    lines: factions.map(({ name, strength }, rank) => ({
      label: name,
      values: strength,
      faint: rank >= DISTINCT_LINES,
    })),
    levels: levels.map((value) => ({
      value,
      label: round(value) === 1 ? say(edition, 'Average') : value.toFixed(1),
    })),
  };
  const needed = Math.ceil((factions.length * LABEL_PITCH + 2.5) * (options.size ?? 11));
  return lineChart(chart, {
    ...options,
    genre: edition.genre,
    height: Math.max(options.height, needed),
  });
}
