// Goals, feuds and turning points, as lines for the terminal.
import { nameOf } from '../lib/chronicle/log-words.ts';
import type { GoalStatus, PlotStatus } from '../lib/chronicle/plot-status.ts';
import type { TurningPoint } from '../lib/chronicle/turning-points.ts';
import type { Chronicle } from '../lib/chronicle/types.ts';
import type { Coming } from '../lib/edition/coming.ts';
import { midSentence } from '../rules/english.ts';

/** A heading over its lines, or nothing if there are none. */
export const block = (heading: string, lines: readonly string[]): string[] =>
  lines.length > 0 ? ['', heading, ...lines] : [];

export function turningPointLines(
  { campaign }: Chronicle,
  points: readonly TurningPoint[],
): string[] {
  const files = [...new Set(points.flatMap(({ veto }) => veto?.file ?? []))];
  const where = files.length > 1 ? 'its turn’s file' : files[0];
  const how = where ? `. To stop one, put its line in ${where}; ids can share the brackets` : '';
  return block(
    `Turning points${how}:`,
    points.flatMap(({ day, types, summary, effects, veto }) => [
      `  !! ${campaign.calendar.format(day)}  ${types.join(', ').toUpperCase()}: ${summary}`,
      ...(effects.length > 0 ? [`       ${effects.join(' ')}`] : []),
      ...(veto ? [`       ${veto.line}${files.length > 1 ? `  # in ${veto.file}` : ''}`] : []),
    ]),
  );
}

export function gaugeOf({ status, standing, filled, clock }: GoalStatus): string {
  if (status !== 'open') return status === 'achieved' ? 'done' : standing ? 'lost' : 'failed';
  return standing ? 'keeps' : `${filled}/${clock}`;
}

function goalLines({ campaign }: Chronicle, goal: GoalStatus, readings: boolean): string[] {
  const { name, secret, pursued, reading, nextStep, lastStep } = goal;
  const read = readings && reading && reading !== name ? `  (read as: ${reading})` : '';
  const step = nextStep ? `, “${nextStep}”,` : '';
  const effects = lastStep?.effects.length ? ` If it succeeds: ${lastStep.effects.join(' ')}` : '';
  const next = lastStep
    ? `LAST STEP${step} on ${campaign.calendar.format(lastStep.day)}.${effects}`
    : pursued && nextStep && `Next: “${nextStep}”.`;
  return [
    `  ${pursued ? '>' : ' '} ${gaugeOf(goal).padEnd(6)} ${secret ? 'SECRET: ' : ''}${name}${read}`,
    ...(next ? [`           ${next}`] : []),
  ];
}

/** `readings: false` leaves out what the goals were read as. */
export function plotLines(
  chronicle: Chronicle,
  { goals, feuds }: PlotStatus,
  { readings = true } = {},
): string[] {
  const name = (id: string): string => nameOf(chronicle.entryIndex, 'factions', id);
  return [
    ...block(
      'Clocks at the end of the turn (> is the goal in hand):',
      goals.flatMap((goal, index) => [
        ...(goal.faction === goals[index - 1]?.faction ? [] : [`  ${name(goal.faction)}`]),
        ...goalLines(chronicle, goal, readings),
      ]),
    ),
    ...block(
      'Feuds:',
      feuds.map(({ sides: [one, other], stake, ahead, secret }) => {
        const lead = ahead ? ` Ahead: ${midSentence(name(ahead))}.` : '';
        return `  ${secret ? 'SECRET: ' : ''}${name(one)} and ${midSentence(name(other))}, over ${stake}.${lead}`;
      }),
    ),
  ];
}

export function thenLines({ goals }: PlotStatus): string[] {
  return block(
    'What does it change? Give each of these goals a "then", or Hearsay decides:',
    goals.flatMap(({ name, wantsThen }) => {
      if (!wantsThen) return [];
      const { at, example } = wantsThen;
      const place = [at.file, at.line].filter(Boolean).join(':');
      return [`  ${place}  “${name}”`, ...(example ? [`       ${example}`] : [])];
    }),
  );
}

/** The part of `simulate` and `forecast` that looks past what players have reached. */
export function comingLines(chronicle: Chronicle, coming: Coming): string[] {
  const points = turningPointLines(chronicle, coming.turningPoints);
  return [
    `Still to come, to the end of turn ${coming.turn}, as the dice stand:`,
    ...(points.length > 0 ? points : ['  No climax, fall, capture or death.']),
    ...thenLines(coming),
  ];
}
