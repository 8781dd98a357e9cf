import type { Calendar, Day } from '../../view/index.ts';
import type { PhraseIndex } from '../phrases/phrase-index.ts';
import { flag, keyed, number, passage, words, type Fact, type Facts, type Maybe } from './facts.ts';
import type { Passage } from './tokens.ts';
import { Writer } from './writer.ts';

/** A day that is no further off than this is "within days". */
const DAYS_OFF = 9;

/** Words for days. They go by the calendar, and never by how long a turn is. */
export class DateWords {
  private readonly phrases: PhraseIndex;
  private readonly calendar: Calendar;

  constructor(phrases: PhraseIndex, calendar: Calendar) {
    this.phrases = phrases;
    this.calendar = calendar;
  }

  facts(day: Day): Facts {
    const { calendar } = this;
    const date = calendar.dateOf(day);
    const { months } = calendar.shape;
    const following = [...months.keys(), ...months.keys()].slice(date.month + 1);
    return {
      day: number(this.phrases, date.day),
      month: this.monthName(date.month),
      festival: flag(months[date.month]?.festival),
      year: words(String(date.year)),
      weekday: () => words(calendar.weekdayOf(day)),
      'one-day': flag(calendar.daysIn(date.year, date.month) === 1),
      'next-month': () => this.monthName(following.find((each) => !months[each]?.festival) ?? 0),
    };
  }

  /** "on the ninth of Frost" */
  on(day: Day, thisWeek = false): Fact {
    const say = (): Passage => {
      const writer = this.writer({ ...this.facts(day), 'this-week': flag(thisWeek) });
      const full = writer.write('on') ?? [];
      const [again, same] = [writer.write('on-again') ?? full, writer.write('on-same') ?? full];
      const month = day - this.calendar.dateOf(day).day + 1;
      return [{ type: 'date', day, month, full, again, same }];
    };
    return { say };
  }

  /** "the ninth of Frost", to follow "by". */
  date(day: Day, today: Day): Fact {
    const near = this.calendar.dateOf(day).month === this.calendar.dateOf(today).month;
    const facts = {
      ...this.facts(day),
      'same-month': flag(near),
      soon: flag(day - today <= DAYS_OFF),
    };
    const roughly = (): Maybe => passage(this.writer(facts).write('roughly'));
    const month = near ? undefined : this.facts(day).month;
    return { say: () => this.writer(facts).write('due') ?? [], fields: { month, roughly } };
  }

  /** "in Frost", as seen from a later day. */
  ago(day: Day, today: Day): Passage {
    return this.lookingBack(day, today).write('ago') ?? [];
  }

  /** "Frost", to follow "since". Unknown while it is still that month. */
  since(day: Day, today: Day): Maybe {
    return keyed(passage(this.lookingBack(day, today).write('since')), `since ${day}`);
  }

  private lookingBack(day: Day, today: Day): Writer {
    const { calendar } = this;
    const [then, now] = [calendar.dateOf(day), calendar.dateOf(today)];
    const { length } = calendar.shape.months;
    const months = (now.year - then.year) * length + now.month - then.month;
    // Just after the new year, a month's name alone is still clear.
    const near = then.year === now.year || 2 * months <= length;
    return this.writer({
      ...this.facts(day),
      'same-day': flag(day === today),
      'same-month': flag(months === 0),
      'last-month': flag(months === 1),
      'same-year': flag(near),
      'last-year': flag(!near && then.year === now.year - 1),
      months: months > 1 ? number(this.phrases, months) : undefined,
    });
  }

  /** "The Eclipse" is "the Eclipse" within a sentence. */
  private monthName(month: number): Maybe {
    const name = this.calendar.monthName(month);
    const the = `${this.phrases.word('grammar.the')} `;
    return words(name.toLowerCase().startsWith(the) ? the + name.slice(the.length) : name);
  }

  private writer(facts: Facts): Writer {
    return new Writer(this.phrases, { branches: ['date'], facts, seed: '', round: 0 });
  }
}
