import { simulationOf } from '../../lib/chronicle/simulation.ts';
import { logEntry } from '../../lib/chronicle/log.ts';
import type { Chronicle, ChronicleTurn } from '../../lib/chronicle/types.ts';
import { openCampaign, type OpenOptions } from '../../lib/edition/open.ts';
import { aside, json, report, result } from '../terminal.ts';

function logOf(chronicle: Chronicle, { turn, span, events, fixed }: ChronicleTurn): string[] {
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
  return [head, ...(lines.length > 0 ? lines : ['  Nothing happens.']), ''];
}

export default function simulate(
  folder: string,
  options: OpenOptions & { readonly json?: boolean },
): void {
  const { chronicle, problems } = openCampaign(folder, options);
  report(problems);
  if (options.json) json(simulationOf(chronicle));
  else if (chronicle.turns.length === 0)
    aside('No turn is played yet. To try some, add --turns 3.');
  else for (const turn of chronicle.turns) result(logOf(chronicle, turn).join('\n'));
}
