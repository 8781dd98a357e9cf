import * as z from 'zod';
import { ENTRY_KINDS, type EntryRef } from '../../rules/ids.ts';
import { refuse } from '../campaign/problems.ts';
import type { Campaign, Entry } from '../campaign/types.ts';
import type { Files } from '../files/index.ts';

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
});
export type Memory = z.output<typeof memorySchema>;

export function readMemory(files: Files): Memory {
  if (!files.has(FILE)) return memorySchema.parse({});
  const text = files.text(FILE);
  try {
    return memorySchema.parse(JSON.parse(text));
  } catch {
    return refuse(
      FILE,
      'This file is damaged. Put back a copy or delete it: it only lists what players have seen, and the old names of secrets.',
    );
  }
}

/** Adds the present names of hidden entries, and whatever has now been shown. */
export function remember(campaign: Campaign, shown: readonly string[] = []): void {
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
  };
  if (JSON.stringify(memory) === JSON.stringify(before)) return;
  campaign.files.write(FILE, `${JSON.stringify(memory, null, 1)}\n`);
}
