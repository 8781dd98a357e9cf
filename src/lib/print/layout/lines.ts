import { divide, lettersOf, total, wordsOf } from './words.ts';
import type { Piece, SetWord, TextSpan } from './words.ts';

export interface SetLine {
  readonly pieces: Piece[];
  width: number;
}

/** Measures differ in their last digits when they are added up in another order. */
const SLACK = 0.01;
const MOST_HYPHENS_IN_A_ROW = 2;

/** Fills each line in turn. A word is divided where a line would fall short by more than `rag`. */
export function breakLines(
  words: readonly SetWord[],
  widthOf: (line: number) => number,
  rag = Infinity,
): SetLine[] {
  const lines: SetLine[] = [];
  let line: SetLine = { pieces: [], width: 0 };
  let last: SetWord | null = null;
  let hyphensInARow = 0;
  const put = (pieces: readonly Piece[]): void => {
    line.pieces.push(...pieces);
    line.width += total(pieces);
  };
  const place = (word: SetWord): void => {
    put([...(last?.spaces ?? []), ...word.pieces]);
    last = word;
  };
  const endLine = (): void => {
    put(last?.hyphen ?? []);
    hyphensInARow = last?.hyphen.length ? hyphensInARow + 1 : 0;
    lines.push(line);
    [line, last] = [{ pieces: [], width: 0 }, null];
  };
  const room = (): number => widthOf(lines.length) - line.width - total(last?.spaces ?? []) + SLACK;
  const add = (word: SetWord, isFinal: boolean): void => {
    const width = word.width + total(word.hyphen);
    if (width > room()) {
      const tooWide = width > widthOf(lines.length + (last ? 1 : 0)) + SLACK;
      // A paragraph does not end on the scrap of a word.
      const helps = room() > rag && hyphensInARow < MOST_HYPHENS_IN_A_ROW && !isFinal;
      const [head, tail] = ((tooWide || helps) && divide(word, room(), tooWide)) || [];
      if (head) place(head);
      if (last) {
        endLine();
        return add(tail ?? word, isFinal);
      }
      const letters = lettersOf(word);
      if (letters.length > 1) return letters.forEach((letter) => add(letter, true));
    }
    place(word);
    if (word.endsLine) endLine();
  };
  words.forEach((word, index) => add(word, word.endsLine || index === words.length - 1));
  if (last) endLine();
  return lines;
}

/** As many lines as the width needs, made as even as they can be. */
export function evenLines(words: readonly SetWord[], width: number): SetLine[] {
  let best = breakLines(words, () => width);
  let [narrow, wide] = [
    words.reduce((most, word) => Math.max(most, word.width + total(word.hyphen)), 0),
    width,
  ];
  while (best.length > 1 && wide - narrow > 2) {
    const middle = (narrow + wide) / 2;
    const lines = breakLines(words, () => middle);
    if (lines.length > best.length) narrow = middle;
    else [best, wide] = [lines, middle];
  }
  return best;
}

/** The width of the longest line, if none had to be broken. */
export function naturalWidth(spans: readonly TextSpan[]): number {
  const lines = breakLines(wordsOf(spans), () => Infinity);
  return lines.reduce((most, { width }) => Math.max(most, width), 0);
}
