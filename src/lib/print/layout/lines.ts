import { LineBreaker } from 'linebreak';
import { graphemesOf, type Fallback, type Run } from './fallback.ts';
import type { Link } from './marks.ts';

export interface Style {
  readonly fonts: Fallback;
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
export interface Span {
  readonly text: string;
  readonly style: Style;
}

export interface Piece {
  readonly run: Run;
  readonly style: Style;
  readonly width: number;
}

export interface Line {
  readonly pieces: Piece[];
  width: number;
}

/** What stands between two places where a line may break. */
export interface Word extends Line {
  /** The spaces after it, which a line does not end with. */
  readonly spaces: Piece[];
  readonly endsLine: boolean;
}

/** Measures differ in their last digits when they are added up in another order. */
const SLACK = 0.01;

function piecesOf(text: string, style: Style): Piece[] {
  return style.fonts.runsOf(text).map((run) => ({
    run,
    style,
    width: (run.width + (style.tracking ?? 0) * run.glyphs) * style.size,
  }));
}

function total(pieces: readonly Piece[]): number {
  return pieces.reduce((sum, { width }) => sum + width, 0);
}

export function wordsOf(spans: readonly Span[]): Word[] {
  const text = spans.map((span) => span.text).join('');
  const words: Word[] = [];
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
function lettersOf(word: Word): Word[] {
  const letters = word.pieces.flatMap(({ run, style }) =>
    graphemesOf(run.text).map((letter) => piecesOf(letter, style)),
  );
  return letters.map((pieces, index) => {
    const ending = index === letters.length - 1 ? word : { spaces: [], endsLine: false };
    return { ...ending, pieces, width: total(pieces) };
  });
}

/** Fills each line in turn. */
export function breakLines(words: readonly Word[], widthOf: (line: number) => number): Line[] {
  const lines: Line[] = [];
  let line: Line | null = null;
  let spaces: readonly Piece[] = [];
  const add = (word: Word): void => {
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
export function evenLines(words: readonly Word[], width: number): Line[] {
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
export function naturalWidth(spans: readonly Span[]): number {
  const lines = breakLines(wordsOf(spans), () => Infinity);
  return lines.reduce((most, { width }) => Math.max(most, width), 0);
}
