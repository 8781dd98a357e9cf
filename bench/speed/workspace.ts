import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { timed, type Cost } from './stopwatch.ts';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const HEARSAY = join(ROOT, 'bin/hearsay.js');

const work = mkdtempSync(join(tmpdir(), 'hearsay-bench-'));
process.once('exit', () => rmSync(work, { recursive: true, force: true }));

export const emptyFolder = (): string => mkdtempSync(join(work, 'run-'));

export function copyOf(folder: string, copy = emptyFolder()): string {
  cpSync(folder, copy, { recursive: true, preserveTimestamps: true });
  return copy;
}

/** A campaign of a checkout, without what running it there has left behind. */
export function copyOfSample(name: string, checkout = ROOT): string {
  const copy = copyOf(join(checkout, 'campaigns', name));
  for (const made of ['.hearsay', 'chronicle', 'dist'])
    rmSync(join(copy, made), { recursive: true, force: true });
  return copy;
}

export const hearsay = (folder: string, ...args: string[]): Promise<Cost> =>
  timed(process.execPath, [HEARSAY, ...args], folder);
