import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import type { Edition } from '../edition/index.ts';
import { LOOKS, type Face, type Role } from './looks.ts';

export interface FontCut {
  readonly bold?: boolean | undefined;
  readonly italic?: boolean | undefined;
}

const require = createRequire(import.meta.url);

function fileOf(face: Face, { bold, italic }: FontCut): string {
  const weight = (face.onlyWeight ?? (bold ? 700 : 400)) === 700 ? '700Bold' : '400Regular';
  const cut = italic && !face.onlyWeight ? `${weight}_Italic` : weight;
  // This package is older than the others, and keeps all its cuts in one folder.
  const folder = face.package === 'alegreya-sc' ? '' : `${cut}/`;
  const file = `${face.family.replaceAll(' ', '')}_${cut}.ttf`;
  return require.resolve(`@expo-google-fonts/${face.package}/${folder}${file}`);
}

/**
 * Font files in the order to try them: the role's face, ours that have all of Latin, Greek and
 * Cyrillic, then the campaign's own.
 */
export function fontStack(
  { genre, fonts }: Pick<Edition, 'genre' | 'fonts'>,
  folder: string,
  role: Role,
  cut: FontCut = {},
): string[] {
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
  return [...new Set([...ours, ...fonts.map((font) => resolve(folder, font))])];
}
