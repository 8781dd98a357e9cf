import type { Issue, Story } from '../chronicle/issue.ts';
import { isStoryKey, storyKey } from '../chronicle/story-key.ts';
import { Censor } from '../view/censor.ts';
import { eventKey } from '../view/event-key.ts';
import type { Knowledge } from '../view/knowledge.ts';

/** The story that a rewrite of this event replaces: the paper's, if the paper has one. */
export function storyOf<Told extends Pick<Story, 'events' | 'channel'>>(
  { stories }: { readonly stories: readonly Told[] },
  event: string,
  gossip: boolean,
): Told | undefined {
  const key = eventKey(event);
  const telling = stories.filter(({ events }) => events.includes(key));
  const chief = telling.filter(({ events }) => events[0] === key);
  const channels = gossip ? ['gossip', 'crier'] : ['crier', 'hook', 'briefing', 'gossip'];
  return channels
    .map((wanted) => [...chief, ...telling].find(({ channel }) => channel === wanted))
    .find(Boolean);
}

export const storyKeyed = ({ turn, stories }: Issue, key: string): Story | undefined =>
  stories.find((story) => storyKey(turn, story) === key);

/** Parts an open turn's stories by whether the GM has vetoed their keys. */
export function partedByVeto(
  { chronicle }: Knowledge,
  issue: Issue,
): { kept: Issue; struck: Issue } {
  const keys = chronicle.campaign.turnFiles.get(issue.turn)?.orders.veto.filter(isStoryKey) ?? [];
  const vetoed = keys.map((key) => storyKeyed(issue, key));
  return {
    kept: { ...issue, stories: issue.stories.filter((story) => !vetoed.includes(story)) },
    struck: { ...issue, stories: issue.stories.filter((story) => vetoed.includes(story)) },
  };
}

/** Puts the GM's words in place of the news desk's. It can be done again to a locked issue. */
export function rewritten(knowledge: Knowledge, issue: Issue): Issue {
  const { turn } = issue;
  const replaced = new Map<Story, Story>();
  for (const { event, headline, text, gossip } of knowledge.chronicle.campaign.turnFiles.get(turn)
    ?.rewrite ?? []) {
    const story = isStoryKey(event) ? storyKeyed(issue, event) : storyOf(issue, event, gossip);
    if (!story || !(headline ?? text)) continue;
    const censor = new Censor(knowledge.evening(turn, story.day));
    const earlier = replaced.get(story) ?? story;
    replaced.set(story, {
      ...earlier,
      deck: [],
      ...(headline && { headline: censor.line(headline) }),
      ...(text && { body: censor.prose(text), source: `turns/${turn}/rewritten/${event}` }),
    });
  }
  return { ...issue, stories: issue.stories.map((story) => replaced.get(story) ?? story) };
}
