import type { Announcement, KnownHoliday, KnownStory } from '../../view/index.ts';
import type { IssueContext } from '../issue-context.ts';
import { thing, verbatim, words, type Facts } from '../words/facts.ts';
import { plainWords } from '../words/lines.ts';
import type { NounFacts } from '../words/noun-facts.ts';
import { joined } from '../words/tokens.ts';
import { briefingFrom, orderedSpeaker } from './briefing.ts';
import type { Draft } from './draft.ts';

/** Where these stand on the page, on the scale by which events are weighed. */
const WEIGHTS = { own: 6, announcement: 8 };

function ownStory(issue: IssueContext, story: KnownStory, lead: boolean): Draft {
  const { channel, day, source, from, to, place } = story;
  const own: Draft['headline'] = [{ type: 'verbatim', line: story.headline, phrase: false }];
  const faction = orderedSpeaker(issue, story);
  const slanted = faction && briefingFrom(issue, faction, true);
  if (slanted)
    return { ...slanted, ...(story.headline.length > 0 && { headline: own }), to, source };
  const { nouns } = issue.plot();
  const facts = { speaker: nouns.name(from), member: nouns.name(to), place: nouns.name(place) };
  return {
    channel,
    rank: lead ? 'lead' : 'story',
    day,
    weight: WEIGHTS.own,
    kicker: issue.writer([channel === 'crier' ? 'story' : channel], facts).write('kicker'),
    headline:
      story.headline.length > 0 || channel !== 'briefing'
        ? own
        : issue.writer(['briefing'], { faction: facts.speaker }).write('headline'),
    paragraphs: [],
    prose: story.body,
    speaker: from && issue.writer(['briefing'], facts).write('speaker'),
    to,
    about: [...story.about.map((ref) => ({ ref })), from, to, place],
    source,
  };
}

function revealed(nouns: NounFacts, { what }: Announcement): Facts {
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
        other: nouns.name(what.other),
        attitude: words(what.attitude),
      };
  }
}

function partRevealed({ what }: Announcement): string {
  if (what.type === 'fact') return what.label;
  if (what.type === 'item') return `${what.item.list} ${what.item.index}`;
  return what.type === 'tie' ? `${what.field} ${what.other.key}` : '';
}

function announce(issue: IssueContext, announcement: Announcement): Draft {
  const { day, entry, cover, what } = announcement;
  const { nouns } = issue.plot();
  const facts = {
    ...issue.commonFacts(day),
    entry: nouns.name(entry),
    cover: words(cover),
    ...revealed(nouns, announcement),
  };
  const writer = issue.writer([`announce.${what.type}`, 'announce'], facts, entry.key);
  return {
    channel: 'crier',
    day,
    weight: WEIGHTS.announcement,
    kicker: writer.apart().write('kicker'),
    headline: writer.apart().write('headline'),
    paragraphs: [joined([writer.write('deed'), writer.aside('detail')])],
    prose: what.type === 'secret' ? what.text : [],
    about: [entry, what.type === 'tie' ? what.other : null],
    matter: `reveal ${what.type} ${entry.key} ${partRevealed(announcement)}`,
  };
}

/** A holiday is news only where the GM or the campaign's phrases have something to say of it. */
function holiday(issue: IssueContext, { day, name, text, source }: KnownHoliday): Draft[] {
  const noun = { ...issue.view.party, key: name, name, plural: false };
  const facts = {
    ...issue.commonFacts(day),
    holiday: issue.plot().nouns.name(noun),
    text: verbatim(text),
  };
  const writer = issue.writer(['holiday'], facts, name);
  const deed = writer.write('deed');
  if (!deed) return [];
  const headline = writer.apart().write('headline');
  const paragraphs = [joined([deed, verbatim(text)?.say?.(false) ?? writer.write('detail')])];
  return [{ channel: 'crier', rank: 'brief', day, headline, paragraphs, about: [], source }];
}

/** What the GM wrote or announced, and the holidays that the GM has not written of. */
export function notices(issue: IssueContext): Draft[] {
  const { stories, announcements, holidays, until } = issue.turn;
  const lead = stories.find((story) => story.lead && story.channel === 'crier');
  const headlines = stories.map(({ headline }) => plainWords(headline).toLowerCase());
  const isCovered = ({ name }: KnownHoliday): boolean =>
    headlines.some((headline) => headline.includes(name.toLowerCase()));
  return [
    ...stories.map((story) => ownStory(issue, story, story === lead)),
    ...announcements.map((each) => announce(issue, each)),
    ...holidays.flatMap((each) =>
      each.day <= until && !isCovered(each) ? holiday(issue, each) : [],
    ),
  ];
}
