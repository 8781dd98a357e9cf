import * as z from 'zod';
import type { Pace } from '../../../rules/pace.ts';
import { figure, LIMITS } from '../limits.ts';
import { verbatim } from './fields.ts';

const COUNTED =
  /^(?:(?:an?|one|1|each|every|per) ?)?(?:game )?(month|week|season|session)(?:s|ly|al)?$/;
const OTHER_WORDS = new Map<string, Pace>([
  ['day', 1],
  ['daily', 1],
  ['tenday', 10],
  ['fortnight', 14],
  ['fortnightly', 14],
  ['quarter', 'season'],
  ['quarterly', 'season'],
]);

/** Null if the words name no pace. */
export function paceIn(typed: string): Pace | null {
  const text = typed
    .toLowerCase()
    .replace(/[\s_]+|(?<=\d)-/g, ' ')
    .trim();
  const days = Number(/^(?:every )?(\d+) ?days?$/.exec(text)?.[1]);
  if (days >= 1 && days <= LIMITS.turnDays) return days;
  const named = COUNTED.exec(text)?.[1] as Pace | undefined;
  return named ?? OTHER_WORDS.get(text.replace(/^(?:an?|one) /, '')) ?? null;
}

export const paceField = verbatim.transform((typed, context): Pace => {
  const pace = paceIn(typed);
  if (pace !== null) return pace;
  const message = /^\d+$/.test(typed)
    ? `"turn" is how long a turn lasts, as in "turn: ${typed} days". For how many are played, write "turns: ${typed}".`
    : `"turn" is month, week, season, session, or from 1 to ${figure(LIMITS.turnDays)} days, as in "turn: 14 days".`;
  context.addIssue({ code: 'custom', message });
  return z.NEVER;
});
