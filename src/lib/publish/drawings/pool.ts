import { availableParallelism } from 'node:os';
import type { Tinypool } from 'tinypool';
import type { Drawings } from './drawings.ts';
import type { Task } from './tasks.ts';
import { runsFromSource } from './version.ts';
import type { WorkerSetup } from './worker.ts';

/** The rest of a gigabyte is for the main thread to grow into. */
const MOST_MEGABYTES = 850;

/** Each holds the fonts and its own copy of the edition. Both sizes are in bytes. */
export function workersThatFit(editionAsJson: number, inUse: number): number {
  const each = 110 + (6 * editionAsJson) / 1e6;
  return Math.max(0, Math.floor((MOST_MEGABYTES - inUse / 1e6) / each));
}

/** A thread has the next drawing in hand while a card is compressed, or its answer waits. */
export const AT_ONCE = 3;

function setupOf({ edition, campaign, cache }: Drawings): WorkerSetup {
  const json = JSON.stringify(edition);
  const shared = new SharedArrayBuffer(Buffer.byteLength(json));
  Buffer.from(shared).write(json);
  return {
    edition: shared,
    campaign: campaign.root,
    cache: cache.files?.root,
    version: cache.version,
  };
}

/** The workers of one `build` or `print`. None runs until it is started. */
export class DrawingPool {
  readonly size: number;
  private readonly script: URL;
  private pool: Tinypool | undefined;
  private closing: Promise<void> | undefined;
  private setup: WorkerSetup | undefined;

  /** The main thread has one core. A worker cannot load TypeScript. */
  constructor(
    size = runsFromSource ? 0 : Math.min(availableParallelism() - 1, workersThatFit(0, 0)),
    script = new URL('./worker.js', import.meta.url),
  ) {
    this.size = size;
    this.script = script;
  }

  get started(): boolean {
    return this.pool !== undefined;
  }

  /** Starts one worker. The others follow when there is work for them. */
  async start(): Promise<void> {
    if (this.started || this.size === 0) return;
    const { Tinypool } = await import('tinypool');
    this.pool = new Tinypool({
      filename: this.script.href,
      minThreads: 1,
      maxThreads: this.size,
      idleTimeout: 10_000,
      concurrentTasksPerWorker: AT_ONCE,
    });
    this.pool.on('error', () => this.close());
  }

  /** Gives the workers their edition, and says how many there will be. */
  prepare(drawings: Drawings): number {
    if (!this.pool) return 0;
    this.setup = setupOf(drawings);
    const fitting = workersThatFit(this.setup.edition.byteLength, process.memoryUsage.rss());
    if (fitting === 0) void this.close();
    return (this.pool.options.maxThreads = Math.min(this.size, fitting));
  }

  /** Null if no worker could draw it. */
  async draw(task: Task): Promise<Uint8Array | null> {
    if (!this.pool || this.closing) return null;
    // Once a worker has died, the pool may leave the tasks in its queue waiting for ever.
    return this.pool.run({ setup: this.setup, task }).catch(() => this.close().then(() => null));
  }

  async close(): Promise<void> {
    await (this.closing ??= this.pool?.destroy().catch(() => {}));
  }
}
