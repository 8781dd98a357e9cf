import type { ReportedTurningPoint } from '../view/report.ts';
import { extract } from './extracts.ts';
import type { Edition, Month } from './types.ts';
import { say } from './words/say.ts';

const TURNING_TYPES = {
  fall: 'Fall',
  death: 'Death',
  climax: 'Climax',
  capture: 'Capture',
  casualty: 'Casualty',
  conquest: 'Conquest',
} as const;

export const turningTypes = (
  wording: Pick<Edition, 'words'>,
  { types }: ReportedTurningPoint,
): string[] => types.map((type) => say(wording, TURNING_TYPES[type]));

const turningPointsAhead = extract('turning points', ({ months }, turn: number) => {
  const ahead = months.find((month) => month.turn === turn && month.state === 'ahead');
  return [...(ahead?.report?.turningPoints ?? [])];
});

/** Those of the month after this one, while players have not reached it. */
export function turningPointsAfter(edition: Edition, { turn }: Month): ReportedTurningPoint[] {
  return turningPointsAhead(edition, turn + 1);
}

/** All that players have not reached, the soonest first. */
export function turningPointsToCome({ months }: Edition): ReportedTurningPoint[] {
  return months.flatMap(
    ({ state, report }) =>
      report?.turningPoints.filter(({ toCome }) => toCome || state === 'ahead') ?? [],
  );
}
