import { directionOf, inVisualOrder, isBackwards } from '../../art/direction.ts';
import type { Flow } from './flow.ts';
import { breakLines, evenLines, type SetLine } from './lines.ts';
import { across, ARTIFACT, at, rect, type Mark, type Tag } from './marks.ts';
import { textOf, wordsOf, type Piece, type TextSpan } from './words.ts';

export type Align = 'left' | 'center' | 'right';

export interface ParagraphOptions {
  readonly width: number;
  readonly size: number;
  /** From one baseline to the next, in points. */
  readonly leading: number;
  readonly align?: Align | undefined;
  /** Lines of about one length, as a headline wants. */
  readonly even?: boolean | undefined;
  /** How far the first few lines are set in. */
  readonly indent?: { readonly by: number; readonly lines: number } | undefined;
  /** Its element of the structure; null where the caller gives it one. */
  readonly tag?: string | null | undefined;
}

/** In ems: the widest column that is hyphenated, and how short a line of it may fall without. */
const [NARROW, RAG] = [30, 2.2];

/** Where letters sit in a line, so that they look centered in it. */
export function baselineOf({ size, leading }: Pick<ParagraphOptions, 'size' | 'leading'>): number {
  return leading / 2 + size * 0.3;
}

/** Pieces that can be drawn in one go. */
function joined(pieces: readonly Piece[]): { first: Piece; words: string[]; width: number }[] {
  const runs: ReturnType<typeof joined> = [];
  for (const piece of pieces) {
    const last = runs.at(-1);
    if (last?.first.style === piece.style && last.first.run.face === piece.run.face) {
      last.words.push(piece.run.text);
      last.width += piece.width;
    } else runs.push({ first: piece, words: [piece.run.text], width: piece.width });
  }
  return runs;
}

function lineMarks({ pieces }: SetLine, left: number, baseline: number): Mark[] {
  const marks: Mark[] = [];
  let x = left;
  for (const { first, words, width } of joined(inVisualOrder(pieces))) {
    const { size, color, link, shade, stroke, rise = 0, tracking = 0 } = first.style;
    const { face } = first.run;
    const y = baseline - rise;
    if (shade) marks.push(rect(x, y - size * 0.82, width, size * 1.1, { fill: shade }));
    const text: Mark = { type: 'text', x, y, width, words, face, size, color, tracking, link };
    marks.push(first.added ? at(0, 0, [text], ARTIFACT) : text);
    const offset = stroke === 'under' ? 0.14 : -0.27;
    if (stroke) marks.push(across(x, y + size * offset, width, color, size / 22));
    x += width;
  }
  return marks;
}

function offsetOf(align: Align, spare: number): number {
  return { left: 0, center: spare / 2, right: spare }[align];
}

/** One slice for each line. Neither the first line nor the last is left alone in a column. */
export function paragraph(spans: readonly TextSpan[], setting: ParagraphOptions): Flow {
  const { width, size, leading, indent, align: asked = 'left', tag: type = 'P' } = setting;
  const mirrored = asked === 'left' && isBackwards(directionOf(textOf(spans)));
  const align = mirrored ? 'right' : asked;
  const hyphenated = asked === 'left' && width < NARROW * size && !type?.startsWith('H');
  const inset = (line: number): number => (indent && line < indent.lines ? indent.by : 0);
  const words = wordsOf(spans);
  const lines = setting.even
    ? evenLines(words, width)
    : breakLines(words, (line) => width - inset(line), hyphenated ? RAG * size : Infinity);
  const tag: Tag | undefined = type === null ? undefined : { type };
  return lines.map((line, index) => {
    const x = (mirrored ? 0 : inset(index)) + offsetOf(align, width - inset(index) - line.width);
    const opening = index === 0 || index < (indent?.lines ?? 0) - 1;
    return {
      height: leading,
      before: 0,
      keep: index < lines.length - 1 && (opening || index === lines.length - 2),
      marks: [at(0, 0, lineMarks(line, x, baselineOf(setting)), tag)],
    };
  });
}

/** One line that never breaks, with its left end, middle or right end at a point on its baseline. */
export function label(
  spans: readonly TextSpan[],
  x: number,
  y: number,
  align: Align = 'left',
): Mark[] {
  const [line] = breakLines(wordsOf(spans), () => Infinity);
  return line ? lineMarks(line, x + offsetOf(align, -line.width), y) : [];
}

/** The same marks with their text as shapes, which are no longer text: filled, or else its halo. */
export function outlined(marks: readonly Mark[], halo?: string): Mark[] {
  return marks.map((mark) => {
    if (mark.type === 'group') return { ...mark, marks: outlined(mark.marks, halo) };
    return mark.type === 'text' ? { type: 'letters', text: mark, halo } : mark;
  });
}
