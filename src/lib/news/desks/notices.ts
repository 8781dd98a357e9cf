import type { Announcement, KnownHoliday, KnownStory } from '../../view/index.ts';
import { activeIn, momentOn, somewhere, type Draft, type Month } from '../month.ts';
import { thing, verbatim, words, type Cast, type Facts } from '../words/facts.ts';
import { joined } from '../words/tokens.ts';
import type { Wear } from '../words/wear.ts';

/** Where these stand on the page, on the scale by which events are weighed. */
const WEIGHTS = { own: 6, announcement: 8, holiday: 1 };

function ownStory(month: Month, wear: Wear, story: KnownStory, lead: boolean): Draft {
  const { channel, day, source, from, to, place } = story;
  const job = { key: `own ${month.turn.turn} ${source}`, day, wear };
  const entryIndex = month.room.cast(job.key, momentOn(month, day));
  const facts = {
    speaker: entryIndex.name(from),
    member: entryIndex.name(to),
    place: entryIndex.name(place),
  };
  const pen = month.room.pen(job, channel === 'crier' ? 'story' : channel, facts);
  return {
    channel,
    rank: lead ? 'lead' : 'story',
    day,
    weight: WEIGHTS.own,
    kicker: pen.label('kicker'),
    headline: [{ type: 'verbatim', line: story.headline, phrase: false }],
    paragraphs: [],
    prose: story.body,
    speaker: from && month.room.pen(job, 'briefing', facts).label('speaker'),
    to,
    about: [...story.about, from?.ref, to?.ref, place?.ref],
    source,
  };
}

function revealed(entryIndex: Cast, { what }: Announcement): Facts {
  switch (what.type) {
    case 'entry':
      return { text: verbatim(what.summary) };
    case 'secret':
      return {};
    case 'fact':
      return { label: words(what.label), text: verbatim(what.value, true) };
    case 'item':
      return { subject: thing(what.item) };
    case 'tie':
      return {
        field: words(what.field),
        other: entryIndex.name(what.other),
        attitude: words(what.attitude),
      };
  }
}

function announce(month: Month, wear: Wear, announcement: Announcement, index: number): Draft {
  const { day, entry, cover, what } = announcement;
  const job = { key: `announcement ${month.turn.turn} ${index}`, day, wear };
  const entryIndex = month.room.cast(job.key, month.turn.closing);
  const facts = {
    entry: entryIndex.name(entry),
    cover: words(cover),
    ...revealed(entryIndex, announcement),
  };
  const pen = month.room.pen(job, `announce.${what.type}`, facts);
  return {
    channel: 'crier',
    rank: 'story',
    day,
    weight: WEIGHTS.announcement,
    kicker: pen.label('kicker'),
    headline: pen.headline(),
    paragraphs: [joined([pen.write('deed'), pen.aside('detail')])],
    prose: what.type === 'secret' ? what.text : [],
    about: [entry.ref, what.type === 'tie' ? what.other.ref : null],
  };
}

function celebrate(
  month: Month,
  wear: Wear,
  { day, name, text, source }: KnownHoliday,
  index: number,
): Draft {
  const { room } = month;
  const job = { key: `holiday ${day} ${index}`, day, wear };
  const moment = momentOn(month, day);
  const entryIndex = room.cast(job.key, moment);
  const factions = activeIn(moment);
  const host = factions.length > 0 ? room.dice(job.key, 'host').pick(factions) : undefined;
  const pen = room.pen(job, 'holiday', {
    holiday: entryIndex.name({
      ref: null,
      key: name,
      name,
      short: null,
      plural: false,
      pronouns: null,
      masked: false,
    }),
    // The GM's own words may say who keeps it, and where.
    ...(text.length === 0 && {
      faction: entryIndex.name(host?.noun),
      place: entryIndex.name(somewhere(month, job.key, moment)),
    }),
  });
  const own = verbatim(text)?.say?.(false);
  return {
    channel: 'crier',
    rank: 'brief',
    day,
    weight: WEIGHTS.holiday,
    headline: pen.headline(),
    paragraphs: [joined([pen.write('deed'), own ?? pen.write('detail')])],
    about: [],
    source,
  };
}

/** The story that the GM has put at the top of the page. */
export function ownLead({ turn }: Month): KnownStory | undefined {
  return turn.stories.find(({ lead, channel }) => lead && channel === 'crier');
}

/** What the GM wrote or announced, and the holidays that the GM has not written of. */
export function notices(month: Month): Draft[] {
  const { stories, announcements, holidays, until } = month.turn;
  const [own, announced, festive] = [0, 1, 2].map(() => month.room.freshStock()) as [
    Wear,
    Wear,
    Wear,
  ];
  const headlines = JSON.stringify(stories.map(({ headline }) => headline)).toLowerCase();
  return [
    ...stories.map((story) => ownStory(month, own, story, story === ownLead(month))),
    ...announcements.map((each, index) => announce(month, announced, each, index)),
    ...holidays
      .filter(({ day, name }) => day <= until && !headlines.includes(name.toLowerCase()))
      .map((holiday, index) => celebrate(month, festive, holiday, index)),
  ];
}
