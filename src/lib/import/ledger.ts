import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import { refuse } from '../campaign/problems.ts';
import { MEMORY_FOLDER } from '../history/memory.ts';

export const LEDGER_FILE = `${MEMORY_FOLDER}/imports.json`;

const prints = z.record(z.string(), z.string());
const receipt = z.object({
  importer: z.enum(['obsidian', 'csv']),
  /** Where in its source the entry stood. */
  source: z.string(),
  name: z.string(),
  ref: z.string(),
  file: z.string(),
  /** A fingerprint of each key as the source gave it. */
  keys: prints,
});

export const OVERRULES = [
  'factions',
  'places',
  'people',
  'lore',
  'public',
  'secret',
  'skip',
] as const;

const ledgerSchema = z.object({
  entries: z.array(receipt).default([]),
  /** By the fingerprint of an image, where it was put. */
  images: prints.default({}),
  overrules: z.array(z.object({ as: z.enum(OVERRULES), what: z.string() })).default([]),
  calendar: z
    .object({ keys: prints, holidays: z.array(z.string()), history: z.array(z.string()) })
    .optional(),
});

/** What earlier imports wrote, by which the next one tells the GM's edits from its own work. */
export type Ledger = z.output<typeof ledgerSchema>;
export type Receipt = z.output<typeof receipt>;
export type Overrule = Ledger['overrules'][number];

export function fingerprint(value: unknown): string {
  const bytes = value instanceof Uint8Array ? value : JSON.stringify(value);
  return createHash('sha256').update(bytes).digest('hex').slice(0, 16);
}

export function readLedger(folder: string): Ledger {
  const path = join(folder, LEDGER_FILE);
  const text = existsSync(path) ? readFileSync(path, 'utf8') : '{}';
  try {
    return ledgerSchema.parse(JSON.parse(text));
  } catch {
    return refuse(
      LEDGER_FILE,
      'This file is damaged. Put back a copy or delete it: without it, an import leaves every entry that is there as it is.',
    );
  }
}
