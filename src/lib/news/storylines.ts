import type { Day, KnownGoal, Line, Remembered, View } from '../view/index.ts';
import { isMemorable, NewsMemory } from './events/memory.ts';
import { same, sidesIn, WEIGHT, type NewsEvent } from './events/news-event.ts';
import { isClash } from './events/tone.ts';
import { IssueContext } from './issue-context.ts';
import type { Phrasebook } from './phrases/phrasebook.ts';
import { flag, passage, verbatim } from './words/facts.ts';
import { goalIn } from './words/goal-facts.ts';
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
const HALF_LIFE = 12;
/** On the scale by which events are weighed. */
const OWN_LEAD = 11;

interface Thread {
  readonly id: string;
  readonly events: [NewsEvent, ...NewsEvent[]];
  readonly stories: Set<string>;
}

/** Something that a summary could tell, in one sentence. */
interface Highlight {
  /** Of those that share either, only the weightiest is told. */
  readonly matter: string;
  readonly story: string;
  readonly turn: number;
  readonly day: Day;
  readonly weight: number;
  readonly words: () => Passage | null;
}

/** The GM's words as the view has them today, with nothing left to look up. */
const unquoted = (line: Line): Line =>
  line.flatMap((node) =>
    typeof node === 'object' && node.type === 'quoted' ? node.children : [node],
  );

function ownWords(
  now: IssueContext,
  day: Day,
  part: 'text' | 'headline',
  line: Line,
): Passage | null {
  const when = passage(now.dates.ago(day, now.turn.until));
  return now.writer(['paper'], { when, [part]: verbatim(unquoted(line)) }).write('own-news');
}

function highlightsOf(now: IssueContext, events: readonly NewsEvent[]): Highlight[] {
  return events.flatMap((news): Highlight[] => {
    const { key, turn, day, text, progress, rewritten } = news.event;
    const { weight } = news;
    if (text && !rewritten && weight > WEIGHT.turningPoint + 2) {
      const words = (): Passage | null => ownWords(now, day, 'text', text);
      return [{ matter: key, story: `own ${day}`, turn, day, weight, words }];
    }
    const printed = now.memory.printedEvent(key);
    const lesser = weight >= WEIGHT.story && !progress;
    if (!printed || !(isMemorable(news) || lesser)) return [];
    const words = (): Passage | null => now.retold(printed, now.backTo(printed));
    return [
      {
        matter: progress?.goal.key ?? key,
        story: printed.clipping.story,
        turn,
        day,
        weight,
        words,
      },
    ];
  });
}

/** The stories that the GM put at the top of the page. */
function ownLeads(now: IssueContext): Highlight[] {
  return now.view.turns.flatMap(({ turn, stories }) =>
    stories
      .filter(({ lead, channel, headline }) => lead && channel === 'crier' && headline.length > 0)
      .map(({ day, headline, source }) => ({
        matter: source,
        story: `own ${day}`,
        turn,
        day,
        weight: OWN_LEAD,
        words: () => ownWords(now, day, 'headline', headline),
      })),
  );
}

/** The weightiest of what is past, in the order in which it happened, and then the nearest goals. */
function summaryOf(
  now: IssueContext,
  past: readonly Highlight[],
  room: number,
  goals: readonly KnownGoal[],
): Line {
  const worth = ({ weight, turn }: Highlight): number =>
    weight / (1 + (now.turn.turn - turn) / HALF_LIFE);
  const chosen: Highlight[] = [];
  for (const each of past.toSorted((a, b) => worth(b) - worth(a))) {
    const alike = chosen.some(
      ({ matter, story }) => matter === each.matter || story === each.story,
    );
    if (!alike && chosen.length < room) chosen.push(each);
  }
  const writer = now.writer(['paper'], {}, '', 0);
  const open = [
    ...new Map(goals.map((goal) => [goal.key, goalIn(now.turn.closing, goal)])).values(),
  ]
    .filter(({ status, standing }) => status === 'open' && !standing)
    .sort((a, b) => b.filled / b.clock - a.filled / a.clock)
    .slice(0, ROOM.goals);
  const sentences = [
    ...chosen.sort((a, b) => a.day - b.day).map(({ words }) => words()),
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
    summary: summaryOf(now, highlightsOf(now, events), ROOM.storyline, goals),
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
    summary: summaryOf(now, [...highlightsOf(now, all), ...ownLeads(now)], ROOM.campaign, goals),
    storylines: [...threads.values()]
      .filter(({ stories }) => stories.size > 1)
      .sort((a, b) => latest(b) - latest(a))
      .map((thread) => storylineOf(today, thread)),
  };
}
