import type { Context } from '../system.ts';
import { USUAL_LENGTHS } from './schemas.ts';
import type { Agendas } from './types.ts';

/** The days that a new action takes. The usual ones follow the pace; the GM's own are as written. */
export function actionLengths({ options, calendar }: Context<Agendas>): typeof USUAL_LENGTHS {
  const { shortest, longest } = options;
  const usual = shortest === USUAL_LENGTHS.shortest && longest === USUAL_LENGTHS.longest;
  return usual
    ? { shortest: calendar.pacedDays(shortest), longest: calendar.pacedDays(longest) }
    : options;
}
