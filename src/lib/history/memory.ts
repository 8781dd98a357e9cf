import * as z from 'zod';
import { ENTRY_KINDS, type EntryRef } from '../../rules/ids.ts';
import { refuse, type Problem } from '../campaign/problems.ts';
import type { Entry } from '../campaign/types.ts';
import type { Chronicle, Inputs, StoredItem } from '../chronicle/types.ts';
import { codeOf, type Files } from '../files/index.ts';

/** Where Hearsay keeps what it must remember of a campaign between runs. */
export const MEMORY_FOLDER = '.hearsay';
const FILE = `${MEMORY_FOLDER}/memory.json`;

const memorySchema = z.object({
  /** Fingerprints of all that a players' build has shown. */
  shown: z.array(z.string()).default([]),
  /** Every name that a hidden entry has had, so that a stale link to one stays hidden. */
  formerSecrets: z
    .array(
      z.object({ name: z.string(), ref: z.custom<EntryRef>((ref) => typeof ref === 'string') }),
    )
    .default([]),
  hiddenItems: z.array(z.string()).default([]),
  recaps: z
    .record(
      z.string(),
      z.array(z.custom<StoredItem>((item) => Object(item).recap?.text)).readonly(),
    )
    .default({}),
});
export type Memory = z.output<typeof memorySchema>;

/** Null if the file is missing, damaged or unreadable. */
export function readJson<Data>(files: Files, file: string, schema: z.ZodType<Data>): Data | null {
  try {
    return schema.parse(JSON.parse(files.text(file)));
  } catch {
    return null;
  }
}

export function readMemory(files: Files): Memory {
  if (!files.has(FILE)) return memorySchema.parse({});
  return (
    readJson(files, FILE, memorySchema) ??
    refuse(
      FILE,
      'This file is damaged. Put back a copy or delete it: it only lists what players have seen, and the old names of secrets.',
    )
  );
}

/** A campaign that cannot be written to can still be published, with a warning. */
export function ifWritable(keep: () => void): Problem[] {
  try {
    keep();
    return [];
  } catch (error) {
    if (!['EACCES', 'EPERM', 'EROFS'].includes(codeOf(error))) throw error;
    const message =
      'The campaign folder cannot be written to, so no copy was kept of the news that players get.';
    return [{ file: MEMORY_FOLDER, severity: 'warning', message }];
  }
}

/** Adds the present names of hidden entries, whatever has now been shown, and a lock's recaps. */
export function remember(
  { campaign, identities }: Chronicle,
  shown: readonly string[] = [],
  recaps?: Inputs['items'],
): void {
  const before = readMemory(campaign.files);
  const entries = ENTRY_KINDS.flatMap((kind): readonly Entry[] => campaign[kind]);
  const open = new Set(entries.filter(({ secrecy }) => secrecy === 'public').map(({ ref }) => ref));
  const names = entries.flatMap(({ ref, name, aliases }) =>
    [name, ...aliases.map((alias) => alias.name)].map((each) => ({ name: each, ref })),
  );
  const secrets = [...before.formerSecrets, ...names].filter(({ ref }) => !open.has(ref));
  const memory: Memory = {
    shown: [...new Set([...before.shown, ...shown])],
    formerSecrets: [...new Map(secrets.map((secret) => [secret.name, secret])).values()],
    hiddenItems: identities.hiddenItems(),
    recaps: recaps ?? before.recaps,
  };
  if (JSON.stringify(memory) === JSON.stringify(before)) return;
  campaign.files.write(FILE, `${JSON.stringify(memory, null, 1)}\n`);
}
