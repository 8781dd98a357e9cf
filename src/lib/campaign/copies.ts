import path from 'node:path';
import type { Files } from '../files/index.ts';
import type { ListedDraft } from './drafts.ts';
import { stemOf } from './folder.ts';
import type { Report } from './problems.ts';
import { slugOf } from './slug.ts';

/** "Copy" in English, Spanish and Italian, French, German, Portuguese, Polish and Russian. */
const COPY = '(?<!\\p{L})(?:copy|copia|copie|kopie|cópia|kopia|копия)(?!\\p{L})';
const CONFLICT = '(?:[ck]onfli[ckt]|конфликт)';
const IN_BRACKETS = '[^()]*';

/** What sync tools add to the name of the version that lost. No GM types these. */
const CONFLICT_MARK = new RegExp(
  [
    ` ?\\((?=${IN_BRACKETS}${CONFLICT})(?=${IN_BRACKETS}(?:${COPY}|\\d{4}-\\d\\d-\\d\\d)).*`,
    ' ?\\((?:case|selective sync|unicode encoding|whitespace) conflict.*',
    '(?:\\.sync-conflict-|_conflict-)\\d.*',
    ' ?\\[conflict[ \\d]*\\].*',
    '_conf\\(\\d+\\)$',
    '-(?:desktop|laptop)-(?=[a-z]*\\d)[a-z\\d]{7,8}(?:-\\d+)?$',
  ].join('|'),
  'iu',
);
/** What file managers add to the name of a duplicate. */
const COPY_MARK = new RegExp(
  [
    `(?: [-–—])?[ _-]${COPY}(?: ?\\(?\\d+\\)?)?$`,
    ` ?\\(${IN_BRACKETS}${COPY}${IN_BRACKETS}\\)$`,
    `^${COPY}(?: \\(\\d+\\))? (?:(?:of|de|di|von|pliku) )?`,
  ].join('|'),
  'iu',
);
/** A number, or a computer's name: what iCloud, Google Drive and OneDrive add, but people too. */
const VAGUE_MARK = /^(?: ?\(\d+\)|[ _-]\d+|-.*\p{Lu}.*)$/u;

export interface Copy {
  readonly original: string;
  /** How much its name tells: `vague` needs a look inside, and `none` is only a longer name. */
  readonly mark: 'plain' | 'vague' | 'none';
}

/** Tells of each file which other it may be a copy of, going by their names. */
export function copyFinder(files: readonly string[]): (file: string) => Copy | undefined {
  const key = (file: string, stem: string): string =>
    `${path.posix.dirname(file)}/${stem.toLowerCase()}`;
  const byStem = new Map(files.map((file) => [key(file, stemOf(file)), file]));
  return (file) => {
    const stem = stemOf(file);
    const settled = stem.replace(CONFLICT_MARK, '');
    const original = (name: string): string | undefined => byStem.get(key(file, name));
    if (settled !== stem) {
      const gone = path.posix.join(path.posix.dirname(file), settled + path.posix.extname(file));
      return { original: original(settled) ?? gone, mark: 'plain' };
    }
    for (let name = stem; COPY_MARK.test(name);) {
      const found = original((name = name.replace(COPY_MARK, '')));
      if (found) return { original: found, mark: 'plain' };
    }
    for (const { index } of stem.matchAll(/[^\p{L}\p{M}\p{N}]/gu)) {
      const found = original(stem.slice(0, index));
      if (found)
        return { original: found, mark: VAGUE_MARK.test(stem.slice(index)) ? 'vague' : 'none' };
    }
    return undefined;
  };
}

export const copyFault = (original: string): string =>
  `This looks like a copy of ${original}, as sync tools and file managers make. Keep what you want under that name, and delete this file.`;

/** Whether most of the shorter note's lines stand in the other too. */
function shareText(a = '', b = ''): boolean {
  const [fewer = [], more = []] = [a, b]
    .map((text) => text.match(/^[^#\n].*$/gm) ?? [])
    .sort((one, other) => one.length - other.length);
  const others = new Set(more);
  const shared = fewer.filter((line) => others.has(line));
  return shared.join('').length * 2 > fewer.join('').length;
}

/** A copy from before its entry was renamed. People write `guard-2`, and sync tools `guard 2`. */
function isOlderVersion(copy: ListedDraft, original: ListedDraft, files: Files): boolean {
  const added = copy.stem?.slice(original.stem?.length) ?? '';
  if (/^[_-]\d+$/.test(added) || slugOf(copy.name).endsWith(slugOf(added))) return false;
  if (original.hidden && !copy.hidden && /\d\)?$/.test(added)) return true;
  // Any two entries can share a short line, such as their kind.
  const [a, b] = [copy, original].map(({ written }) =>
    files.text(written.at.file).replace(/^(name:.*|.{0,20})$/gm, ''),
  );
  return shareText(a, b);
}

export const IMPORT_RECORD_FILE = '.hearsay/imports.json';

/** An import numbers the files of namesakes, which are no copies. */
function wasImported(file: string, files: Files): boolean {
  try {
    const { entries } = JSON.parse(files.text(IMPORT_RECORD_FILE)) as {
      entries: { file: string }[];
    };
    return entries.some((entry) => entry.file === file);
  } catch {
    return false;
  }
}

/** Reports each file that is named like a copy of another, and holds the same entry. */
export function checkCopiedEntries(
  drafts: readonly ListedDraft[],
  files: Files,
  report: Report,
): void {
  // In a list, a copied entry has the id of its original, and is refused for that.
  const byFile = new Map(
    drafts.flatMap((each) => (each.stem ? [[each.written.at.file, each]] : [])),
  );
  const copyOf = copyFinder([...byFile.keys()]);
  for (const [file, draft] of byFile) {
    const copy = copyOf(file);
    const other = copy && byFile.get(copy.original);
    if (!other || draft.ownId) continue;
    const nameless = draft.name === draft.stem && copy.mark === 'vague';
    const exposes = other.hidden && !draft.hidden;
    const isSame =
      draft.name === other.name ||
      (nameless && (exposes || shareText(draft.body?.text, other.body?.text))) ||
      (copy.mark === 'vague' && isOlderVersion(draft, other, files));
    if (isSame && !wasImported(file, files))
      report({ file }, `${copyFault(copy.original)} If it is another entry, give it an "id".`);
  }
}
