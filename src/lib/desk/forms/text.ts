import { isUtf8 } from 'node:buffer';
import { refuse } from '../../campaign/problems.ts';
import type { Files } from '../../files/index.ts';

/** The text of a file that is about to be edited. Any other encoding would be damaged by the save. */
export function textToEdit(files: Files, file: string): string {
  const bytes = files.has(file) ? files.read(file) : Buffer.of();
  const advice = 'Save it again, and choose that encoding.';
  if (!isUtf8(bytes)) refuse(file, `The desk edits only files that are saved as UTF-8. ${advice}`);
  // To the loader a lone carriage return ends a line, and to YAML it does not.
  return bytes.toString().replace(/\r(?!\n)/g, '\n');
}
