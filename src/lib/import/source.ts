import { isUtf8 } from 'node:buffer';
import { LIMITS } from '../campaign/limits.ts';
import { refuse } from '../campaign/problems.ts';
import { DiskFiles, type Files } from '../files/index.ts';

/** A file's text, with plain line ends. `saveAs` tells how to save one that cannot be read. */
export function readSource(
  file: string,
  saveAs: string,
  files: Files = new DiskFiles('.'),
): string {
  const { kind, size } = files.stat(file) ?? refuse(file, 'There is no such file. Check the name.');
  if (kind !== 'file') refuse(file, 'This is not a file. Name the file to import.');
  if (size > LIMITS.fileSize)
    refuse(file, `This file is larger than ${LIMITS.fileSize / 1e6} MB. Split it into several.`);
  const bytes = files.read(file);
  if (bytes.includes(0) || !isUtf8(bytes))
    refuse(file, `This file is not saved as UTF-8 text. ${saveAs}`);
  return new TextDecoder().decode(bytes).replace(/\r\n?/g, '\n').normalize('NFC');
}
