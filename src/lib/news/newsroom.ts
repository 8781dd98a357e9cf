import type { Day, Dice, KnownEvent, KnownPast, KnownWorld, Noun, View } from '../view/index.ts';
import { Archive, sharesAName, STRANGERS, type Filed } from './archive.ts';
import { markOf, type Shelf } from './phrases/shelf.ts';
import {
  Cast,
  flag,
  isPeopled,
  number,
  thing,
  verbatim,
  words,
  type Fact,
  type Facts,
} from './words/facts.ts';
import { Pen } from './words/pen.ts';
import type { Passage } from './words/tokens.ts';
import { VERB_LISTS } from './words/typesetter.ts';
import { Wear } from './words/wear.ts';

/** One piece of writing in hand. */
export interface Job {
  /** Keeps its dice apart from every other job's. */
  readonly key: string;
  readonly day: Day;
  readonly wear: Wear;
}

/** What every desk draws on: the view, the phrases, and the memory of earlier months. */
export class Newsroom {
  readonly view: View;
  readonly shelf: Shelf;
  readonly archive: Archive;
  private readonly days = new Map<Day, Facts>();

  constructor(view: View, shelf: Shelf) {
    this.view = view;
    this.shelf = shelf;
    this.archive = new Archive(view, shelf);
  }

  /** Each desk keeps its own count within a month, so that a new story leaves the others alone. */
  freshStock(): Wear {
    return new Wear(this.archive.wear);
  }

  dice(key: string, purpose: string): Dice {
    return this.view.dice(['news', key, purpose]);
  }

  cast(key: string, moment: KnownWorld, sides: readonly (Noun | null)[] = []): Cast {
    return new Cast(this.shelf, moment, (purpose) => this.dice(key, purpose), sides);
  }

  pen(job: Job, branch: string, facts: Facts): Pen {
    const when: Fact = {
      say: () => {
        const pen = this.datePen(job, job.day);
        const tokens = pen.write('on') ?? [];
        const [again, same] = [pen.write('on-again') ?? tokens, pen.write('on-same') ?? tokens];
        return [{ type: 'date', day: job.day, tokens, again, same }];
      },
    };
    return this.barePen(job, branch, { ...this.dateFacts(job.day), when, ...facts });
  }

  /** Who stands where in an event, with all that it can recall. */
  eventFacts(job: Job, filed: Filed, moment: KnownWorld = filed.event.after): Facts {
    const { count, bouts, streak, cause, last } = filed;
    const repeats = (value: number): Fact | undefined =>
      value > 1 ? number(this.shelf, value) : undefined;
    return {
      ...this.roleFacts(filed, moment),
      count: repeats(count),
      bouts: repeats(bouts),
      streak: repeats(streak),
      cause: () => cause && this.recollection(job, cause, filed),
      last: () => last && this.recollection(job, last, filed),
    };
  }

  /**
   * An earlier event as a noun phrase that links to its story. Gossip leaves it uncredited, since
   * it may go on to blame somebody else.
   */
  recollection(job: Job, earlier: Filed, later?: Filed, credited = true): Fact | undefined {
    const { event, branch, wording, winner, loser, feud, tone } = earlier;
    // The later story has already said what its own aim is.
    const sameAim = event.subject && later?.event.subject?.name === event.subject.name;
    const roles = { ...this.roleFacts(earlier, event.after), ...(sameAim && { aim: undefined }) };
    const pen = this.barePen(
      { ...job, wear: new Wear() },
      wording === STRANGERS ? wording : branch,
      { ...roles, credited: flag(credited) },
    );
    pen.angle = this.archive.angleOf(earlier);
    const tokens = pen.write('recall');
    if (!tokens) return undefined;
    const same = (a?: Noun | null, b?: Noun | null): boolean => Boolean(a && a.key === b?.key);
    const unmarked = tokens.filter((token) => typeof token === 'string' || token.type !== 'mark');
    return {
      once: event.key,
      say: (): Passage => [{ type: 'recall', event: event.key, tokens: unmarked }],
      fields: {
        ...roles,
        when: { say: () => this.datePen(job, event.day).write('ago') ?? [] },
        kind: words(event.kind),
        tone: words(tone),
        clash: flag(feud),
        reversed: flag(
          later?.tone === 'win' && same(loser, later.winner) && same(winner, later.loser),
        ),
        repeated: flag(same(winner, later?.winner) && same(loser, later?.loser)),
        hurt: flag(
          event.harmed.some((noun) => same(noun, later?.event.actor)) ||
            same(loser, later?.event.actor),
        ),
        theirs: flag(same(event.actor, later?.event.target)),
        apart: flag(later && !sharesAName(event, later.event)),
        own: flag(same(event.actor, later?.event.actor) && event.kind === later?.event.kind),
      },
    };
  }

  /** Something from the campaign's history that touches an event, and has not been told lately. */
  pastFact(job: Job, event: KnownEvent): Fact | undefined {
    const nouns = [event.actor, event.target, event.place, event.person];
    const shared = (past: KnownPast): Noun[] =>
      nouns.flatMap((noun) => (noun?.ref && past.about.includes(noun.ref) ? [noun] : []));
    const turnMark = (past: KnownPast, turn: number): string => markOf(`past ${past.day} ${turn}`);
    const rested = (past: KnownPast): boolean =>
      Array.from({ length: 8 }, (_, ago) => turnMark(past, event.turn - ago)).every(
        (mark) => job.wear.lastUse(mark) === 0,
      );
    const touching = this.view.history.filter((past) => shared(past).length > 0 && rested(past));
    if (touching.length === 0) return undefined;
    const past = this.dice(job.key, 'past').pickWeighted(
      touching,
      (each) => shared(each).length ** 3,
    );
    const { calendar } = this.view;
    const { year } = calendar.dateOf(past.day);
    const years = calendar.dateOf(job.day).year - year;
    const spending = (fact: Fact | undefined): Fact | undefined =>
      fact && {
        say: () => [
          { type: 'mark', mark: turnMark(past, event.turn) },
          ...(fact.say?.(false) ?? []),
        ],
      };
    return {
      ...spending(verbatim(past.name, true)),
      fields: {
        text: spending(verbatim(past.text)),
        named: flag(past.name.length),
        of: this.cast(event.key, event.after).names(shared(past)),
        year: words(String(year)),
        years: years > 1 && year > 0 ? number(this.shelf, years) : undefined,
      },
    };
  }

  private barePen(job: Job, branch: string, facts: Facts): Pen {
    const dice = (purpose: string): Dice => this.dice(job.key, `${branch} ${purpose}`);
    return new Pen(this.shelf, { branch, facts, wear: job.wear, dice });
  }

  private roleFacts({ event, tone, winner, loser, feud }: Filed, moment: KnownWorld): Facts {
    const entryIndex = this.cast(event.key, moment, [event.actor, event.target]);
    const { subject, transfers } = event;
    const isAim = subject && VERB_LISTS.includes(subject.list);
    const prize = transfers.find(({ place, to }) => to && place.key === event.place?.key);
    // A battle can be fought on a moor, but no market is held there.
    const needsPlace = feud || transfers.length > 0 || event.system === 'world';
    const deserted = !needsPlace && !isPeopled(this.shelf, moment.place(event.place?.ref ?? null));
    return {
      actor: () => entryIndex.name(event.actor),
      target: () => entryIndex.name(event.target),
      winner: () => entryIndex.name(winner),
      loser: () => entryIndex.name(loser),
      others: () => entryIndex.names(event.others),
      place: () => entryIndex.name(deserted ? null : event.place),
      prize: () => entryIndex.name(prize?.place),
      person: () => entryIndex.name(event.person),
      member: () => entryIndex.name(event.member),
      fallen: () => entryIndex.names(event.fallen),
      born: () => entryIndex.name(event.born[0]),
      party: () => entryIndex.name(this.view.party),
      subject: isAim ? undefined : thing(subject),
      aim: isAim ? thing(subject) : undefined,
      topic: event.topic ? { is: event.topic } : undefined,
      tone: { is: tone },
      clash: flag(feud),
      major: flag(event.major),
    };
  }

  private dateFacts(day: Day): Facts {
    const facts = this.days.get(day) ?? this.describeDay(day);
    this.days.set(day, facts);
    return facts;
  }

  private describeDay(day: Day): Facts {
    const { calendar } = this.view;
    const date = calendar.dateOf(day);
    return {
      day: number(this.shelf, date.day),
      month: this.monthName(date.month),
      festival: flag(calendar.shape.months[date.month]?.festival),
      year: words(String(date.year)),
      weekday: () => words(calendar.weekdayOf(day)),
      'one-day': flag(calendar.daysIn(date.year, date.month) === 1),
      'next-month': () => this.monthName(calendar.monthOf(calendar.turnOf(day) + 1).month),
    };
  }

  /** "The Eclipse" is "the Eclipse" within a sentence. */
  private monthName(month: number): Fact | undefined {
    const name = this.view.calendar.monthName(month);
    const the = `${this.shelf.word('grammar.the')} `;
    return words(name.toLowerCase().startsWith(the) ? the + name.slice(the.length) : name);
  }

  /** Words for a day, as seen from the day of the job. */
  private datePen(job: Job, day: Day): Pen {
    const { calendar } = this.view;
    const [then, now] = [calendar.dateOf(day), calendar.dateOf(job.day)];
    const months = calendar.turnOf(job.day) - calendar.turnOf(day);
    // Just after the new year, a month's name alone is still clear.
    const near = then.year === now.year || 2 * months <= calendar.shape.months.length;
    return this.barePen(job, 'date', {
      ...this.dateFacts(day),
      'same-day': flag(day === job.day),
      'same-month': flag(months === 0),
      'last-month': flag(months === 1),
      'same-year': flag(near),
      'last-year': flag(!near && then.year === now.year - 1),
      months: months > 1 ? number(this.shelf, months) : undefined,
    });
  }
}
