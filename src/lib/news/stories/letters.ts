import type { NewsEvent } from '../events/news-event.ts';
import type { IssueContext } from '../issue-context.ts';
import { joined } from '../words/tokens.ts';
import type { Draft } from './draft.ts';
import { turnTo } from './scenes.ts';

/** What a faction tells one member alone. */
export function letterOf(issue: IssueContext, events: readonly [NewsEvent, ...NewsEvent[]]): Draft {
  const [first] = events;
  const { key, day, actor, member } = first.event;
  const writer = issue.writer(first.branches, issue.eventFacts(first), key);
  const frame = writer.with({ faction: issue.plot().nouns.name(actor) }, ['letter']);
  const matters = events.map((news, index) =>
    joined([index > 0 ? frame.write('bridge') : null, turnTo(issue, writer, news).write('deed')]),
  );
  return {
    channel: 'briefing',
    private: true,
    day,
    kicker: frame.apart().write('kicker'),
    headline: writer.apart().write('headline'),
    paragraphs: [joined([...matters, frame.write('terms')])],
    speaker: frame.apart().write('speaker'),
    to: member,
    about: [],
    events,
  };
}

/** All that a faction tells one member on one day goes in one private letter. */
export function letters(issue: IssueContext): Draft[] {
  const bundles = new Map<string, [NewsEvent, ...NewsEvent[]]>();
  for (const news of issue.events.filter(({ event }) => event.notice === 'letter')) {
    const { key, day, actor, member, rewritten } = news.event;
    const address = rewritten ? key : `${day} ${actor?.key} ${member?.key}`;
    if (!bundles.get(address)?.push(news)) bundles.set(address, [news]);
  }
  return [...bundles.values()].map((events) => letterOf(issue, events));
}
