import type * as z from 'zod';
import { Calendar, FAMILIAR_CALENDAR, type CalendarShape } from '../../rules/calendar.ts';
import {
  checkedDay,
  datePartsOf,
  longest,
  yearFault,
  type Dated,
  type DateParts,
} from './dates.ts';
import { nameKey } from './directory.ts';
import type { Locate, Report } from './problems.ts';
import type { calendarSchema, holidaySchema } from './schemas/calendar.ts';
import { didYouMean, quoted } from './suggest.ts';
import type { Holiday } from './types.ts';

type WrittenCalendar = z.output<typeof calendarSchema>;

function startOf(
  { year, month, day }: WrittenCalendar['start'],
  shape: CalendarShape,
): Dated<CalendarShape['start']> {
  const numbered = month !== undefined && year !== undefined && /^\d+$/.test(month);
  const parts: Dated<DateParts> = numbered
    ? { month: Number(month) - 1 }
    : month
      ? datePartsOf(new Calendar(shape), month, 'year')
      : {};
  if ('fault' in parts) return parts;
  const start = { year: year ?? parts.year ?? 1, month: parts.month ?? shape.start.month };
  const first = shape.months[start.month];
  if (!first)
    return { fault: `The months run from 1 to ${shape.months.length}, not ${start.month + 1}.` };
  if (first.festival)
    return {
      fault: `Play cannot start in ${first.name}, a festival. Start in the month before or after.`,
    };
  const fault = yearFault(start.year, shape.yearZero);
  if (fault) return { fault };
  const date = { ...start, day: day ?? parts.day ?? 1 };
  if (date.day === 1) return start;
  const found = checkedDay(new Calendar(shape), date);
  return 'fault' in found ? found : date;
}

/** Null if no dates can be read by it. */
export function calendarOf(
  written: WrittenCalendar,
  locate: Locate,
  report: Report,
): Calendar | null {
  const { months = FAMILIAR_CALENDAR.months, weekRestarts, yearZero } = written;
  const { weekdays = written.months ? [] : FAMILIAR_CALENDAR.weekdays } = written;
  const names = months.map(({ name }) => nameKey(name));
  months.forEach(({ name }, index) => {
    if (names.indexOf(nameKey(name)) === index) return;
    report(
      locate(['months', index]),
      `Two months are called ${quoted(name)}. Give each a name of its own.`,
    );
  });
  const month = months.findIndex(({ festival }) => !festival);
  if (month < 0) {
    report(locate(['months']), 'A calendar needs at least one month that is no festival.');
    return null;
  }
  const weekday = written.firstWeekday;
  const firstWeekday = weekday ? weekdays.map(nameKey).indexOf(nameKey(weekday)) : 0;
  if (weekday && firstWeekday < 0) {
    const advice = didYouMean(weekday, weekdays, 'Name one of the "weekdays".');
    report(locate(['firstWeekday']), `There is no weekday called ${quoted(weekday)}. ${advice}`);
  }
  const shape = {
    months,
    weekdays,
    firstWeekday,
    weekRestarts,
    yearZero,
    start: { year: 1, month },
  };
  const start = startOf(written.start, shape);
  if (!('fault' in start)) return new Calendar({ ...shape, start });
  report(locate(['start', 'month']), start.fault);
  return null;
}

export function holidayOf(
  { date, ...holiday }: z.output<typeof holidaySchema>,
  calendar: Calendar,
): Dated<Holiday> {
  const parts = datePartsOf(calendar, date, 'day');
  if ('fault' in parts) return parts;
  const { month, day = 1, year = null } = parts;
  if (month === undefined)
    return { fault: `A holiday needs its month, as in "1 ${calendar.monthName(0)}".` };
  const once = year === null ? null : checkedDay(calendar, { year, month, day });
  if (once && 'fault' in once) return once;
  if (day < 1 || day > longest(calendar, month))
    return { fault: `${calendar.monthName(month)} has no day ${day}.` };
  return { ...holiday, month, day, year };
}
