import type { GameEvent } from '../../rules/events.ts';
import { refTo } from '../../rules/ids.ts';
import type { Prose } from '../campaign/prose.ts';
import type { Truth } from '../campaign/types.ts';
import type { Issue, Story } from '../chronicle/issue.ts';
import { logEntry } from '../chronicle/log.ts';
import { asProse } from '../chronicle/texts.ts';
import { Censor } from '../view/censor.ts';
import type { Text } from '../view/dossier-types.ts';
import { eventKey } from '../view/known-event.ts';
import { linksIn } from '../view/own-words.ts';
import { issueResolver } from '../resolve/slots.ts';
import type { KnownIssues } from '../view/known-issue.ts';
import { recapsOf } from '../view/recaps.ts';
import type { Knowledge } from '../view/knowledge.ts';
import { reportOf } from './report.ts';
import type { ToldChronicle } from '../resolve/told.ts';
import type { Article, Month } from './types.ts';

interface OwnArticle {
  readonly id: string;
  readonly channel: Article['channel'];
  readonly day: number | null;
  readonly headline: Text;
  readonly body: Prose;
  readonly speaker: Text;
  readonly truth: Truth;
  readonly secret: boolean;
}

/** Words of the GM's that no issue carries: rumors still to be dealt, and secret items. */
export function ownArticle(reader: Knowledge, own: OwnArticle): Article[] {
  const { id, channel, day, truth, secret } = own;
  const { gm } = reader.now;
  const censor = new Censor(reader.now);
  const blocks = censor.prose(own.body);
  if ((secret && !gm) || blocks.length === 0) return [];
  return [
    {
      id,
      channel,
      rank: 'story',
      when: day === null ? null : reader.when(day),
      kicker: [],
      headline: censor.line(own.headline),
      deck: [],
      body: secret ? [{ type: 'gm', blocks }] : blocks,
      speaker: censor.line(own.speaker),
      to: null,
      private: false,
      about: linksIn(blocks),
      gm: gm ? { event: null, truth, note: secret ? 'Secret: players do not get it.' : '' } : null,
    },
  ];
}

function secretArticles(reader: Knowledge, turn: number, first: number): Article[] {
  const { news = [], rumors = [] } = reader.chronicle.campaign.turnFiles.get(turn) ?? {};
  const items = [
    ...news.map((story) => ({
      ...story,
      day: story.date,
      body: story.text,
      speaker: [],
      truth: 'true' as const,
    })),
    ...rumors.map((rumor) => ({
      ...rumor,
      channel: 'gossip' as const,
      day: rumor.date ?? first,
      headline: [],
      body: asProse(rumor.text),
    })),
  ];
  return items
    .filter(({ secret }) => secret)
    .flatMap((item, index) => ownArticle(reader, { ...item, id: `secret-${turn}-${index + 1}` }));
}

/** What really happened, where the story does not say it. */
function noteOn(
  { knowledge }: ToldChronicle,
  { truth, day }: Story<never>,
  event: GameEvent | undefined,
): string {
  if (!event) return '';
  const knownAt = knowledge.evening(event.turn, day);
  const masked = event.factions.some((id) => !knownAt.isPublic(refTo('factions', id)));
  return masked || truth !== 'true' ? logEntry(knowledge.chronicle, event).summary : '';
}

export interface Lately {
  readonly article: Article;
  readonly lately: Story<never>['lately'];
}

/** Makes months out of one telling, for one reader. */
export class MonthBuilder {
  readonly lately: Lately[] = [];
  readonly resolver: KnownIssues;
  private readonly told: ToldChronicle;
  private readonly reader: Knowledge;
  private readonly events: ReadonlyMap<string, GameEvent>;

  constructor(told: ToldChronicle, reader: Knowledge) {
    this.told = told;
    this.reader = reader;
    this.resolver = issueResolver(told.knowledge, reader.now);
    const events = reader.now.gm ? told.knowledge.worldHistory.events : [];
    this.events = new Map(events.map((event) => [eventKey(event.id), event]));
  }

  /** Months must be bound in order. */
  month(issue: Issue): Month {
    const { told, reader } = this;
    const { turn } = issue;
    const { chronicle, turns } = told.knowledge;
    const { played, until = 0 } = turns[turn - 1] ?? {};
    if (!played) throw new RangeError(`Turn ${turn} is not played.`);
    const shown = this.resolver.issue(issue);
    const articles = shown.stories.map((story) => this.article(story));
    const { month, year } = reader.when(played.span.first);
    const heard = new Set(told.view.turns[turn - 1]?.events.map(({ key }) => key));
    return {
      turn,
      number: chronicle.campaign.settings.newsletter.first + turn - 1,
      name: `${month} ${year}`,
      dateline: shown.dateline,
      state: until < played.span.last ? 'running' : played.fixed ? 'locked' : 'open',
      articles: [
        ...articles.filter((article) => !article.private),
        ...secretArticles(reader, turn, played.span.first),
      ],
      letters: articles.filter((article) => article.private),
      recaps: recapsOf(reader, turn, until),
      standings: shown.standings,
      ahead: shown.ahead.map(({ day, text }) => ({ when: reader.when(day), text })),
      report: reader.now.gm ? reportOf(chronicle, played, heard, reader) : null,
    };
  }

  private article(story: Story<never>): Article {
    const { id, channel, rank, kicker, headline, deck, body, speaker, to, about, truth } = story;
    const event = this.events.get(story.events[0] ?? '');
    const article: Article = {
      id,
      channel,
      rank,
      when: this.reader.when(story.day),
      kicker,
      headline,
      deck,
      body,
      speaker,
      to,
      private: story.private,
      about,
      gm: this.reader.now.gm
        ? { event: event?.id ?? null, truth, note: noteOn(this.told, story, event) }
        : null,
    };
    if (!story.private) this.lately.push({ article, lately: story.lately });
    return article;
  }
}
