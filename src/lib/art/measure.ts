import { cached, type Genre } from '../edition/index.ts';
import type { Label } from './drawing.ts';
import { fontAt } from './font.ts';
import { fontStack } from './fonts.ts';
import type { Box } from './geometry.ts';

export type Lettering = Pick<Label, 'role' | 'size' | 'bold' | 'italic'>;

const advances = new Map<string, Map<string, number>>();
/** It is slow to make, and a build that draws nothing needs none. */
let graphemes: Intl.Segmenter | undefined;

export function graphemesOf(text: string): string[] {
  graphemes ??= new Intl.Segmenter('en');
  return Array.from(graphemes.segment(text), ({ segment }) => segment);
}

/** In ems. A letter that our fonts lack is taken to be square, as Chinese and Japanese are. */
function advanceOf(genre: Genre, sign: string, lettering: Lettering): number {
  const files = fontStack({ genre, fonts: [] }, '', lettering.role, lettering);
  const file = files.find((each) => fontAt(each).has(sign));
  return file ? fontAt(file).widthOf(fontAt(file).shape(sign)) : 1;
}

export function widthOf(genre: Genre, text: string, lettering: Lettering): number {
  const { role, bold, italic, size } = lettering;
  const known = cached(advances, `${genre}${role}${bold}${italic}`, () => new Map());
  let ems = 0;
  for (const sign of text) ems += cached(known, sign, () => advanceOf(genre, sign, lettering));
  return ems * size;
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
