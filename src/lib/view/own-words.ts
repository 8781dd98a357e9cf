import type { Span } from '../../rules/calendar.ts';
import { refTo, type EntryRef, type Id } from '../../rules/ids.ts';
import { linesOf, nodesIn, type Prose } from '../campaign/prose.ts';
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
import { thingOf } from './moment.ts';
import { reshape } from './reshape.ts';
import { debtsIn } from './secrets.ts';
import type { Sight } from './sight.ts';
import type { Announcement, KnownHoliday, KnownPast, KnownRumor, KnownStory } from './types.ts';

// What the GM wrote for the news, as the players may have it.

export function quote(sight: Sight, source: string, line: Text): Line {
  const children = new Censor(sight).line(line);
  return children.length > 0 ? [{ type: 'quoted', source, children }] : [];
}

/** The entries that some texts link to, once censored. */
export function linksIn(...texts: readonly Prose[]): EntryRef[] {
  const nodes = texts.flatMap(linesOf).flatMap(nodesIn);
  return [
    ...new Set(
      nodes.flatMap((node) =>
        typeof node !== 'string' && node.type === 'mention' ? node.ref : [],
      ),
    ),
  ];
}

const about = (sight: Sight, ...texts: readonly Prose[]): EntryRef[] =>
  linksIn(new Censor(sight).prose(texts.flat()));

export function knownRumor(
  sight: Sight,
  prefix: string,
  rumor: Rumor,
  index: number,
): KnownRumor[] {
  const source = `${prefix}rumors/${index}`;
  const text = quote(sight, source, rumor.text);
  if (rumor.secret || text.length === 0) return [];
  return [
    {
      key: `rumor ${markOf(asProse(new Censor(sight).line(rumor.text)))}`,
      source,
      day: rumor.date,
      text,
      speaker: quote(sight, `${prefix}speakers/${index}`, rumor.speaker),
      place: sight.whereabouts(rumor.place),
      truth: rumor.truth,
      about: about(sight, asProse(rumor.text)),
    },
  ];
}

export function knownStory(sight: Sight, file: TurnFile, index: number): KnownStory[] {
  const story = file.news[index];
  if (!story || story.secret) return [];
  const body = new Censor(sight).prose(story.text);
  const headline = quote(sight, `turns/${file.turn}/headlines/${index}`, story.headline);
  if (body.length + headline.length === 0) return [];
  return [
    {
      source: `turns/${file.turn}/news/${index}`,
      channel: story.channel,
      day: story.date,
      headline,
      body,
      from: story.from ? sight.noun(refTo('people', story.from)) : null,
      to: sight.known('people', story.to),
      place: sight.whereabouts(story.place),
      lead: story.lead,
      about: about(sight, asProse(story.headline), story.text),
    },
  ];
}

export function knownHistory(sight: Sight): KnownPast[] {
  return sight.vantage.chronicle.campaign.history.flatMap(
    ({ date, precision, text, name, secret }, index) => {
      const told = secret ? [] : quote(sight, `history/${index}`, text);
      if (told.length === 0) return [];
      const called = quote(sight, `history-names/${index}`, name);
      return [
        { day: date, precision, text: told, name: called, about: about(sight, asProse(text)) },
      ];
    },
  );
}

/** The holidays that fall in a span, each with its place in the campaign's list. */
export function holidaysIn(
  sight: Sight,
  { first, last }: Span,
): { day: number; holiday: Holiday; index: number }[] {
  const { calendar, holidays } = sight.vantage.chronicle.campaign;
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

export function knownHolidays(sight: Sight, span: Span): KnownHoliday[] {
  const { holidays } = sight.vantage.chronicle.campaign;
  return holidaysIn(sight, span)
    .filter(({ holiday }) => !holiday.secret)
    .map(({ day, holiday, index }) => ({
      source: `${index < holidays.length ? 'holiday-names' : 'festivals'}/${index}`,
      day,
      name: holiday.name,
      text: quote(sight, `holidays/${index}`, holiday.text),
    }));
}

/** Null for a tie that play has undone, or that leads to something still hidden. */
function revealedTie(
  sight: Sight,
  id: Id,
  field: TieField,
  other: Id,
): Announcement['what'] | null {
  const ref = refTo(TIE_KINDS[field], other);
  const state = {
    ...sight.state(field === 'faction' || field === 'place' ? 'people' : 'factions', id),
  };
  const stands =
    field === 'holds'
      ? sight.state('places', other)?.holder === id
      : field === 'in' ||
        field === 'attitudes' ||
        (state as Record<string, unknown>)[field] === other;
  if (!stands || !sight.isPublic(ref)) return null;
  const attitude = field === 'attitudes' ? sight.attitude(id, other) : null;
  return { type: 'tie', field, other: sight.noun(ref), attitude };
}

/** Null for a debt that is not owed, or whose creditor is still hidden. */
function revealedDebt(sight: Sight, id: Id, creditor: Id): Announcement['what'] | null {
  const ref = refTo('factions', creditor);
  const owed = debtsIn(sight.state('factions', id)?.stats).some(({ to }) => to === creditor);
  return owed && sight.isPublic(ref)
    ? { type: 'fact', label: 'Creditor', value: [{ type: 'name', ref, form: 'mid' }] }
    : null;
}

function revealed(sight: Sight, { ref, part }: Reveal): Announcement['what'] | null {
  const entry = sight.entry(ref);
  if (!entry) return null;
  if (!part) return { type: 'entry', summary: quote(sight, `${ref}/summary`, entry.summary) };
  if (part.type === 'tie') return revealedTie(sight, entry.id, part.field, part.id);
  if (part.type === 'debt') return revealedDebt(sight, entry.id, part.id);
  if (part.type === 'fact') {
    const value = entry.facts.find(({ label }) => label === part.name)?.value ?? [];
    return {
      type: 'fact',
      label: part.name,
      value: quote(sight, `${ref}/facts/${part.name}`, value),
    };
  }
  if (part.type === 'secret') {
    const prose = new Censor(sight).prose(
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
  return { type: 'item', item: thingOf(ref, place?.list ?? 'stats', place?.index ?? 0, part.name) };
}

export function announcementOf(sight: Sight, reveal: Reveal): Announcement[] {
  const what = reveal.announce && sight.isPublic(reveal.ref) ? revealed(sight, reveal) : null;
  if (!what) return [];
  const cover = reveal.part ? null : sight.secrets.coverOf(reveal.ref);
  return [{ day: reveal.date, entry: sight.noun(reveal.ref), cover, what }];
}
