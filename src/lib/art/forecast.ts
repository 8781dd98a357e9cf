import type { Edition, Forecast } from '../edition/index.ts';
import type { Drawing } from './drawing.ts';
import { fortunesChart, type ChartOptions } from './fortunes.ts';

/** Each faction's expected strength. The drawing may come out taller than asked: read `height`. */
export function forecastChart(
  _edition: Edition,
  forecast: Forecast,
  options: ChartOptions,
): Drawing {
  const lines = forecast.factions.map(({ name, strength }) => ({ label: name, values: strength }));
  return fortunesChart({ numbered: false, labels: [], lines }, options);
}
