import type { GameEvent } from '../../rules/events.ts';
import { refTo } from '../../rules/ids.ts';
import { plainText } from '../campaign/prose.ts';
import type { OwnStory, Rumor, Truth } from '../campaign/types.ts';
import type { Story } from '../chronicle/issue.ts';
import { logEntry } from '../chronicle/log.ts';
import { asProse } from '../chronicle/texts.ts';
import { Censor } from './censor.ts';
import type { When } from './dossier-types.ts';
import type { Knowledge } from './knowledge.ts';
import { eventKey } from './event-key.ts';
import { linksIn } from './own-words.ts';

/** A story, briefing, rumor or hook, ready to draw. */
export interface Article extends Omit<
  Story<never>,
  'day' | 'events' | 'truth' | 'correction' | 'source' | 'lately'
> {
  /** Null only for a rumor from the settings that no month has carried yet. */
  readonly when: When | null;
  /** Only in the GM edition. `note` says what is true or who was behind it, or is empty. */
  readonly gm: {
    readonly event: string | null;
    /** The ids of all the events that it tells, `event` first. */
    readonly events: readonly string[];
    readonly truth: Truth;
    readonly note: string;
  } | null;
}

/** Opens the id of each secret story and rumor in the GM edition. */
export const SECRET_ID = 'secret-';

/** Words of the GM's that no issue carries: rumors still to be dealt, and secret items. */
function ownArticle(
  reader: Knowledge,
  own: OwnStory | Rumor,
  id: string,
  day: number | null,
): Article[] {
  const { secret } = own;
  const { channel, headline, text, speaker, truth } =
    'headline' in own
      ? { ...own, speaker: [], truth: 'true' as const }
      : { ...own, channel: 'gossip' as const, headline: [], text: asProse(own.text) };
  const censor = new Censor(reader.now);
  const blocks = censor.prose(text);
  if ((secret && !reader.gm) || blocks.length === 0) return [];
  const note = secret ? 'Secret: players do not get it.' : '';
  return [
    {
      id,
      channel,
      rank: 'story',
      when: day === null ? null : reader.when(day),
      kicker: [],
      headline: censor.line(headline),
      deck: [],
      body: secret ? [{ type: 'gm', blocks }] : blocks,
      speaker: censor.line(speaker),
      to: null,
      private: false,
      about: linksIn(blocks),
      gm: reader.gmOnly(() => ({ event: null, events: [], truth, note })),
    },
  ];
}

/** A turn's secret stories and rumors, which only the GM gets. */
export function secretArticles(reader: Knowledge, turn: number): Article[] {
  const { turnFiles, calendar } = reader.chronicle.campaign;
  const { news = [], rumors = [] } = turnFiles.get(turn) ?? {};
  return [...news, ...rumors]
    .filter(({ secret }) => secret)
    .flatMap((own, index) =>
      ownArticle(
        reader,
        own,
        `${SECRET_ID}${turn}-${index + 1}`,
        own.date ?? calendar.spanOf(turn).first,
      ),
    );
}

/** The rumors in the settings that no issue has carried. `dealt` holds the sources of the others. */
export function undealtRumors(reader: Knowledge, dealt: ReadonlySet<string>): Article[] {
  const waiting = reader.chronicle.campaign.rumors.filter(
    ({ date, only, secret }, index) =>
      (secret || only.length === 0) &&
      !dealt.has(`rumors/${index}`) &&
      (reader.gm || (date ?? -Infinity) <= reader.today),
  );
  // Numbered after the secret ones are gone, so that no gap shows where one was.
  return waiting
    .flatMap((rumor) => ownArticle(reader, rumor, '', null))
    .map((article, index) => ({ ...article, id: `rumor-${index + 1}` }));
}

/** What really happened, where the story does not say it. */
function trueAccount(table: Knowledge, { truth, day }: Story<never>, event: GameEvent): string {
  const knownAt = table.evening(event.turn, day);
  const masked = event.factions.some((id) => !knownAt.isPublic(refTo('factions', id)));
  return masked || truth !== 'true' ? logEntry(table.chronicle, event).summary : '';
}

/** Makes an article of a story for one reader, or null of another's private letter. */
export function articleMaker(
  table: Knowledge,
  reader: Knowledge,
): (story: Story<never>) => Article | null {
  const events = new Map(
    reader.gmOnly(() =>
      table.worldHistory.events.map((event) => [eventKey(event.id), event] as const),
    ),
  );
  return (story) => {
    const { id, channel, rank, kicker, headline, deck, body, speaker, to, about, truth } = story;
    if (story.private && !reader.getsPrivate(to)) return null;
    const event = events.get(story.events[0] ?? '');
    const words = { kicker, headline, deck, body, speaker };
    const note =
      plainText(story.correction ?? []) || (event ? trueAccount(table, story, event) : '');
    const gm = reader.gmOnly(() => ({
      event: event?.id ?? null,
      events: story.events.flatMap((key) => events.get(key)?.id ?? []),
      truth,
      note,
    }));
    const when = reader.when(story.day);
    return { id, channel, rank, when, ...words, to, private: story.private, about, gm };
  };
}
