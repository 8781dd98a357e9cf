import type { Files } from '../../files/index.ts';
import { allFinished } from '../../site/site-files.ts';
import type { Drawings } from './drawings.ts';
import { AT_ONCE, type DrawingPool } from './pool.ts';
import type { Task, Tasks } from './tasks.ts';

/** Where one run writes, and who helps it. */
export interface Means {
  readonly output: Files;
  readonly pool: DrawingPool;
}

/** Fewer drawings are done sooner than a worker can start. */
const WORTH_A_WORKER = 4;

/** Writes each drawing to its file. Workers draw what is not kept, while this thread does `ownWork`. */
export async function writeDrawings(
  drawings: Drawings,
  tasks: Tasks,
  { output, pool }: Means,
  ownWork?: () => Promise<void>,
): Promise<void> {
  const kept = new Map([...tasks].map(([file, task]) => [file, drawings.kept(task)]));
  const lacking = [...tasks].filter(([file]) => !kept.get(file));
  if (lacking.length >= WORTH_A_WORKER) await pool.start();
  const workers = lacking.length > 0 ? pool.prepare(drawings) : 0;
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
  const drawThere = async (task: Task): Promise<Uint8Array> =>
    (await pool.draw(task)) ?? drawHere(task);
  const workHere = async (): Promise<void> => {
    for (const [file, drawn] of kept) if (drawn) output.write(file, drawn.data);
    kept.clear();
    await ownWork?.();
    await drain(AT_ONCE, drawHere);
  };
  await allFinished([drain(workers * AT_ONCE, drawThere), workHere()]);
  drawings.forgetOutdated();
}
