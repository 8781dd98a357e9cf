import { LIMITS } from '../campaign/limits.ts';
import { refuse } from '../campaign/problems.ts';
import { decode, DiskFiles, type Files } from '../files/index.ts';

/** A file's text, with plain line ends. `saveAs` tells how to save one that cannot be read. */
export function readSource(
  file: string,
  saveAs: string,
  files: Files = new DiskFiles('.'),
  encodingOf?: (bytes: Uint8Array) => string | undefined,
  mostBytes: number = LIMITS.fileSize,
): string {
  const { kind, size } = files.stat(file) ?? refuse(file, 'There is no such file. Check the name.');
  if (kind !== 'file') refuse(file, 'This is not a file. Name the file to import.');
  if (size > mostBytes)
    refuse(file, `This file is larger than ${mostBytes / 1e6} MB. Split it into several.`);
  const bytes = files.read(file);
  const unreadable = (): never => refuse(file, `This file is not saved as UTF-8 text. ${saveAs}`);
  let text: string;
  try {
    text = decode(bytes, { fatal: true }, encodingOf?.(bytes));
  } catch {
    return unreadable();
  }
  return text.includes('\0') ? unreadable() : text.replace(/\r\n?/g, '\n').normalize('NFC');
}
