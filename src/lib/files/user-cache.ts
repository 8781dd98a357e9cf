import fs from 'node:fs';
import { join } from 'node:path';
import envPaths from 'env-paths';
import { DiskFiles } from './disk.ts';
import { ScratchFiles } from './scratch.ts';

/** `HEARSAY_CACHE` may name a folder with other things in it, which are left alone. */
const PREFIX = 'hearsay-cache-';
const MOST_FOLDERS = 12;

/** It stays private even if it is deleted while in use, and made again. */
export class CacheFiles extends ScratchFiles {
  protected override readonly mode = 0o700;
}

/**
 * A folder in the user's cache that only they can open. It lies outside every campaign, so it is
 * never committed, synced or uploaded with one. Those that have gone longest unused are removed.
 */
export function userCache(name: string): CacheFiles {
  const root = process.env.HEARSAY_CACHE || envPaths('hearsay', { suffix: '' }).cache;
  const folder = join(root, PREFIX + name);
  fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
  fs.utimesSync(folder, new Date(), new Date());
  const all = new DiskFiles(root);
  const lastUse = (each: string): number => all.stat(each)?.modified.getTime() ?? 0;
  const others = all.list('.').filter((each) => each.startsWith(PREFIX) && each !== PREFIX + name);
  for (const old of others.sort((a, b) => lastUse(b) - lastUse(a)).slice(MOST_FOLDERS - 1))
    all.remove(old);
  return new CacheFiles(folder);
}
