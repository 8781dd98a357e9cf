import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { readPdf } from '../read-pdf.ts';
import { filesIn } from '../site/crawl.ts';

/** A hash of each file under a folder, by its path. */
export function hashes(folder) {
  const hash = (file) =>
    createHash('sha256')
      .update(readFileSync(join(folder, file)))
      .digest('hex');
  return Object.fromEntries(filesIn(folder).map((file) => [file, hash(file)]));
}

/** Everything that could be read out of a file: its name, its bytes, and what they unpack to. */
export async function readable(folder, file) {
  const bytes = readFileSync(join(folder, file));
  const zipped = bytes[0] === 0x1f && bytes[1] === 0x8b;
  const pdf = file.endsWith('.pdf') ? await readPdf(bytes) : null;
  const set = pdf?.pages.flatMap(({ runs }) => runs.map(({ text }) => text)).join('');
  // A PDF's bookmarks and metadata may be UTF-16, and its text is broken into lines.
  return [
    file,
    (zipped ? gunzipSync(bytes) : bytes).toString('latin1').replaceAll('\0', ''),
    set?.replace(/[\s-]/g, ''),
  ].join('\n');
}
