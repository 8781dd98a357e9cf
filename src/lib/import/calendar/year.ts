import { Calendar } from '../../../rules/calendar.ts';
import type {
  CalendarDate,
  CalendarShape,
  LeapRule,
  CalendarMonth,
} from '../../../rules/calendar.ts';
import { longest } from '../../campaign/dates.ts';
import { nameKey } from '../../campaign/directory.ts';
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

/** One rule for each leap year of a cycle. */
function leapRulesOf(leap: LeapDay): LeapRule[] {
  if (!leap.cyclic_interval) return [leapRuleOf(leap)];
  const length = Math.max(1, leap.offset);
  const years = (leap.interval.match(/\d+/g) ?? []).map((year) => Number(year) % length);
  return [...new Set(years)].map((offset) => ({ every: String(length), days: 1, offset }));
}

/**
 * In a month that itself leaps, a leap day counts that month's visits, as years are counted: from
 * 0 if there is a year zero, and otherwise from 1.
 */
function byVisits(
  { every, days, offset: visit }: LeapRule,
  { interval, offset }: { interval: number; offset: number },
  yearZero: boolean,
): LeapRule {
  const phase = modulo(offset, interval);
  const visitZero = yearZero || phase === 0 ? phase : phase - interval;
  return {
    every: every.replace(/\d+/g, (step) => String(Number(step) * interval)),
    days,
    offset: visitZero + visit * interval,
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
      leap.intercalary &&
      !leap.not_numbered &&
      leap.day === 0 &&
      leapRulesOf(leap)[0]?.every === '1',
  );
}

function partsOf(
  { static_data: { year_data, settings } }: Export,
  opening: readonly LeapDay[],
): Part[] {
  const names = new Set<string>();
  return year_data.timespans
    .flatMap(({ name, type, length, interval, offset }, timespan) => {
      const festival = type === 'intercalary' || interval > 1 || length === 0;
      const empty = { days: 0, festival: true, leap: [], timespan };
      let month: Part = { ...empty, name: name || `Month ${timespan + 1}`, festival };
      const always = { every: String(Math.max(1, interval)), days: length, offset };
      for (let rest = length; rest > 0 && interval > 1; rest -= MOST_LEAP_DAYS)
        month = {
          ...month,
          leap: [...month.leap, { ...always, days: Math.min(rest, MOST_LEAP_DAYS) }],
        };
      if (interval <= 1) month = { ...month, days: length };
      const [before, after]: [Part[], Part[]] = [[], []];
      for (const leap of year_data.leap_days.filter((day) => day.timespan === timespan)) {
        const rules = leapRulesOf(leap).map((rule) =>
          interval > 1 ? byVisits(rule, { interval, offset }, settings.year_zero_exists) : rule,
        );
        const day = { ...empty, name: leap.name || 'Leap Day', unnumbered: leap.not_numbered };
        if (!leap.intercalary || opening.includes(leap)) month = rules.reduce(lengthened, month);
        else (leap.day === 0 ? before : after).push(rules.reduce(lengthened, day));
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
export class ExportedYear {
  readonly calendar: Calendar;
  readonly openingDays: readonly LeapDay[];
  private readonly parts: readonly Part[];
  /** The year in which the export's count of days begins. */
  readonly firstYear: number;

  constructor(source: Export) {
    const { year_data, settings } = source.static_data;
    const { year, timespan } = source.dynamic_data;
    this.firstYear = settings.year_zero_exists ? 0 : 1;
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
}
