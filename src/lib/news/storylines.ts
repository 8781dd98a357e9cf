import type { KnownGoal, Line, Remembered, View } from '../view/index.ts';
import { isMemorable, NewsMemory, type Printed } from './events/memory.ts';
import { same, sidesIn, WEIGHT, type NewsEvent } from './events/news-event.ts';
import { isClash } from './events/tone.ts';
import { IssueContext } from './issue-context.ts';
import type { Phrasebook } from './phrases/phrasebook.ts';
import { flag } from './words/facts.ts';
import { goalIn } from './words/plot-facts.ts';
import { joined, type Passage } from './words/tokens.ts';
import { Typesetter } from './words/typesetter.ts';

export interface Storyline {
  readonly id: string;
  readonly title: Line;
  /** The story so far, in a few sentences. */
  readonly summary: Line;
  /** Ids of stories, the earliest first. */
  readonly stories: string[];
}

/** How many past events, and how many open goals, a summary has room for. */
const ROOM = { storyline: 3, campaign: 4, goals: 2 };
/** An event counts for half as much in a summary after this many issues. */
const HALF_LIFE = 8;

interface Thread {
  readonly id: string;
  readonly events: [NewsEvent, ...NewsEvent[]];
  readonly stories: Set<string>;
}

/** The weightiest events, at most one of a goal or from a story, in the order in which they happened. */
function highlights(now: IssueContext, events: readonly NewsEvent[], room: number): Printed[] {
  const worth = ({ weight, event }: Printed): number =>
    weight / (1 + (now.turn.turn - event.turn) / HALF_LIFE);
  const printed = events
    .flatMap(({ event }) => now.memory.printedEvent(event.key) ?? [])
    .filter(
      (news) =>
        isMemorable(news) ||
        (news.weight > WEIGHT.news + 1 && !news.event.progress && isClash(news.tone)),
    )
    .sort((a, b) => worth(a) - worth(b));
  const distinct = (all: readonly Printed[], key: (news: Printed) => string): Printed[] => [
    ...new Map(all.map((news) => [key(news), news])).values(),
  ];
  const ofGoals = distinct(printed, ({ event }) => event.progress?.goal.key ?? event.key);
  return distinct(
    ofGoals.sort((a, b) => worth(a) - worth(b)),
    ({ clipping }) => clipping.story,
  )
    .sort((a, b) => worth(b) - worth(a))
    .slice(0, room)
    .sort((a, b) => a.event.day - b.event.day);
}

function summaryOf(now: IssueContext, past: readonly Printed[], goals: readonly KnownGoal[]): Line {
  const writer = now.writer(['paper'], {}, '', 0);
  const open = [
    ...new Map(goals.map((goal) => [goal.key, goalIn(now.turn.closing, goal)])).values(),
  ]
    .filter(({ status, standing }) => status === 'open' && !standing)
    .sort((a, b) => b.filled / b.clock - a.filled / a.clock)
    .slice(0, ROOM.goals);
  const sentences: (Passage | null)[] = [
    ...past.map((news) => now.retold(news, now.backTo(news))),
    ...open.map((goal) => writer.with({ goal: now.plot().goal(goal) }).write('so-far')),
  ];
  return new Typesetter(now.phrases).set(joined(sentences));
}

function storylineOf(now: IssueContext, { id, events, stories }: Thread): Storyline {
  const [{ event }] = events;
  const [actor = null, target = null] = sidesIn(event);
  const goals = events.flatMap(({ goal }) => goal ?? []);
  const plot = now.plot();
  const title = now.writer(
    ['paper'],
    {
      actor: plot.nouns.name(actor),
      target: plot.nouns.name(target),
      aim: plot.goal(goals.find(({ faction }) => same(faction, actor))),
      clash: flag(
        target && events.some(({ tone, goal }) => isClash(tone) || (goal && goal.kind !== 'win')),
      ),
    },
    '',
    0,
  );
  return {
    id,
    title: new Typesetter(now.phrases).set(title.write('storyline'), 'label'),
    summary: summaryOf(now, highlights(now, events, ROOM.storyline), goals),
    stories: [...stories],
  };
}

/** The story so far of the whole campaign, and each thread of two stories or more, the latest first. */
export function storiesSoFar(
  view: View,
  book: Phrasebook,
  told: ReadonlyMap<number, Remembered>,
): { summary: Line; storylines: Storyline[] } {
  const memory = new NewsMemory();
  const threads = new Map<string, Thread>();
  let now: IssueContext | undefined;
  for (const turn of view.turns) {
    now = new IssueContext(view, book.phrases, memory, turn);
    const issue = told.get(turn.turn) ?? { stories: [], spent: [] };
    memory.add(turn.turn, now.events, issue);
    const stories = issue.stories.filter(({ channel }) => channel === 'crier');
    let begun = 0;
    for (const news of now.events) {
      const story = stories.find(({ events }) => events.includes(news.event.key));
      if (!story) continue;
      const thread = threads.get(news.thread);
      thread?.events.push(news);
      thread?.stories.add(story.id);
      if (thread) continue;
      const id = `storyline-${turn.turn}-${++begun}`;
      threads.set(news.thread, { id, events: [news], stories: new Set([story.id]) });
    }
  }
  if (!now) return { summary: [], storylines: [] };
  const today = now;
  const latest = ({ events }: Thread): number => events.at(-1)?.event.day ?? 0;
  const all = [...threads.values()].flatMap(({ events }) => events);
  const goals = now.turn.closing.factions().flatMap(({ pursuing }) => pursuing ?? []);
  return {
    summary: summaryOf(now, highlights(now, all, ROOM.campaign), goals),
    storylines: [...threads.values()]
      .filter(({ stories }) => stories.size > 1)
      .sort((a, b) => latest(b) - latest(a))
      .map((thread) => storylineOf(today, thread)),
  };
}
