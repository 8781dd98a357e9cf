import { cacheByOwner } from '../cache.ts';
import { around, boxAround, overlap, within, type Box } from '../geometry.ts';
import type { Palette } from '../looks.ts';
import { border, circle, line, path, stroke, type Point } from '../svg.ts';
import { FRAME_WIDTH } from './furniture.ts';
import { outlinePath, outlinesOf } from './mesh.ts';
import { MAP_WIDTH } from './positions.ts';
import type { Country } from './landforms.ts';
import type { Ground } from './layout.ts';

/** The part of the world that one map shows. */
export interface MapFrame {
  /** Outlines are curves, and do not show the cells that they are made of. */
  readonly smooth: boolean;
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
  { project, smooth, ground }: MapFrame,
  name: string,
  cells: () => readonly Ground[],
): string {
  const rings = (): Point[][] => outlinesOf(cells()).map((ring) => ring.map(project));
  return areas(ground, name, () => outlinePath(rings(), smooth));
}

const zoomOf = ({ project }: MapFrame): number => project([1, 0])[0] - project([0, 0])[0];

/** Squares and a stipple, which give blank land the look of a survey and say nothing of it. */
function surveyMarks(view: MapFrame): string {
  const { palette, height, ground, project, close } = view;
  const [x, y] = project([0, 0]);
  const side = (MAP_WIDTH / 8) * zoomOf(view);
  const lines = (start: number, length: number): number[] =>
    Array.from({ length: Math.ceil(length / side) + 1 }, (_, i) =>
      Math.round((start % side) + i * side),
    );
  const squares = [
    ...lines(x, MAP_WIDTH).map((at) => `M${at} 0v${height}`),
    ...lines(y + ((height / 2) % side), height).map((at) => `M0 ${at}h${MAP_WIDTH}`),
  ];
  const dots = ground
    .filter(({ inland, country, luck }) => !close && inland && !country && luck > 0.8)
    .map(({ center }) => `M${project(center).map(Math.round).join(' ')}h.1`);
  return (
    stroke(squares.join(''), palette.muted, 0.6, { 'stroke-opacity': 0.35 }) +
    stroke(dots.join(''), palette.muted, 1.3, { 'stroke-opacity': 0.55, ...ROUND })
  );
}

/** They tell water from a holder's blue, and on a printer without color. */
function ripples({ palette, ground, project }: MapFrame): string {
  const waves = ground
    .filter(({ land, luck }) => !land && luck < 0.1)
    .map(({ center }) => `M${project(center).map(Math.round).join(' ')}m-7 0q2-3 4 0t4 0t4 0`);
  return stroke(waves.join(''), palette.second, 0.8, { 'stroke-opacity': 0.7, ...ROUND });
}

/** An engraver ruled the sea; a scribe washed it, and darkened it toward the shore. */
export function seaAndLand(
  view: MapFrame,
  territories: string,
  manner: 'washed' | 'engraved',
): string {
  const { palette, height, close } = view;
  const coast = areaPath(view, 'coast', () => view.ground.filter(({ land }) => land));
  const rules = Array.from(
    { length: Math.floor(height / 5) },
    (_, i) => `M0 ${i * 5 + 2}h${MAP_WIDTH}`,
  );
  const engraved = manner === 'engraved';
  const sea = engraved
    ? stroke(rules.join(''), palette.second, 0.6, { 'stroke-opacity': 0.5 })
    : path(border(MAP_WIDTH, height), { fill: palette.second, 'fill-opacity': 0.2 }) +
      ripples(view);
  const shallows = (close ? [16] : [34, 15]).map((width) =>
    stroke(coast, palette.second, width, { 'stroke-opacity': engraved ? 0.13 : 0.11, ...ROUND }),
  );
  return (
    sea +
    shallows.join('') +
    path(coast, { fill: palette.paper }) +
    path(coast, { fill: palette.muted, 'fill-opacity': 0.05 }) +
    surveyMarks(view) +
    territories +
    stroke(coast, palette.ink, 1.7, ROUND)
  );
}

export function starField(view: MapFrame, territories: string): string {
  const { palette, height, ground, project } = view;
  const center = project([MAP_WIDTH / 2, height / 2]);
  const zoom = zoomOf(view);
  const rings = [1, 2, 3, 4, 5, 6].map((ring) => circle(center, ring * 100 * zoom));
  const bearings = Array.from({ length: 12 }, (_, i) =>
    line([100, 700].map((far) => around(center, far * zoom, i / 12))),
  );
  const stars = (from: number, to: number, width: number): string => {
    const lit = ground.filter(({ luck }) => luck >= from && luck < to);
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
    territories,
  ].join('');
}

/** The streets are the paper that shows between the blocks. */
export function streetPlan(view: MapFrame, territories: string): string {
  const { palette, ground } = view;
  const built = areaPath(view, 'blocks', () => ground.filter(({ land }) => land));
  const flooded = areaPath(view, 'water', () => ground.filter(({ land }) => !land));
  return (
    // A stroke as wide as a block joins flooded ones into one water.
    stroke(flooded, palette.second, 26 * zoomOf(view), { 'stroke-opacity': 0.22, ...ROUND }) +
    (flooded && path(built, { fill: palette.paper })) +
    path(built, { fill: palette.muted, 'fill-opacity': 0.13 }) +
    territories
  );
}

/** Relative path data, from the foot of each. */
export type Sketches = Readonly<Record<Country, string>>;

/** The share of cells that have a sketch, and half of its width. */
const SKETCHING: Readonly<Record<Country, { share: number; reach: number }>> = {
  mountains: { share: 0.8, reach: 10 },
  hills: { share: 0.4, reach: 11 },
  forest: { share: 0.7, reach: 5 },
  marsh: { share: 0.35, reach: 8 },
};

/** Hills and woods, wherever they are not in the way. */
export function countryside(
  { palette, ground, project, close, height }: MapFrame,
  shapes: Sketches,
  taken: readonly Box[],
): string {
  const drawn = [...taken];
  const sheet = boxAround(
    [MAP_WIDTH / 2, height / 2],
    MAP_WIDTH / 2 - FRAME_WIDTH,
    height / 2 - FRAME_WIDTH,
  );
  const sketches = ground.flatMap(({ center, inland, country, luck }) => {
    if (!inland || !country || luck >= SKETCHING[country].share * (close ? 0.4 : 1)) return [];
    const [x, y] = project(center);
    const box = boxAround([x, y], SKETCHING[country].reach, 6.5);
    if (!within(box, sheet) || drawn.some((other) => overlap(box, other))) return [];
    drawn.push(box);
    return [`M${Math.round(x)} ${Math.round(y + 6)}${shapes[country]}`];
  });
  return stroke(sketches.join(''), palette.muted, 0.8, { 'stroke-opacity': 0.75, ...ROUND });
}
