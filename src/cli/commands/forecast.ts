import type { Forecast } from '../../lib/chronicle/forecast-types.ts';
import { longForecastOf } from '../../lib/chronicle/forecast.ts';
import { openCampaign } from '../../lib/edition/open.ts';
import { aside, count, json, report, result } from '../terminal.ts';

interface Options {
  readonly turns: number;
  readonly runs: number;
  readonly json?: boolean;
}

const percent = (chance: number): string => `${Math.round(chance * 100)}%`;

function table({ factions, feuds, turns, runs, from }: Forecast): string[] {
  const rows = factions.map(({ name, fall, lead, strength }) => [
    percent(fall),
    percent(lead),
    `${strength[0]?.toFixed(1)} → ${strength.at(-1)?.toFixed(1)}`,
    name,
  ]);
  return [
    `${count(runs, 'future')} of ${count(turns, 'turn')}, from ${from > 0 ? `the end of turn ${from}` : 'the start'}. A strength of 1 is average.`,
    '',
    ...[['Falls', 'Leads', 'Strength', 'Faction'], ...rows].map(
      ([fall = '', lead = '', strength = '', name]) =>
        `${fall.padStart(5)}  ${lead.padStart(5)}  ${strength.padStart(9)}  ${name}`,
    ),
    ...(feuds.length > 0 ? ['', 'Likeliest feuds'] : []),
    ...feuds.map(({ names, chance }) => `${percent(chance).padStart(5)}  ${names.join(' and ')}`),
  ];
}

export default async function forecast(folder: string, options: Options): Promise<void> {
  const { chronicle, problems } = openCampaign(folder);
  report(problems);
  aside(`Playing ${count(options.runs, 'future')}…`);
  const odds = await longForecastOf(chronicle, options);
  if (options.json) json(odds);
  else
    result(
      odds.factions.length > 0
        ? table(odds).join('\n')
        : 'No faction stands, so there is nothing to forecast.',
    );
}
