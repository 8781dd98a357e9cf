import { sameName } from '../../../rules/english.ts';
import { isBornId } from '../../../rules/ids.ts';
import { curl } from '../../art/quotes.ts';
import { plainProse } from '../../campaign/prose.ts';
import { storyKey } from '../../chronicle/story-key.ts';
import { linesOf, pageOf, plainText } from '../../edition/index.ts';
import type { Article, Edition, Inline, Month, Truth } from '../../edition/index.ts';
import { escaped } from '../../publish/markdown.ts';
import { storyOf } from '../../resolve/rewrite.ts';
import { issueResolver } from '../../resolve/slots.ts';
import { eventKey } from '../../view/event-key.ts';
import type { Sound } from '../snapshot.ts';

/** An article in plain words. */
export interface PlainStory extends Pick<Article, 'id' | 'channel' | 'rank' | 'private'> {
  readonly date: string;
  readonly headline: string;
  readonly paragraphs: readonly string[];
  readonly speaker: string;
  readonly truth: Truth;
  readonly note: string;
  readonly events: readonly string[];
}

export interface EditableStory extends PlainStory {
  /** The id under which a rewrite replaces this story, and the story as the GM would type it. */
  readonly draft: { event: string; headline: string; text: string } | null;
  /** That id is the story's own key, so a veto of it takes out the story and changes no event. */
  readonly isKeyed: boolean;
  /** The GM wrote it, and edits it where it is written. */
  readonly isOwn: boolean;
}

const plain = (line: readonly Inline[]): string => curl(plainText(line));

export function plainStory(article: Article): PlainStory {
  const { id, channel, rank, when, headline, body, speaker, gm } = article;
  return {
    ...{ id, channel, rank, private: article.private },
    date: when?.text ?? '',
    headline: plain(headline),
    paragraphs: linesOf(body).map(plain),
    speaker: plain(speaker),
    truth: gm?.truth ?? 'true',
    note: curl(gm?.note ?? ''),
    events: gm?.events ?? [],
  };
}

/** Links stay links, so that a rewritten story still follows a rename or a new secret. */
function typed(edition: Edition, line: readonly Inline[]): string {
  return line
    .map((node) => {
      if (typeof node === 'string') return escaped(node);
      if (node.type === 'recall') return typed(edition, node.children);
      if (node.type === 'secret') return `%%${typed(edition, node.children)}%%`;
      if (node.type !== 'mention') return escaped(plainText([node]));
      const { id, name } = pageOf(edition, node.ref);
      const all = [...edition.factions, ...edition.places, ...edition.people, ...edition.lore];
      if (isBornId(id) || all.filter((page) => sameName(page.name, name)).length > 1)
        return `[[${node.ref}|${node.text}]]`;
      const isName = node.text.toLowerCase() === name.toLowerCase();
      return isName ? `[[${node.text}]]` : `[[${name}|${node.text}]]`;
    })
    .join('');
}

export function editableStories({ edition, checked }: Sound, month: Month): EditableStory[] {
  const drafts = checked.told.issues[month.turn - 1]?.stories;
  const rewrites = checked.chronicle.campaign.turnFiles.get(month.turn)?.rewrite ?? [];
  const articles = [...month.articles, ...month.letters];
  const stories = articles.map(({ channel, gm }) => ({
    channel,
    events: gm?.events.map(eventKey) ?? [],
  }));
  return articles.map((article, index) => {
    const told = drafts?.find(({ id }) => id === article.id);
    const isWritten = Boolean(told?.source?.includes('/rewritten/'));
    const key = told && (isWritten || !told.source) ? storyKey(month.turn, told) : undefined;
    const head = article.gm?.events.find(
      (id) => storyOf({ stories }, id, false) === stories[index],
    );
    // A rewrite of its event would move a rumor into the paper.
    const byEvent = article.channel !== 'gossip' || rewrites.some(({ event }) => event === head);
    const event = (byEvent && head) || key;
    const headline = typed(edition, article.headline);
    const text = linesOf(article.body)
      .map((line) => typed(edition, line))
      .join('\n\n');
    return {
      ...plainStory(article),
      draft: event ? { event, headline, text } : null,
      isKeyed: !!event && event === key,
      isOwn: !event && drafts !== undefined,
    };
  });
}

/** The stories that the GM has vetoed by their keys, in the words that they would have. */
export function struckStories({ checked }: Sound, turn: number): { id: string; summary: string }[] {
  const { struck, knowledge } = checked.told;
  const issue = struck.find((each) => each.turn === turn);
  if (!issue?.stories[0]) return [];
  const worded = issueResolver(knowledge).issue(issue).stories;
  return issue.stories.map((story) => {
    const { body = [] } = worded.find(({ id }) => id === story.id) ?? {};
    return { id: storyKey(turn, story), summary: curl(plainProse(body)) || 'A story or rumor' };
  });
}
