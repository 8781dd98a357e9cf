import { codeOf } from './disk.ts';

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

/** What a refusal by the disk means, in the GM's words. Undefined for any other error. */
export const troubleOf = (error: unknown): string | undefined => TROUBLES[codeOf(error)];
