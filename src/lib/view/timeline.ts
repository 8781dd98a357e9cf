import { SECRET_ID, type Article } from './articles.ts';
import { Censor } from './censor.ts';
import type { Text, When } from './dossier-types.ts';
import type { Knowledge } from './knowledge.ts';
import { holidaysIn } from './own-words.ts';

export interface TimelineItem {
  readonly when: When;
  readonly type: 'history' | 'news' | 'recap' | 'holiday' | 'goal';
  readonly text: Text;
  /** The article that tells it. */
  readonly article: string | null;
  readonly secret: boolean;
}

/** What a turn adds to the timeline. */
interface TurnNews {
  readonly articles: readonly Article[];
  readonly recaps: readonly { readonly when: When; readonly title: Text }[];
}

/** `goals` are the ends of those that the reader knows of. */
export function timelineOf(
  reader: Knowledge,
  turns: readonly TurnNews[],
  goals: readonly TimelineItem[],
): TimelineItem[] {
  const item = (
    type: TimelineItem['type'],
    when: When,
    text: Text,
    secret = false,
  ): TimelineItem => ({ when, type, text, article: null, secret });
  const censor = new Censor(reader.now);
  const history = reader.chronicle.campaign.history.map(({ date, precision, text, secret }) => {
    const when = reader.when(date);
    const dated = { day: when.text, month: `${when.month} ${when.year}`, year: String(when.year) };
    return item('history', { ...when, text: dated[precision] }, censor.line(text), secret);
  });
  const holidays = reader.turns
    .flatMap(({ played }) => holidaysIn(reader.now, played.span))
    .map(({ day, holiday }) => item('holiday', reader.when(day), [holiday.name], holiday.secret));
  const news = turns.flatMap(({ articles, recaps }) => [
    ...articles
      .filter(
        ({ id, channel, rank }) =>
          channel === 'crier' && rank !== 'brief' && !id.startsWith(SECRET_ID),
      )
      .flatMap(({ when, headline, id }) =>
        when ? { ...item('news', when, headline), article: id } : [],
      ),
    ...recaps.map(({ when, title }) => item('recap', when, title)),
  ]);
  return [...history, ...holidays, ...news, ...goals]
    .filter(
      ({ when, text, secret }) =>
        when.day <= reader.today && text.length > 0 && (reader.gm || !secret),
    )
    .sort((a, b) => a.when.day - b.when.day);
}
