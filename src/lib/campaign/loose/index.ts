import * as z from 'zod';
import { lookUp } from '../../../rules/ids.ts';
import type { Locate, Report } from '../problems.ts';
import { addPassage, type Reading } from '../reading.ts';
import { looseKey } from '../slug.ts';
import { textAt, type Written, type WrittenMap } from '../written.ts';
import { spotKey, Walk, type Spot } from './walk.ts';
import { wordIssue, wordMissing, type Path } from './wording.ts';

export interface Loose<Value> {
  readonly value: Value | null;
  readonly locate: Locate;
  readonly writtenAt: (path: Path) => Written | undefined;
}

type Spots = ReadonlyMap<string, Spot>;

/** The spot of a path, or else the nearest one around it, and the steps that are left over. */
function nearestSpot(spots: Spots, path: Path): { spot: Spot; rest: Path } {
  let length = path.length;
  while (length > 0 && !spots.has(spotKey(path.slice(0, length)))) length--;
  return { spot: spots.get(spotKey(path.slice(0, length))) as Spot, rest: path.slice(length) };
}

function reportIssue(issue: z.core.$ZodIssue, base: Path, spots: Spots, report: Report): void {
  const path = [...base, ...(issue.path as Path)];
  const { spot, rest } = nearestSpot(spots, path);
  const { written, shape, refused, option = 0 } = spot;
  const [missing] = rest;
  if (refused) return;
  if (issue.code === 'invalid_union' && missing === undefined && issue.errors[option]) {
    for (const inner of issue.errors[option]) reportIssue(inner, path, spots, report);
  } else if (missing === undefined || issue.code === 'custom') {
    // A key that a lone text stands for is not one that the GM wrote.
    const implied = spots.get(spotKey(path.slice(0, -1)))?.written === written;
    report(written.at, wordIssue(issue, implied ? path.slice(0, -1) : path, written, shape));
  } else {
    const field = shape.def.type === 'object' ? lookUp(shape.def.shape, String(missing)) : null;
    report(
      written.at,
      wordMissing(missing, field ? z.globalRegistry.get(field)?.description : undefined),
    );
  }
}

/**
 * Reads what a GM wrote by a schema, and reports every fault. Keys that are at fault are left
 * out, so that the rest can still be checked; the value is null if that leaves too little.
 */
export function readLoose<Value>(
  schema: z.ZodType<Value>,
  written: Written,
  reading: Reading,
): Loose<Value> {
  const walk = new Walk(reading);
  const tidy = walk.tidy(schema, written, []);
  if (walk.hidden.length > 0) addPassage(reading, textAt(written.at, ''), [], walk.hidden);
  const locate: Locate = (path) => nearestSpot(walk.spots, path).spot.written.at;
  const writtenAt = (path: Path): Written | undefined => walk.spots.get(spotKey(path))?.written;
  const result = schema.safeParse(tidy);
  if (result.success) return { value: result.data, locate, writtenAt };
  const { issues } = result.error;
  for (const issue of issues) reportIssue(issue, [], walk.spots, reading.report);
  const faulty = new Set(issues.map(({ path }) => path[0]));
  const sound = Object.entries(tidy ?? {}).filter(([key]) => !faulty.has(key));
  return { value: schema.safeParse(Object.fromEntries(sound)).data ?? null, locate, writtenAt };
}

/** What stands under a key, however the key is spelled. */
export function valueAt(written: Written | undefined, key: string): Written | undefined {
  if (written?.type !== 'map') return undefined;
  return written.pairs.find((pair) => looseKey(pair.key.text) === key)?.value;
}

/** The pairs of a map whose loose keys pass a test. */
export function keeping(written: WrittenMap, test: (key: string) => boolean): WrittenMap {
  return { ...written, pairs: written.pairs.filter(({ key }) => test(looseKey(key.text))) };
}
