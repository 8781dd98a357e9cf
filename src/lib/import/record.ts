import { createHash } from 'node:crypto';
import * as z from 'zod';
import { ENTRY_KINDS } from '../../rules/ids.ts';
import { IMPORT_RECORD_FILE } from '../campaign/copies.ts';
import { refuse } from '../campaign/problems.ts';
import type { Files } from '../files/index.ts';

export const OVERRULES = [...ENTRY_KINDS, 'public', 'secret', 'skip'] as const;

export const GOAL_SECRECIES = ['public', 'secret'] as const;
export type GoalSecrecy = (typeof GOAL_SECRECIES)[number];

const hashes = z.record(z.string(), z.string());
const texts = z.array(z.string());
const entry = z.object({
  importer: z.enum(['obsidian', 'csv', 'azgaar']),
  /** Where in its source the entry stood. */
  source: z.string(),
  name: z.string(),
  ref: z.string(),
  file: z.string(),
  /** A hash of each key as the source gave it, of the note's text, and of each hidden sentence. */
  keys: hashes,
  content: z.string().optional(),
  hidden: texts.optional(),
  /** Whether the source marked it as secret. */
  marked: z.boolean().optional(),
});
/** `despite` lists the marks of secrecy that were there when the GM named them to `--public`. */
const overrule = z.object({ as: z.enum(OVERRULES), what: z.string(), despite: texts.optional() });
const record = z.object({
  entries: z.array(entry).default([]),
  /** By the hash of an image, where it was put. */
  images: hashes.default({}),
  overrules: z.array(overrule).default([]),
  /** The GM's answers to whether players may read `A/B/`, or only the notes right in it: `A/B/*`. */
  folders: z.record(z.string(), z.boolean()).default({}),
  /** The GM's answer to whether players know the goals of public factions. */
  goals: z.enum(GOAL_SECRECIES).optional(),
  /** An import has picked the factions that take turns, and no later one will. */
  cast: z.boolean().optional(),
  /** The same as `calendar`, for a map's wars. */
  wars: texts.optional(),
  calendar: z.object({ keys: hashes, holidays: texts, history: texts }).optional(),
});

/** What earlier imports wrote, by which the next one tells the GM's edits from its own work. */
export type ImportRecord = z.output<typeof record>;
export type RecordedEntry = z.output<typeof entry>;
export type Overrule = z.output<typeof overrule>;

export function hashOf(value: unknown): string {
  const bytes = value instanceof Uint8Array ? value : JSON.stringify(value);
  return createHash('sha256').update(bytes).digest('hex').slice(0, 16);
}

export const recordText = (data: ImportRecord): string => `${JSON.stringify(data, null, 1)}\n`;

export function readRecord(files: Files, file = IMPORT_RECORD_FILE): ImportRecord {
  const text = files.has(file) ? files.text(file) : '{}';
  try {
    return record.parse(JSON.parse(text));
  } catch {
    const advice = 'without it, an import leaves every entry that is there as it is';
    return refuse(file, `This file is damaged. Put back a copy or delete it: ${advice}.`);
  }
}
