import { cached } from '../../edition/index.ts';
import type { Font } from '../../art/font.ts';
import { graphemesOf } from '../../art/measure.ts';
import { BACKWARDS_MARK, typefaceOf, type Typeface } from './typeface.ts';

/** Letters that one font sets. */
export interface Run {
  readonly face: Typeface;
  readonly text: string;
  /** In ems. */
  readonly width: number;
  readonly glyphs: number;
}

/** What is printed for a character that no font has. */
export const STAND_IN = '◊';

const UNSEEN = /\p{Default_Ignorable_Code_Point}/gu;

/** Persian parts a word with it, and letters that are shaped apart do not join. */
const NON_JOINER = '\u200c';

/** Fonts in the order to try them. One is opened only when those before it lack a letter. */
export class FontStack {
  private readonly fonts: readonly (() => Font)[];
  private readonly features: readonly string[];
  private readonly words = new Map<string, readonly Run[]>();
  private readonly backwardWords = new Map<string, readonly Run[]>();

  constructor(fonts: readonly (() => Font)[], features: readonly string[]) {
    this.fonts = fonts;
    this.features = features;
  }

  /** The first that has all of the text. */
  private faceFor(text: string, fonts = this.fonts): Typeface | undefined {
    for (const open of fonts) {
      if (open().has(text)) return typefaceOf(open(), this.features);
    }
    return undefined;
  }

  lacks(character: string): boolean {
    return !this.faceFor(character.replace(UNSEEN, ''));
  }

  runsOf(word: string, backwards = false): readonly Run[] {
    const mark = backwards ? BACKWARDS_MARK : '';
    const known = backwards ? this.backwardWords : this.words;
    return cached(known, word, () =>
      word
        .split(NON_JOINER)
        .flatMap((part) => this.split(part.replace(UNSEEN, '')))
        .map(({ face, text }) => {
          const { width, glyphs } = face.shape(mark + text);
          return { face, text: mark + text, width, glyphs: glyphs.length };
        }),
    );
  }

  private split(word: string): { face: Typeface; text: string }[] {
    if (word === '') return [];
    // A word looks best in one face, unless it mixes scripts that only unlike faces have.
    const whole = this.faceFor(word, /[\u2070-\uffff]/.test(word) ? [] : this.fonts);
    if (whole) return [{ face: whole, text: word }];
    const runs: { face: Typeface; text: string }[] = [];
    for (const grapheme of graphemesOf(word)) {
      const parts = this.faceFor(grapheme) ? [grapheme] : [...grapheme];
      for (const part of parts) {
        const text = this.faceFor(part) ? part : STAND_IN;
        const face = this.faceFor(text);
        if (!face) throw new RangeError(`No font has ${STAND_IN}.`);
        const last = runs.at(-1);
        if (last?.face === face) last.text += text;
        else runs.push({ face, text });
      }
    }
    return runs;
  }
}
