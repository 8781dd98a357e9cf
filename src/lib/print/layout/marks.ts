import type { Typeface } from './typeface.ts';

/** One element of a PDF's structure. Groups that share a tag are parts of the same element. */
export interface Tag {
  readonly type: string;
  /** What a figure shows. */
  readonly alt?: string;
}

/** Rules, page numbers and the like, which a screen reader skips. */
export const ARTIFACT: Tag = { type: 'Artifact' };

/** Leads to the anchor if the file has it, or else to the URL. */
export interface Link {
  readonly anchor?: string;
  readonly url: string | null;
}

export interface TextMark {
  readonly type: 'text';
  readonly x: number;
  /** The baseline. */
  readonly y: number;
  readonly width: number;
  /** Each was measured alone, and is drawn as it was measured. */
  readonly words: readonly string[];
  readonly face: Typeface;
  readonly size: number;
  readonly color: string;
  readonly tracking: number;
  readonly link: Link | undefined;
  /** There for readers and for searching, beside a picture of the same letters. */
  readonly unseen?: true;
}

export interface Ink {
  readonly fill?: string;
  readonly stroke?: string;
  readonly weight?: number;
  readonly dash?: number;
}

export interface Anchor {
  readonly type: 'anchor';
  readonly name: string;
  readonly bookmark?: { readonly title: string; readonly nested: boolean };
}

/** Something on a page. Points run right and down from the corner of the group around it. */
export type Mark =
  | TextMark
  | Anchor
  | { readonly type: 'path'; readonly d: string; readonly ink: Ink }
  | { readonly type: 'letters'; readonly text: TextMark; readonly halo: string | undefined }
  | { readonly type: 'vector'; readonly vector: Vector; readonly scale: number }
  | { readonly type: 'image'; readonly source: Buffer; readonly size: Size }
  | {
      readonly type: 'group';
      readonly x: number;
      readonly y: number;
      readonly marks: readonly Mark[];
      readonly tag?: Tag | undefined;
    };

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** SVG elements without text. The same ones are turned into PDF once, however many files they are in. */
export interface Vector extends Size {
  readonly shapes: string;
}

export interface Box {
  readonly height: number;
  readonly marks: readonly Mark[];
}

export function at(x: number, y: number, marks: readonly Mark[], tag?: Tag): Mark {
  return { type: 'group', x, y, marks, tag };
}

/** Takes the points of an SVG path, and writes them short. */
export function path(ink: Ink, ...steps: readonly (string | number)[]): Mark {
  const written = steps.map((step) => (typeof step === 'number' ? step.toFixed(2) : step));
  return { type: 'path', d: written.join(' '), ink };
}

export function rect(x: number, y: number, width: number, height: number, ink: Ink): Mark {
  return path(ink, 'M', x, y, 'h', width, 'v', height, 'h', -width, 'Z');
}

export function across(x: number, y: number, length: number, stroke: string, weight: number): Mark {
  return path({ stroke, weight }, 'M', x, y, 'h', length);
}

export function down(x: number, y: number, length: number, stroke: string, weight: number): Mark {
  return path({ stroke, weight }, 'M', x, y, 'v', length);
}

export function disc(x: number, y: number, radius: number, ink: Ink): Mark {
  const half = (by: number): (string | number)[] => ['a', radius, radius, '0 1 0', by, 0];
  return path(ink, 'M', x - radius, y, ...half(2 * radius), ...half(-2 * radius), 'Z');
}

export function diamond(x: number, y: number, radius: number, ink: Ink): Mark {
  return path(ink, 'M', x - radius, y, 'L', x, y - radius, x + radius, y, x, y + radius, 'Z');
}

/** Every mark that is not a group. */
export function leavesOf(marks: readonly Mark[], found: Mark[] = []): Mark[] {
  for (const mark of marks) {
    if (mark.type === 'group') leavesOf(mark.marks, found);
    else found.push(mark);
  }
  return found;
}

/** The same text, for readers and for searching alone. */
export function unseen(marks: readonly Mark[]): Mark[] {
  return marks.map((mark) => {
    if (mark.type === 'group') return { ...mark, marks: unseen(mark.marks) };
    return mark.type === 'text' ? { ...mark, unseen: true } : mark;
  });
}
