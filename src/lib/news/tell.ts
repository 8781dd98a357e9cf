import {
  compareText,
  fingerprint,
  type Channel,
  type Issue,
  type Story,
  type View,
} from '../view/index.ts';
import type { Claim } from './claims.ts';
import { NewsMemory } from './events/memory.ts';
import { IssueContext } from './issue-context.ts';
import type { PhraseIndex } from './phrases/phrase-index.ts';
import type { Phrasebook } from './phrases/phrasebook.ts';
import { briefing } from './stories/briefing.ts';
import type { Draft } from './stories/draft.ts';
import { frontPage } from './stories/front-page.ts';
import { hooks } from './stories/hooks.ts';
import { letters } from './stories/letters.ts';
import { rumors } from './stories/rumors.ts';
import { ahead, dateline, standings } from './stories/sidebar.ts';
import { hasWords } from './words/tokens.ts';
import { Typesetter } from './words/typesetter.ts';

const CHANNELS: readonly Channel[] = ['crier', 'briefing', 'hook', 'gossip'];
const RANKS: readonly Story['rank'][] = ['lead', 'story', 'brief'];

interface SetStory {
  readonly story: Story;
  readonly marks: readonly string[];
  readonly claims: readonly Claim[];
}

/** An issue, with all that each of its stories claims. */
export interface AuditedIssue {
  readonly issue: Issue;
  readonly stories: readonly Omit<SetStory, 'marks'>[];
}

/** Numbered by date, so that later news leaves the numbers of earlier news alone. */
function numbered(turn: number, drafts: readonly Draft[]): [Draft, string][] {
  const start = ({ day, events = [], channel }: Draft): number =>
    channel === 'crier' ? Math.min(day, ...events.map(({ event }) => event.day)) : day;
  const counts = new Map<string, number>();
  return drafts
    .toSorted((a, b) => start(a) - start(b))
    .map((draft) => {
      const series = draft.private ? 'letter' : draft.channel;
      counts.set(series, (counts.get(series) ?? 0) + 1);
      return [draft, `${series}-${turn}-${counts.get(series)}`];
    });
}

const matterOf = ({ matter, source, channel, events }: Draft): string =>
  source ?? matter ?? `${channel} ${events?.[0]?.event.key}`;

/** Two stories on one matter are told apart by their order. */
function matterMarkOf(draft: Draft, drafts: readonly Draft[]): string {
  const alike = drafts.filter((each) => matterOf(each) === matterOf(draft));
  return fingerprint([matterOf(draft), alike.indexOf(draft)]);
}

function typeset(phrases: PhraseIndex, draft: Draft, id: string, matter: string): SetStory {
  const setter = new Typesetter(phrases, draft.channel === 'gossip' && !draft.source);
  const paragraphs = draft.paragraphs
    .filter(hasWords)
    .map((passage) => ({ type: 'paragraph' as const, children: setter.set(passage) }));
  const story: Story = {
    id,
    channel: draft.channel,
    rank: draft.rank ?? 'story',
    day: draft.day,
    kicker: setter.set(draft.kicker, 'label'),
    headline: setter.set(draft.headline, 'headline'),
    deck: draft.rank === 'lead' ? setter.set(draft.deck, 'label') : [],
    body: [...paragraphs, ...(draft.prose ?? [])],
    speaker: setter.set(draft.speaker, 'label'),
    to: draft.to?.ref ?? null,
    private: draft.private ?? false,
    about: [...new Set(draft.about.flatMap((noun) => noun?.ref ?? []))].sort(compareText),
    lately: (draft.lately ?? []).map(({ faction, text }) => ({
      faction,
      text: new Typesetter(phrases).set(text),
    })),
    events: (draft.events ?? []).map(({ event }) => event.key),
    truth: draft.truth ?? 'true',
    ...(draft.correction && { correction: new Typesetter(phrases).set(draft.correction) }),
    source: draft.source ?? null,
    ...(!draft.source && { matter }),
  };
  return { story, marks: [...setter.marks, ...(draft.marks ?? [])], claims: setter.claims };
}

function issueOf(context: IssueContext): AuditedIssue {
  const { turn } = context.turn;
  const asked = hooks(context);
  const hooked = asked.flatMap(({ marks = [] }) => marks);
  const page = frontPage(context, hooked);
  const drafts = [
    ...page,
    ...briefing(context),
    ...letters(context),
    ...asked,
    ...rumors(context, [...page, ...asked]),
    // A campaign can drop the phrases for a whole channel, and then goes without it.
  ].filter(({ paragraphs, source }) => source || paragraphs.some(hasWords));
  const stories = numbered(turn, drafts)
    .sort(
      ([a], [b]) =>
        CHANNELS.indexOf(a.channel) - CHANNELS.indexOf(b.channel) ||
        RANKS.indexOf(a.rank ?? 'story') - RANKS.indexOf(b.rank ?? 'story') ||
        (b.weight ?? 0) - (a.weight ?? 0),
    )
    .map(([draft, id]) => typeset(context.phrases, draft, id, matterMarkOf(draft, drafts)));
  const issue = {
    turn,
    dateline: dateline(context),
    stories: stories.map(({ story }) => story),
    standings: standings(context),
    ahead: ahead(context),
    spent: [
      ...new Set([
        ...stories.flatMap(({ marks }) => marks),
        ...context.memory.keysToKeep(context.events),
      ]),
    ],
  };
  return { issue, stories };
}

/**
 * A rewrite takes the place of the story that its event heads, and moves no other. Only an event
 * that heads none is given a story for it.
 */
function issueAroundRewrites(context: IssueContext): AuditedIssue {
  const { view, phrases, memory, turn, reworded } = context;
  if (reworded.size === 0) return issueOf(context);
  const usual = issueOf(new IssueContext(view, phrases, memory, turn, () => true));
  const heads = new Set(
    usual.issue.stories.flatMap(({ channel, events }) => (channel === 'gossip' ? [] : events[0])),
  );
  const told = usual.issue.stories.filter(({ channel }) => channel === 'crier');
  const keepsStory = (key: string): boolean =>
    heads.has(key) && told.every(({ events }) => events.indexOf(key) <= 0);
  if ([...reworded].every(keepsStory)) return usual;
  return issueOf(new IssueContext(view, phrases, memory, turn, ({ key }) => keepsStory(key)));
}

export function tellWithClaims(view: View, book: Phrasebook): AuditedIssue[] {
  const memory = new NewsMemory();
  return view.turns.flatMap((turn) => {
    const context = new IssueContext(view, book.phrases, memory, turn);
    const audited = turn.told ? null : issueAroundRewrites(context);
    memory.add(turn.turn, context.events, turn.told ?? (audited as AuditedIssue).issue);
    return audited ?? [];
  });
}

/** The news of each turn that is not yet told. */
export const tell = (view: View, book: Phrasebook): Issue[] =>
  tellWithClaims(view, book).map(({ issue }) => issue);
