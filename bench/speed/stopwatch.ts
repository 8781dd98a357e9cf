import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';

export interface Cost {
  readonly seconds: number;
  /** The most that the process and its children held at once. 0 where there is no /proc. */
  readonly megabytes: number;
}

/** Each campaign has a cache to itself, which starts empty and is copied along with it. */
export const ENV = { ...process.env, HEARSAY_CACHE: '.cache' };

/** Pages that processes share are counted once, split between them. */
function kilobytesOf(pid: number | string): number {
  try {
    const own = Number(
      /^Pss:\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'))?.[1],
    );
    const children = readdirSync(`/proc/${pid}/task`).flatMap((task) =>
      readFileSync(`/proc/${pid}/task/${task}/children`, 'utf8').split(' ').filter(Boolean),
    );
    return children.reduce((total, child) => total + kilobytesOf(child), own || 0);
  } catch {
    return 0;
  }
}

/** Runs a program to its end. */
export async function timed(program: string, args: readonly string[], cwd: string): Promise<Cost> {
  const began = performance.now();
  const child = spawn(program, args, { cwd, env: ENV, stdio: ['ignore', 'ignore', 'pipe'] });
  let [peak, said] = [0, ''];
  child.stderr.on('data', (text) => (said += text));
  const watch = setInterval(() => {
    if (existsSync('/proc/self')) peak = Math.max(peak, kilobytesOf(child.pid ?? 0));
  }, 500);
  const [code] = await once(child, 'close');
  clearInterval(watch);
  if (code !== 0) throw new Error(`${args.join(' ')} failed:\n${said}`);
  return { seconds: (performance.now() - began) / 1000, megabytes: peak / 1024 };
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? NaN;
}
