import { Calendar } from '../../../rules/calendar.ts';
import type {
  CalendarDate,
  CalendarShape,
  LeapRule,
  CalendarMonth,
} from '../../../rules/calendar.ts';
import { longest } from '../../campaign/dates.ts';
import { nameKey } from '../../campaign/directory.ts';
import type { Account } from '../account.ts';
import type { Export, LeapDay } from './export.ts';

/** One of our months, and the export's month that it is cut from. */
interface Part extends CalendarMonth {
  readonly timespan: number;
  /** A day outside the week that takes no number of its month. */
  readonly unnumbered?: boolean;
}

const MOST_LEAP_DAYS = 100;

const modulo = (value: number, base: number): number => ((value % base) + base) % base;

/** The largest step decides, and one with a `+` takes no notice of the offset. */
function leapRuleOf({ interval, offset }: LeapDay): LeapRule {
  const size = (step: string): number => Number(step.replace(/\D/g, ''));
  const steps = interval
    .split(',')
    .filter(size)
    .sort((a, b) => size(b) - size(a));
  const every = steps.map((step) => `${step.includes('!') ? '!' : ''}${size(step)}`).join(',');
  return {
    every: every || '1',
    days: 1,
    offset: steps.every((step) => step.includes('+')) ? 0 : offset,
  };
}

function lengthened(part: Part, rule: LeapRule): Part {
  if (rule.every === '1') return { ...part, days: part.days + rule.days };
  const twin = part.leap.find(
    ({ every, offset }) => every === rule.every && offset === rule.offset,
  );
  const others = part.leap.filter((other) => other !== twin);
  return { ...part, leap: [...others, { ...rule, days: rule.days + (twin?.days ?? 0) }] };
}

/**
 * Numbered days that open a calendar's only month, before its week begins. They stay in the month,
 * so that every later date keeps both its number and its weekday.
 */
function openingDays({ static_data: { year_data } }: Export): LeapDay[] {
  if (year_data.overflow || year_data.timespans.length > 1) return [];
  return year_data.leap_days.filter(
    (leap) =>
      leap.intercalary && !leap.not_numbered && leap.day === 0 && leapRuleOf(leap).every === '1',
  );
}

function partsOf({ static_data: { year_data } }: Export, opening: readonly LeapDay[]): Part[] {
  const names = new Set<string>();
  return year_data.timespans
    .flatMap(({ name, type, length, interval, offset }, timespan) => {
      const festival = type === 'intercalary' || interval > 1 || length === 0;
      let month: Part = {
        name: name || `Month ${timespan + 1}`,
        days: 0,
        festival,
        leap: [],
        timespan,
      };
      const always = { every: String(Math.max(1, interval)), days: length, offset };
      for (let rest = length; rest > 0 && interval > 1; rest -= MOST_LEAP_DAYS)
        month = {
          ...month,
          leap: [...month.leap, { ...always, days: Math.min(rest, MOST_LEAP_DAYS) }],
        };
      if (interval <= 1) month = { ...month, days: length };
      const [before, after]: [Part[], Part[]] = [[], []];
      for (const leap of year_data.leap_days.filter((day) => day.timespan === timespan)) {
        const own = leapRuleOf(leap);
        // In a month that itself leaps, a leap day counts that month's visits.
        const every = own.every.replace(/\d+/g, (step) => String(Number(step) * interval));
        const rule =
          interval > 1 ? { every, days: 1, offset: offset + own.offset * interval } : own;
        if (!leap.intercalary || opening.includes(leap)) month = lengthened(month, rule);
        else {
          const day = {
            name: leap.name || 'Leap Day',
            days: 0,
            festival: true,
            leap: [],
            timespan,
          };
          (leap.day === 0 ? before : after).push(
            lengthened({ ...day, unnumbered: leap.not_numbered }, rule),
          );
        }
      }
      return [...before, month, ...after];
    })
    .map((part) => {
      let { name } = part;
      for (let number = 2; names.has(nameKey(name)); number++) name = `${part.name} (${number})`;
      names.add(nameKey(name));
      return { ...part, name };
    });
}

/** An export's year, in our terms. */
export class Year {
  readonly calendar: Calendar;
  readonly openingDays: readonly LeapDay[];
  private readonly parts: readonly Part[];
  private readonly source: Export;

  constructor(source: Export) {
    const { year_data, settings } = source.static_data;
    const { year, timespan } = source.dynamic_data;
    this.source = source;
    this.openingDays = openingDays(source);
    const months = (this.parts = partsOf(source, this.openingDays));
    const turns = months.flatMap((part, index) => (part.festival ? [] : [index]));
    const [first = 0] = turns;
    const week = year_data.global_week.map((name, index) => name || `Day ${index + 1}`);
    const shape: CalendarShape = {
      months,
      weekdays: week.map(
        (_, index) => week[modulo(index - this.openingDays.length, week.length)] ?? '',
      ),
      firstWeekday: 0,
      weekRestarts: !year_data.overflow,
      yearZero: settings.year_zero_exists || year === 0,
      start: {
        year,
        month: turns.findLast((index) => (months[index]?.timespan ?? 0) <= timespan) ?? first,
      },
    };
    // The export names the weekday on which its count begins, which may be in year 0.
    const numbered = new Calendar({ ...shape, weekdays: week.map((_, index) => String(index)) });
    const atOrigin = Number(
      numbered.weekdayOf(numbered.dayOf({ year: this.firstYear, month: first, day: 1 })),
    );
    this.calendar = new Calendar({
      ...shape,
      firstWeekday: modulo(year_data.first_day - 1 - atOrigin, week.length || 1),
    });
  }

  private get firstYear(): number {
    return this.source.static_data.settings.year_zero_exists ? 0 : 1;
  }

  /** Our date for the export's. Without a year, every leap day is taken to be there. */
  dateOf(
    timespan: number,
    day: number,
    year: number | null,
    counting: 'numbers' | 'days' = 'numbers',
  ): Omit<CalendarDate, 'year'> | null {
    let rest = day;
    for (const [month, part] of this.parts.entries()) {
      if (part.timespan !== timespan || (part.unnumbered && counting === 'numbers')) continue;
      const days =
        year === null ? longest(this.calendar, month) : this.calendar.daysIn(year, month);
      if (rest >= 1 && rest <= days) return { month, day: rest };
      rest -= days;
    }
    return null;
  }

  /** Holds our count of days against the export's own, and tells what our calendars lack. */
  recount(account: Account): void {
    const { dynamic_data, static_data } = this.source;
    const { year, timespan, day, epoch } = dynamic_data;
    const { calendar } = this;
    const days = (['numbers', 'days'] as const).flatMap((counting) => {
      const date = this.dateOf(timespan, day, year, counting);
      return date ? [calendar.dayOf({ ...date, year })] : [];
    });
    const counted = days.map(
      (one) => one - calendar.dayOf({ year: this.firstYear, month: 0, day: 1 }),
    );
    const today = days[counted.indexOf(epoch ?? NaN)];
    if (today !== undefined)
      account.tell(
        'came',
        `The export's date, ${calendar.format(today)}, agrees with its own day count`,
      );
    else if (typeof epoch === 'number')
      account.tell(
        'look',
        `The export counts ${epoch} days up to its current date, and Hearsay ${counted[0] ?? 'finds no such date'}. Weekdays and spans of time may differ`,
      );
    const { timespans, leap_days } = static_data.year_data;
    for (const { name, type, interval, week } of timespans) {
      if (week.length > 0) account.tell('left', 'Weeks of their own, in', name);
      if (interval > 1 && type !== 'intercalary')
        account.tell(
          'look',
          'Months that come only in some years are festivals here, outside the week',
          name,
        );
    }
    for (const leap of leap_days) {
      const { name, interval, day } = leap;
      if (leap.adds_week_day) account.tell('left', 'The added weekday of', name);
      if (
        leap.offset !== 0 &&
        interval.includes('+') &&
        !interval.split(',').every((step) => step.includes('+'))
      )
        account.tell('left', 'The steps that ignore the offset, in the leap rule of', name);
      if (!leap.intercalary) continue;
      if (this.openingDays.includes(leap))
        account.tell('look', 'Days that keep their number, and so have a weekday here', name);
      else if (day === 0 && !leap.not_numbered)
        account.tell(
          'look',
          'Festivals before their month, whose days are numbered from 1 after them',
          name,
        );
      else if (day > 0 && day < (timespans[leap.timespan]?.length ?? 0))
        account.tell('look', 'Moved from the middle of their month to its end', name);
    }
  }
}
