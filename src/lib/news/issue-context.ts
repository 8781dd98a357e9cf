import type {
  Day,
  KnownEvent,
  KnownGoal,
  KnownPlan,
  KnownTurn,
  KnownWorld,
  Noun,
  View,
} from '../view/index.ts';
import { ISSUES_OF_REST, type NewsMemory, type Printed } from './events/memory.ts';
import { newsEvent, same, sidesIn, WEIGHT, type NewsEvent } from './events/news-event.ts';
import { isClash } from './events/tone.ts';
import { markOf, type PhraseIndex, type Variant } from './phrases/phrase-index.ts';
import { DateWords } from './words/dates.ts';
import { claiming, flag, keyed, passage, thing, type Facts, type Maybe } from './words/facts.ts';
import { mentions, PlotFacts } from './words/plot-facts.ts';
import { isSilent, tidied, type Passage } from './words/tokens.ts';
import { VERB_LISTS } from './words/typesetter.ts';
import { Writer } from './words/writer.ts';

/** Closes the gap that a blank date leaves, and takes off the last stop. */
function asClause(sentence: Passage): Passage {
  const tokens = tidied(sentence);
  return tokens.map((token, index) => {
    if (typeof token !== 'string') return token;
    const opens = tokens.slice(0, index).every(isSilent);
    const closed = token.replace(/,? +(?=[,.])/g, '').replace(opens ? /^, / : /^$/, '');
    return index === tokens.length - 1 ? closed.replace(/\.$/, '') : closed;
  });
}

/** What a faction is after is not said again for this many days, unless there is news of it. */
const GOAL_REST = 70;
export const goalMark = ({ key }: KnownGoal): string => markOf(`goal ${key}`);

const isBlow = ({ kind }: KnownPlan): boolean => kind === 'revenge' || kind === 'attack';

/** How one side saw the other before an event. */
const regards = (
  { before }: KnownEvent,
  one: Noun | null,
  other: Noun | null,
  as: string,
): boolean =>
  Boolean(other?.ref && before.faction(one?.ref ?? null)?.attitudes.get(other.ref) === as);

/** A plan to take a place from a faction that no longer has it makes no sense to a reader. */
const isOvertaken = (world: KnownWorld, { topic, place, target }: KnownPlan): boolean =>
  topic === 'conquer' && place !== null && !same(world.place(place.ref)?.holder, target);

/** A faction to which both sides of an event are hostile. */
function commonFoe({ actor, target, after }: KnownEvent): Noun | undefined {
  const [ours, theirs] = [actor, target].map((side) => after.faction(side?.ref ?? null)?.attitudes);
  return [...(ours ?? [])]
    .filter(([ref, attitude]) => attitude === 'hostile' && theirs?.get(ref) === 'hostile')
    .map(([ref]) => after.faction(ref))
    .find((foe) => foe?.status === 'active')?.noun;
}

/** What every story of one issue draws on: the view, the phrases and the earlier issues. */
export class IssueContext {
  readonly view: View;
  readonly phrases: PhraseIndex;
  readonly memory: NewsMemory;
  readonly turn: KnownTurn;
  readonly dates: DateWords;
  readonly events: readonly NewsEvent[];
  /** The marks of the flourishes and rumors that this issue has used. */
  readonly spent = new Set<string>();
  /** The keys of the events that the GM has reworded, which are not ours to speak of. */
  readonly reworded: ReadonlySet<string>;
  private pending: readonly KnownPlan[] | undefined;

  /** An event that `keepsStory` is planned as if it had no rewrite. */
  constructor(
    view: View,
    phrases: PhraseIndex,
    memory: NewsMemory,
    turn: KnownTurn,
    keepsStory: (event: KnownEvent) => boolean = () => false,
  ) {
    this.view = view;
    this.phrases = phrases;
    this.memory = memory;
    this.turn = turn;
    this.dates = new DateWords(phrases, view.calendar);
    this.reworded = new Set(turn.events.flatMap(({ key, rewritten }) => (rewritten ? key : [])));
    this.events = turn.events
      .map((event) =>
        event.rewritten && keepsStory(event) ? { ...event, rewritten: false } : event,
      )
      .map((event) => newsEvent(phrases, event, turn.closing));
  }

  /** Those that are still to come when the issue is out. */
  get plans(): readonly KnownPlan[] {
    const { closing, until } = this.turn;
    return (this.pending ??= closing
      .plans()
      .filter((plan) => (plan.due === null || plan.due > until) && !isOvertaken(closing, plan)));
  }

  /** Whether an issue of the last so many days spent a mark. */
  isRecent(mark: string, days: number): boolean {
    const turn = this.turn.turn - 1 - this.memory.issuesSince(mark);
    return turn > 0 && this.turn.until - this.view.calendar.spanOf(turn).last <= days;
  }

  /** The line of a part that has rested longest. */
  freshest(writer: Writer, part: string): Passage | null {
    const age = ({ mark }: Variant): number =>
      this.spent.has(mark) ? -1 : this.memory.issuesSince(mark);
    const [line] = writer.offers(part).sort((a, b) => age(b) - age(a) || 0);
    if (line) this.spent.add(line.mark);
    return line ? writer.take(line) : null;
  }

  /** Facts about the world as it is when the issue comes out, unless another instant is given. */
  plot(
    round = this.turn.turn,
    sides: readonly (Noun | null)[] = [],
    world: KnownWorld = this.turn.closing,
  ): PlotFacts {
    const { phrases, dates } = this;
    return new PlotFacts({
      phrases,
      dates,
      world,
      party: this.view.party,
      today: this.turn.until,
      plans: () => this.plans,
      round,
      sides,
    });
  }

  /** `seed` names what is written of. */
  writer(branches: readonly string[], facts: Facts, seed = '', round = this.turn.turn): Writer {
    const all = { ...this.commonFacts(this.turn.until), ...facts };
    return new Writer(this.phrases, { branches, facts: all, seed, round });
  }

  /** For a story. Each faction starts from another line, and its thread prefers lines not yet used. */
  reporter(news: NewsEvent, seat: number): Writer {
    const wear = {
      markFor: ({ mark }: Variant): string => markOf(`${mark} ${news.thread}`),
      isWorn: (mark: string): boolean => this.memory.hasSpent(mark, ISSUES_OF_REST),
    };
    const [facts, round] = [this.eventFacts(news), this.turn.turn + seat];
    return new Writer(this.phrases, { branches: news.branches, facts, seed: '', round, wear });
  }

  commonFacts(day: Day): Facts {
    const { view, dates } = this;
    return {
      ...dates.facts(day),
      when: dates.on(day),
      party: () => this.plot().nouns.name(view.party),
      mood: { is: view.tone },
      genre: { is: view.genre },
    };
  }

  /** Who stands where in an event. Each fact that could be got wrong carries its claim. */
  eventFacts(news: NewsEvent, round = this.memory.roundOf(news.thread)): Facts {
    const { event, tone, winner, loser, goal } = news;
    const { key, day, subject, progress, place } = event;
    const plot = this.plot(round, sidesIn(event));
    const { nouns } = plot;
    const isAim = subject && VERB_LISTS.includes(subject.list);
    const passed =
      event.transfers.find((each) => same(each.place, progress?.goal.target)) ??
      event.transfers.find((each) => same(each.place, place));
    // Where the loser has no ground, the rules put a blow at the winner's.
    const atHome =
      tone === 'win' && !passed && same(event.before.place(place?.ref ?? null)?.holder, winner);
    // "The Elves of the Whisperwood at the Whisperwood"
    const inName = isClash(tone) && sidesIn(event).some(({ name }) => mentions(name, place));
    const side = (noun: Noun | null): Maybe =>
      winner && loser
        ? claiming(nouns.name(noun), { type: 'won', event: key, winner, loser })
        : undefined;
    const here = (fact: Maybe): Maybe =>
      place ? claiming(fact, { type: 'where', event: key, place }) : undefined;
    return {
      ...this.commonFacts(day),
      when: claiming(this.dates.on(day), { type: 'when', event: key, day }),
      actor: () => nouns.name(plot.doer(event.actor, progress?.goal)),
      target: () => nouns.name(event.target),
      winner: () => side(winner),
      loser: () => side(loser),
      others: () => nouns.names(event.others),
      place: () => here(atHome || inName ? undefined : nouns.name(place)),
      site: () =>
        here(event.fallen.length > 0 ? nouns.name(place) : plot.site(place, progress?.goal)),
      prize: () =>
        passed &&
        claiming(nouns.name(passed.place), {
          type: 'passed',
          event: key,
          places: [passed.place],
          from: passed.from,
          to: passed.to,
        }),
      taker: () => nouns.name(passed?.to),
      former: () => nouns.name(passed?.from),
      kept: flag(same(this.turn.closing.place(passed?.place.ref ?? null)?.holder, passed?.to)),
      person: () => nouns.name(event.person),
      member: () => nouns.name(event.member),
      // That a story has named a faction does not mean that it has told of its fall.
      fallen: () => keyed(nouns.names(event.fallen), `fall ${key}`),
      common: () => nouns.name(commonFoe(event), event.actor ?? undefined),
      born: () => nouns.name(event.born[0]),
      subject: isAim ? undefined : nouns.asset(subject),
      aim: () => (progress ? plot.goal(goal) : isAim ? thing(subject) : undefined),
      goal: () => plot.goal(goal),
      step: () => plot.step(progress?.step, event.actor),
      provoked: flag(
        this.memory.printedEvent(event.cause) ??
          this.events.find((each) => each.event.key === event.cause && each.weight >= WEIGHT.news),
      ),
      held: flag(
        !passed && same(this.turn.closing.place(place?.ref ?? null)?.holder, event.target),
      ),
      ousted: () => nouns.name(event.before.faction(event.fallen[0]?.ref ?? null)?.leader),
      adversary: () => nouns.name(event.before.faction(event.target?.ref ?? null)?.leader),
      unfinished: () => {
        const last = event.before.faction(event.fallen[0]?.ref ?? null)?.pursuing;
        return last && this.memory.knowsGoal(last.key) ? plot.goal(last) : undefined;
      },
      concern: () => {
        const own = this.turn.closing.faction(loser?.ref ?? null)?.pursuing;
        return own && !this.isRecent(goalMark(own), GOAL_REST) ? plot.goal(own) : undefined;
      },
      betrayed: flag(regards(event, loser, winner, 'friendly')),
      tried: () => {
        const failure = this.memory.failureOf(progress?.goal.key ?? '');
        return failure && passage(this.backTo(failure));
      },
      ended: flag(progress?.goal.ended),
      familiar: flag(goal && this.isRecent(goalMark(goal), GOAL_REST)),
      first: flag(progress?.from === 0 && !this.memory.knowsGoal(progress.goal.key)),
      estranged: flag(
        this.memory.roundOf(news.thread) === 0 &&
          !event.cause &&
          !regards(event, event.actor, event.target, 'hostile') &&
          !regards(event, event.target, event.actor, 'hostile') &&
          event.turned.some(({ now }) => now === 'hostile'),
      ),
      reply: () => {
        const { due } =
          this.plans.find(
            (plan) => isBlow(plan) && same(plan.actor, loser) && same(plan.target, winner),
          ) ?? {};
        return due ? this.dates.date(due, this.turn.until) : undefined;
      },
      feud: () => plot.feud(event.feud),
      topic: event.topic ? { is: event.topic } : undefined,
      tone: { is: tone },
      clash: flag(isClash(tone)),
      major: flag(event.major),
    };
  }

  /** An event in one sentence, with `when` in place of its date. */
  retold(news: NewsEvent, when: Passage): Passage | null {
    const facts = { ...this.eventFacts(news, 0), when: passage(when) };
    const writer = this.writer(news.branches, facts, news.event.key);
    return writer.write('reminder') ?? writer.write('deed');
  }

  /** The same with no date and no stop, to stand within a sentence. */
  clause(news: NewsEvent): Passage | null {
    const sentence = this.retold(news, []);
    return sentence && asClause(sentence);
  }

  /** "in Frost", as a link to the story. */
  backTo({ event: { key, day }, clipping }: Printed): Passage {
    return [
      { type: 'claim', claim: { type: 'when', event: key, day } },
      { type: 'recall', clipping, tokens: this.dates.ago(day, this.turn.until) },
    ];
  }

  /** An earlier event, as `cause` or `last` of a later one. */
  recollection(earlier: Printed | undefined, later: NewsEvent): Maybe {
    if (!earlier) return undefined;
    const { event, winner, loser } = earlier;
    const { actor, target, kind } = later.event;
    const keys = sidesIn(event).map(({ key }) => key);
    return {
      fields: {
        ...this.eventFacts(earlier),
        when: () => passage(this.backTo(earlier)),
        since: () => {
          const month = this.dates.since(event.day, this.turn.until)?.say?.(false);
          return month && passage([{ type: 'recall', clipping: earlier.clipping, tokens: month }]);
        },
        story: () => passage(this.retold(earlier, this.backTo(earlier))),
        clause: () => passage(this.clause(earlier)),
        kind: { is: event.kind },
        reversed: flag(same(loser, later.winner) && same(winner, later.loser)),
        repeated: flag(same(winner, later.winner) && same(loser, later.loser)),
        hurt: flag([loser, ...event.harmed].some((noun) => same(noun, actor))),
        theirs: flag(same(event.actor, target)),
        apart: flag(!sidesIn(later.event).some(({ key }) => keys.includes(key))),
        alike: flag(earlier.goal && earlier.goal.key === later.goal?.key),
        own: flag(same(event.actor, actor) && event.kind === kind),
      },
    };
  }
}
