import type { Line, Remembered, View } from '../view/index.ts';
import type { Filed } from './archive.ts';
import { Newsroom } from './newsroom.ts';
import type { Phrasebook } from './phrases/phrasebook.ts';
import { number } from './words/facts.ts';
import { Typesetter } from './words/typesetter.ts';
import { Wear } from './words/wear.ts';

export interface Storyline {
  readonly id: string;
  readonly title: Line;
  /** Ids of stories, the earliest first. */
  readonly stories: string[];
}

/** A feud that has slept for longer than this many months begins a new storyline. */
const DORMANT = 8;

/** Outside a feud, two stories make a storyline only if the event weighs this much. */
const MOMENTOUS = 5;

interface Thread {
  /** The event that it is named for. */
  readonly first: Filed;
  /** Which feud of the same two factions it is. */
  readonly count: number;
  readonly stories: Set<string>;
  latest: Filed;
}

/** A clash belongs to the feud of its two sides, and anything else to the thread of its cause. */
function weave(room: Newsroom, events: readonly Filed[]): Thread[] {
  const storyOf = (filed?: Filed): string[] => {
    const clipping = filed && room.archive.clippingOf(filed.event.key);
    return clipping ? [clipping.story] : [];
  };
  const threads = new Map<Filed | undefined, Thread>();
  for (const filed of events.filter((each) => storyOf(each).length > 0)) {
    const { feud, last, cause, event } = filed;
    const earlier = threads.get(feud ? last : cause);
    const live = earlier && (cause || event.turn - earlier.latest.event.turn <= DORMANT);
    const thread = live
      ? earlier
      : {
          first: filed,
          count: (earlier?.count ?? 0) + 1,
          stories: new Set(storyOf(cause)),
          latest: filed,
        };
    for (const story of storyOf(filed)) thread.stories.add(story);
    thread.latest = filed;
    threads.set(filed, thread);
  }
  return [...new Set(threads.values())];
}

function titleOf(room: Newsroom, { first, count }: Thread): Line {
  const job = { key: `storyline ${first.event.key}`, day: first.event.day, wear: new Wear() };
  const pen = room.pen(job, 'paper', {
    ...room.eventFacts(job, first),
    event: room.recollection(job, first),
    count: count > 1 ? number(room.shelf, count) : undefined,
  });
  return new Typesetter(room.shelf).set(pen.write('storyline'), 'label');
}

/** Chains of two stories or more, the one with the latest news first. */
export function storylines(
  view: View,
  book: Phrasebook,
  told: ReadonlyMap<number, Remembered>,
): Storyline[] {
  const room = new Newsroom(view, book.shelf);
  const events = view.turns.flatMap(({ turn, events: known }) => {
    room.archive.clip(turn, told.get(turn)?.stories ?? []);
    room.archive.spend(told.get(turn)?.spent ?? []);
    return known.map((event) => room.archive.file(event));
  });
  const counts = new Map<number, number>();
  return weave(room, events)
    .map((thread) => {
      const { turn } = thread.first.event;
      counts.set(turn, (counts.get(turn) ?? 0) + 1);
      return { thread, id: `storyline-${turn}-${counts.get(turn)}` };
    })
    .filter(
      ({ thread }) =>
        thread.stories.size > (thread.first.feud || thread.first.weight >= MOMENTOUS ? 1 : 2),
    )
    .sort((a, b) => b.thread.latest.event.day - a.thread.latest.event.day)
    .map(({ thread, id }) => ({ id, title: titleOf(room, thread), stories: [...thread.stories] }));
}
