import { lookUp } from '../../rules/ids.ts';
import type { Edit } from '../campaign/editor/index.ts';
import { frontMatterIn, isMarkdown } from '../campaign/front-matter.ts';
import { looseKey } from '../campaign/slug.ts';
import { SourceText } from '../campaign/written.ts';
import { parseYamlFile } from '../campaign/yaml.ts';
import { hashOf } from './record.ts';

export type Keys = Readonly<Record<string, unknown>>;
type Hashes = Readonly<Record<string, string>>;

/** What the source has changed and the GM has not, and the names of what both have changed. */
export interface Merge {
  readonly edits: Edit[];
  readonly contested: string[];
}

/** What a lock adds to an item: its id, and how a goal was read. No source has any of these. */
const LOCK_KEYS = ['id', 'kind', 'target', 'against', 'place', 'costs', 'kills', 'standing'];

function partedByLock(item: unknown): { added: Keys; rest: Keys } | null {
  const pairs = Object.entries(Object(item) as Keys);
  if (!pairs.some(([key]) => key === 'id')) return null;
  const part = (added: boolean): Keys =>
    Object.fromEntries(pairs.filter(([key]) => LOCK_KEYS.includes(key) === added));
  return { added: part(true), rest: part(false) };
}

/** A list's item as it was before a lock. */
function withoutId(item: unknown): unknown {
  const { rest } = partedByLock(item) ?? {};
  return !rest ? item : Object.keys(rest).length === 1 ? Object.values(rest)[0] : rest;
}

/** Locked turns find an item by its id, so one that stays in a list keeps what the lock gave it. */
function withIds(items: readonly unknown[], present: unknown): unknown[] {
  const nameOf = (item: unknown): unknown => valueAt(item, 'name') ?? item;
  return items.map((item) => {
    const { added } =
      partedByLock([present].flat().find((one) => nameOf(one) === nameOf(item))) ?? {};
    return added ? { ...(typeof item === 'object' ? item : { name: item }), ...added } : item;
  });
}

export function hashOfValue(value: unknown): string | undefined {
  if (value === undefined || value === null || value === '') return undefined;
  return hashOf(Array.isArray(value) ? value.map(withoutId) : value);
}

export function hashesOf(keys: Keys): Hashes {
  const hashes = Object.entries(keys).map(([key, value]) => [key, hashOfValue(value)]);
  return Object.fromEntries(hashes.filter(([, hash]) => hash));
}

export const valueAt = (data: unknown, key: string): unknown =>
  Object.entries(data ?? {}).find(([other]) => looseKey(other) === looseKey(key))?.[1];

/** A file's keys, with a note's body as its `description`. Null if it holds several entries. */
export function keysIn(file: string, stored: string): Keys | null {
  const text = stored.replace(/^\uFEFF/, '').replaceAll('\r\n', '\n');
  const { end = 0, body = 0 } = isMarkdown(file)
    ? (frontMatterIn(new SourceText(file, text)) ?? {})
    : { end: text.length };
  const data = parseYamlFile(file, text.slice(0, end)).data ?? {};
  if (typeof data !== 'object' || Array.isArray(data)) return null;
  return { ...data, ...(isMarkdown(file) && { description: text.slice(body).trim() }) };
}

/** `present` is the map at `path`, and `before` what the last import wrote there. */
export function mergeKeys(
  present: unknown,
  before: Hashes,
  keys: Keys,
  path: string[] = [],
): Merge {
  const merge: Merge = { edits: [], contested: [] };
  for (const [key, given] of Object.entries(keys)) {
    const stored = valueAt(present, key);
    const [old, fresh, own] = [lookUp(before, key), hashOfValue(given), hashOfValue(stored)];
    const value = Array.isArray(given) ? withIds(given, stored) : given;
    if (fresh === old || fresh === own) continue;
    if (own !== old) merge.contested.push(key);
    else merge.edits.push({ op: fresh ? 'set' : 'remove', path: [...path, key], value });
  }
  return merge;
}

/** Adds what is new and takes out what is gone. An item that the GM edited is only ever hidden. */
export function mergeList(
  present: unknown,
  before: readonly string[],
  items: readonly { readonly name: string; readonly secret?: true }[],
  path: string[],
): Merge {
  const merge: Merge = { edits: [], contested: [] };
  const own = present ? [present].flat().map(withoutId) : [];
  const [ownHashes, fresh] = [own.map(hashOf), items.map(hashOf)];
  for (const item of items) {
    if (before.includes(hashOf(item)) || ownHashes.includes(hashOf(item))) continue;
    const at = own.findIndex(
      (one) => valueAt(one, 'name') === item.name && ![...before, ...fresh].includes(hashOf(one)),
    );
    if (at < 0) merge.edits.push({ op: 'append', path, value: item });
    else if (item.secret)
      merge.edits.push({ op: 'set', path: [...path, at, 'secret'], value: true });
    if (at >= 0) merge.contested.push(item.name);
  }
  // From the end, so that each index still holds.
  for (const [at, hash] of [...ownHashes.entries()].reverse())
    if (before.includes(hash) && !fresh.includes(hash))
      merge.edits.push({ op: 'remove', path: [...path, at] });
  return merge;
}
