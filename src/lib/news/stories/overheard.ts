import type { Day, KnownRumor, Noun, Truth } from '../../view/index.ts';
import { entriesIn, type NewsEvent } from '../events/news-event.ts';
import type { IssueContext } from '../issue-context.ts';
import { hashOf } from '../phrases/phrase-index.ts';
import { passage, verbatim } from '../words/facts.ts';
import { isPeopled } from '../words/traits.ts';
import { namesIn, type Passage } from '../words/tokens.ts';
import type { Draft } from './draft.ts';
import { tellEpisode } from './episode.ts';

/** The rumors of the settings are dealt out so as to last about this many issues. */
const DEALT_OVER = 12;

export interface Talk {
  /** Names the rumor, and so picks its teller. */
  readonly key: string;
  /** Its place among the issue's made-up rumors, which all have different tellers. */
  readonly index?: number;
  readonly day: Day;
  readonly text: Passage;
  readonly truth: Truth;
  readonly place?: Noun | null;
  readonly speaker?: KnownRumor['speaker'];
}

/** Where people would talk of some entries: at one of them, at a seat of theirs, or at any seat. */
function placeOfTalk(
  { turn: { closing }, phrases }: IssueContext,
  key: string,
  named: readonly Noun[],
): Noun | null {
  const near = named.map((noun) => closing.faction(noun.ref)?.seat ?? noun);
  const seats = closing.factions().flatMap(({ seat }) => seat ?? []);
  const anywhere = closing.placeRefs().slice(0, 20);
  for (const refs of [near.map(({ ref }) => ref), seats.map(({ ref }) => ref), anywhere]) {
    const places = refs
      .flatMap((ref) => closing.place(ref) ?? [])
      .filter((place) => isPeopled(phrases, closing, place));
    if (places.length > 0) return places[hashOf(key) % places.length]?.noun ?? null;
  }
  return null;
}

/** Puts words in the mouth of someone in a real place. Nothing here may depend on their truth. */
export function overheard(issue: IssueContext, talk: Talk): Draft {
  const { key, day, text, truth } = talk;
  const named = namesIn(text);
  const place = talk.place ?? issue.turn.party?.place ?? placeOfTalk(issue, key, named);
  const { nouns } = issue.plot();
  const faction = named.find(({ ref }) => issue.turn.closing.faction(ref));
  const facts = { place: nouns.name(place), faction: nouns.name(faction) };
  const seed = talk.index === undefined ? key : `tellers ${issue.turn.turn}`;
  const teller = issue.writer(['gossip'], facts, seed, talk.index ?? 0);
  const folk = verbatim(talk.speaker ?? null, true) ?? passage(teller.write('teller'));
  return {
    channel: 'gossip',
    day,
    headline: teller.with({ folk }).write('headline'),
    paragraphs: [text],
    speaker: teller.with({ folk }).write('speaker'),
    about: [...named, place],
    truth,
  };
}

/** The rumors of the settings that are this issue's. */
export function dealtRumors({ view, memory, turn }: IssueContext): KnownRumor[] {
  const unheard = view.rumors.filter(({ key }) => !memory.hasSpent(key));
  const undated = view.rumors.filter(({ day }) => day === null).length;
  const share = view.gossip.count > 0 ? Math.ceil(undated / DEALT_OVER) : 0;
  return [
    ...unheard.filter(({ day }) => day === null).slice(0, share),
    ...unheard.filter(({ day }) => day !== null && day <= turn.until),
  ];
}

/** A rumor that the GM wrote. */
export function passOn(issue: IssueContext, rumor: KnownRumor): Draft {
  const { key, speaker, truth, source } = rumor;
  const { closing, span } = issue.turn;
  const day = Math.max(rumor.day ?? -Infinity, span.first);
  const spokenOf = rumor.about
    .map((ref) => closing.place(ref))
    .find((each) => each && isPeopled(issue.phrases, closing, each));
  const text: Passage = [{ type: 'verbatim', line: rumor.text, phrase: false }];
  const place = rumor.place ?? issue.turn.party?.place ?? spokenOf?.noun ?? null;
  const draft = overheard(issue, { key, day, text, truth, speaker, place });
  const about = [...rumor.about.map((ref) => ({ ref })), ...draft.about];
  return { ...draft, about, source, marks: [key] };
}

/** An event that the GM has kept out of the paper. */
export function whisper(issue: IssueContext, news: NewsEvent): Draft {
  const { key, day } = news.event;
  const place = issue.turn.party?.place ?? news.event.place;
  const told = tellEpisode(issue, issue.writer(news.branches, issue.eventFacts(news), key), [
    news,
  ]).text;
  const text = issue.writer(['gossip'], { text: passage(told) }, key).write('whisper') ?? told;
  const draft = overheard(issue, { key, day, text, truth: 'true', place });
  return { ...draft, about: [...entriesIn(news), ...draft.about], events: [news] };
}
