import { refuse } from '../../lib/campaign/problems.ts';
import { simulationOf } from '../../lib/chronicle/simulation.ts';
import { logEntry } from '../../lib/chronicle/log.ts';
import { plotStatusAfter } from '../../lib/chronicle/plot-status.ts';
import { turningPointsOf } from '../../lib/chronicle/turning-points.ts';
import type { Chronicle, ChronicleTurn } from '../../lib/chronicle/types.ts';
import { lookAhead } from '../../lib/edition/coming.ts';
import { openCampaign, type OpenOptions } from '../../lib/edition/open.ts';
import { comingLines, plotLines, turningPointLines } from '../plot.ts';
import { aside, json, report, result } from '../terminal.ts';

function logOf(chronicle: Chronicle, played: ChronicleTurn): string[] {
  const { turn, span, events, fixed } = played;
  const { calendar } = chronicle.campaign;
  const lines = events.flatMap((event) => {
    const { summary, rolls, reasons, changes } = logEntry(chronicle, event);
    const topic = event.topic ? `, topic: ${event.topic}` : '';
    const details = [
      ...rolls,
      ...reasons,
      ...changes,
      ...(event.cause ? [`Follows from ${event.cause}`] : []),
      `Event ${event.id} (${event.system}, outcome: ${event.outcome}${topic})`,
    ];
    const marks = `${event.vetoed ? 'VETOED: ' : ''}${event.secret ? 'SECRET: ' : ''}`;
    return [
      `  ${calendar.format(event.day)}  ${marks}${summary}`,
      ...details.map((line) => `      ${line}`),
    ];
  });
  const head = `Turn ${turn}: ${calendar.format(span.first)} to ${calendar.format(span.last)}${fixed ? ' (locked)' : ''}`;
  return [
    head,
    ...(lines.length > 0 ? lines : ['  Nothing happens.']),
    ...plotLines(chronicle, plotStatusAfter(chronicle, played), {
      readings: turn === chronicle.turns.length,
    }),
    ...turningPointLines(chronicle, turningPointsOf(chronicle, played)),
    '',
  ];
}

export default function simulate(
  folder: string,
  options: OpenOptions & { readonly json?: boolean; readonly turn?: number },
): void {
  const played = openCampaign(folder, options);
  const { chronicle, problems } = played;
  report(problems);
  const only = options.turn;
  const one = only === undefined ? undefined : chronicle.turns[only - 1];
  if (only !== undefined && !one) {
    const message = `Turn ${only} is not played yet. To try it, add --turns ${only}.`;
    refuse(chronicle.campaign.settings.locate([]).file, message);
  }
  if (options.json) return json(simulationOf(chronicle, only));
  if (one) return result(logOf(chronicle, one).join('\n'));
  const unplayed = chronicle.turns.length === 0;
  if (unplayed) aside('No turn is played yet. To try some, add --turns 3.');
  for (const turn of chronicle.turns) result(logOf(chronicle, turn).join('\n'));
  // A trial of more turns is itself a look ahead.
  if (options.turns !== undefined) return;
  const { chronicle: ahead, coming } = lookAhead(played);
  result(...comingLines(ahead, coming), ...(unplayed ? plotLines(ahead, coming) : []));
}
