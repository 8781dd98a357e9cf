import { compareText, type Channel, type Issue, type Story, type View } from '../view/index.ts';
import { isPublic, type Filed } from './archive.ts';
import { briefing, hooks } from './desks/contacts.ts';
import { crierStories } from './desks/crier.ts';
import { features } from './desks/features.ts';
import { rumors } from './desks/gossip.ts';
import { notices, ownLead } from './desks/notices.ts';
import { letters } from './desks/post.ts';
import { ahead, dateline, standings } from './desks/sidebar.ts';
import type { Draft, Month } from './month.ts';
import { Newsroom } from './newsroom.ts';
import type { Phrasebook } from './phrases/phrasebook.ts';
import { copyedit } from './words/copyedit.ts';
import { isBlank } from './words/tokens.ts';
import { Typesetter } from './words/typesetter.ts';

/** How far back a quiet month looks for a story to follow up. */
const RECENT_MONTHS = 3;
const CHANNELS: readonly Channel[] = ['crier', 'briefing', 'hook', 'gossip'];
const RANKS: readonly Story['rank'][] = ['lead', 'story', 'brief'];

/** The crier's part of the page, filled out if it is thin, and with a lead if it has any story. */
function frontPage(month: Month): Draft[] {
  const news = [...crierStories(month, Boolean(ownLead(month))), ...notices(month)];
  const told = news.filter(({ channel, rank }) => channel === 'crier' && rank !== 'brief');
  const page = [...news, ...features(month, told.length)];
  const [top] = page
    .filter(({ channel }) => channel === 'crier')
    .sort((a, b) => b.weight - a.weight);
  if (page.some(({ rank }) => rank === 'lead')) return page;
  return page.map((draft) => (draft === top ? { ...draft, rank: 'lead' } : draft));
}

/** A campaign can drop the phrases for a whole channel, and then goes without it. */
const hasWords = ({ paragraphs, source }: Draft): boolean =>
  Boolean(source) || paragraphs.some((passage) => passage && !isBlank(passage));

/** Numbered by date, so that later news leaves the numbers of earlier news alone. */
function numbered(turn: number, drafts: readonly Draft[]): Map<Draft, string> {
  const start = ({ day, events = [], channel }: Draft): number =>
    channel === 'crier' ? Math.min(day, ...events.map(({ event }) => event.day)) : day;
  const counts = new Map<string, number>();
  return new Map(
    drafts
      .toSorted((a, b) => start(a) - start(b))
      .map((draft) => {
        const series = draft.private ? 'letter' : draft.channel;
        counts.set(series, (counts.get(series) ?? 0) + 1);
        return [draft, `${series}-${turn}-${counts.get(series)}`];
      }),
  );
}

const keysOf = ({ events = [] }: Draft): string[] => events.map(({ event }) => event.key);

function typeset(
  { shelf, archive }: Newsroom,
  draft: Draft,
  id: string,
): { story: Story; marks: string[] } {
  const setter = new Typesetter(shelf, (event) => {
    const clipping = archive.clippingOf(event);
    return clipping?.story === id ? undefined : clipping;
  });
  const written = draft.paragraphs.flatMap((passage) =>
    passage && !isBlank(passage) ? [passage] : [],
  );
  const paragraphs = copyedit(shelf, written, { speaker: draft.voice }).map((passage) => ({
    type: 'paragraph' as const,
    children: setter.set(passage),
  }));
  const story: Story = {
    id,
    channel: draft.channel,
    rank: draft.rank,
    day: draft.day,
    kicker: setter.set(draft.kicker ?? null, 'label'),
    headline: setter.set(draft.headline, 'headline'),
    deck: setter.set(draft.deck ?? null, 'label'),
    body: [...paragraphs, ...(draft.prose ?? [])],
    speaker: setter.set(draft.speaker ?? null, 'label'),
    to: draft.to?.ref ?? null,
    private: draft.private ?? false,
    about: [...new Set(draft.about.flatMap((ref) => ref ?? []))].sort(compareText),
    lately: (draft.lately ?? []).map(({ faction, text }) => ({
      faction,
      text: new Typesetter(shelf).set(text),
    })),
    events: keysOf(draft),
    truth: draft.truth ?? 'true',
    source: draft.source ?? null,
  };
  return { story, marks: [...setter.marks, ...(draft.marks ?? [])] };
}

function issueOf(month: Month): Issue {
  const { room, turn } = month;
  const drafts = [
    ...frontPage(month),
    ...briefing(month),
    ...letters(month),
    ...hooks(month),
    ...rumors(month),
  ].filter(hasWords);
  const ids = numbered(turn.turn, drafts);
  room.archive.clip(
    turn.turn,
    [...ids].map(([draft, id]) => ({
      id,
      channel: draft.channel,
      events: keysOf(draft),
      private: Boolean(draft.private),
    })),
  );
  const set = [...ids]
    .sort(
      ([a], [b]) =>
        CHANNELS.indexOf(a.channel) - CHANNELS.indexOf(b.channel) ||
        RANKS.indexOf(a.rank) - RANKS.indexOf(b.rank) ||
        b.weight - a.weight,
    )
    .map(([draft, id]) => typeset(room, draft, id));
  return {
    turn: turn.turn,
    dateline: dateline(month),
    stories: set.map(({ story }) => story),
    standings: standings(month),
    ahead: ahead(month),
    spent: [...new Set(set.flatMap(({ marks }) => marks))],
  };
}

/** The news of each month that is not yet told. */
export function tell(view: View, book: Phrasebook): Issue[] {
  const room = new Newsroom(view, book.shelf);
  const issues: Issue[] = [];
  let recent: Filed[] = [];
  for (const turn of view.turns) {
    const filed = turn.events.map((event) => room.archive.file(event));
    if (!turn.told) issues.push(issueOf({ room, turn, filed, recent }));
    const told = turn.told ?? (issues.at(-1) as Issue);
    room.archive.clip(turn.turn, told.stories);
    room.archive.spend(told.spent);
    room.archive.wear.endMonth();
    recent = [...recent, ...filed].filter(
      ({ event }) => isPublic(event) && event.turn > turn.turn - RECENT_MONTHS,
    );
  }
  return issues;
}
