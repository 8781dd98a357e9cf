import { Censor } from '../view/censor.ts';
import { holidaysIn } from '../view/own-words.ts';
import type { Knowledge } from '../view/knowledge.ts';
import type { Month, TimelineItem } from './types.ts';

function history(reader: Knowledge): TimelineItem[] {
  const censor = new Censor(reader.now);
  return reader.chronicle.campaign.history.map(({ date, precision, text, secret }) => {
    const when = reader.when(date);
    const dated = { day: when.text, month: `${when.month} ${when.year}`, year: String(when.year) };
    return {
      when: { ...when, text: dated[precision] },
      type: 'history',
      text: censor.line(text),
      article: null,
      secret,
    };
  });
}

function holidays(reader: Knowledge): TimelineItem[] {
  return reader.turns
    .flatMap(({ played }) => holidaysIn(reader.now, played.span))
    .map(({ day, holiday: { name, secret } }) => ({
      when: reader.when(day),
      type: 'holiday',
      text: [name],
      article: null,
      secret,
    }));
}

function monthly({ articles, recaps }: Month): TimelineItem[] {
  const news = articles.filter(
    ({ channel, rank, id }) => channel === 'crier' && rank !== 'brief' && !id.startsWith('secret-'),
  );
  return [
    ...news.flatMap(({ when, headline, id }) =>
      when ? { when, type: 'news' as const, text: headline, article: id, secret: false } : [],
    ),
    ...recaps.map(({ when, title }) => ({
      when,
      type: 'recap' as const,
      text: title,
      article: null,
      secret: false,
    })),
  ];
}

export function timelineOf(reader: Knowledge, months: readonly Month[]): TimelineItem[] {
  return [...history(reader), ...holidays(reader), ...months.flatMap(monthly)]
    .filter(
      ({ when, text, secret }) =>
        when.day <= reader.today && text.length > 0 && (reader.now.gm || !secret),
    )
    .sort((a, b) => a.when.day - b.when.day);
}
