import type { KnownWorld } from '../../view/index.ts';
import type { Filed } from '../archive.ts';
import {
  activeIn,
  dayAt,
  entriesIn,
  involves,
  somewhere,
  type Draft,
  type Month,
} from '../month.ts';
import type { Job } from '../newsroom.ts';
import { markOf } from '../phrases/shelf.ts';
import type { Facts } from '../words/facts.ts';
import { joined } from '../words/tokens.ts';
import { THIN_PAGE } from './crier.ts';

/** Below this weight an event is not worth coming back to. */
const WORTH_A_SECOND_LOOK = 3;

interface Subject {
  readonly branch: string;
  readonly facts: Facts;
  readonly about: Draft['about'];
  readonly mark?: string;
}

const standing = (moment: KnownWorld, { event }: Filed): boolean =>
  [event.actor, event.target].every(
    (noun) => !noun || event.fallen.length > 0 || moment.faction(noun.ref)?.status === 'active',
  );

/** A big story of the last months, if nothing has happened to its factions since. */
function running(month: Month, job: Job): Subject | undefined {
  const { room, turn, recent, filed } = month;
  const markFor = ({ event }: Filed): string => markOf(`running ${event.key}`);
  const overtaken = (old: Filed, index: number): boolean =>
    [...recent.slice(index + 1), ...filed].some((later) =>
      [old.event.actor, old.event.target].some((noun) => noun && involves(later, noun)),
    );
  const [story] = recent
    .filter((each, index) => each.weight >= WORTH_A_SECOND_LOOK && !overtaken(each, index))
    .filter((each) => job.wear.lastUse(markFor(each)) === 0 && standing(turn.closing, each))
    .sort((a, b) => b.weight - a.weight);
  if (!story) return undefined;
  const facts = {
    ...room.eventFacts(job, story, turn.closing),
    event: room.recollection(job, story),
  };
  const branch = story.event.fallen.length > 0 ? 'quiet.remains' : 'quiet.running';
  return { branch, facts, about: entriesIn(story), mark: markFor(story) };
}

/** A faction that has been out of the news. */
function portrait(month: Month, job: Job): Subject | undefined {
  const { room, turn, filed } = month;
  const markFor = ({ ref }: { ref: string }): string => markOf(`portrait ${ref}`);
  const idle = activeIn(turn.closing).filter(
    ({ noun }) => !filed.some((each) => involves(each, noun)),
  );
  if (idle.length === 0) return undefined;
  const faction = room.dice(job.key, 'faction').pick(job.wear.freshest(idle, markFor));
  const facts = { faction: room.cast(job.key, turn.closing).name(faction.noun) };
  return { branch: 'quiet.faction', facts, about: [faction.ref], mark: markFor(faction) };
}

function local(month: Month, job: Job): Subject {
  const { closing } = month.turn;
  const place = somewhere(month, job.key, closing);
  const facts = { place: month.room.cast(job.key, closing).name(place) };
  return { branch: 'quiet.local', facts, about: [place?.ref] };
}

/** Stories in which nothing changes, for a month that has ended with a thin page. */
export function features(month: Month, stories: number): Draft[] {
  const { room, turn } = month;
  if (turn.until < turn.span.last) return [];
  const wear = room.freshStock();
  const drafts: Draft[] = [];
  for (const [index, find] of [running, portrait, local].entries()) {
    const key = `feature ${turn.turn} ${index}`;
    const job = { key, day: room.dice(key, 'day').between(dayAt(month, 0.5), turn.until), wear };
    // Village news wears thin soonest, so it fills only the barest page, or every third.
    const wanted = find === local && turn.turn % 3 > 0 ? THIN_PAGE - 1 : THIN_PAGE;
    const subject = stories + drafts.length < wanted ? find(month, job) : undefined;
    if (!subject) continue;
    const pen = room.pen(job, subject.branch, subject.facts);
    const angle = pen.chooseAngle();
    const deed = pen.write('deed');
    const headline = deed && pen.headline();
    if (!deed || !headline) continue;
    drafts.push({
      channel: 'crier',
      rank: 'story',
      day: job.day,
      weight: 0,
      kicker: pen.label('kicker'),
      headline,
      paragraphs: [joined([[...angle, ...deed], pen.flourish('detail')])],
      about: subject.about,
      marks: subject.mark ? [subject.mark] : [],
    });
  }
  return drafts;
}
