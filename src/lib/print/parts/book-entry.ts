import { fateOf, feudLine, feudsOver, say } from '../../edition/index.ts';
import type { Edition, LorePage, PersonPage, PlacePage, Text } from '../../edition/index.ts';
import { kept, opening, series, spaced, tagged, together, type Flow } from '../layout/flow.ts';
import { entryText, commonFields, secrecyOf, type Field } from './entry.ts';
import { labelled } from './blocks.ts';
import { entryLink } from './links.ts';
import { joinText, listed, named, setText } from './text.ts';
import { typeFor, type PrintJob } from '../job.ts';

export type BookEntry = PlacePage | PersonPage | LorePage;

function placeFields(edition: Edition, place: PlacePage): Field[] {
  const earlier = place.tenures
    .slice(0, -1)
    .flatMap(({ holder }) => (holder ? [named(holder)] : []));
  return [
    [say(edition, 'Lies in'), place.in ? named(place.in) : []],
    [say(edition, 'Held by'), place.holder ? named(place.holder) : []],
    [say(edition, 'Once held by'), joinText(earlier)],
    [say(edition, 'Seat of'), joinText(place.seatOf.map(named))],
    [say(edition, 'Contains'), joinText(place.contains.map(named))],
    [say(edition, 'Features'), joinText(place.features.map(listed))],
    [say(edition, 'People'), joinText(place.people.map(named))],
  ];
}

function personFields(edition: Edition, person: PersonPage): Field[] {
  return [
    [
      say(edition, 'Held by'),
      person.status === 'captive' && person.captor ? named(person.captor) : [],
    ],
    [say(edition, 'Leads'), joinText(person.leads.map(named))],
    [
      say(edition, 'Faction'),
      person.faction && !person.leads.some(({ ref }) => ref === person.faction?.ref)
        ? named(person.faction)
        : [],
    ],
    [say(edition, 'Found at'), person.place ? named(person.place) : []],
    [say(edition, 'Aims'), joinText(person.goals.map(listed), '; ')],
    [say(edition, 'Strengths'), joinText(person.strengths.map(listed))],
    [say(edition, 'Weaknesses'), joinText(person.weaknesses.map(listed))],
  ];
}

function particulars(
  { edition }: PrintJob,
  entry: BookEntry,
): { labels: (string | null)[]; fields: Field[] } {
  if ('role' in entry) {
    const party = entry.member ? edition.party.name : null;
    return {
      labels: [entry.role, entry.kind, party, fateOf(edition, entry)],
      fields: personFields(edition, entry),
    };
  }
  const fields = 'tenures' in entry ? placeFields(edition, entry) : [];
  return { labels: [entry.kind, entry.status], fields };
}

/** A place, a person or a piece of lore, as the book has it. */
export function setEntry(job: PrintJob, entry: BookEntry, width: number): Flow {
  const { labels, fields } = particulars(job, entry);
  const feuds = feudsOver(job.edition, entry.ref).map((feud) => feudLine(job.edition, feud).name);
  const align = job.design.headings;
  const kicker = joinText(
    labels.map((label): Text => (label ? [label] : [])),
    ' · ',
  );
  const matter = series(
    [
      setText(
        job,
        joinText([entry.summary, secrecyOf(job, entry)], ' '),
        typeFor(job, 'body', { italic: true }),
        width,
        { align },
      ),
      labelled(job, width, job.design.type.aside, [
        ...fields,
        [say(job.edition, 'Feuds'), joinText(feuds, '; ')],
        ...commonFields(job, entry),
      ]),
      entryText(job, entry, width),
    ],
    4,
  );
  const head = [
    ...setText(job, kicker, 'kicker', width, { align }),
    ...setText(
      job,
      entry.name,
      typeFor(job, 'headline', { size: job.design.type.headline.size * 1.2 }),
      width,
      { align, tag: matter.length > 0 ? 'H2' : 'P' },
    ),
  ];
  const { anchor } = entryLink(job.edition, entry.ref);
  const flow = matter.length > 0 ? [...kept(head), ...spaced(2, matter)] : head;
  return tagged(
    'Art',
    opening(
      [{ type: 'anchor', name: anchor, bookmark: { title: entry.name, nested: true } }],
      together(flow, 190),
    ),
  );
}
