// What each thread of the pool runs. It loads the code that draws while the campaign is being read.
import 'satori';
import '../../art/cards.ts';
import '../../print/print.ts';
import { CacheFiles, DiskFiles } from '../../files/index.ts';
import { DrawingCache } from './cache.ts';
import { Drawings } from './drawings.ts';
import type { Task } from './tasks.ts';

/** It comes with every task, since any may be a worker's first. */
export interface WorkerSetup {
  /** As JSON. It is shared, and so costs nothing to send again. */
  readonly edition: SharedArrayBuffer;
  readonly campaign: string;
  readonly cache: string | undefined;
  readonly version: string;
}

let drawings: Drawings | undefined;

/** Null for an error, which would lose its details between threads: the main one meets it again. */
export default async function draw(job: {
  setup: WorkerSetup;
  task: Task;
}): Promise<Uint8Array | null> {
  const { edition, campaign, cache, version } = job.setup;
  drawings ??= new Drawings(
    JSON.parse(Buffer.from(edition).toString()),
    new DiskFiles(campaign),
    new DrawingCache(cache ? new CacheFiles(cache) : null, version),
  );
  return (await drawings.draw(job.task).catch(() => null))?.data ?? null;
}
