import type { Calendar, Day, Span } from './calendar.ts';

/** How long a turn lasts. A number is so many days. */
export type Pace = 'month' | 'week' | 'season' | 'session' | number;

/** What a turn is called. One of a session, or of so many days, is just "days". */
export type Period = 'month' | 'week' | 'season' | 'days';

/** A turn whose length does not follow from the campaign's pace alone. */
export interface SetTurn {
  readonly pace: Pace;
  /** Counts only for a session. */
  readonly last?: Day | undefined;
}

export interface Pacing {
  readonly pace: Pace;
  /** By turn: those that are locked, and the sessions whose last day the GM has given. */
  readonly set: Readonly<Record<number, SetTurn>>;
}

export const MONTHLY: Pacing = { pace: 'month', set: {} };

/** The week of a calendar that has none. */
const PLAIN_WEEK = 7;
const SEASONS_A_YEAR = 4;
/** Far past the longest campaign. Every later day counts as this turn's. */
const FARTHEST_TURN = 5000;
/** However short the turns, work takes at least this share of its usual time. */
const QUICKEST = 0.5;

export function periodOf(pace: Pace): Period {
  return typeof pace === 'number' || pace === 'session' ? 'days' : pace;
}

/** The period that all turns up to this one share, or else "days". */
export function periodThrough(calendar: Calendar, turn: number): Period {
  const periods = Array.from({ length: turn }, (_, index) => periodOf(calendar.paceOf(index + 1)));
  return periods.reduce((shared, period) => (period === shared ? shared : 'days'));
}

/** The days of each turn. Each begins the day after the one before it, whatever their paces. */
export class TurnSpans {
  private readonly calendar: Calendar;
  private readonly pacing: Pacing;
  private readonly spans: Span[] = [];

  constructor(calendar: Calendar, pacing: Pacing) {
    this.calendar = calendar;
    this.pacing = pacing;
  }

  paceOf(turn: number): Pace {
    return this.pacing.set[turn]?.pace ?? this.pacing.pace;
  }

  /** Turn 0 and those before it are the months before play. */
  spanOf(turn: number): Span {
    if (turn < 1) return this.calendar.monthSpan(turn);
    while (this.spans.length < turn) {
      const first = (this.spans.at(-1)?.last ?? this.firstDay() - 1) + 1;
      this.spans.push({ first, last: this.lastDay(this.spans.length + 1, first) });
    }
    return this.spans[turn - 1] as Span;
  }

  turnOf(day: Day): number {
    if (day < this.spanOf(1).first) return Math.min(0, this.calendar.monthNumber(day));
    let [low, high] = [1, 1];
    while (high < FARTHEST_TURN && this.spanOf(high).last < day)
      high = Math.min(FARTHEST_TURN, high * 2);
    while (low < high) {
      const middle = Math.floor((low + high) / 2);
      if (this.spanOf(middle).last < day) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  /**
   * The share of its usual days that work takes. Short turns quicken it, so that each has news,
   * but by less than they are shorter, so that a great deed still takes many of them.
   */
  tempo(): number {
    const { pace } = this.pacing;
    if (pace === 'month' || pace === 'season') return 1;
    const days = typeof pace === 'number' ? pace : this.week();
    return Math.min(1, Math.max(QUICKEST, Math.sqrt(days / 30)));
  }

  private week(): number {
    return this.calendar.shape.weekdays.length || PLAIN_WEEK;
  }

  private firstDay(): Day {
    const { day = 1 } = this.calendar.shape.start;
    const byMonths = ['month', 'season'].includes(periodOf(this.paceOf(1)));
    return this.calendar.monthSpan(1).first + (byMonths ? 0 : day - 1);
  }

  private lastDay(turn: number, first: Day): Day {
    const pace = this.paceOf(turn);
    if (typeof pace === 'number') return first + pace - 1;
    if (pace === 'week') return this.weekEnd(first);
    if (pace === 'session') return this.pacing.set[turn]?.last ?? this.weekEnd(first);
    const monthsBy = (seasons: number): number =>
      Math.floor((seasons * this.calendar.monthsAYear) / SEASONS_A_YEAR);
    const months = pace === 'month' ? 1 : Math.max(1, monthsBy(turn) - monthsBy(turn - 1));
    const number = this.calendar.monthNumber(first);
    const month = this.calendar.monthSpan(number);
    // After a change of pace, a month's last few days are too little to count as one.
    const stub = first > month.first && month.last - first + 1 < PLAIN_WEEK;
    return this.calendar.monthSpan(number + months - (stub ? 0 : 1)).last;
  }

  /** Festival days stand outside the week, and share a turn with the day before them. */
  private weekEnd(first: Day): Day {
    let day = first;
    for (let left = this.week(); left > 0; day++) if (!this.calendar.isFestival(day)) left--;
    while (this.calendar.isFestival(day)) day++;
    return day - 1;
  }
}
