import { create, type Font } from 'fontkit';
import { cached } from './cache.ts';
import { refuse, type Genre } from '../edition/index.ts';
import type { Label } from './drawing.ts';
import { fontStack, type FontFile } from './fonts.ts';
import type { Box } from './geometry.ts';

export type Lettering = Pick<Label, 'role' | 'size' | 'bold' | 'italic'>;

const opened = new WeakMap<FontFile, Font>();
const advances = new Map<string, number>();
const graphemes = new Intl.Segmenter('en');

/** Of a collection, the first font. */
export function fontAt(file: FontFile): Font {
  return cached(opened, file, () => {
    const found = create(file.read());
    return (
      ('fonts' in found ? found.fonts[0] : found) ?? refuse(file.name, 'This file holds no font.')
    );
  });
}

export function graphemesOf(text: string): string[] {
  return Array.from(graphemes.segment(text), ({ segment }) => segment);
}

/** In ems. A letter that our fonts lack is taken to be square, as Chinese and Japanese are. */
function advanceOf(genre: Genre, sign: string, lettering: Lettering): number {
  const key = `${genre}${lettering.role}${lettering.bold}${lettering.italic}${sign}`;
  return cached(advances, key, () => {
    const code = sign.codePointAt(0) ?? 0;
    const files = fontStack({ genre, fonts: [] }, '', lettering.role, lettering);
    const found = files.find((file) => fontAt(file).hasGlyphForCodePoint(code));
    const font = found && fontAt(found);
    return font ? font.glyphForCodePoint(code).advanceWidth / font.unitsPerEm : 1;
  });
}

export function widthOf(genre: Genre, text: string, lettering: Lettering): number {
  return (
    [...text].reduce((sum, sign) => sum + advanceOf(genre, sign, lettering), 0) * lettering.size
  );
}

/** The text, or as much as fits before an ellipsis. */
export function shortened(genre: Genre, text: string, lettering: Lettering, room: number): string {
  if (widthOf(genre, text, lettering) <= room) return text;
  let left = room - widthOf(genre, '…', lettering);
  const kept = graphemesOf(text).filter(
    (letter) => (left -= widthOf(genre, letter, lettering)) >= 0,
  );
  return `${kept.join('').trimEnd()}…`;
}

/** One line if it fits, or else two, broken at a space and cut short if need be. */
export function inTwoLines(
  genre: Genre,
  text: string,
  lettering: Lettering,
  room: number,
): string[] {
  const words = text.split(' ');
  const tooMany = words.findIndex(
    (_, i) => widthOf(genre, words.slice(0, i + 1).join(' '), lettering) > room,
  );
  const parts = tooMany < 1 ? [words] : [words.slice(0, tooMany), words.slice(tooMany)];
  return parts.map((part) => shortened(genre, part.join(' '), lettering, room));
}

export function boxOf(genre: Genre, label: Label): Box {
  const width = widthOf(genre, label.text, label);
  const left = label.x - width * { start: 0, middle: 0.5, end: 1 }[label.anchor];
  return {
    left,
    right: left + width,
    top: label.y - label.size * 0.8,
    bottom: label.y + label.size * 0.25,
  };
}

/** Greek drops its accents in capitals, and its rule leaves every other script as usual. */
export function inCapitals(text: string): string {
  return text.toLocaleUpperCase('el');
}
