import type { Day, Remembered } from '../../view/index.ts';
import type { Clipping } from '../words/tokens.ts';
import { isPublic, sidesIn, WEIGHT, type NewsEvent } from './news-event.ts';
import { isClash } from './tone.ts';

/** How many issues must pass before a flourish or a rumor is used again. */
export const ISSUES_OF_REST = 12;
/** Issues should average so many stories. */
export const THIN_PAGE = 2;
const MOST_CREDIT = 3;

/** An earlier event. One with a `clipping` was printed in the paper's own words. */
export interface Earlier extends NewsEvent {
  readonly clipping?: Clipping;
}

export interface Printed extends Earlier {
  readonly clipping: Clipping;
}

const isStep = ({ event }: NewsEvent): boolean => event.kind === 'step' || event.kind === 'climax';

/** One side has moved against the other. */
export const isHostile = (news: NewsEvent): boolean =>
  sidesIn(news.event).length === 2 &&
  (isStep(news) ? news.goal?.kind !== 'win' : isClash(news.tone));

/** What the paper remembers of earlier issues. Each question takes the same time at any age. */
export class NewsMemory {
  /** How many stories the latest issues have had beyond a thin page each, up to `MOST_CREDIT`. */
  credit = 0;
  private turn = 0;
  private readonly printed = new Map<string, Printed>();
  private readonly highlights = new Map<string, Printed>();
  private readonly failures = new Map<string, Printed>();
  private readonly defeats = new Map<string, Printed>();
  private readonly threads = new Set<string>();
  private readonly goals = new Set<string>();
  private readonly marks = new Map<string, number>();
  // These three are of all that was public, printed or not, so that "first" is never a guess.
  private readonly firstBlows = new Map<string, Earlier>();
  private readonly firstTries = new Map<string, Day>();
  private readonly captures = new Map<string, Day>();

  /** Takes in an issue, whichever version of Hearsay wrote it. */
  add(turn: number, events: readonly NewsEvent[], { stories, spent }: Remembered): void {
    this.turn = turn;
    for (const mark of spent) this.marks.set(mark, turn);
    const reworded = new Set(events.flatMap(({ event }) => (event.rewritten ? event.key : [])));
    const clippings = new Map<string, Clipping>();
    const page = stories.filter((each) => each.channel === 'crier' && !each.private);
    const extra = page.filter(({ rank }) => rank !== 'brief').length - THIN_PAGE;
    this.credit = Math.max(-MOST_CREDIT, Math.min(MOST_CREDIT, this.credit + extra));
    for (const story of page) {
      // Our words for what the GM has told otherwise could only contradict theirs.
      if (story.events.some((key) => reworded.has(key))) continue;
      for (const key of story.events) clippings.set(key, { turn, story: story.id });
    }
    const kept = new Set([...spent, ...stories.flatMap((story) => story.events)]);
    for (const news of events.filter(({ event }) => kept.has(event.key))) {
      const clipping = clippings.get(news.event.key);
      if (clipping && !news.event.text) this.file({ ...news, clipping });
      if (isPublic(news.event)) this.note(this.printed.get(news.event.key) ?? news);
    }
  }

  /** The keys of the events that later issues must know of, told or not. They go into `Issue.spent`. */
  keysToKeep(events: readonly NewsEvent[]): string[] {
    const firsts = new Map<string, string>();
    const note = (matter: string, { event }: NewsEvent): unknown =>
      firsts.has(matter) || firsts.set(matter, event.key);
    for (const news of events.filter(({ event }) => isPublic(event))) {
      const { thread, goal, tone } = news;
      const fighting = this.firstBlows.has(thread) && !firsts.has(`peace ${thread}`);
      if (tone === 'accord' && (fighting || firsts.has(thread))) note(`peace ${thread}`, news);
      if (isHostile(news) && !fighting)
        note(firsts.has(`peace ${thread}`) ? `after ${thread}` : thread, news);
      if (goal && isStep(news) && !this.firstTries.has(goal.key)) note(`try ${goal.key}`, news);
    }
    return [...firsts.values()];
  }

  printedEvent(key: string | null): Printed | undefined {
    return this.printed.get(key ?? '');
  }

  /** The first blow between two factions since they last made peace. */
  firstBlowOf(thread: string): Earlier | undefined {
    return this.firstBlows.get(thread);
  }

  /** When a step toward a goal was first tried. */
  firstTryAt(goal: string): Day | undefined {
    return this.firstTries.get(goal);
  }

  /** When someone was last taken prisoner. */
  captureOf(person: string): Day | undefined {
    return this.captures.get(person);
  }

  /** The latest event of a thread that a reader would remember. */
  highlightOf(thread: string): Printed | undefined {
    return this.highlights.get(thread);
  }

  /** The last time that readers heard of a goal being beaten off. */
  failureOf(goal: string): Printed | undefined {
    return this.failures.get(goal);
  }

  /** The last time that readers heard of a faction being beaten. */
  defeatOf(faction: string): Printed | undefined {
    return this.defeats.get(faction);
  }

  /** Whether readers have heard of any dealings between two factions. */
  knowsThread(thread: string): boolean {
    return this.threads.has(thread);
  }

  /** Whether readers have heard of work on a goal. */
  knowsGoal(key: string): boolean {
    return this.goals.has(key);
  }

  /** Whether one of the last so many issues spent a mark. */
  hasSpent(mark: string, issues = Infinity): boolean {
    return this.issuesSince(mark) < issues;
  }

  /** 0 for a mark of the last issue, and infinite for one that was never spent. */
  issuesSince(mark: string): number {
    return this.turn - (this.marks.get(mark) ?? -Infinity);
  }

  private note(news: Earlier): void {
    const { thread, tone, goal } = news;
    const { day, costs } = news.event;
    if (tone === 'accord') this.firstBlows.delete(thread);
    else if (isHostile(news) && !this.firstBlows.has(thread)) this.firstBlows.set(thread, news);
    if (goal && isStep(news) && !this.firstTries.has(goal.key)) this.firstTries.set(goal.key, day);
    for (const cost of costs) if (cost.type === 'captured') this.captures.set(cost.person.key, day);
  }

  private file(news: Printed): void {
    const { key, day, progress } = news.event;
    this.printed.set(key, news);
    this.threads.add(news.thread);
    if (progress && news.tone === 'loss') this.failures.set(progress.goal.key, news);
    if (news.loser && news.weight >= WEIGHT.news) this.defeats.set(news.loser.key, news);
    if (progress) this.goals.add(progress.goal.key);
    const rival = this.highlights.get(news.thread);
    const outdone = rival?.event.day === day && rival.weight >= news.weight;
    if (isMemorable(news) && !outdone) this.highlights.set(news.thread, news);
  }
}

/** How near a goal has come is soon out of date, so it is not among these. */
export function isMemorable({ weight, tone, event: { progress } }: NewsEvent): boolean {
  return weight >= WEIGHT.memorable && (progress?.goal.status !== 'open' || tone === 'loss');
}
