import { cacheByOwner } from '../cache.ts';
import type { Genre } from '../../edition/index.ts';
import { around, boxAround, corners, overlap, within, type Box } from '../geometry.ts';
import type { Palette } from '../looks.ts';
import { border, circle, line, path, polygon, round, stroke, type Point } from '../svg.ts';
import { outlinePath, outlinesOf } from './mesh.ts';
import { MAP_WIDTH } from './positions.ts';
import type { Ground } from './layout.ts';

/** The part of the world that one map shows. */
export interface MapFrame {
  readonly genre: Genre;
  readonly palette: Palette;
  readonly height: number;
  readonly ground: readonly Ground[];
  /** From the survey's measure to the drawing's. */
  readonly project: (point: Point) => Point;
  /** A place's own map is plainer, because there are hundreds of them. */
  readonly close: boolean;
}

const ROUND = { 'stroke-linejoin': 'round', 'stroke-linecap': 'round' };

const areas = cacheByOwner<string>();

/** The outline of some of a scene's cells, traced once for each `name`: the months share most. */
export function areaPath(
  { project, genre, ground }: MapFrame,
  name: string,
  cells: () => readonly Ground[],
): string {
  const rings = (): Point[][] => outlinesOf(cells()).map((ring) => ring.map(project));
  return areas(ground, name, () => outlinePath(rings(), genre !== 'space'));
}

function seaAndLand(view: MapFrame, territories: string): string {
  const { palette, height, genre, close } = view;
  const coast = areaPath(view, 'coast', () => view.ground.filter(({ land }) => land));
  const rules = Array.from(
    { length: Math.floor(height / 5) },
    (_, i) => `M0 ${i * 5 + 2}h${MAP_WIDTH}`,
  );
  // An engraver ruled the sea; a scribe washed it, and darkened it toward the shore.
  const engraved = genre === 'gothic';
  const sea = engraved
    ? stroke(rules.join(''), palette.second, 0.6, { 'stroke-opacity': 0.5 })
    : path(border(MAP_WIDTH, height), { fill: palette.second, 'fill-opacity': 0.15 });
  const shallows = (close ? [16] : [34, 15]).map((width) =>
    stroke(coast, palette.second, width, { 'stroke-opacity': engraved ? 0.13 : 0.11, ...ROUND }),
  );
  return (
    sea +
    shallows.join('') +
    path(coast, { fill: palette.paper }) +
    territories +
    stroke(coast, palette.ink, 1.7, ROUND)
  );
}

function starField({ palette, height, ground, project }: MapFrame): string {
  const center = project([MAP_WIDTH / 2, height / 2]);
  const zoom = project([1, 0])[0] - project([0, 0])[0];
  const rings = [1, 2, 3, 4, 5, 6].map((ring) => circle(center, ring * 100 * zoom));
  const bearings = Array.from({ length: 12 }, (_, i) =>
    line([100, 700].map((far) => around(center, far * zoom, i / 12))),
  );
  const stars = (from: number, to: number, width: number): string => {
    const lit = ground.filter(
      ({ luck, relief }) => luck >= from && luck < to + relief * (to - from) * 0.7,
    );
    const points = lit.map(({ center: [x, y], luck }) =>
      project([x + ((luck * 9973) % 20) - 10, y + ((luck * 7919) % 20) - 10]),
    );
    return stroke(
      points.map(([x, y]) => `M${Math.round(x)} ${Math.round(y)}h.1`).join(''),
      palette.muted,
      width,
      ROUND,
    );
  };
  const share = Math.min(0.5, 800 / zoom / ground.length);
  return [
    path(border(MAP_WIDTH, height), { fill: palette.second, 'fill-opacity': 0.04 }),
    stroke([...rings, ...bearings].join(''), palette.second, 0.7, { 'stroke-opacity': 0.3 }),
    stars(0, share, 1.3),
    stars(0.9, 0.9 + share / 9, 2.6),
  ].join('');
}

export function backdrop(view: MapFrame, territories: string): string {
  const paper = path(border(MAP_WIDTH, view.height), { fill: view.palette.paper });
  return (
    paper + (view.genre === 'space' ? starField(view) + territories : seaAndLand(view, territories))
  );
}

/** Relative path data, from the foot of each. */
const SKETCHES = {
  fantasy: {
    hill: 'm-11 0q6-5 10-13q5 9 12 13m-12-13q-1 6 2 11m1-7l2 6m1-3l1 3',
    wood: 'v-4c-6 1-6-5-3-6c0-5 6-5 6 0c3 1 3 7-3 6',
    grass: 'm-5 0h10m-5-2v-4m-2 4l-2-3m6 3l2-3',
  },
  gothic: {
    hill: 'm-11 0l6-9 2 2 4-9 4 8 2-1 5 9m-11-16l-1 7 2 3-1 5m3-7l2 6m1-4l2 4',
    wood: 'v-13m-2 4l2-4 2 4m-5 3l3-4 3 4m-7 3l4-4 4 4',
    grass: 'm-6 0h12m-9 2h7m-4-4v-4m-3 4v-2m6 2v-3',
  },
};

/** Hills and woods, wherever they are not in the way. */
export function countryside(
  { genre, palette, ground, project, close, height }: MapFrame,
  taken: readonly Box[],
): string {
  if (genre === 'space' || genre === 'modern') return '';
  const drawn = [...taken];
  const sheet = boxAround(
    [MAP_WIDTH / 2, height / 2],
    MAP_WIDTH / 2 - FRAME_WIDTH,
    height / 2 - FRAME_WIDTH,
  );
  const sketches = ground.flatMap(({ center, inland, relief, luck }) => {
    const kind = relief > 0.55 ? 'hill' : relief < -0.6 ? 'wood' : 'grass';
    const wanted = luck < { hill: 0.8, wood: 0.7, grass: 0.025 }[kind] * (close ? 0.4 : 1);
    if (!inland || !wanted) return [];
    const [x, y] = project(center);
    const box = boxAround([x, y], kind === 'hill' ? 10 : 5, 6.5);
    if (!within(box, sheet) || drawn.some((other) => overlap(box, other))) return [];
    drawn.push(box);
    return [`M${Math.round(x)} ${Math.round(y + 6)}${SKETCHES[genre][kind]}`];
  });
  return stroke(sketches.join(''), palette.muted, 0.8, { 'stroke-opacity': 0.75, ...ROUND });
}

export const COMPASS_RADIUS = 44;

export function compass({ genre, palette }: MapFrame, center: Point): string {
  const ring = (radius: number): string => circle(center, radius);
  const ticks = Array.from({ length: 32 }, (_, i) =>
    line([25, 29].map((far) => around(center, far, i / 32))),
  );
  const dial =
    path(ring(29), { fill: palette.paper }) +
    stroke(ring(29) + ring(25) + ticks.join(''), palette.ink, 0.7);
  if (genre === 'space') {
    const hairs = [0, 1, 2, 3].map((i) => line([8, 38].map((far) => around(center, far, i / 4))));
    const pointer = polygon(corners(around(center, 37, 0), 3, [7]));
    return (
      dial +
      stroke(hairs.join('') + ring(3), palette.ink, 0.9) +
      path(pointer, { fill: palette.accent })
    );
  }
  const points = [1, 3, 5, 7, 2, 4, 6, 0].map((eighth) => {
    const tip = around(center, eighth % 2 ? 24 : 42, eighth / 8);
    const half = (side: number): string =>
      polygon([center, tip, around(center, 8, (eighth + side) / 8)]);
    const edge = { stroke: palette.ink, 'stroke-width': 0.7, ...ROUND };
    return (
      path(half(-1), { fill: palette.paper, ...edge }) +
      path(half(1), { fill: eighth ? palette.ink : palette.accent, ...edge })
    );
  });
  return dial + points.join('');
}

export const FRAME_WIDTH = 12;

export function frame({ genre, palette, height }: MapFrame): string {
  const edge = (inset: number): string => border(MAP_WIDTH, height, inset);
  const mat = stroke(edge(5), palette.paper, 10);
  if (genre === 'gothic')
    return mat + stroke(edge(3), palette.ink, 6) + stroke(edge(10), palette.ink, 1);
  if (genre === 'fantasy') {
    const degree = round((MAP_WIDTH + height - 28) / 40);
    return (
      mat +
      stroke(edge(1), palette.ink, 2) +
      stroke(edge(5) + edge(9), palette.ink, 0.8) +
      stroke(edge(7), palette.ink, 4, { 'stroke-dasharray': `${degree} ${degree}` })
    );
  }
  const [right, bottom] = [MAP_WIDTH - 2, height - 2];
  const brackets = `M2 40V2H40M${right - 38} 2H${right}V40M${right} ${bottom - 38}V${bottom}H${right - 38}M40 ${bottom}H2V${bottom - 38}`;
  return (
    mat +
    stroke(edge(10), palette.muted, 1) +
    stroke(edge(7.5), palette.muted, 5, { 'stroke-dasharray': '1 19' }) +
    stroke(brackets, palette.accent, 3)
  );
}
