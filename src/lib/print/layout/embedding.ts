import { cached } from '../../edition/index.ts';
import { create, type Font as ParsedFont, type Glyph } from 'fontkit';
import type { Font } from '../../art/font.ts';
import { typefaceOf } from './typeface.ts';

/** Keeps the words of a run apart on their way through PDFKit. It is never drawn. */
export const WORD_JOINT = '\u001f';

/** PDFKit rescales the positions in place, so it gets copies. */
function layoutOf(font: Font, features: readonly string[], text: string): object {
  const face = typefaceOf(font, features);
  const glyphs = [];
  for (const word of text.split(WORD_JOINT)) glyphs.push(...face.shape(word).glyphs);
  const positions = glyphs.map(({ xAdvance, xOffset, yOffset }) => ({
    xAdvance,
    xOffset,
    yOffset,
  }));
  return { glyphs, positions };
}

/** To subset a font for a file, fontkit would decode each glyph again, only to look for its parts. */
function decodeGlyphsOnce(font: ParsedFont): void {
  const [getGlyph, glyphs] = [font.getGlyph.bind(font), new Map<number, Glyph>()];
  font.getGlyph = (id) =>
    cached(glyphs, id, () => {
      const glyph = getGlyph(id) as Glyph & { _decode?(): unknown };
      const decoded = glyph._decode?.();
      return Object.assign(glyph, { _decode: () => decoded });
    });
}

const embeddables = new WeakMap<Font, ParsedFont>();

/** The font as PDFKit gets it: parsed once, and answering from the words that are already shaped. */
export function embeddable(font: Font): ParsedFont {
  return cached(embeddables, font, () => {
    const found = create(font.file.read());
    const parsed = ('fonts' in found ? found.fonts[font.index] : found) as ParsedFont;
    const layout = (text: string, features: string[]): object => layoutOf(font, features, text);
    if (!font.file.own) decodeGlyphsOnce(parsed);
    return Object.create(parsed, { layout: { value: layout } }) as ParsedFont;
  });
}
