import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import path from 'node:path';
import { LIMITS } from '../campaign/limits.ts';
import { refuse } from '../campaign/problems.ts';

/** A path with its links followed, as far as it exists. */
function real(place: string): string {
  const whole = path.resolve(place);
  return existsSync(whole) || path.dirname(whole) === whole
    ? realpathSync.native(whole)
    : path.join(real(path.dirname(whole)), path.basename(whole));
}

export function isInside(place: string, folder: string): boolean {
  const way = path.relative(real(folder), real(place));
  return way.split(path.sep)[0] !== '..' && !path.isAbsolute(way);
}

/** A file's text, with plain line ends. `saveAs` tells how to save one that cannot be read. */
export function readSource(file: string, saveAs: string): string {
  if (!existsSync(file)) refuse(file, 'There is no such file. Check the name.');
  const found = statSync(file);
  if (!found.isFile()) refuse(file, 'This is not a file. Name the file to import.');
  if (found.size > LIMITS.fileSize)
    refuse(file, `This file is larger than ${LIMITS.fileSize / 1e6} MB. Split it into several.`);
  const bytes = readFileSync(file);
  const undecodable = (): never => refuse(file, `This file is not saved as UTF-8 text. ${saveAs}`);
  if (bytes.includes(0)) undecodable();
  try {
    const text = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    return text.replace(/\r\n?/g, '\n').normalize('NFC');
  } catch {
    return undecodable();
  }
}
