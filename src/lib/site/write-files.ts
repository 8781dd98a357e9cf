import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Files } from './types.ts';

/** Enough to keep the threads that compress pictures busy, and few enough to spare memory. */
const AT_ONCE = 4;

/** Waits for all before it fails, so that nothing writes to a folder that is being removed. */
export async function allFinished(tasks: readonly Promise<unknown>[]): Promise<void> {
  for (const result of await Promise.allSettled(tasks)) {
    if (result.status === 'rejected') throw result.reason;
  }
}

export async function writeFiles(files: Files, outDir: string): Promise<void> {
  const queue = files.entries();
  const work = async (): Promise<void> => {
    for (const [path, make] of queue) {
      const file = join(outDir, path);
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, await make());
    }
  };
  await allFinished(Array.from({ length: AT_ONCE }, work));
}
