import type { Font, Glyph } from 'fontkit';
import { cacheByOwner, cached } from '../../art/cache.ts';
import { glyphsOf } from '../../art/direction.ts';

interface Shaped {
  /** In ems. */
  readonly width: number;
  readonly glyphs: Glyph[];
  readonly positions: ReturnType<Font['layout']>['positions'];
}

/** Keeps the words of a run apart on their way through PDFKit. It is never drawn. */
export const WORD_JOINT = '\u001f';
/** Starts a word that runs from right to left. It is never drawn either. */
export const BACKWARDS_MARK = '\u200f';

/** A font that shapes each word once, however many files then use it. */
export class Typeface {
  readonly font: Font;
  readonly features: string[];
  private readonly shapes = new Map<number, string>();
  private readonly words = new Map<string, Shaped>();
  /** The font as PDFKit gets it, answering from the words that are already shaped. */
  readonly embeddable: Font;

  constructor(font: Font, features: string[]) {
    this.font = font;
    this.features = features;
    this.embeddable = Object.create(font, {
      layout: { value: (text: string, asked: string[]) => layoutOf(font, asked, text) },
    }) as Font;
  }

  has(text: string): boolean {
    return [...text].every((sign) => this.font.hasGlyphForCodePoint(sign.codePointAt(0) ?? 0));
  }

  shape(word: string): Shaped {
    return cached(this.words, word, () => {
      const letters = word.replace(BACKWARDS_MARK, '');
      const { glyphs, positions, advanceWidth } = glyphsOf(
        this.font,
        letters,
        letters !== word,
        this.features,
      );
      return { glyphs, positions, width: advanceWidth / this.font.unitsPerEm };
    });
  }

  /** The shape of each letter as PDF operators, and where it stands, in the font's own units. */
  outlines(words: readonly string[]): { x: number; y: number; operators: string }[] {
    let pen = 0;
    return words.flatMap((word) => {
      const { glyphs, positions } = this.shape(word);
      return positions.flatMap(({ xAdvance, xOffset, yOffset }, index) => {
        const [glyph, x] = [glyphs[index], pen + xOffset];
        pen += xAdvance;
        if (!glyph) return [];
        const operators = cached(this.shapes, glyph.id, () => operatorsOf(glyph));
        return operators ? { x, y: yOffset, operators } : [];
      });
    });
  }
}

function operatorsOf({ path }: Glyph): string {
  const names: Record<string, string> = { moveTo: 'm', lineTo: 'l', closePath: 'h' };
  let from: readonly number[] = [0, 0];
  const steps = path.commands.map(({ command, args }) => {
    const [control, to] = [args.slice(0, 2), args.slice(-2)];
    // PDF has only cubic curves.
    const toward = (end: readonly number[]): number[] =>
      end.map((value, axis) => (value + 2 * (control[axis] ?? 0)) / 3);
    const points = command === 'quadraticCurveTo' ? [...toward(from), ...toward(to), ...to] : args;
    from = to;
    return [...points.map(Math.round), names[command] ?? 'c'].join(' ');
  });
  return steps.join(' ');
}

const typefaces = cacheByOwner<Typeface>();

export function typefaceOf(font: Font, features: readonly string[]): Typeface {
  return typefaces(font, features.join(), () => new Typeface(font, [...features]));
}

/** PDFKit rescales the positions in place, so it gets copies. */
function layoutOf(font: Font, features: string[], text: string): object {
  const face = typefaceOf(font, features);
  const glyphs: Shaped['glyphs'] = [];
  const positions: Record<'xAdvance' | 'yAdvance' | 'xOffset' | 'yOffset', number>[] = [];
  let width = 0;
  for (const word of text.split(WORD_JOINT)) {
    const shaped = face.shape(word);
    glyphs.push(...shaped.glyphs);
    for (const { xAdvance, yAdvance, xOffset, yOffset } of shaped.positions) {
      positions.push({ xAdvance, yAdvance, xOffset, yOffset });
    }
    width += shaped.width;
  }
  return { glyphs, positions, advanceWidth: width * 1000 };
}
