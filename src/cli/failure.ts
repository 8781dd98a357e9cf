import { CommanderError } from 'commander';
import { CampaignError } from '../lib/campaign/problems.ts';
import { troubleOf } from '../lib/files/index.ts';
import { aside, count, report } from './terminal.ts';

/** Says what went wrong, and gives the exit code: 1 for a problem, 2 for a wrong call. */
export function explain(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  if (error instanceof CampaignError) {
    report(error.problems);
    const errors = error.problems.filter(({ severity }) => severity === 'error').length;
    if (error.problems.length > 1) aside(`${count(errors, 'problem')} to put right.`);
    return 1;
  }
  const { path, message, stack } = error as NodeJS.ErrnoException;
  const trouble = troubleOf(error);
  if (trouble) aside(path ? `${path}  ${trouble}` : trouble);
  else if (process.env['HEARSAY_DEBUG']) aside(stack ?? String(error));
  else
    aside(
      `Hearsay has met a fault of its own: ${message}\nTo get the details for a bug report, run it again with HEARSAY_DEBUG=1.`,
    );
  return 1;
}
