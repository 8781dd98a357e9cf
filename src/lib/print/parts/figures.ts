import type { Drawing, Label } from '../../art/drawing.ts';
import { badgeOf } from '../../art/extracts.ts';
import { say, type EntryRef, type Picture } from '../../edition/index.ts';
import { beside, whole, type Flow } from '../layout/flow.ts';
import { ARTIFACT, at, type Box, type Mark, type Size } from '../layout/marks.ts';
import { label, outlined } from '../layout/paragraph.ts';
import type { PrintJob } from '../job.ts';
import { spansOf } from './text.ts';

export interface Figure extends Box, Size {}

const ALIGNS = { start: 'left', middle: 'center', end: 'right' } as const;
const EMBLEM_PIXELS = 400;

function shrunk({ width, height }: Size, most: Size): Size & { scale: number } {
  const scale = Math.min(most.width / width, most.height / height);
  return { width: width * scale, height: height * scale, scale };
}

function lettering(job: PrintJob, text: Label, scale: number): Mark[] {
  const { role, bold = false, italic = false, color, halo } = text;
  const typeStyle = { role, bold, italic, size: text.size * scale, leading: 1 };
  const spans = spansOf({ ...job, scale: 1 }, text.text, typeStyle).map((span) => ({
    ...span,
    style: { ...span.style, color },
  }));
  const marks = label(spans, text.x * scale, text.y * scale, ALIGNS[text.anchor]);
  return [...(halo ? outlined(marks, halo) : []), ...marks];
}

/** As large as fits. */
export function drawn(job: PrintJob, drawing: Drawing, most: Size): Figure {
  const { scale, ...size } = shrunk(drawing, most);
  const shapes: Mark = { type: 'vector', vector: drawing, scale };
  const labels = drawing.labels.flatMap((text) => lettering(job, text, scale));
  const tag = { type: 'Figure', alt: drawing.title };
  return { ...size, marks: [at(0, 0, [shapes, ...labels], tag)] };
}

function pictured(job: PrintJob, picture: Picture, most: Size, pixels?: number): Figure {
  const prepared = job.pictures.get(picture, pixels);
  if (!prepared) return { width: 0, height: 0, marks: [] };
  const { width, height } = shrunk(prepared, most);
  const image = { type: 'image', source: prepared.data, size: { width, height } } as const;
  const alt = picture.alt || say(job.edition, 'Picture');
  return { width, height, marks: [at(0, 0, [image], { type: 'Figure', alt })] };
}

export function centered({ marks, height, width }: Figure, within: number): Box {
  return { height, marks: [at((within - width) / 2, 0, marks)] };
}

/** In the middle of a column. A picture is no larger than it is on a screen. */
export function setPicture(job: PrintJob, picture: Picture, width: number, height = 280): Flow {
  const natural = (picture.width ?? job.pictures.get(picture)?.width ?? width) * 0.75;
  const figure = pictured(job, picture, { width: Math.min(width, natural), height });
  return whole(centered(figure, width));
}

export function emblem(job: PrintJob, faction: EntryRef, width: number): Box {
  const { image, drawing } = badgeOf(job.edition, faction);
  const most = { width, height: width * 1.2 };
  const figure = image
    ? pictured(job, { ...image, alt: drawing.title }, most, EMBLEM_PIXELS)
    : drawn(job, drawing, most);
  return centered(figure, width);
}

/** A small figure that says no more than the words beside it. */
export function badged(badge: Box, inset: number, words: Flow, wordsHeight: number): Flow {
  const lift = Math.max(0, (badge.height - wordsHeight) / 2);
  const sink = Math.min(4, Math.max(0, (wordsHeight - badge.height) / 2));
  const lowered = lift ? [{ height: lift, before: 0, keep: true, marks: [] }, ...words] : words;
  return beside([
    [0, whole({ height: badge.height + sink, marks: [at(0, sink, badge.marks, ARTIFACT)] })],
    [inset, lowered],
  ]);
}
