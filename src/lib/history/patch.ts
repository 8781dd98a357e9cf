import { same } from '../../rules/changes.ts';
import { lookUp } from '../../rules/ids.ts';

/**
 * How plain data differs from other plain data, as JSON.
 *
 * - A text, a number, a boolean or null is the new value, and so is the item of a list of one.
 * - A map has a patch for each key that changed. An empty list there removes the key.
 * - A longer list, `[start, count, ...added]`, keeps a run of the old list and adds to its end.
 */
export type Patch = string | number | boolean | null | readonly unknown[] | PatchMap;
interface PatchMap {
  readonly [key: string]: Patch;
}

type Fields = Readonly<Record<string, unknown>>;

const isMap = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** The keys that JSON keeps. */
const keysOf = (map: Fields): string[] => Object.keys(map).filter((key) => map[key] !== undefined);

export const replacement = (value: unknown): Patch =>
  typeof value === 'object' && value !== null ? [value] : (value as Patch);

function listPatch(before: readonly unknown[], after: readonly unknown[]): Patch | undefined {
  if (same(before, after)) return undefined;
  const start = before.findIndex((item) => same(item, after[0]));
  if (start < 0) return replacement(after);
  let count = 1;
  while (count < after.length && same(before[start + count], after[count])) count++;
  return [start, count, ...after.slice(count)];
}

function mapPatch(before: Fields, after: Fields): Patch | undefined {
  const keys = keysOf(after);
  const changes: [string, Patch][] = [];
  let kept = 0;
  for (const key of keysOf(before)) {
    if (lookUp(after, key) === undefined) changes.push([key, []]);
    // The rules may go through a map in order, and a patch can add keys only at its end.
    else if (key !== keys[kept++]) return replacement(after);
    else {
      const patch = patchBetween(before[key], after[key]);
      if (patch !== undefined) changes.push([key, patch]);
    }
  }
  for (const key of keys.slice(kept)) changes.push([key, replacement(after[key])]);
  return changes.length > 0 ? Object.fromEntries(changes) : undefined;
}

/** Undefined if the two are the same. */
export function patchBetween(before: unknown, after: unknown): Patch | undefined {
  if (before === after) return undefined;
  if (isMap(before) && isMap(after)) return mapPatch(before, after);
  if (Array.isArray(before) && Array.isArray(after)) return listPatch(before, after);
  return replacement(after);
}

const removes = (patch: Patch): boolean => Array.isArray(patch) && patch.length === 0;

/** Leaves `before` untouched, and shares with it whatever is unchanged. */
export function patched(before: unknown, patch: Patch | undefined): unknown {
  if (patch === undefined) return before;
  if (Array.isArray(patch)) {
    if (patch.length === 1) return patch[0];
    const [start, count] = patch;
    return (before as unknown[]).slice(start, start + count).concat(patch.slice(2));
  }
  if (!isMap(patch)) return patch;
  const map: Record<string, unknown> = { ...(before as Fields), ...patch };
  for (const [key, part] of Object.entries(patch as PatchMap)) {
    if (removes(part)) Reflect.deleteProperty(map, key);
    else map[key] = patched(lookUp(before as Fields, key), part);
  }
  return map;
}
