import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect } from 'vitest';

export const BIN = fileURLToPath(new URL('../../bin/hearsay.js', import.meta.url));

/** Runs the compiled command, as a user would. */
export function hearsay(args, { node = [], ...options } = {}) {
  const { status, signal, stdout, stderr } = spawnSync(process.execPath, [...node, BIN, ...args], {
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
    timeout: 240_000,
    ...options,
  });
  return { status, signal, out: stdout, err: stderr };
}

/** Runs it, and expects it to succeed. */
export function ok(...args) {
  const run = hearsay(args);
  expect(run.status, run.err).toBe(0);
  return run;
}

/** Changes a file as a GM would in an editor. */
export function edit(folder, file, from, to) {
  const text = readFileSync(join(folder, file), 'utf8');
  expect(text).toMatch(from);
  writeFileSync(join(folder, file), text.replace(from, to));
}
