import { upperFirst } from '../../../rules/english.ts';
import type { Period } from '../../../rules/pace.ts';
import type { Word } from './say.ts';

type Wordings = Readonly<Record<Exclude<Period, 'month'>, string>>;

/** The same text with a week or a season for its month. Other turns have no name in the world. */
function worded(word: Word, days: string): [Word, Wordings] {
  const as = (noun: string): string =>
    word.replace(/([Mm])onth/g, (_, first) => (first === 'M' ? upperFirst(noun) : noun));
  return [word, { week: as('week'), season: as('season'), days }];
}

/** The interface texts that name the length of a turn. Each is known by its monthly wording. */
export const PERIOD_WORDS: ReadonlyMap<Word, Wordings> = new Map([
  worded('A Quiet Month', 'Quiet Days'),
  worded('Month', 'Dates'),
  worded('Month by Month', 'Issue by Issue'),
  worded('Nothing happened this month.', 'Nothing happened this turn.'),
  worded('Other months', 'Other issues'),
  worded(
    'Players have not seen this month. Your next orders can still change it.',
    'Players have not seen this turn. Your next orders can still change it.',
  ),
  worded('The Month Ahead', 'The Days Ahead'),
  worded('The month so far', 'The news so far'),
  worded(
    '{runs} possible futures of {turns} months, if the party does nothing.',
    '{runs} possible futures of {turns} turns, if the party does nothing.',
  ),
]);
