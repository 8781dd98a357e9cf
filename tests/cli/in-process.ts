import { expect, vi } from 'vitest';
import { explain } from '../../src/cli/failure.ts';
import { hearsay } from '../../src/cli/program.ts';

/** Runs a command in this process. A test of many commands would spend most of its time starting them. */
export async function command(...args) {
  const [out, err] = [process.stdout, process.stderr].map((stream) =>
    vi.spyOn(stream, 'write').mockReturnValue(true),
  );
  const status = await hearsay()
    .parseAsync(args, { from: 'user' })
    .then(() => process.exitCode ?? 0, explain);
  process.exitCode = undefined;
  const written = (spy) => spy.mock.calls.map(([text]) => text).join('');
  const run = { status, out: written(out), err: written(err) };
  out.mockRestore();
  err.mockRestore();
  return run;
}

/** Runs it, and expects it to succeed. */
export async function succeeds(...args) {
  const run = await command(...args);
  expect(run.status, run.err).toBe(0);
  return run;
}
