import { IMPORT_RECORD_FILE } from '../campaign/copies.ts';
import type { Files } from '../files/index.ts';
import { MEMORY_FOLDER } from '../history/memory.ts';
import { hashOf, readRecord, recordText } from './record.ts';

const JOURNAL_FILE = `${MEMORY_FOLDER}/unfinished-import.json`;

/** A file, the hash that it had, and its new text. */
type Step = [file: string, before: string | null, text: string | null];

const hashAt = (files: Files, file: string): string | null =>
  files.has(file) ? hashOf(files.read(file)) : null;

/** Puts a journal on the disk before any note, so that a killed import can be finished. */
export function saveWithJournal(files: Files, changes: ReadonlyMap<string, Buffer | null>): void {
  const images = [...changes].filter(([file]) => file.startsWith('assets/'));
  const texts = [...changes].filter(([file]) => !file.startsWith('assets/'));
  const steps = texts.map(([file, text]): Step => [file, hashAt(files, file), text && `${text}`]);
  files.save([...images, [JOURNAL_FILE, JSON.stringify(steps)], ...texts, [JOURNAL_FILE, null]]);
}

/** Format 1 tried an import on a copy, which had its record once only the moves were left. */
function stepsInCopy(files: Files, copy: string): Step[] {
  if (!files.has(`${copy}/${IMPORT_RECORD_FILE}`)) return [];
  const record = readRecord(files, `${copy}/${IMPORT_RECORD_FILE}`);
  for (const file of [...record.entries.map(({ file }) => file), ...Object.values(record.images)])
    if (!files.has(file) && files.has(`${copy}/${file}`))
      files.write(file, files.read(`${copy}/${file}`));
  return [[IMPORT_RECORD_FILE, hashAt(files, IMPORT_RECORD_FILE), recordText(record)]];
}

/** Finishes an import that was killed. A file that the GM has changed since stays as it is. */
export function finishJournal(files: Files): void {
  const copies = files.list('.').filter((name) => name.startsWith('.import.hearsay-'));
  const steps: Step[] = files.has(JOURNAL_FILE)
    ? JSON.parse(files.text(JOURNAL_FILE))
    : copies.flatMap((copy) => stepsInCopy(files, copy));
  if (steps.length + copies.length === 0) return;
  const edited = new Set<string>();
  for (const [file, before, text] of steps) {
    if (hashAt(files, file) === before) files.save([[file, text]]);
    else if (files.has(file) && files.text(file) !== text) edited.add(file);
  }
  // Such a file may have missed its mark of secrecy, so the mark must count as new.
  const record = readRecord(files);
  for (const entry of record.entries) if (edited.has(entry.file)) entry.marked = false;
  files.write(IMPORT_RECORD_FILE, recordText(record));
  for (const file of [...copies, JOURNAL_FILE]) files.remove(file);
}
