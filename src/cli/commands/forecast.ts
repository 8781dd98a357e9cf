import type { Forecast } from '../../lib/chronicle/forecast-types.ts';
import { longForecastOf } from '../../lib/chronicle/forecast.ts';
import { lookAhead } from '../../lib/edition/coming.ts';
import { openCampaign } from '../../lib/edition/open.ts';
import { block, comingLines, gaugeOf } from '../plot.ts';
import { aside, count, json, report, result } from '../terminal.ts';
import { tuneForPlay } from '../tuning.ts';

interface Options {
  readonly turns: number;
  readonly runs: number;
  readonly json?: boolean;
}

const percent = (chance: number): string => `${Math.round(chance * 100)}%`;

function goalTable({ factions, goals }: Forecast): string[] {
  const rows = factions.flatMap(({ id, name }) =>
    goals
      .filter(({ faction }) => faction === id)
      .flatMap((goal, index) => {
        const achieved = goal.standing ? '' : percent(goal.achieved);
        const read = goal.reading === goal.name ? '' : `  (read as: ${goal.reading})`;
        const row = `${achieved.padStart(5)}  ${percent(goal.failed).padStart(5)}  ${gaugeOf(goal).padStart(5)}    ${goal.secret ? 'SECRET: ' : ''}${goal.name}${read}`;
        return index === 0 ? [`${' '.repeat(21)}${name}`, row] : [row];
      }),
  );
  return block(' Done  Fails  Clock  Goal', rows);
}

function table(odds: Forecast): string[] {
  const { factions, feuds, turns, runs, from } = odds;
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
    ...goalTable(odds),
    ...(feuds.length > 0 ? ['', 'Likeliest feuds'] : []),
    ...feuds.map(({ names, chance }) => `${percent(chance).padStart(5)}  ${names.join(' and ')}`),
  ];
}

export default async function forecast(folder: string, options: Options): Promise<void> {
  const played = openCampaign(folder);
  const { chronicle, problems } = played;
  report(problems);
  aside(`Playing ${count(options.runs, 'future')}…`);
  tuneForPlay();
  const odds = await longForecastOf(chronicle, options);
  const { chronicle: ahead, coming } = lookAhead(played);
  if (options.json) json({ ...odds, turningPoints: coming.turningPoints });
  else if (odds.factions.length > 0) result(...table(odds), '', ...comingLines(ahead, coming));
  else result('No faction stands, so there is nothing to forecast.');
}
