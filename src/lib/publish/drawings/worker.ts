// What each thread of the pool runs.
import { Tinypool } from 'tinypool';
import { DiskFiles, ScratchFiles } from '../../files/index.ts';
import { DrawingCache } from './cache.ts';
import { Drawings } from './drawings.ts';
import type { Task } from './tasks.ts';

export interface WorkerSetup {
  /** As JSON, which is quicker to hand over than the object. */
  readonly edition: string;
  readonly campaign: string;
  readonly cache: string | undefined;
  readonly version: string;
}

const { edition, campaign, cache, version }: WorkerSetup = Tinypool.workerData;
const drawings = new Drawings(
  JSON.parse(edition),
  new DiskFiles(campaign),
  new DrawingCache(cache ? new ScratchFiles(cache) : null, version),
);

export default async (task: Task): Promise<Uint8Array> => (await drawings.draw(task)).data;
