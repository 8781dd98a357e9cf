import { LineBreaker } from 'linebreak';
import { graphemesOf } from '../../art/measure.ts';
import type { FontStack, Run } from './font-stack.ts';
import type { Link } from './marks.ts';

export interface SpanStyle {
  readonly fonts: FontStack;
  readonly size: number;
  readonly color: string;
  /** Extra room after each letter, in ems. */
  readonly tracking?: number | undefined;
  /** How far above the baseline, in points. */
  readonly rise?: number | undefined;
  readonly stroke?: 'under' | 'through' | undefined;
  readonly shade?: string | undefined;
  readonly link?: Link | undefined;
}

/** Text in one style. A line feed breaks the line. */
export interface TextSpan {
  readonly text: string;
  readonly style: SpanStyle;
}

export interface Piece {
  readonly run: Run;
  readonly style: SpanStyle;
  readonly width: number;
}

export interface SetLine {
  readonly pieces: Piece[];
  width: number;
}

/** What stands between two places where a line may break. */
export interface SetWord extends SetLine {
  /** The spaces after it, which a line does not end with. */
  readonly spaces: Piece[];
  readonly endsLine: boolean;
}

/** Measures differ in their last digits when they are added up in another order. */
const SLACK = 0.01;

function piecesOf(text: string, style: SpanStyle): Piece[] {
  return style.fonts.runsOf(text).map((run) => ({
    run,
    style,
    width: (run.width + (style.tracking ?? 0) * run.glyphs) * style.size,
  }));
}

function total(pieces: readonly Piece[]): number {
  return pieces.reduce((sum, { width }) => sum + width, 0);
}

export function wordsOf(spans: readonly TextSpan[]): SetWord[] {
  const text = spans.map((span) => span.text).join('');
  const words: SetWord[] = [];
  let [index, spanStart, from] = [0, 0, 0];
  const take = (until: number): Piece[] => {
    const pieces: Piece[] = [];
    for (let span = spans[index]; span && from < until; span = spans[index]) {
      const spanEnd = spanStart + span.text.length;
      const end = Math.min(until, spanEnd);
      pieces.push(...piecesOf(text.slice(from, end).replaceAll('\n', ''), span.style));
      from = end;
      if (end === spanEnd) [index, spanStart] = [index + 1, spanEnd];
    }
    return pieces;
  };
  const breaker = new LineBreaker(text);
  for (let next = breaker.nextBreak(); next; next = breaker.nextBreak()) {
    let end = next.position;
    while (end > from && (text[end - 1] === ' ' || text[end - 1] === '\n')) end--;
    const pieces = take(end);
    const endsLine = text[next.position - 1] === '\n';
    words.push({ pieces, width: total(pieces), spaces: take(next.position), endsLine });
  }
  return words;
}

/** A word that is wider than the line may break after any letter. */
function lettersOf(word: SetWord): SetWord[] {
  const letters = word.pieces.flatMap(({ run, style }) =>
    graphemesOf(run.text).map((letter) => piecesOf(letter, style)),
  );
  return letters.map((pieces, index) => {
    const ending = index === letters.length - 1 ? word : { spaces: [], endsLine: false };
    return { ...ending, pieces, width: total(pieces) };
  });
}

/** Fills each line in turn. */
export function breakLines(
  words: readonly SetWord[],
  widthOf: (line: number) => number,
): SetLine[] {
  const lines: SetLine[] = [];
  let line: SetLine | null = null;
  let spaces: readonly Piece[] = [];
  const add = (word: SetWord): void => {
    const width = total(spaces) + word.width;
    if (line && line.width + width <= widthOf(lines.length - 1) + SLACK) {
      line.pieces.push(...spaces, ...word.pieces);
      line.width += width;
    } else {
      line = { pieces: [...word.pieces], width: word.width };
      lines.push(line);
    }
    spaces = word.spaces;
    if (word.endsLine) line = null;
  };
  for (const word of words) {
    if (word.width > widthOf(lines.length) + SLACK) lettersOf(word).forEach(add);
    else add(word);
  }
  return lines;
}

/** As many lines as the width needs, made as even as they can be. */
export function evenLines(words: readonly SetWord[], width: number): SetLine[] {
  let best = breakLines(words, () => width);
  let [narrow, wide] = [words.reduce((most, word) => Math.max(most, word.width), 0), width];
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
