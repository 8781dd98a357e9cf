import type { ReportedTurningPoint } from '../view/report.ts';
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

/** Those of the month after this one, while players have not reached it. */
export function turningPointsAfter({ months }: Edition, { turn }: Month): ReportedTurningPoint[] {
  const next = months.find((month) => month.turn === turn + 1 && month.state === 'ahead');
  return [...(next?.report?.turningPoints ?? [])];
}

/** All that players have not reached, the soonest first. */
export function turningPointsToCome({ months }: Edition): ReportedTurningPoint[] {
  return months.flatMap(
    ({ state, report }) =>
      report?.turningPoints.filter(({ toCome }) => toCome || state === 'ahead') ?? [],
  );
}
