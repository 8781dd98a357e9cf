import { LineBreaker } from 'linebreak';
import { directionOf, isBackwards, type Stretch } from '../../art/direction.ts';
import { graphemesOf } from '../../art/measure.ts';
import type { FontStack, Run } from './font-stack.ts';
import { capitalizesNouns, dividerFor, SOFT_HYPHEN } from './hyphens.ts';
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
  /** Whose rules divide its words. Code has none. */
  readonly language?: string | undefined;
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
  /** Of its direction. */
  readonly level: number;
  /** A hyphen that the end of a line calls for, and that is no part of the text. */
  readonly added?: true;
}

/** What stands between two places where a line may break. */
export interface SetWord {
  readonly pieces: readonly Piece[];
  readonly width: number;
  /** The spaces after it, which a line does not end with. */
  readonly spaces: readonly Piece[];
  readonly endsLine: boolean;
  /** Shown if the line breaks after it. */
  readonly hyphen: readonly Piece[];
  /** Its writer has put soft hyphens in the word that it is part of, and so wants no others. */
  readonly divided?: boolean;
}

function piecesOf(stretch: Stretch, given: SpanStyle): Piece[] {
  const backwards = isBackwards(stretch);
  // Room between Arabic letters would tear them apart.
  const style = backwards && given.tracking ? { ...given, tracking: 0 } : given;
  return style.fonts.runsOf(stretch.text, backwards).map((run) => ({
    run,
    style,
    level: stretch.level,
    width: (run.width + (style.tracking ?? 0) * run.glyphs) * style.size,
  }));
}

export function total(pieces: readonly Piece[]): number {
  return pieces.reduce((sum, { width }) => sum + width, 0);
}

function hyphenAfter(pieces: readonly Piece[]): Piece[] {
  const last = pieces.at(-1);
  if (!last) return [];
  const hyphen = piecesOf({ text: '-', level: last.level }, { ...last.style, link: undefined });
  return hyphen.map((piece) => ({ ...piece, added: true }));
}

export const textOf = (spans: readonly TextSpan[]): string =>
  spans.map(({ text }) => text).join('');

export function wordsOf(spans: readonly TextSpan[]): SetWord[] {
  const text = textOf(spans);
  const direction = directionOf(text);
  const words: SetWord[] = [];
  let [index, spanStart, from] = [0, 0, 0];
  const take = (until: number): Piece[] => {
    const pieces: Piece[] = [];
    for (let span = spans[index]; span && from < until; span = spans[index]) {
      const spanEnd = spanStart + span.text.length;
      const end = Math.min(until, spanEnd);
      for (const { text, level } of direction.stretches(from, end))
        pieces.push(...piecesOf({ text: text.replaceAll('\n', ''), level }, span.style));
      from = end;
      if (end === spanEnd) [index, spanStart] = [index + 1, spanEnd];
    }
    return pieces;
  };
  const breaker = new LineBreaker(text);
  for (let next = breaker.nextBreak(); next; next = breaker.nextBreak()) {
    let end = next.position;
    while (end > from && (text[end - 1] === ' ' || text[end - 1] === '\n')) end--;
    const soft = text[next.position - 1] === SOFT_HYPHEN && next.position < text.length;
    const divided = soft || text[from - 1] === SOFT_HYPHEN;
    const pieces = take(end);
    const endsLine = text[next.position - 1] === '\n';
    const hyphen = soft ? hyphenAfter(pieces) : [];
    words.push({
      pieces,
      width: total(pieces),
      spaces: take(next.position),
      endsLine,
      hyphen,
      divided,
    });
  }
  return words;
}

function partOf(word: SetWord, pieces: readonly Piece[], isLast: boolean): SetWord {
  const ending = isLast ? word : { spaces: [], endsLine: false, hyphen: [] };
  return { ...ending, pieces, width: total(pieces) };
}

/** A word that is wider than the line may break after any letter. */
export function lettersOf(word: SetWord): SetWord[] {
  const letters = word.pieces.flatMap(({ run, style, level }) =>
    graphemesOf(run.text).map((text) => piecesOf({ text, level }, style)),
  );
  return letters.map((pieces, index) => partOf(word, pieces, index === letters.length - 1));
}

/**
 * Divides a word by its language's rules, with as much before the hyphen as fits in `room`.
 * A name is divided only if it `must` be.
 */
export function divide(word: SetWord, room: number, must: boolean): [SetWord, SetWord] | null {
  const at = word.pieces.findIndex(({ run }) => /\p{L}{6}/u.test(run.text));
  const piece = word.pieces[at];
  const language = piece?.style.language;
  if (!piece || !language || word.divided || isBackwards(piece)) return null;
  const { run, style, level } = piece;
  const { 0: letters = '', index = 0 } = /[\p{L}\p{M}]{6,}/u.exec(run.text) ?? {};
  if (!must && /\p{Lu}/u.test(letters) && !capitalizesNouns(language)) return null;
  for (const offset of dividerFor(language)(letters).toReversed()) {
    const part = (from: number, to?: number): Piece[] =>
      piecesOf({ text: run.text.slice(from, to), level }, style);
    const head = [...word.pieces.slice(0, at), ...part(0, index + offset)];
    const hyphen = hyphenAfter(head);
    if (total(head) + total(hyphen) > room) continue;
    const tail = [...part(index + offset), ...word.pieces.slice(at + 1)];
    return [{ ...partOf(word, head, false), hyphen }, partOf(word, tail, true)];
  }
  return null;
}
