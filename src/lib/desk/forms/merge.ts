import { isDeepStrictEqual as same } from 'node:util';
import type { Path, Value, Values } from './field.ts';
import { isMap } from './tidy.ts';

const LIKENESS: readonly ((item: Value) => string | undefined)[] = [
  (item) => JSON.stringify(item),
  ...['id', 'key', 'name', 'text'].map(
    (key) => (item: Value) => (isMap(item) ? (item[key] as string | undefined) : undefined),
  ),
];

/** For each item of a changed list, the index of the one that it was made from. */
export function originsOf(old: readonly Value[], fresh: readonly Value[]): (number | undefined)[] {
  const origins: (number | undefined)[] = fresh.map(() => undefined);
  const free = new Set(old.keys());
  const take = (index: number, origin: number | undefined): void => {
    if (origins[index] === undefined && origin !== undefined && free.delete(origin))
      origins[index] = origin;
  };
  for (const likeness of LIKENESS) {
    const waiting = new Map<string | undefined, number[]>();
    for (const origin of free) {
      const mark = likeness(old[origin]);
      if (mark !== undefined && !waiting.get(mark)?.push(origin)) waiting.set(mark, [origin]);
    }
    for (const [index, item] of fresh.entries())
      if (origins[index] === undefined) take(index, waiting.get(likeness(item))?.shift());
  }
  // What is left was reworded where it stood.
  for (const index of fresh.keys())
    take(index, index === 0 ? 0 : (origins[index - 1] ?? old.length) + 1);
  return origins;
}

export interface Versions {
  /** What the GM's typing began from. */
  readonly base: Value;
  readonly mine: Value;
  /** What the file holds now. */
  readonly theirs: Value;
}

type OnClash = (path: Path) => void;

const isList = (value: Value): value is readonly Value[] | undefined =>
  value === undefined || Array.isArray(value);
const isGroup = (value: Value): value is Values | undefined => value === undefined || isMap(value);

/** Keeps my order, and puts what they added at the end. */
function mergeLists(
  [base = [], mine = [], theirs = []]: readonly (readonly Value[] | undefined)[],
  path: Path,
  onClash: OnClash,
): Value[] {
  const [myOrigins, theirOrigins] = [originsOf(base, mine), originsOf(base, theirs)];
  const theirsFrom = new Map(theirOrigins.map((origin, index) => [origin, theirs[index]]));
  const kept = new Set(myOrigins);
  const clashes = (origin: number): boolean =>
    !kept.has(origin) && theirsFrom.has(origin) && !same(theirsFrom.get(origin), base[origin]);
  if ([...base.keys()].some(clashes)) onClash(path);
  const merged = mine.map((item, index) => {
    const origin = myOrigins[index];
    if (origin === undefined) return item;
    const versions = { base: base[origin], mine: item, theirs: theirsFrom.get(origin) };
    if (versions.theirs !== undefined || same(item, versions.base))
      return mergeValues(versions, onClash, [...path, index]);
    onClash([...path, index]);
    return item;
  });
  const added = theirs.filter(
    (item, index) => theirOrigins[index] === undefined && !mine.some((own) => same(own, item)),
  );
  return [...merged, ...added];
}

/** Both sides' changes. Where they changed one thing differently, it is mine, and a clash. */
export function mergeValues(
  { base, mine, theirs }: Versions,
  onClash: OnClash,
  path: Path = [],
): Value {
  if (same(base, mine)) return theirs;
  if (same(base, theirs) || same(mine, theirs)) return mine;
  if (isGroup(base) && isGroup(mine) && isGroup(theirs)) {
    const keys = Object.keys({ ...base, ...mine, ...theirs });
    const versionsOf = (key: string): Versions => ({
      base: base?.[key],
      mine: mine?.[key],
      theirs: theirs?.[key],
    });
    return Object.fromEntries(
      keys.map((key) => [key, mergeValues(versionsOf(key), onClash, [...path, key])]),
    );
  }
  if (isList(base) && isList(mine) && isList(theirs))
    return mergeLists([base, mine, theirs], path, onClash);
  onClash(path);
  return mine;
}
