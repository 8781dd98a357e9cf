import { toSvg, type Drawing, type Label } from '../../art/drawing.ts';
import { emblemOf } from '../../art/emblem.ts';
import { mapOf } from '../../art/map.ts';
import { say, type Edition, type FactionPage, type Picture } from '../../edition/index.ts';
import { beside, spaced, whole, type Flow } from '../layout/flow.ts';
import { ARTIFACT, at, type Box, type Mark, type Size } from '../layout/marks.ts';
import { gridOf } from '../layout/pager.ts';
import { label, outlined } from '../layout/paragraph.ts';
import type { Vector } from '../layout/vector.ts';
import { lineOf, voiceOf, type Press } from '../press.ts';
import { setText, spansOf } from './text.ts';

export interface Figure extends Box, Size {}

const ALIGNS = { start: 'left', middle: 'center', end: 'right' } as const;
const EMBLEM_PIXELS = 400;
const vectors = new WeakMap<Drawing, Vector>();
const emblems = new WeakMap<Edition, Map<FactionPage, Drawing>>();

function shrunk({ width, height }: Size, most: Size): Size & { scale: number } {
  const scale = Math.min(most.width / width, most.height / height);
  return { width: width * scale, height: height * scale, scale };
}

function vectorOf({ edition }: Press, drawing: Drawing): Vector {
  const { width, height } = drawing;
  const vector = vectors.get(drawing) ?? {
    width,
    height,
    svg: toSvg({ ...drawing, labels: [] }, edition),
  };
  vectors.set(drawing, vector);
  return vector;
}

function armsOf({ edition }: Press, faction: FactionPage): Drawing {
  const known = emblems.get(edition) ?? new Map<FactionPage, Drawing>();
  const drawing = known.get(faction) ?? emblemOf(edition, faction);
  emblems.set(edition, known.set(faction, drawing));
  return drawing;
}

function lettering(press: Press, text: Label, scale: number, shapes: boolean): Mark[] {
  const { role, bold = false, italic = false, color, halo } = text;
  const voice = { role, bold, italic, size: text.size * scale, leading: 1 };
  const spans = spansOf({ ...press, scale: 1 }, text.text, voice).map((span) => ({
    ...span,
    style: { ...span.style, color },
  }));
  const marks = label(spans, text.x * scale, text.y * scale, ALIGNS[text.anchor]);
  return [...(halo ? outlined(marks, halo) : []), ...(shapes ? outlined(marks) : marks)];
}

/** As large as fits. With `outline`, its lettering is drawn and is no part of the text. */
export function drawn(press: Press, drawing: Drawing, most: Size, outline = false): Figure {
  const { scale, ...size } = shrunk(drawing, most);
  const shapes: Mark = { type: 'vector', vector: vectorOf(press, drawing), scale };
  const labels = drawing.labels.flatMap((text) => lettering(press, text, scale, outline));
  const tag = { type: 'Figure', alt: drawing.title };
  return { ...size, marks: [at(0, 0, [shapes, ...labels], tag)] };
}

function pictured(press: Press, picture: Picture, most: Size, pixels?: number): Figure {
  const prepared = press.pictures.get(picture, pixels);
  if (!prepared) return { width: 0, height: 0, marks: [] };
  const { width, height } = shrunk(prepared, most);
  const image = { type: 'image', source: prepared.data, size: { width, height } } as const;
  const alt = picture.alt || say(press.edition, 'Picture');
  return { width, height, marks: [at(0, 0, [image], { type: 'Figure', alt })] };
}

export function centered({ marks, height, width }: Figure, within: number): Box {
  return { height, marks: [at((within - width) / 2, 0, marks)] };
}

/** In the middle of a column. A small picture is not blown up past the size it has on a screen. */
export function setPicture(press: Press, picture: Picture, width: number, height = 280): Flow {
  const natural = (press.pictures.get(picture)?.width ?? width) * 0.75;
  const figure = pictured(press, picture, { width: Math.min(width, natural), height });
  return whole(centered(figure, width));
}

export function emblem(press: Press, faction: FactionPage, width: number): Box {
  const { image } = faction.emblem;
  const most = { width, height: width * 1.2 };
  const drawing = armsOf(press, faction);
  const figure = image
    ? pictured(press, { ...image, alt: drawing.title }, most, EMBLEM_PIXELS)
    : drawn(press, drawing, most);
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

interface MapChoice {
  readonly turn?: number;
  /** Lettering as shapes, for a handout whose text must stay the same as places are added. */
  readonly shapes?: boolean;
}

/** The map and the key to its pins. Empty for a campaign with neither a map nor a place. */
export function setMap(press: Press, most: Size, { turn, shapes }: MapChoice = {}): [Flow, Flow] {
  const { edition, palette } = press;
  const own = edition.map && press.pictures.get(edition.map);
  if (!own && edition.places.length === 0) return [[], []];
  const image = own ? { aspect: own.width / own.height } : undefined;
  const map = mapOf(edition, { palette, turn, image, links: false });
  const figure = drawn(press, map, most, shapes);
  const { width, height } = figure;
  const ground: Mark[] = own ? [{ type: 'image', source: own.data, size: { width, height } }] : [];

  const framed = centered({ ...figure, marks: [...ground, ...figure.marks] }, most.width);

  const grid = gridOf(most.width, Math.max(1, Math.floor(most.width / 125)), 8);
  const voice = voiceOf(press, 'footer', { italic: false });
  const side = lineOf(press, voice);
  const keys = map.legend.map(({ mark, name }) => {
    const pin = drawn(press, mark, { width: side, height: side });
    return badged(pin, side + 3, setText(press, name, voice, grid.width - side - 3), side);
  });
  const legend = keys.flatMap((_, index) => {
    if (index % grid.count > 0) return [];
    const row = keys.slice(index, index + grid.count);
    return spaced(3, beside(row.map((key, column) => [column * (grid.width + grid.gutter), key])));
  });
  return [whole(framed), legend];
}
