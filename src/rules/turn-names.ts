import type { Calendar, Day } from './calendar.ts';

const spaced = (parts: readonly string[]): string => parts.filter(Boolean).join(' ');

/** Day, month and year. The day is blank unless it is `exact`, and in a festival of one day. */
function partsOf(calendar: Calendar, day: Day, exact: boolean): string[] {
  const date = calendar.dateOf(day);
  const numbered = exact && calendar.daysIn(date.year, date.month) > 1;
  return [numbered ? String(date.day) : '', calendar.monthName(date.month), String(date.year)];
}

/** Whether a turn is counted in months, and has all of each. */
function hasWholeMonths(calendar: Calendar, turn: number): boolean {
  const pace = calendar.paceOf(turn);
  const { first } = calendar.spanOf(turn);
  const opensMonth = calendar.monthSpan(calendar.monthNumber(first)).first === first;
  return opensMonth && (pace === 'month' || pace === 'season');
}

function lastPartsOf(calendar: Calendar, turn: number): string[] {
  const { last } = calendar.spanOf(turn);
  return hasWholeMonths(calendar, turn)
    ? partsOf(calendar, calendar.monthSpan(calendar.monthNumber(last)).first, false)
    : partsOf(calendar, last, true);
}

/** A turn's name up to its last year, and that year. */
export function turnDates(calendar: Calendar, turn: number): { dates: string; year: string } {
  const { first } = calendar.spanOf(turn);
  const exact = !hasWholeMonths(calendar, turn);
  const [from, to] = [partsOf(calendar, first, exact), lastPartsOf(calendar, turn)];
  const differing = from.findLastIndex((part, index) => part !== to[index]);
  const tight = differing === 0 || (!exact && differing === 1);
  const ends = [spaced(from.slice(0, differing + 1)), spaced(to.slice(0, 2))];
  return { dates: ends.filter(Boolean).join(tight ? '–' : ' – '), year: to[2] ?? '' };
}

/** "March 412", "March–May 412", "8–14 March 412" or "29 March – 4 April 412". */
export function turnName(calendar: Calendar, turn: number): string {
  const { dates, year } = turnDates(calendar, turn);
  return `${dates} ${year}`;
}

/** For a chart's axis: the turn's last day, as "14 March", or its last month. */
export function turnLabel(calendar: Calendar, turn: number): string {
  const parts = lastPartsOf(calendar, turn);
  return spaced(parts.slice(0, 2));
}
