import type { KnownFaction, KnownWorld, Noun } from '../../view/index.ts';
import type { Filed } from '../archive.ts';
import {
  activeIn,
  dayAt,
  involves,
  momentOn,
  printedBy,
  type Draft,
  type Month,
} from '../month.ts';
import type { Job } from '../newsroom.ts';
import { markOf } from '../phrases/shelf.ts';
import { words, type Facts } from '../words/facts.ts';
import { joined } from '../words/tokens.ts';
import { appeals } from './post.ts';

/** Contacts and employers speak late in the month, when they have most to speak of. */
const LATE = 0.7;
const SIDES: Readonly<Record<string, string>> = {
  draw: 'drew',
  quarrel: 'quarreled',
  accord: 'agreed',
};

function lateJob(month: Month, name: string): Job {
  const { room, turn } = month;
  const key = `${name} ${turn.turn}`;
  const day = room.dice(key, 'day').between(dayAt(month, LATE), turn.span.last);
  return { key, day, wear: room.freshStock() };
}

/** How an event went for one of its factions. */
function sideOf({ tone, winner, loser, event }: Filed, { key }: Noun): string | undefined {
  if (winner?.key === key) return 'won';
  if (loser?.key === key) return 'lost';
  if (tone === 'favor' || tone === 'offense') return tone === 'favor' ? 'helped' : 'crossed';
  if (event.actor?.key !== key) return SIDES[tone];
  return tone === 'gain' ? 'gained' : tone === 'setback' ? 'suffered' : SIDES[tone];
}

/** A faction's own account of its month: its weightiest event, and who else was in it. */
function accountOf(month: Month, job: Job, moment: KnownWorld, { noun }: KnownFaction): Facts {
  const { room } = month;
  const entryIndex = room.cast(job.key, moment);
  const otherIn = ({ event }: Filed): Noun | null =>
    event.actor?.key === noun.key ? event.target : event.actor;
  const [filed] = printedBy(month, job.day)
    .filter((each) => involves(each, noun) && sideOf(each, noun))
    .filter((each) => moment.faction(otherIn(each)?.ref ?? null)?.status !== 'fallen')
    .sort((a, b) => b.weight - a.weight);
  const home = { faction: entryIndex.name(noun), party: entryIndex.name(room.view.party) };
  if (!filed) return home;
  return {
    ...home,
    event: room.recollection(job, filed),
    side: words(sideOf(filed, noun)),
    other: entryIndex.name(otherIn(filed)),
  };
}

const turnMark = (purpose: string, { key }: Noun): string => markOf(`${purpose} ${key}`);

/** Favors those whom the party knows and who are in the news, and lets each have a turn. */
function chooseFaction(
  month: Month,
  job: Job,
  purpose: string,
  factions: readonly KnownFaction[],
): KnownFaction | undefined {
  if (factions.length === 0) return undefined;
  const news = printedBy(month, job.day);
  const latest = Math.max(...factions.map(({ noun }) => job.wear.lastUse(turnMark(purpose, noun))));
  return month.room.dice(job.key, 'faction').pickWeighted(factions, ({ noun, met }) => {
    const repeat = latest > 0 && job.wear.lastUse(turnMark(purpose, noun)) === latest;
    return (
      (met ? 3 : 1) * (news.some((each) => involves(each, noun)) ? 6 : 1) * (repeat ? 0.02 : 1)
    );
  });
}

function spokesmen(moment: KnownWorld, { ref, leader }: KnownFaction): Noun[] {
  const others = moment.peopleOf(ref).filter(({ noun }) => noun.key !== leader?.key);
  return [moment.person(leader?.ref ?? null), ...others].flatMap((each) =>
    each?.status === 'active' && !each.member ? [each.noun] : [],
  );
}

/** A named person gives the party a faction's side of the month. */
export function briefing(month: Month): Draft[] {
  const { room, turn } = month;
  const job = lateJob(month, 'briefing');
  if (job.day > turn.until) return [];
  const moment = momentOn(month, job.day);
  const staffed = activeIn(moment).filter((each) => spokesmen(moment, each).length > 0);
  const faction = chooseFaction(month, job, 'briefing', staffed);
  if (!faction) return [];
  const account = accountOf(month, job, moment, faction);
  // Someone who spoke last month, and has nothing new to speak of, stays at home.
  if (!account.event && job.wear.lastUse(markOf(`briefed ${turn.turn - 1}`)) > 0) return [];
  const speaker = room.dice(job.key, 'speaker').pick(spokesmen(moment, faction));
  const pen = room.pen(job, 'briefing', {
    ...account,
    speaker: room.cast(job.key, moment).name(speaker),
  });
  return [
    {
      channel: 'briefing',
      rank: 'story',
      day: job.day,
      weight: 0,
      kicker: pen.label('kicker'),
      headline: pen.headline(),
      paragraphs: [joined([pen.write('deed'), pen.write('view')]), pen.flourish('outlook')],
      speaker: pen.label('speaker'),
      about: [faction.ref, speaker.ref],
      voice: faction.noun,
      marks: [turnMark('briefing', faction.noun), markOf(`briefed ${turn.turn}`)],
    },
  ];
}

/** In a month when no faction has asked for anyone, one of them has an errand. */
function errand(month: Month): Draft[] {
  const { room, turn } = month;
  const job = lateJob(month, 'hook');
  if (job.day > turn.until) return [];
  const moment = momentOn(month, job.day);
  const faction = chooseFaction(month, job, 'hook', activeIn(moment));
  if (!faction) return [];
  const members = moment.members().filter(({ status }) => status === 'active');
  const rested = job.wear.freshest(members, ({ noun }) => turnMark('hook', noun));
  const member = rested.length > 0 ? room.dice(job.key, 'member').pick(rested).noun : null;
  const facts = {
    ...accountOf(month, job, moment, faction),
    member: room.cast(job.key, moment).name(member),
  };
  const pen = room.pen(job, 'hook', facts);
  const deed = joined([pen.chooseAngle().concat(pen.write('deed') ?? []), pen.flourish('terms')]);
  return [
    {
      channel: 'hook',
      rank: 'story',
      day: job.day,
      weight: 0,
      kicker: pen.label('kicker'),
      headline: pen.headline(),
      paragraphs: [deed],
      to: member,
      about: [faction.ref, member?.ref],
      marks: [faction.noun, member].flatMap((noun) => (noun ? turnMark('hook', noun) : [])),
    },
  ];
}

export function hooks(month: Month): Draft[] {
  const asked = appeals(month);
  const written = month.turn.stories.some(({ channel }) => channel === 'hook');
  return asked.length > 0 || written ? asked : errand(month);
}
