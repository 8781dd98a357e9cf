import { availableParallelism } from 'node:os';
import type { Tinypool } from 'tinypool';
import type { Files } from '../../files/index.ts';
import { allFinished } from '../../site/site-files.ts';
import type { Drawings } from './drawings.ts';
import type { Task, Tasks } from './tasks.ts';
import { runsFromSource } from './version.ts';
import type { WorkerSetup } from './worker.ts';

/** Each holds the edition and the fonts, and more would not fit in a gigabyte. */
const MOST_WORKERS = 4;
/** Starting a worker takes about as long as this many drawings. */
const TASKS_PER_WORKER = 10;
/** A thread has the next drawing in hand while a card is compressed, or its answer waits. */
const AT_ONCE = 3;

/** The main thread has a core, and draws too once it is free. */
export function workersFor(tasks: number, busy: boolean, cores = availableParallelism()): number {
  const worthwhile = (busy ? Math.ceil : Math.floor)(tasks / TASKS_PER_WORKER);
  return Math.min(worthwhile, cores - 1, MOST_WORKERS);
}

async function startPool({ edition, campaign, cache }: Drawings, size: number): Promise<Tinypool> {
  const { Tinypool } = await import('tinypool');
  const workerData: WorkerSetup = {
    edition: JSON.stringify(edition),
    campaign: campaign.root,
    cache: cache.files?.root,
    version: cache.version,
  };
  return new Tinypool({
    filename: new URL('./worker.js', import.meta.url).href,
    minThreads: size,
    maxThreads: size,
    concurrentTasksPerWorker: AT_ONCE,
    workerData,
  });
}

/** Writes each drawing to its file. Workers draw what is not kept, while this thread does `ownWork`. */
export async function writeDrawings(
  drawings: Drawings,
  tasks: Tasks,
  output: Files,
  ownWork?: () => Promise<void>,
): Promise<void> {
  const lacking = [...tasks].filter(([file, task]) => {
    const kept = drawings.kept(task);
    if (kept) output.write(file, kept.data);
    return !kept;
  });
  const queue = lacking.values();
  const drain = (lanes: number, draw: (task: Task) => Promise<Uint8Array>): Promise<void> =>
    allFinished(
      Array.from({ length: lanes }, async () => {
        for (const [file, task] of queue) output.write(file, await draw(task));
      }),
    );
  const drawHere = async (task: Task): Promise<Uint8Array> => {
    // Lets the workers' answers in, so that they get more to do.
    await new Promise(setImmediate);
    return (await drawings.draw(task)).data;
  };
  // A worker cannot load TypeScript.
  const size = runsFromSource ? 0 : workersFor(lacking.length, Boolean(ownWork));
  const pool = size > 0 ? await startPool(drawings, size) : null;
  // An error loses its details between threads, so what fails there is tried again here.
  pool?.on('error', () => {});
  try {
    await allFinished([
      pool && drain(size * AT_ONCE, (task) => pool.run(task).catch(() => drawHere(task))),
      Promise.resolve(ownWork?.()).then(() => drain(AT_ONCE, drawHere)),
    ]);
  } finally {
    await pool?.destroy();
  }
  drawings.forgetOutdated();
}
