import {
  MAX_YEAR,
  type Calendar,
  type CalendarDate,
  type Day,
  type Span,
} from '../../rules/calendar.ts';
import { listed } from '../../rules/english.ts';
import { nameKey } from './directory.ts';
import { figure } from './limits.ts';
import { didYouMean, quoted } from './suggest.ts';

/** As much of a date as the GM gave. */
export type DateParts = Partial<CalendarDate>;
export type Dated<Value> = Value | { readonly fault: string };

const spaced = (text: string): string =>
  ` ${nameKey(text)
    .replace(/[,.\s]+/g, ' ')
    .trim()} `;

function example(calendar: Calendar): string {
  return calendar.format(calendar.spanOf(1).first);
}

export function noSuchMonth(calendar: Calendar, typed: string): string {
  const names = calendar.shape.months.map(({ name }) => name);
  const advice = didYouMean(typed, names, `The months are ${listed(names, 'and')}.`);
  return `There is no month called ${quoted(typed)}. ${advice}`;
}

/** The month that a text names, in full or by its first letters, and the words on each side. */
function splitAtMonth(calendar: Calendar, text: string): { month: number; sides: string[] } | null {
  const names = calendar.shape.months.map(({ name }) => spaced(name));
  const [whole] = names.filter((name) => text.includes(name)).sort((a, b) => b.length - a.length);
  const short = / (?!the )\p{L}{3,}(?= )/u.exec(text)?.[0];
  const begun = names.filter((name) => short && name.startsWith(short));
  const name = whole ?? (begun.length === 1 ? begun[0] : undefined);
  const typed = whole ?? short;
  if (!name || !typed) return null;
  const at = text.indexOf(typed);
  return { month: names.indexOf(name), sides: [text.slice(0, at), text.slice(at + typed.length)] };
}

/** A number that stands alone, or alone after a month, is read as `lone` where it can be. */
export function datePartsOf(
  calendar: Calendar,
  typed: string,
  lone: 'day' | 'year',
): Dated<DateParts> {
  const unreadable = {
    fault: `${quoted(typed)} is not a date. Write one like "${example(calendar)}".`,
  };
  const iso = /^(-?\d{3,})-(\d\d?)-(\d\d?)$/.exec(typed.trim());
  if (iso) return { year: Number(iso[1]), month: Number(iso[2]) - 1, day: Number(iso[3]) };
  const text = spaced(typed);
  const { month, sides = ['', text] } = splitAtMonth(calendar, text) ?? {};
  const weekdays = calendar.shape.weekdays.map(nameKey);
  const [before = [], after = []] = sides.map((side) =>
    side
      .split(' ')
      .filter((word) => !['', 'the', 'of', 'in', 'day', 'year', ...weekdays].includes(word)),
  );
  const strange = [...before, ...after].filter((word) => !/^-?\d+(st|nd|rd|th)?$/.test(word));
  if (strange.length > 0) {
    const name = /\p{L}{3}[\p{L}' ]*/u.exec(typed.replace(/\b(the|of)\b/gi, ''))?.[0];
    return month === undefined && name ? { fault: noSuchMonth(calendar, name) } : unreadable;
  }
  const [first, second, ...more] = [...before, ...after].map((word) => parseInt(word, 10));
  if (more.length > 0 || before.length > 1) return unreadable;
  if (month === undefined)
    return first === undefined || second !== undefined ? unreadable : { [lone]: first };
  if (first === undefined) return { month };
  if (second !== undefined) return { day: first, month, year: second };
  const isDay =
    before.length > 0 ||
    /\D$/.test(after[0] ?? '') ||
    (lone === 'day' && first <= longest(calendar, month));
  return isDay ? { day: first, month } : { month, year: first };
}

/** The days of a month in a leap year. */
export function longest(calendar: Calendar, month: number): number {
  const { days = 0, leap = [] } = calendar.shape.months[month] ?? {};
  return leap.reduce((total, rule) => total + rule.days, days);
}

export function yearFault(year: number, yearZero: boolean): string | null {
  if (year === 0 && !yearZero)
    return 'This calendar has no year 0. If it should, give it "yearZero: true".';
  return Math.abs(year) > MAX_YEAR
    ? `Years run from -${figure(MAX_YEAR)} to ${figure(MAX_YEAR)}.`
    : null;
}

export function checkedDay(calendar: Calendar, date: CalendarDate): Dated<{ day: Day }> {
  const { year, month, day } = date;
  const { months, yearZero } = calendar.shape;
  const fault = yearFault(year, yearZero);
  if (fault) return { fault };
  if (!months[month])
    return { fault: `The months run from 1 to ${months.length}, not ${month + 1}.` };
  const days = calendar.daysIn(year, month);
  if (day >= 1 && day <= days) return { day: calendar.dayOf(date) };
  const length = days === 1 ? 'one day' : `${days} days`;
  return {
    fault: `${calendar.monthName(month)} ${year} has ${length}, so there is no day ${day}.`,
  };
}

/** Whether a date in a turn file must lie in that turn, or may come after it. */
export type Reach = 'within' | 'onward';

/** Fills in a date's month and year from the day `from` on. A month that is named may have begun. */
export function nextSuchDate(calendar: Calendar, parts: DateParts, from: Day): CalendarDate {
  const now = calendar.dateOf(from);
  const { day = 1 } = parts;
  if (parts.month === undefined) {
    if (day >= now.day && !calendar.isFestival(from)) return { ...now, day };
    return { ...calendar.dateOf(calendar.monthSpan(calendar.monthNumber(from) + 1).first), day };
  }
  const nextYear = now.year === -1 && !calendar.shape.yearZero ? 1 : now.year + 1;
  const year = parts.year ?? (parts.month < now.month ? nextYear : now.year);
  return { year, month: parts.month, day };
}

/** The days of a turn that have this number in their month. Festival days are left out. */
function daysNumbered(calendar: Calendar, number: number, { first, last }: Span): Day[] {
  const days: Day[] = [];
  for (let month = calendar.monthNumber(first); month <= calendar.monthNumber(last); month++) {
    const day = calendar.monthSpan(month).first + number - 1;
    const fits = day >= first && day <= last && calendar.dateOf(day).day === number;
    if (fits) days.push(day);
  }
  return days;
}

/** A date without its year is the first such day from the turn on, or from the start of play. */
export function readDay(
  calendar: Calendar,
  typed: string,
  turn: number | null,
  reach: Reach,
): Dated<{ day: Day }> {
  const parts = datePartsOf(calendar, typed, 'day');
  if ('fault' in parts) return parts;
  if (turn === null && parts.month === undefined) {
    return { fault: `This date needs its month, as in "${example(calendar)}".` };
  }
  const span = calendar.spanOf(turn ?? 1);
  const { first, last } = span;
  const bare = parts.month === undefined ? daysNumbered(calendar, parts.day ?? 1, span) : [];
  if (bare.length > 1) {
    const days = bare.slice(0, 3).map((day) => calendar.format(day));
    return {
      fault: `In turn ${turn}, ${quoted(typed)} could be ${listed(days, 'or')}. Add its month.`,
    };
  }
  if (bare[0] !== undefined) return { day: bare[0] };
  const date = nextSuchDate(calendar, parts, first);
  const opens = calendar.dateOf(first);
  const begun = parts.day === undefined && date.month === opens.month && date.year === opens.year;
  const found = checkedDay(calendar, begun ? opens : date);
  if ('fault' in found || turn === null) return found;
  if (found.day >= first && (found.day <= last || reach === 'onward')) return found;
  return {
    fault: `Turn ${turn} runs from ${calendar.format(first)} to ${calendar.format(last)}, so ${quoted(typed)} is not in it. Change the date, or move this to the file of its own turn.`,
  };
}

export interface PastDate {
  readonly date: Day;
  readonly precision: 'day' | 'month' | 'year';
}

export function readPastDate(calendar: Calendar, typed: string): Dated<PastDate> {
  const parts = datePartsOf(calendar, typed, 'year');
  if ('fault' in parts) return parts;
  const { year, month, day } = parts;
  if (year === undefined)
    return { fault: `A date in history needs its year, as in "${example(calendar)}".` };
  const firstMonth = calendar.shape.months.findIndex(({ days }) => days > 0);
  const found = checkedDay(calendar, { year, month: month ?? firstMonth, day: day ?? 1 });
  if ('fault' in found) return found;
  return { date: found.day, precision: day ? 'day' : month === undefined ? 'year' : 'month' };
}
