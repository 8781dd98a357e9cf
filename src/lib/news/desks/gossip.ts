import type { Day, KnownRumor, Noun, Truth } from '../../view/index.ts';
import type { Filed } from '../archive.ts';
import {
  activeIn,
  dayAt,
  entriesIn,
  involves,
  momentOn,
  printedBy,
  somewhere,
  type Draft,
  type Month,
} from '../month.ts';
import type { Job } from '../newsroom.ts';
import { isPeopled, passage, verbatim, type Facts } from '../words/facts.ts';
import { flatten, joined, type Passage } from '../words/tokens.ts';
import type { Wear } from '../words/wear.ts';
import { report } from './report.ts';

const TRUTHS: readonly Truth[] = ['true', 'distorted', 'false'];
const PARTS: Readonly<Record<Truth, readonly string[]>> = {
  true: ['rumor-true'],
  distorted: ['rumor-culprit', 'rumor-place', 'rumor-size'],
  false: ['rumor-false'],
};
/** How often a rumor concerns the month's news, while there is some left to talk of. */
const TOPICAL: Readonly<Record<Truth, number>> = { true: 0.75, distorted: 1, false: 0.5 };
/** The most rumors that one event gives rise to. */
const TALKED_OUT = 2;
/** The rumors of the settings are dealt out so as to last about this many months. */
const DEALT_OVER = 12;

interface Talk {
  readonly text: Passage | null;
  readonly truth: Truth;
  readonly filed?: Filed;
  /** Where it is overheard. */
  readonly place?: Noun | null;
  readonly speaker?: KnownRumor['speaker'];
}

/** Puts words in the mouth of someone in a real place. Nothing here may depend on their truth. */
function overheard(month: Month, job: Job, talk: Talk): Draft {
  const moment = momentOn(month, job.day);
  const entryIndex = month.room.cast(job.key, moment);
  const place = talk.place ?? somewhere(month, job.key, moment);
  const named = flatten(talk.text ?? []).flatMap((token) =>
    typeof token !== 'string' && token.type === 'name' ? [token.noun] : [],
  );
  const faction = named.find(({ ref }) => moment.faction(ref));
  const facts = { place: entryIndex.name(place), faction: entryIndex.name(faction) };
  const teller = month.room.pen(job, 'gossip', facts);
  const folk = verbatim(talk.speaker ?? null, true) ?? passage(teller.write('teller'));
  const pen = teller.with({ facts: { folk } });
  return {
    channel: 'gossip',
    rank: 'story',
    day: job.day,
    weight: 0,
    headline: pen.headline(),
    paragraphs: [talk.text],
    speaker: pen.write('speaker'),
    about: [...named.map(({ ref }) => ref), place?.ref],
    events: talk.filed ? [talk.filed] : [],
    truth: talk.truth,
  };
}

function talkOfEvent(month: Month, job: Job, filed: Filed, truth: Truth): Talk {
  const { room } = month;
  const { event } = filed;
  const moment = momentOn(month, job.day);
  const entryIndex = room.cast(job.key, moment);
  const dice = room.dice(job.key, 'talk');
  const parties = new Set(entriesIn(filed));
  const bystanders = activeIn(moment).filter(({ ref }) => !parties.has(ref));
  const sides = {
    actor: event.actor,
    target: event.target,
    winner: filed.winner,
    loser: filed.loser,
  };
  // Nobody speaks of what a fallen faction will do next.
  const gone = Object.entries(sides).filter(
    ([, noun]) => moment.faction(noun?.ref ?? null)?.status === 'fallen',
  );
  const facts: Facts = {
    ...room.eventFacts(job, filed, moment),
    ...Object.fromEntries(gone.map(([side]) => [side, undefined])),
    event: () => room.recollection(job, filed, undefined, false),
    other: entryIndex.name(bystanders.length > 0 ? dice.pick(bystanders).noun : null),
    elsewhere: () =>
      entryIndex.name(event.place && somewhere(month, `${job.key} not`, moment, event.place)),
  };
  const pen = room.pen(job, filed.wording, facts);
  pen.angle = room.archive.angleOf(filed);
  let parts = PARTS[truth];
  let text: Passage | null = null;
  while (!text && parts.length > 0) {
    const part = dice.pickWeighted(parts, (each) => (each === 'rumor-place' ? 1 : 3));
    text = pen.flourish(part);
    parts = parts.filter((each) => each !== part);
  }
  return { text, truth, filed };
}

function idleTalk(month: Month, job: Job, truth: Truth): Talk {
  const { room } = month;
  const moment = momentOn(month, job.day);
  const entryIndex = room.cast(job.key, moment);
  const dice = room.dice(job.key, 'idle');
  const pick = (except?: Noun): Noun | undefined => {
    const factions = activeIn(moment).filter(({ noun }) => noun.key !== except?.key);
    return factions.length > 0 ? dice.pick(factions).noun : undefined;
  };
  const faction = pick();
  const facts = {
    faction: entryIndex.name(faction),
    other: entryIndex.name(pick(faction)),
    place: entryIndex.name(somewhere(month, `${job.key} of`, moment)),
    party: entryIndex.name(room.view.party),
  };
  const pen = room.pen(job, 'gossip', facts);
  return { text: pen.flourish(`idle-${truth}`) ?? pen.write(`idle-${truth}`), truth };
}

function madeUp(month: Month, wear: Wear, count: number): Draft[] {
  const { room, turn } = month;
  const shares = room.view.gossip;
  const discussed: Filed[] = [];
  return Array.from({ length: count }, (_, index) => index).flatMap((index) => {
    const job = {
      key: `rumor ${turn.turn} ${index}`,
      day: dayAt(month, (index + 1) / count),
      wear,
    };
    if (job.day > turn.until) return [];
    const dice = room.dice(job.key, 'truth');
    const truth = dice.pickWeighted(TRUTHS, (each) => shares[each]);
    const news = printedBy(month, job.day).filter(
      (each) =>
        discussed.filter((old) => old === each).length < TALKED_OUT && !each.event.rewritten,
    );
    const stale = (filed: Filed): boolean =>
      discussed.some(({ event }) => event.actor && involves(filed, event.actor));
    const filed =
      news.length > 0 && dice.chance(TOPICAL[truth])
        ? dice.pickWeighted(
            news,
            (each) => each.weight ** 2 / (discussed.includes(each) ? 30 : stale(each) ? 4 : 1),
          )
        : undefined;
    if (filed) discussed.push(filed);
    const topical = filed && talkOfEvent(month, job, filed, truth);
    const talk = topical?.text ? topical : idleTalk(month, job, truth);
    return talk.text ? [overheard(month, job, talk)] : [];
  });
}

/** The rumors of the settings that are this month's. */
function deal(month: Month): KnownRumor[] {
  const { view, archive } = month.room;
  const { span, until } = month.turn;
  const unheard = view.rumors.filter((rumor) => archive.wear.lastUse(rumor.key) === 0);
  const undated = view.rumors.filter(({ day }) => day === null).length;
  const share = view.gossip.count > 0 ? Math.ceil(undated / DEALT_OVER) : 0;
  return [
    ...unheard.filter(({ day }) => day === null).slice(0, share),
    ...unheard.filter(({ day }) => day !== null && day <= Math.min(until, span.last)),
  ];
}

function passOn(month: Month, wear: Wear, rumor: KnownRumor): Draft {
  const { place, speaker, truth, about, source } = rumor;
  const day: Day = Math.max(rumor.day ?? -Infinity, month.turn.span.first);
  const moment = momentOn(month, day);
  const text: Passage = [{ type: 'verbatim', line: rumor.text, phrase: false }];
  const spokenOf = about
    .map((ref) => moment.place(ref))
    .find((each) => each && isPeopled(month.room.shelf, each))?.noun;
  const talk = { text, truth, speaker, place: place ?? spokenOf };
  const draft = overheard(month, { key: rumor.key, day, wear }, talk);
  return { ...draft, about: [...about, ...draft.about], source, marks: [rumor.key] };
}

/** An event that the GM has kept out of the paper. */
function whisper(month: Month, wear: Wear, filed: Filed): Draft {
  const { job, deed, upshot } = report(month.room, filed, wear);
  const told = joined([deed, upshot]);
  const text = month.room.pen(job, 'gossip', { text: passage(told) }).write('whisper') ?? told;
  const draft = overheard(month, job, { text, truth: 'true', filed, place: filed.event.place });
  return { ...draft, about: [...entriesIn(filed), ...draft.about] };
}

export function rumors(month: Month): Draft[] {
  const { room, turn, filed } = month;
  const dealt = deal(month);
  const [given, whispered] = [room.freshStock(), room.freshStock()];
  const undated = dealt.filter(({ day }) => day === null).length;
  return [
    ...[...dealt, ...turn.rumors].map((rumor) => passOn(month, given, rumor)),
    ...filed
      .filter(({ event }) => event.gossipOnly && event.notice !== 'letter')
      .map((each) => whisper(month, whispered, each)),
    ...madeUp(month, room.freshStock(), Math.max(0, room.view.gossip.count - undated)),
  ];
}
