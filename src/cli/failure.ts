import { CommanderError } from 'commander';
import { CampaignError } from '../lib/campaign/problems.ts';
import { aside, count, report } from './terminal.ts';

const DENIED = 'Hearsay is not allowed to use it. Check its permissions.';
const TROUBLES: Readonly<Record<string, string>> = {
  ENOSPC: 'The disk is full. Free some space and try again.',
  EDQUOT: 'Your share of the disk is full. Free some space and try again.',
  EFBIG: 'The disk will not take a file of this size.',
  EACCES: DENIED,
  EPERM: `${DENIED} If it is open in another program, close it there.`,
  EROFS: 'It is on a disk that cannot be written to.',
  EBUSY: 'It is in use by another program. Close it there and try again.',
  ELOCKED:
    'Another Hearsay command is still running on this campaign. Try again when it has ended. If none is running, delete this file.',
  ENOTDIR: 'Part of this path is a file, where a folder is needed.',
  EEXIST: 'A file is in the way.',
  EISDIR: 'This is a folder, where a file is needed.',
  ENOENT: 'It is not there.',
  ENAMETOOLONG: 'This path is too long for the disk.',
};

/** Says what went wrong, and gives the exit code: 1 for a problem, 2 for a wrong call. */
export function explain(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  if (error instanceof CampaignError) {
    report(error.problems);
    const errors = error.problems.filter(({ severity }) => severity === 'error').length;
    if (error.problems.length > 1) aside(`${count(errors, 'problem')} to put right.`);
    return 1;
  }
  const { code = '', path, message, stack } = error as NodeJS.ErrnoException;
  const trouble = TROUBLES[code];
  if (trouble) aside(path ? `${path}  ${trouble}` : trouble);
  else if (process.env['HEARSAY_DEBUG']) aside(stack ?? String(error));
  else
    aside(
      `Hearsay has met a fault of its own: ${message}\nTo get the details for a bug report, run it again with HEARSAY_DEBUG=1.`,
    );
  return 1;
}
