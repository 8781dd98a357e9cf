// Where the package keeps its fonts. scripts/copy-fonts.ts puts them there.
import { fileURLToPath } from 'node:url';
import type { Face } from './looks.ts';

export interface Cut {
  readonly weight: 400 | 700;
  readonly style: 'normal' | 'italic';
}

const FOUR_CUTS: readonly Cut[] = [
  { weight: 400, style: 'normal' },
  { weight: 400, style: 'italic' },
  { weight: 700, style: 'normal' },
  { weight: 700, style: 'italic' },
];

export const cutsOf = ({ onlyWeight }: Face): readonly Cut[] =>
  onlyWeight ? [{ weight: onlyWeight, style: 'normal' }] : FOUR_CUTS;

/** It also holds the `LICENSE`, and in `unicode.json` the letters of each script. */
export const folderOf = (face: Face): string =>
  fileURLToPath(new URL(`../../../build/fonts/${face.package}`, import.meta.url));

/** The whole cut, for PDFs and drawings. */
export const printFileOf = (face: Face, { weight, style }: Cut): string =>
  `${face.package}-${weight}-${style}.ttf`;

/** One script of a cut, so that a browser fetches only what a page needs. */
export const webFileOf = (face: Face, { weight, style }: Cut, script: string): string =>
  `${face.package}-${script}-${weight}-${style}.woff2`;
