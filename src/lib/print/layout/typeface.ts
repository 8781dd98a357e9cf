import { cached } from '../../edition/index.ts';
import { cacheByOwner } from '../../art/cache.ts';
import type { Font, Glyph } from '../../art/font.ts';

interface Shaped {
  /** In ems. */
  readonly width: number;
  readonly glyphs: readonly Glyph[];
}

/** Starts a word that runs from right to left. It is never drawn. */
export const BACKWARDS_MARK = '\u200f';

/** A font that shapes each word once, however many files then use it. */
export class Typeface {
  readonly font: Font;
  readonly features: string[];
  private readonly shapes = new Map<number, string>();
  private readonly words = new Map<string, Shaped>();

  constructor(font: Font, features: string[]) {
    this.font = font;
    this.features = features;
  }

  shape(word: string): Shaped {
    return cached(this.words, word, () => {
      const letters = word.replace(BACKWARDS_MARK, '');
      const glyphs = this.font.shape(letters, letters !== word, this.features);
      return { glyphs, width: this.font.widthOf(glyphs) };
    });
  }

  /** The shape of each letter as PDF operators, and where it stands, in the font's own units. */
  outlines(words: readonly string[]): { x: number; y: number; operators: string }[] {
    let pen = 0;
    return words.flatMap((word) =>
      this.shape(word).glyphs.flatMap((glyph) => {
        const x = pen + glyph.xOffset;
        pen += glyph.xAdvance;
        const operators = cached(this.shapes, glyph.id, () => operatorsOf(this.font, glyph));
        return operators ? { x, y: glyph.yOffset, operators } : [];
      }),
    );
  }
}

function operatorsOf(font: Font, glyph: Glyph): string {
  const names: Record<string, string> = { M: 'm', L: 'l', Z: 'h' };
  let from: readonly number[] = [0, 0];
  const steps = font.stepsOf(glyph).map(({ type: command, values: args }) => {
    const [control, to] = [args.slice(0, 2), args.slice(-2)];
    // PDF has only cubic curves.
    const toward = (end: readonly number[]): number[] =>
      end.map((value, axis) => (value + 2 * (control[axis] ?? 0)) / 3);
    const points = command === 'Q' ? [...toward(from), ...toward(to), ...to] : args;
    from = to;
    return [...points.map(Math.round), names[command] ?? 'c'].join(' ');
  });
  return steps.join(' ');
}

const typefaces = cacheByOwner<Typeface>();

export function typefaceOf(font: Font, features: readonly string[]): Typeface {
  return typefaces(font, features.join(), () => new Typeface(font, [...features]));
}
