import { MONTHLY, TurnSpans, type Pace, type Pacing, type SetTurn } from './pace.ts';

/** Days since the first day of year 1, which is day 0. */
export type Day = number;

export interface LeapRule {
  /** `400,!100,4`: the first number that divides the year decides, and `!` means no. */
  readonly every: string;
  readonly days: number;
  /** Taken from the year before dividing. */
  readonly offset: number;
}

export interface CalendarMonth {
  readonly name: string;
  readonly days: number;
  /** Festival days stand outside the week, and share a turn with the month before. */
  readonly festival: boolean;
  readonly leap: readonly LeapRule[];
}

export interface CalendarShape {
  readonly months: readonly CalendarMonth[];
  readonly weekdays: readonly string[];
  /** Index of the weekday on which year 1 begins. */
  readonly firstWeekday: number;
  /** Whether each month begins the week again. */
  readonly weekRestarts: boolean;
  readonly yearZero: boolean;
  /** Where turn 1 begins: in no festival. A month or a season begins on the first, whatever `day`. */
  readonly start: Pick<CalendarDate, 'year' | 'month'> & Partial<CalendarDate>;
  /** Without it, each turn is a month. */
  readonly pacing?: Pacing;
}

export interface CalendarDate {
  readonly year: number;
  /** Counted from 0. */
  readonly month: number;
  /** Counted from 1. */
  readonly day: number;
}

export interface Span {
  readonly first: Day;
  readonly last: Day;
}

const FAMILIAR_DAYS = {
  January: 31,
  February: 28,
  March: 31,
  April: 30,
  May: 31,
  June: 30,
  July: 31,
  August: 31,
  September: 30,
  October: 31,
  November: 30,
  December: 31,
};

export const FAMILIAR_CALENDAR: CalendarShape = {
  months: Object.entries(FAMILIAR_DAYS).map(([name, days]) => ({
    name,
    days,
    festival: false,
    leap: name === 'February' ? [{ every: '400,!100,4', days: 1, offset: 0 }] : [],
  })),
  weekdays: ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'],
  firstWeekday: 0,
  weekRestarts: false,
  yearZero: false,
  start: { year: 1, month: 0 },
};

/** Years further from 1 than this are refused, since a date is found by walking the years. */
export const MAX_YEAR = 100_000;

const modulo = (value: number, base: number): number => ((value % base) + base) % base;

function leaps({ every, offset }: LeapRule, year: number): boolean {
  const deciding = every
    .split(',')
    .find((step) => modulo(year - offset, Number(step.replace('!', ''))) === 0);
  return deciding !== undefined && !deciding.includes('!');
}

/** How many days, and how many days of the week, come before a year. */
interface YearStart {
  readonly day: Day;
  readonly weekdays: number;
}

export class Calendar {
  readonly shape: CalendarShape;
  /** Indexes of the months that are no festivals. */
  private readonly plainMonths: readonly number[];
  private readonly turns: TurnSpans;
  private readonly later: YearStart[] = [{ day: 0, weekdays: 0 }];
  private readonly earlier: YearStart[] = [{ day: 0, weekdays: 0 }];
  /** Every future of a forecast asks about the same days. */
  private readonly monthCounts = new Map<Day, number>();

  constructor(shape: CalendarShape = FAMILIAR_CALENDAR) {
    this.shape = shape;
    this.plainMonths = shape.months.flatMap((month, index) => (month.festival ? [] : [index]));
    this.turns = new TurnSpans(this, shape.pacing ?? MONTHLY);
  }

  /** Festivals are not counted. */
  get monthsAYear(): number {
    return this.plainMonths.length;
  }

  /** Whether the pace is quicker than a month a turn. */
  get isHurried(): boolean {
    return this.turns.tempo() < 1;
  }

  daysIn(year: number, month: number): number {
    const { days = 0, leap = [] } = this.shape.months[month] ?? {};
    // Without a year zero, 1 BC stands where year 0 would in the leap cycle.
    const counted = this.yearsFromOne(year) + 1;
    return leap.reduce((total, rule) => total + (leaps(rule, counted) ? rule.days : 0), days);
  }

  dayOf({ year, month, day }: CalendarDate): Day {
    return this.monthStart(year, month).day + day - 1;
  }

  dateOf(day: Day): CalendarDate {
    const plainYear = this.shape.months.reduce((total, month) => total + month.days, 0);
    let years = Math.floor(day / plainYear);
    while (this.yearStart(years).day > day) years--;
    while (this.yearStart(years + 1).day <= day) years++;
    const year = this.yearAt(years);
    let rest = day - this.yearStart(years).day;
    let month = 0;
    while (rest >= this.daysIn(year, month)) rest -= this.daysIn(year, month++);
    return { year, month, day: rest + 1 };
  }

  /** Null on a festival day, and in a calendar without weeks. */
  weekdayOf(day: Day): string | null {
    const { months, weekdays, firstWeekday, weekRestarts } = this.shape;
    const date = this.dateOf(day);
    if (months[date.month]?.festival || weekdays.length === 0) return null;
    const before = weekRestarts
      ? 0
      : firstWeekday + this.monthStart(date.year, date.month).weekdays;
    return weekdays[modulo(before + date.day - 1, weekdays.length)] ?? null;
  }

  monthName(month: number): string {
    return this.shape.months[month]?.name ?? '';
  }

  /** "9 Frost 412", or "Lantern Eve 412" for a festival of one day. */
  format(day: Day): string {
    const date = this.dateOf(day);
    const whole = this.daysIn(date.year, date.month) === 1;
    return `${whole ? '' : `${date.day} `}${this.monthName(date.month)} ${date.year}`;
  }

  isFestival(day: Day): boolean {
    return this.shape.months[this.dateOf(day).month]?.festival ?? false;
  }

  /** Month 1 is the one in which play begins. Festival days count with the month before. */
  monthNumber(day: Day): number {
    const { start } = this.shape;
    const date = this.dateOf(day);
    const years = this.yearsFromOne(date.year) - this.yearsFromOne(start.year);
    const begun = this.plainMonths.filter((month) => month <= date.month).length;
    return years * this.monthsAYear + begun - this.plainMonths.indexOf(start.month);
  }

  monthSpan(number: number): Span {
    return { first: this.monthBegins(number), last: this.monthBegins(number + 1) - 1 };
  }

  /** The months, whole and in part, from the first month of play to the dawn of a day. */
  monthsBefore(day: Day): number {
    const known = this.monthCounts.get(day);
    if (known !== undefined) return known;
    const number = this.monthNumber(day);
    const { first, last } = this.monthSpan(number);
    const months = number - 1 + (day - first) / (last - first + 1);
    this.monthCounts.set(day, months);
    return months;
  }

  spanOf(turn: number): Span {
    return this.turns.spanOf(turn);
  }

  turnOf(day: Day): number {
    return this.turns.turnOf(day);
  }

  paceOf(turn: number): Pace {
    return this.turns.paceOf(turn);
  }

  /** The same calendar, with the length of some turns set. */
  withTurns(turns: Readonly<Record<number, SetTurn>>): Calendar {
    const { pace, set } = this.shape.pacing ?? MONTHLY;
    return new Calendar({ ...this.shape, pacing: { pace, set: { ...set, ...turns } } });
  }

  /** How long work takes at this pace, given its days at a month a turn. */
  pacedDays(days: number): number {
    return Math.max(1, Math.round(days * this.turns.tempo()));
  }

  /** The chance of a thing in this turn, given its chance in a month at a month a turn. */
  pacedChance(turn: number, chance: number): number {
    const { first, last } = this.spanOf(turn);
    const months = (this.monthsBefore(last + 1) - this.monthsBefore(first)) / this.turns.tempo();
    return months === 1 || chance >= 1 ? chance : 1 - (1 - chance) ** months;
  }

  private monthBegins(number: number): Day {
    const { start } = this.shape;
    const position = this.plainMonths.indexOf(start.month) + number - 1;
    const years = this.yearsFromOne(start.year) + Math.floor(position / this.monthsAYear);
    const month = this.plainMonths[modulo(position, this.monthsAYear)] ?? 0;
    return this.dayOf({ year: this.yearAt(years), month, day: 1 });
  }

  private yearsFromOne(year: number): number {
    return year < 0 && !this.shape.yearZero ? year : year - 1;
  }

  private yearAt(yearsFromOne: number): number {
    return yearsFromOne < 0 && !this.shape.yearZero ? yearsFromOne : yearsFromOne + 1;
  }

  private advance(from: YearStart, year: number, months: number, direction: 1 | -1): YearStart {
    let { day, weekdays } = from;
    for (let month = 0; month < months; month++) {
      const days = this.daysIn(year, month) * direction;
      day += days;
      if (!this.shape.months[month]?.festival) weekdays += days;
    }
    return { day, weekdays };
  }

  private monthStart(year: number, month: number): YearStart {
    return this.advance(this.yearStart(this.yearsFromOne(year)), year, month, 1);
  }

  private yearStart(yearsFromOne: number): YearStart {
    const direction = yearsFromOne < 0 ? -1 : 1;
    const known = direction < 0 ? this.earlier : this.later;
    while (known.length <= Math.abs(yearsFromOne)) {
      const crossed = this.yearAt(direction < 0 ? -known.length : known.length - 1);
      known.push(
        this.advance(known.at(-1) as YearStart, crossed, this.shape.months.length, direction),
      );
    }
    return known[Math.abs(yearsFromOne)] as YearStart;
  }
}
