import { cacheByOwner } from '../art/cache.ts';
import { articleOf, nodesIn, pageOf, plainProse, splitRef } from '../edition/index.ts';
import type { Article, Edition, EntryRef, Month, PlacePage, Text, When } from '../edition/index.ts';
import { regionsAround } from './facts.ts';
import { namedIn } from './named-in.ts';

export const isRumor = ({ channel }: Article): boolean => channel === 'gossip';

/** The newest month that players have, or that the GM's players have, with anything in it. */
export function latestMonth({ months }: Edition): Month | undefined {
  return months.findLast(({ state, articles }) => state !== 'ahead' && articles.length > 0);
}

export function latestRumors(edition: Edition): readonly Article[] {
  const told = edition.months.filter(({ state }) => state !== 'ahead').toReversed();
  return [...told.flatMap(({ articles }) => articles.filter(isRumor)), ...edition.rumors];
}

export function articlesByIds(edition: Edition, ids: readonly string[]): Article[] {
  return ids.map((id) => articleOf(edition, id));
}

export function mentionedIn(text: Text): EntryRef[] {
  return nodesIn(text).flatMap((node) =>
    typeof node !== 'string' && node.type === 'mention' ? [node.ref] : [],
  );
}

/** What a rumor can be filtered by. One about a town is also about the regions around it. */
export function subjectsOf(edition: Edition, { about, body }: Article): EntryRef[] {
  const subjects = [...about, ...namedIn(edition, plainProse(body))].flatMap((ref) => {
    const { kind } = splitRef(ref);
    if (kind !== 'places') return kind === 'factions' ? [ref] : [];
    const regions = regionsAround(edition, pageOf<PlacePage>(edition, ref));
    return [ref, ...regions.map((region) => region.ref)];
  });
  return [...new Set(subjects)];
}

/** Splits a list wherever the key changes. */
export function runsOf<Item, Key>(
  items: readonly Item[],
  keyOf: (item: Item) => Key,
): { key: Key; items: Item[] }[] {
  const runs: { key: Key; items: Item[] }[] = [];
  for (const item of items) {
    const [key, last] = [keyOf(item), runs.at(-1)];
    if (last && last.key === key) last.items.push(item);
    else runs.push({ key, items: [item] });
  }
  return runs;
}

const eventTurns = cacheByOwner<Map<string, number>>();

/** The turn whose report has an event. */
export function turnOfEvent(edition: Edition, id: string): number | undefined {
  const pairs = (): (readonly [string, number])[] =>
    edition.months.flatMap(({ turn, report }) => report?.events.map(({ id }) => [id, turn]) ?? []);
  return eventTurns(edition, 'all', () => new Map(pairs())).get(id);
}

/** In the month after the present, which only the GM edition has. */
export function isAhead({ months }: Edition, when: When | null): boolean {
  const last = months.at(-1);
  return last?.state === 'ahead' && last.turn === when?.turn;
}

export const MONTH_STATES = {
  locked: 'Locked',
  open: 'Not locked',
  running: 'The month so far',
  ahead: 'Still to come',
} as const;
