import {
  cached,
  type Day,
  type KnownEvent,
  type KnownGoal,
  type KnownPlan,
  type KnownTurn,
  type KnownWorld,
  type Noun,
  type View,
} from '../view/index.ts';
import { eventFacts } from './events/event-facts.ts';
import { ISSUES_OF_REST, type Earlier, type NewsMemory } from './events/memory.ts';
import { newsEvent, same, sidesIn, type NewsEvent } from './events/news-event.ts';
import type { PhraseIndex, Variant } from './phrases/phrase-index.ts';
import { DateWords } from './words/dates.ts';
import { flag, passage, type Facts, type Maybe } from './words/facts.ts';
import { PlotFacts } from './words/plot-facts.ts';
import { isSilent, tidied, type Passage } from './words/tokens.ts';
import { Writer, type Wear } from './words/writer.ts';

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

/** A plan to take a place from a faction that no longer has it makes no sense to a reader. */
const isOvertaken = (world: KnownWorld, { topic, place, target }: KnownPlan): boolean =>
  topic === 'conquer' && place !== null && !same(world.place(place.ref)?.holder, target);

function goalsInHand({ opening, closing, until }: KnownTurn): Map<string, KnownGoal> {
  const later = new Set(opening.plans().map(({ goal, due }) => (due ?? 0) > until && goal?.key));
  return new Map(
    opening.factions().flatMap(({ ref, noun, pursuing, clocks }) => {
      // Before its first turn a faction has no clocks.
      const goal = clocks.length > 0 ? pursuing : closing.faction(ref)?.clocks[0];
      return goal && !later.has(goal.key) ? [[noun.key, goal] as const] : [];
    }),
  );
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
  private inHand: ReadonlyMap<string, KnownGoal> | undefined;
  private scenesInHand: ReadonlyMap<string, readonly string[]> | undefined;
  private readonly closingScenes = new Map<string, readonly string[]>();
  private readonly plots = new Map<string, PlotFacts>();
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

  /** By each faction's key, the goal that it could move in this turn. No veto changes these. */
  get openingGoals(): ReadonlyMap<string, KnownGoal> {
    return (this.inHand ??= goalsInHand(this.turn));
  }

  /** The scenes of those goals. */
  get openingScenes(): ReadonlyMap<string, readonly string[]> {
    const scenesIn = ({ goals }: PlotFacts): Map<string, readonly string[]> =>
      new Map([...this.openingGoals].map(([faction, goal]) => [faction, goals.scenes(goal)]));
    return (this.scenesInHand ??= scenesIn(this.plot(this.turn.turn, [], this.turn.opening)));
  }

  /** Whether a day is in an issue so short that its weekday is enough. */
  isThisWeek(day: Day): boolean {
    const { first, last } = this.turn.span;
    return day >= first && last - first < this.view.calendar.shape.weekdays.length;
  }

  /** Whether an issue of the last so many days spent a mark. */
  isRecent(mark: string, days: number): boolean {
    const turn = this.turn.turn - 1 - this.memory.issuesSince(mark);
    return turn > 0 && this.turn.until - this.view.calendar.spanOf(turn).last <= days;
  }

  /** How many issues ago a line was last printed, up to the number after which it is forgotten. */
  ageOf({ mark }: Variant): number {
    return Math.min(this.memory.issuesSince(mark), ISSUES_OF_REST);
  }

  /** The line of a part that has rested longest, if that is `least` issues or more. */
  freshest(writer: Writer, part: string, least = -1): Passage | null {
    const age = (line: Variant): number => (this.spent.has(line.mark) ? -1 : this.ageOf(line));
    const [line] = writer
      .offers(part)
      .filter((each) => age(each) >= least)
      .sort((a, b) => age(b) - age(a));
    if (line) this.spent.add(line.mark);
    return line ? writer.take(line) : null;
  }

  /** Facts about the world as it is when the issue comes out, unless another instant is given. */
  plot(
    round = this.turn.turn,
    sides: readonly (Noun | null)[] = [],
    world: KnownWorld = this.turn.closing,
    then: KnownWorld = world,
  ): PlotFacts {
    const { phrases, dates } = this;
    const isNow = world === this.turn.closing && then === world;
    const make = (): PlotFacts =>
      new PlotFacts({
        phrases,
        dates,
        world,
        then,
        party: this.view.party,
        genre: this.view.genre,
        today: this.turn.until,
        plans: () => this.plans,
        hasFailed: (goal) => Boolean(this.memory.failureOf(goal)),
        scenes: isNow ? this.closingScenes : new Map(),
        round,
        sides,
      });
    const asked = `${round} ${sides.map((side) => side?.key).join()}`;
    return isNow ? cached(this.plots, asked, make) : make();
  }

  /** `seed` names what is written of. */
  writer(branches: readonly string[], facts: Facts, seed = '', round = this.turn.turn): Writer {
    const all = { ...this.commonFacts(this.turn.until), ...facts };
    return new Writer(this.phrases, { branches, facts: all, seed, round });
  }

  /** A writer that keeps to the lines that have rested longest. */
  reporter(branches: readonly string[], facts: Facts, turns: Omit<Wear, 'ageOf'>): Writer {
    const wear = { ageOf: (line: Variant): number => this.ageOf(line), ...turns };
    const all = { ...this.commonFacts(this.turn.until), ...facts };
    return new Writer(this.phrases, { branches, facts: all, seed: '', round: 0, wear });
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

  eventFacts(news: NewsEvent, round?: number): Facts {
    return eventFacts(this, news, round);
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

  /** "in Frost", as a link to the story if there was one. */
  backTo({ event: { key, day }, clipping }: Earlier): Passage {
    const tokens = this.dates.ago(day, this.turn.until);
    return [
      { type: 'claim', claim: { type: 'when', event: key, day } },
      ...(clipping ? [{ type: 'recall', clipping, tokens } as const] : tokens),
    ];
  }

  /** An earlier event, as `cause` or `last` of a later one. */
  recollection(earlier: Earlier | undefined, later: NewsEvent): Maybe {
    if (!earlier) return undefined;
    const { event, winner, loser, clipping } = earlier;
    const { actor, target, kind } = later.event;
    const keys = sidesIn(event).map(({ key }) => key);
    return {
      fields: {
        ...this.eventFacts(earlier),
        when: () => passage(this.backTo(earlier)),
        since: () => {
          const month = this.dates.since(event.day, this.turn.until)?.say?.(false);
          return month && passage(clipping ? [{ type: 'recall', clipping, tokens: month }] : month);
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
