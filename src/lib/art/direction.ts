import { createRequire } from 'node:module';
import type { Bidi } from 'bidi-js';

/** Letters that run one way. By Unicode's bidirectional algorithm, an odd level is right to left. */
export interface Stretch {
  readonly text: string;
  readonly level: number;
}

/** How one paragraph runs. */
export interface Direction {
  /** The paragraph's own level. */
  readonly level: number;
  /** A part of it, cut where it turns. Brackets that run backwards come mirrored. */
  stretches(from: number, until: number): Stretch[];
}

const BACKWARDS =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/gu;

let library: Bidi | undefined;
const bidi = (): Bidi => (library ??= (createRequire(import.meta.url)('bidi-js') as () => Bidi)());

export const isBackwards = ({ level }: { readonly level: number }): boolean => level % 2 === 1;

/** Most of its letters decide, since English news may well start with a name in Hebrew. */
export function directionOf(text: string): Direction {
  const backwards = text.match(BACKWARDS)?.length ?? 0;
  if (backwards === 0)
    return { level: 0, stretches: (from, until) => [{ text: text.slice(from, until), level: 0 }] };
  const level = backwards * 2 > (text.match(/[\p{L}\p{M}]/gu)?.length ?? 0) ? 1 : 0;
  const { levels } = bidi().getEmbeddingLevels(text, level ? 'rtl' : 'ltr');
  const stretches = (from: number, until: number): Stretch[] => {
    const found: { text: string; level: number }[] = [];
    let at = from;
    for (const sign of text.slice(from, until)) {
      const own = { text: sign, level: levels[at] ?? level };
      if (isBackwards(own)) own.text = bidi().getMirroredCharacter(sign) ?? sign;
      const last = found.at(-1);
      if (last?.level === own.level) last.text += own.text;
      else found.push(own);
      at += sign.length;
    }
    return found;
  };
  return { level, stretches };
}

/** The parts of one line, from left to right. */
export function inVisualOrder<Part extends { readonly level: number }>(
  parts: readonly Part[],
): readonly Part[] {
  if (parts.every(({ level }) => level === 0)) return parts;
  const levels = Uint8Array.from(parts, ({ level }) => level);
  const paragraphs = [{ start: 0, end: parts.length - 1, level: 0 }];
  const order = bidi().getReorderedIndices('x'.repeat(parts.length), { levels, paragraphs });
  return order.flatMap((index) => parts[index] ?? []);
}
