import { randomInt } from 'node:crypto';
import fs from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { isRunning } from './disk.ts';

/** An empty file by which a process claims a folder. */
const CLAIM = /^\.hearsay-(\d+)-\d+\.running$/;
const LONGEST_WAIT_MS = 120_000;
/** After so long, the process with a claim's id is taken to be another program. */
const OLDEST_CLAIM_MS = 3_600_000;

/** Claiming is a courtesy: a folder that cannot be written to is still there to be read. */
function attempt<Result>(step: () => Result): Result | undefined {
  try {
    return step();
  } catch {
    return undefined;
  }
}

/** The claims of commands that still run. Those of killed ones are cleared away. */
function liveClaims(folder: string): string[] {
  return (attempt(() => fs.readdirSync(folder)) ?? []).flatMap((name) => {
    const [pid, path] = [Number(CLAIM.exec(name)?.[1]), join(folder, name)];
    if (!pid) return [];
    const age = Date.now() - (attempt(() => fs.statSync(path).mtimeMs) ?? 0);
    const oldest = pid === process.pid ? process.uptime() * 1000 : OLDEST_CLAIM_MS;
    if (isRunning(pid) && age < oldest) return [path];
    attempt(() => fs.rmSync(path));
    return [];
  });
}

/** Runs `work` once no other command is working on the folder. */
export async function exclusively<Result>(
  folder: string,
  work: () => Result | Promise<Result>,
  onWait?: (message: string) => void,
): Promise<Result> {
  const claim = join(folder, `.hearsay-${process.pid}-${randomInt(1e9)}.running`);
  const release = (): void => attempt(() => fs.rmSync(claim));
  const deadline = Date.now() + LONGEST_WAIT_MS;
  for (let tries = 0; ; tries++) {
    // Each claims before it looks, so of two that start together at least one sees the other.
    attempt(() => fs.writeFileSync(claim, ''));
    const other = liveClaims(folder).find((path) => path !== claim);
    if (!other) break;
    release();
    if (Date.now() > deadline) {
      const message = 'Another Hearsay command is running on this campaign.';
      throw Object.assign(new Error(message), { code: 'ELOCKED', path: other });
    }
    if (tries === 0) onWait?.('Waiting for another Hearsay command that is running here');
    await sleep(randomInt(50, 250));
  }
  process.once('exit', release);
  try {
    return await work();
  } finally {
    process.off('exit', release);
    release();
  }
}
