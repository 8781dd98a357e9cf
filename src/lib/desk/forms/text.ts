import { refuse } from '../../campaign/problems.ts';
import { decode, type Files } from '../../files/index.ts';

/** The text of a file that is about to be edited. Bytes that cannot be read would be lost in the save. */
export function textToEdit(files: Files, file: string): string {
  const bytes = files.has(file) ? files.read(file) : Buffer.of();
  try {
    // The loader takes a lone carriage return for a line end too.
    return decode(bytes, { fatal: true, ignoreBOM: true }).replace(/\r(?!\n)/g, '\n');
  } catch {
    return refuse(
      file,
      'This file is not saved as UTF-8. Save it again, and choose that encoding.',
    );
  }
}
