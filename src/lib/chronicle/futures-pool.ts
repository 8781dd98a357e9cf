import { availableParallelism } from 'node:os';
import { SYSTEMS } from '../../rules/registry.ts';
import type { RuleSystem } from '../../rules/system.ts';
import { futurePlayer, type Future, type Futures } from './futures.ts';

/** Fewer turns than this are played before another thread would have warmed up. */
const TURNS_TO_A_THREAD = 1000;
const RUNS_TO_A_TASK = 10;

/** The same futures in the same order, shared out among the computer's cores. */
export async function playFuturesTogether(
  futures: Futures,
  systems: readonly RuleSystem[],
): Promise<Future[]> {
  const { runs, turns } = futures;
  const size = Math.min(
    availableParallelism(),
    Math.ceil((runs.length * turns) / TURNS_TO_A_THREAD),
  );
  // A worker has only the built-in systems, and cannot load TypeScript.
  const portable =
    systems.every((each) => SYSTEMS.includes(each)) && !import.meta.url.endsWith('.ts');
  if (size < 2 || !portable) return runs.map(futurePlayer(futures, systems));
  const { Tinypool } = await import('tinypool');
  const pool = new Tinypool({
    filename: new URL('./futures-worker.js', import.meta.url).href,
    minThreads: size,
    maxThreads: size,
    concurrentTasksPerWorker: 2,
    workerData: futures,
  });
  const tasks = Array.from({ length: Math.ceil(runs.length / RUNS_TO_A_TASK) }, (_, task) =>
    runs.slice(task * RUNS_TO_A_TASK, (task + 1) * RUNS_TO_A_TASK),
  );
  try {
    return (await Promise.all(tasks.map((task): Promise<Future[]> => pool.run(task)))).flat();
  } finally {
    await pool.destroy();
  }
}
