import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { cached, type Edition } from '../edition/index.ts';
import { filesAt, type FilesOrPath } from '../files/index.ts';
import { folderOf, printFileOf } from './font-files.ts';
import { LOOKS, type Face, type Role } from './looks.ts';

export interface FontCut {
  readonly bold?: boolean | undefined;
  readonly italic?: boolean | undefined;
}

/** One object for each font, so that what is parsed from it can be kept under it. */
export interface FontFile {
  readonly name: string;
  /** It is one of the campaign's. */
  readonly own: boolean;
  readonly read: () => Buffer;
}

const builtIn = new Map<string, FontFile>();
const ownFonts = new WeakMap<Edition['fonts'], FontFile[]>();

function fontFile(name: string, own: boolean, read: (name: string) => Buffer): FontFile {
  let data: Buffer | undefined;
  return { name, own, read: () => (data ??= read(name)) };
}

function fileOf(face: Face, { bold, italic }: FontCut): FontFile {
  const weight = face.onlyWeight ?? (bold ? 700 : 400);
  const style = italic && !face.onlyWeight ? 'italic' : 'normal';
  const path = join(folderOf(face), printFileOf(face, { weight, style }));
  return cached(builtIn, path, () => fontFile(path, false, (name) => readFileSync(name)));
}

/**
 * Font files in the order to try them: the role's face, ours that have all of Latin, Greek and
 * Cyrillic, then the campaign's own.
 */
export function fontStack(
  { genre, fonts }: Pick<Edition, 'genre' | 'fonts'>,
  folder: FilesOrPath,
  role: Role,
  cut: FontCut = {},
): FontFile[] {
  const { faces } = LOOKS[genre];
  const fullSerif = LOOKS.gothic.faces.text;
  const fullSans = LOOKS.fantasy.faces.label;
  const nearest = role === 'masthead' ? [faces.display] : [];
  const sans = faces[role].generic !== 'serif';
  const sameKind = [faces.text, fullSans].filter(({ generic }) => (generic !== 'serif') === sans);
  // A blackletter is heavy, so whatever stands in for it is too.
  const weighted = faces[role].onlyWeight ? { bold: true } : cut;
  const ours = [faces[role], ...nearest, ...sameKind, fullSerif].map((face) =>
    fileOf(face, weighted),
  );
  const own = cached(ownFonts, fonts, () =>
    fonts.map((font) => fontFile(font, true, (name) => filesAt(folder).read(name))),
  );
  return [...new Set(ours), ...own];
}
