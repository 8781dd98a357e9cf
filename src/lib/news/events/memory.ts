import type { Remembered } from '../../view/index.ts';
import type { Clipping } from '../words/tokens.ts';
import { WEIGHT, type NewsEvent } from './news-event.ts';

/** How many issues must pass before a flourish or a rumor is used again. */
export const ISSUES_OF_REST = 12;

/** An event that the paper has printed in its own words, and so can bring up again. */
export interface Printed extends NewsEvent {
  readonly clipping: Clipping;
}

/** What the paper remembers of earlier issues. Each question takes the same time at any age. */
export class NewsMemory {
  private turn = 0;
  private readonly printed = new Map<string, Printed>();
  private readonly beginnings = new Map<string, Printed>();
  private readonly highlights = new Map<string, Printed>();
  private readonly failures = new Map<string, Printed>();
  private readonly goals = new Set<string>();
  private readonly rounds = new Map<string, number>();
  private readonly marks = new Map<string, number>();

  /** Takes in an issue, whichever version of Hearsay wrote it. */
  add(turn: number, events: readonly NewsEvent[], { stories, spent }: Remembered): void {
    this.turn = turn;
    for (const mark of spent) this.marks.set(mark, turn);
    const reworded = new Set(events.flatMap(({ event }) => (event.rewritten ? event.key : [])));
    const clippings = new Map<string, Clipping>();
    for (const story of stories.filter((each) => each.channel === 'crier' && !each.private)) {
      // Our words for what the GM has told otherwise could only contradict theirs.
      if (story.events.some((key) => reworded.has(key))) continue;
      for (const key of story.events) clippings.set(key, { turn, story: story.id });
    }
    for (const news of events) {
      const clipping = clippings.get(news.event.key);
      if (clipping && !news.event.text) this.file({ ...news, clipping });
    }
    const told = new Set(
      stories.flatMap((story) => (story.channel === 'crier' ? story.events : [])),
    );
    const threads = events.filter(({ event }) => told.has(event.key)).map(({ thread }) => thread);
    for (const thread of new Set(threads)) this.rounds.set(thread, this.roundOf(thread) + 1);
  }

  printedEvent(key: string | null): Printed | undefined {
    return this.printed.get(key ?? '');
  }

  /** The first that readers heard of a feud. */
  beginningOf(feud: string): Printed | undefined {
    return this.beginnings.get(feud);
  }

  /** The latest event of a thread that a reader would remember. */
  highlightOf(thread: string): Printed | undefined {
    return this.highlights.get(thread);
  }

  /** The last time that readers heard of a goal being beaten off. */
  failureOf(goal: string): Printed | undefined {
    return this.failures.get(goal);
  }

  /** Whether readers have heard of a step toward a goal. */
  knowsGoal(key: string): boolean {
    return this.goals.has(key);
  }

  /** How many issues have told of a thread. */
  roundOf(thread: string): number {
    return this.rounds.get(thread) ?? 0;
  }

  /** Whether one of the last so many issues spent a mark. */
  hasSpent(mark: string, issues = Infinity): boolean {
    return this.issuesSince(mark) < issues;
  }

  /** 0 for a mark of the last issue, and infinite for one that was never spent. */
  issuesSince(mark: string): number {
    return this.turn - (this.marks.get(mark) ?? -Infinity);
  }

  private file(news: Printed): void {
    const { key, feud, cause, day, progress } = news.event;
    this.printed.set(key, news);
    if (progress && news.tone === 'loss') this.failures.set(progress.goal.key, news);
    if (progress?.goal.filled) this.goals.add(progress.goal.key);
    if (feud && feud.since === day && !this.beginnings.has(feud.key))
      this.beginnings.set(feud.key, this.printedEvent(cause) ?? news);
    const rival = this.highlights.get(news.thread);
    const outdone = rival?.event.day === day && rival.weight >= news.weight;
    if (isMemorable(news) && !outdone) this.highlights.set(news.thread, news);
  }
}

/** How near a goal has come is soon out of date, so it is not among these. */
export function isMemorable({ weight, tone, event: { progress } }: NewsEvent): boolean {
  return weight >= WEIGHT.memorable && (progress?.goal.status !== 'open' || tone === 'loss');
}
