import type { Span } from '../../rules/calendar.ts';
import { refTo, type EntryRef, type Id } from '../../rules/ids.ts';
import { partsIn } from '../../rules/secret-parts.ts';
import { linesOf, type Prose } from '../campaign/prose.ts';
import {
  TIE_KINDS,
  type Holiday,
  type Reveal,
  type Rumor,
  type TieField,
  type TurnFile,
} from '../campaign/types.ts';
import type { Line, Slot } from '../chronicle/issue.ts';
import { asProse, markOf } from '../chronicle/texts.ts';
import { Censor } from './censor.ts';
import type { Text } from './dossier-types.ts';
import { knownItem } from './known-item.ts';
import { reshape } from './reshape.ts';
import type { KnowledgeAt } from './knowledge-at.ts';
import type { Announcement, KnownHoliday, KnownPast, KnownRumor, KnownStory } from './types.ts';

// What the GM wrote for the news, as the players may have it.

export function quote(knownAt: KnowledgeAt, source: string, line: Text): Line {
  const children = new Censor(knownAt).line(line);
  return children.length > 0 ? [{ type: 'quoted', source, children }] : [];
}

/** The entries that some texts link to, once censored. */
export function linksIn(...texts: readonly Prose[]): EntryRef[] {
  const refs = new Set<EntryRef>();
  const search = (line: Text): void => {
    for (const node of line) {
      if (typeof node === 'string') continue;
      if (node.type === 'mention') refs.add(node.ref);
      else if ('children' in node) search(node.children);
    }
  };
  for (const text of texts) linesOf(text).forEach(search);
  return [...refs];
}

const about = (knownAt: KnowledgeAt, ...texts: readonly Prose[]): EntryRef[] =>
  linksIn(new Censor(knownAt).prose(texts.flat()));

export function knownRumor(
  knownAt: KnowledgeAt,
  prefix: string,
  rumor: Rumor,
  index: number,
): KnownRumor[] {
  const source = `${prefix}rumors/${index}`;
  const text = quote(knownAt, source, rumor.text);
  if (rumor.secret || rumor.only.length > 0 || text.length === 0) return [];
  return [
    {
      key: `rumor ${markOf(asProse(new Censor(knownAt).line(rumor.text)))}`,
      source,
      day: rumor.date,
      text,
      speaker: quote(knownAt, `${prefix}speakers/${index}`, rumor.speaker),
      place: knownAt.whereabouts(rumor.place),
      truth: rumor.truth,
      about: about(knownAt, asProse(rumor.text)),
    },
  ];
}

export function knownStory(knownAt: KnowledgeAt, file: TurnFile, index: number): KnownStory[] {
  const story = file.news[index];
  if (!story || story.secret || story.only.length > 0) return [];
  const body = new Censor(knownAt).prose(story.text);
  const headline = quote(knownAt, `turns/${file.turn}/headlines/${index}`, story.headline);
  const from = story.from && knownAt.noun(story.from);
  // A faction that players know can be left to speak for itself.
  const speaks =
    story.text.length === 0 && story.channel === 'briefing' && from?.ref?.startsWith('factions/');
  if (body.length + headline.length === 0 && !speaks) return [];
  return [
    {
      source: `turns/${file.turn}/news/${index}`,
      channel: story.channel,
      day: story.date,
      headline,
      body,
      from,
      to: knownAt.known('people', story.to),
      place: knownAt.whereabouts(story.place),
      lead: story.lead,
      about: about(knownAt, asProse(story.headline), story.text),
    },
  ];
}

export function knownHistory(knownAt: KnowledgeAt): KnownPast[] {
  return knownAt.chronicle.campaign.history.flatMap(
    ({ date, precision, text, name, secret }, index) => {
      const told = secret ? [] : quote(knownAt, `history/${index}`, text);
      if (told.length === 0) return [];
      const called = quote(knownAt, `history-names/${index}`, name);
      return [
        { day: date, precision, text: told, name: called, about: about(knownAt, asProse(text)) },
      ];
    },
  );
}

/** The holidays that fall in a span, each with its place in the campaign's list. */
export function holidaysIn(
  knownAt: KnowledgeAt,
  { first, last }: Span,
): { day: number; holiday: Holiday; index: number }[] {
  const { calendar, holidays } = knownAt.chronicle.campaign;
  const years = [...new Set([first, last].map((day) => calendar.dateOf(day).year))];
  const festivals = calendar.shape.months.flatMap(({ name, festival }, month): Holiday[] =>
    festival && !holidays.some((each) => each.name === name && !each.secret)
      ? [{ name, month, day: 1, year: null, text: [], secret: false }]
      : [],
  );
  return [...holidays, ...festivals]
    .flatMap((holiday, index) =>
      years
        .filter(
          (year) =>
            (holiday.year ?? year) === year && holiday.day <= calendar.daysIn(year, holiday.month),
        )
        .map((year) => ({
          day: calendar.dayOf({ year, month: holiday.month, day: holiday.day }),
          holiday,
          index,
        })),
    )
    .filter(({ day }) => day >= first && day <= last)
    .sort((a, b) => a.day - b.day);
}

export function knownHolidays(knownAt: KnowledgeAt, span: Span): KnownHoliday[] {
  const { holidays } = knownAt.chronicle.campaign;
  return holidaysIn(knownAt, span)
    .filter(({ holiday }) => !holiday.secret)
    .map(({ day, holiday, index }) => ({
      source: `${index < holidays.length ? 'holiday-names' : 'festivals'}/${index}`,
      day,
      name: holiday.name,
      text: quote(knownAt, `holidays/${index}`, holiday.text),
    }));
}

/** Null for a tie that play has undone, or that leads to something still hidden. */
function revealedTie(
  knownAt: KnowledgeAt,
  id: Id,
  field: TieField,
  other: Id,
): Announcement['what'] | null {
  const ref = refTo(TIE_KINDS[field], other);
  const state = {
    ...knownAt.state(field === 'faction' || field === 'place' ? 'people' : 'factions', id),
  };
  const stands =
    field === 'holds'
      ? knownAt.state('places', other)?.holder === id
      : field === 'in' ||
        field === 'attitudes' ||
        (state as Record<string, unknown>)[field] === other;
  if (!stands || !knownAt.isPublic(ref)) return null;
  const attitude = field === 'attitudes' ? knownAt.attitude(id, other) : null;
  return { type: 'tie', field, other: knownAt.noun(ref), attitude };
}

/** Null for a bond that does not stand, or whose other end is still hidden. */
function revealedBond(
  knownAt: KnowledgeAt,
  id: Id,
  system: string,
  other: Id,
): Announcement['what'] | null {
  const ref = refTo('factions', other);
  const { secrets } = knownAt.chronicle.campaign.systems.find((each) => each.id === system) ?? {};
  const { bonds } = partsIn(secrets, knownAt.state('factions', id)?.stats[system]);
  return secrets?.bonds && bonds.some(({ to }) => to === other) && knownAt.isPublic(ref)
    ? { type: 'fact', label: secrets.bonds.label, value: [{ type: 'name', ref, form: 'mid' }] }
    : null;
}

function revealed(knownAt: KnowledgeAt, { ref, part }: Reveal): Announcement['what'] | null {
  const entry = knownAt.entry(ref);
  if (!entry) return null;
  if (!part) return { type: 'entry', summary: quote(knownAt, `${ref}/summary`, entry.summary) };
  if (part.type === 'tie') return revealedTie(knownAt, entry.id, part.field, part.id);
  if (part.type === 'change')
    return part.tie ? revealedTie(knownAt, entry.id, part.tie.field, part.tie.id) : null;
  if (part.type === 'bond') return revealedBond(knownAt, entry.id, part.system, part.id);
  if (part.type === 'fact') {
    const value = entry.facts.find(({ label }) => label === part.name)?.value ?? [];
    return {
      type: 'fact',
      label: part.name,
      value: quote(knownAt, `${ref}/facts/${part.name}`, value),
    };
  }
  if (part.type === 'secret') {
    const prose = new Censor(knownAt).prose(
      entry.secrets.find(({ label }) => label === part.name)?.text ?? [],
    );
    const source = `${ref}/secrets/${part.name}`;
    const text = reshape<never, Slot>(prose, {
      line: (children) => [{ type: 'quoted', source, children }],
    });
    return { type: 'secret', text };
  }
  const place = Object.entries(entry)
    .flatMap(([list, items]) =>
      Array.isArray(items)
        ? [{ list, index: items.findIndex((item) => item?.name === part.name) }]
        : [],
    )
    .find(({ index }) => index >= 0);
  return {
    type: 'item',
    item: knownItem(ref, place?.list ?? 'stats', place?.index ?? 0, part.name),
  };
}

export function announcementOf(knownAt: KnowledgeAt, reveal: Reveal): Announcement[] {
  const what = reveal.announce && knownAt.isPublic(reveal.ref) ? revealed(knownAt, reveal) : null;
  if (!what) return [];
  const cover = reveal.part ? null : knownAt.secrets.coverOf(reveal.ref);
  return [{ day: reveal.date, entry: knownAt.noun(reveal.ref), cover, what }];
}
