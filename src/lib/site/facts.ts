import {
  captivesOf,
  fateBeside,
  fateOf,
  pageOf,
  plainText,
  say,
  splitRef,
} from '../edition/index.ts';
import type { Edition, EntryPage, Listed, Named, Word } from '../edition/index.ts';
import type { FactionPage, LorePage, PlacePage } from '../edition/index.ts';
import { escape, listedHtml, marked, namedHtml, textHtml } from './html.ts';
import type { Site } from './types.ts';

/** One line of an entry's margin. Both parts are HTML. */
export interface Fact {
  readonly label: string;
  readonly values: readonly string[];
  /** Each value on a line of its own. */
  readonly stacked: boolean;
}

type Value = Named | Listed | string | null;
type Row = readonly [label: Word, values: readonly Value[]];

const FACTION_STATUS = { active: null, veiled: 'Gone to ground', fallen: 'Fallen' } as const;

export function factionStatus(edition: Edition, { status, fell }: FactionPage): string | null {
  if (status === 'fallen' && fell) return say(edition, 'Fell {date}', { date: fell.text });
  const text = FACTION_STATUS[status];
  return text && say(edition, text);
}

/** The small line above an entry's name: "Merchant guild · Strong, but shaken". */
export function kickerOf(edition: Edition, page: EntryPage): string {
  let parts = [page.kind, (page as PlacePage | LorePage).status];
  if ('emblem' in page) parts = [page.kind, factionStatus(edition, page) ?? page.standing];
  if ('role' in page) parts = [page.role ?? page.kind, fateOf(edition, page)];
  return parts.filter(Boolean).join(' · ');
}

/** The places that a place lies in, outermost first. */
export function regionsAround(edition: Edition, place: PlacePage): PlacePage[] {
  if (!place.in?.ref) return [];
  const parent = pageOf<PlacePage>(edition, place.in.ref);
  return [...regionsAround(edition, parent), parent];
}

export function sectionName(edition: Edition, { ref }: EntryPage): string {
  const names = {
    factions: 'Factions',
    places: 'Gazetteer',
    people: 'People',
    lore: 'Lore',
  } as const;
  return say(edition, names[splitRef(ref).kind]);
}

function rowsOf(edition: Edition, page: EntryPage): Row[] {
  if ('emblem' in page) {
    return [
      ['Leader', [page.leader]],
      ['Seat', [page.seat]],
      ['Part of', [page.parent]],
      ['Branches', page.branches],
      ['Holds', page.holds],
      ['People', page.people.filter(({ ref }) => ref === null || ref !== page.leader?.ref)],
      ['Captives', captivesOf(edition, page)],
      ['Goals', page.goals],
      ['Assets', page.assets],
      ['Wants', page.wants],
      ['Provides', page.provides],
    ];
  }
  if ('tenures' in page) {
    return [
      ['Lies in', [page.in]],
      ['Seat of', page.seatOf],
      ['Who lives here', page.people],
      ['Known for', page.features],
    ];
  }
  if ('role' in page) {
    return [
      ['Held by', [page.status === 'captive' ? page.captor : null]],
      ['Leads', page.leads],
      ['Faction', page.leads.some(({ ref }) => ref === page.faction?.ref) ? [] : [page.faction]],
      ['Found at', [page.place]],
      ['Pronouns', [page.pronouns]],
      ['Goals', page.goals],
      ['Strengths', page.strengths],
      ['Weaknesses', page.weaknesses],
    ];
  }
  return [];
}

/** Who holds a place and since when, as HTML; empty if nobody does. */
export function holderHtml(site: Site, { holder, tenures }: PlacePage): string {
  if (!holder) return '';
  const date = tenures.at(-1)?.since?.text;
  const since = date ? ` <i>${escape(say(site.edition, 'since {date}', { date }))}</i>` : '';
  return namedHtml(site, holder) + since;
}

export function factsOf(site: Site, page: EntryPage): Fact[] {
  const valueHtml = (value: Value): string => {
    if (value === null || typeof value === 'string') return escape(value ?? '');
    if (!('ref' in value)) return listedHtml(site, value);
    const fate = fateBeside(site.edition, value);
    return namedHtml(site, value) + (fate && ` <i>${escape(fate)}</i>`);
  };
  const fact = (label: Word, values: readonly string[]): Fact => ({
    label: escape(say(site.edition, label)),
    values: values.filter(Boolean),
    stacked: label === 'Goals',
  });
  const fromRow = ([label, values]: Row): Fact => fact(label, values.map(valueHtml));
  return [
    ...('tenures' in page ? [fact('Held by', [holderHtml(site, page)])] : []),
    ...rowsOf(site.edition, page).map(fromRow),
    ...page.facts.map(({ label, value, secret }) => ({
      label: escape(label),
      values: [marked(site, secret, textHtml(site, value))],
      stacked: false,
    })),
    fromRow(['Also called', page.aliases]),
    fromRow([page.secrecy === 'public' ? 'Once known as' : 'Cover', [page.cover]]),
    fromRow(['Tags', page.tags]),
  ].filter(({ values }) => values.length > 0);
}

/** The same without markup, each as "Leader: Maud". */
export function plainFactsOf(edition: Edition, page: EntryPage): string[] {
  const wordsOf = (value: Value): string =>
    value === null || typeof value === 'string'
      ? (value ?? '')
      : 'ref' in value
        ? value.name
        : value.text;
  const rows: Row[] = [
    ['Held by', 'holder' in page ? [page.holder] : []],
    ...rowsOf(edition, page),
    ['Also called', page.aliases],
    [page.secrecy === 'public' ? 'Once known as' : 'Cover', [page.cover]],
    ['Tags', page.tags],
  ];
  return [
    ...rows.map(([label, values]) => [
      say(edition, label),
      values.map(wordsOf).filter(Boolean).join(', '),
    ]),
    ...page.facts.map(({ label, value }) => [label, plainText(value)]),
  ].flatMap(([label, values]) => (values ? `${label}: ${values}` : []));
}
