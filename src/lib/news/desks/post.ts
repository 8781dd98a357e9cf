import { entriesIn, type Draft, type Month } from '../month.ts';
import type { Newsroom } from '../newsroom.ts';
import type { Pen } from '../words/pen.ts';
import { joined } from '../words/tokens.ts';
import { report, type Report } from './report.ts';

/** Writes what stands around an event's own words: who sends it, and how to answer. */
function envelope(room: Newsroom, branch: string, { job, filed, pen }: Report): Pen {
  const { key, after, actor } = filed.event;
  const faction = room.cast(key, after).name(actor);
  const frame = room.pen(job, branch, { ...room.eventFacts(job, filed), faction });
  for (const fact of pen.said) frame.said.add(fact);
  return frame;
}

/** More appeals than this in a month, and the later ones share one notice. */
const MAX_APPEALS = 3;

function appeal(room: Newsroom, told: Report): Draft {
  const { filed } = told;
  const frame = envelope(room, 'hook', told);
  return {
    channel: 'hook',
    rank: 'story',
    day: filed.event.day,
    weight: 0,
    kicker: frame.label('kicker'),
    headline: told.headline,
    paragraphs: [joined([told.deed, told.detail, frame.flourish('terms')])],
    to: filed.event.member,
    about: entriesIn(filed),
    events: [filed],
  };
}

function sharedAppeal(room: Newsroom, first: Report, reports: readonly Report[]): Draft {
  const events = reports.map(({ filed }) => filed);
  const members = new Map(
    events.flatMap(({ event: { member } }) => (member ? [[member.key, member] as const] : [])),
  );
  const member = room.cast(first.job.key, first.filed.event.after).names([...members.values()]);
  return {
    ...appeal(room, first),
    day: reports.at(-1)?.job.day ?? first.job.day,
    headline: room.pen(first.job, 'hook', { member }).headline('shared-headline') ?? first.headline,
    paragraphs: reports.map(({ deed }) => deed),
    to: null,
    about: events.flatMap(entriesIn),
    events,
  };
}

/** Factions ask members of the party for help, in the paper. */
export function appeals({ room, filed }: Month): Draft[] {
  const wear = room.freshStock();
  const reports = filed
    .filter(({ event }) => event.notice === 'hook' && !event.gossipOnly)
    .map((each) => report(room, each, wear));
  const late = reports.filter((each) => !each.filed.event.rewritten).slice(MAX_APPEALS - 1);
  const shared = late.length > 1 ? late : [];
  return [
    ...reports.filter((each) => !shared.includes(each)).map((each) => appeal(room, each)),
    ...(shared[0] ? [sharedAppeal(room, shared[0], shared)] : []),
  ];
}

/** All that a faction tells one member on one day goes in one private letter. */
export function letters({ room, filed: events }: Month): Draft[] {
  const wear = room.freshStock();
  const bundles = new Map<string, [Report, ...Report[]]>();
  for (const filed of events.filter(({ event }) => event.notice === 'letter')) {
    const { key, day, actor, member, rewritten } = filed.event;
    const address = rewritten ? key : `${day} ${actor?.key} ${member?.key}`;
    const told = report(room, filed, wear);
    const bundle = bundles.get(address);
    if (bundle) bundle.push(told);
    else bundles.set(address, [told]);
  }
  return [...bundles.values()].map(([first, ...rest]) => {
    const frame = envelope(room, 'letter', first);
    const more = rest.map(({ deed }, index) => joined([frame.write('bridge', index), deed]));
    const body = [joined([first.deed, first.detail]), ...more];
    return {
      channel: 'briefing',
      rank: 'story',
      day: first.job.day,
      weight: 0,
      kicker: frame.label('kicker'),
      headline: first.headline,
      paragraphs: [...body.slice(0, -1), joined([body.at(-1) ?? null, frame.flourish('terms')])],
      speaker: frame.label('speaker'),
      to: first.filed.event.member,
      private: true,
      about: [],
      events: [first, ...rest].map(({ filed }) => filed),
    };
  });
}
