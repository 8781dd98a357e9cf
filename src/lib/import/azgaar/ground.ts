import type { Survey } from '../../campaign/terrain.ts';
import type { MapExport } from './export.ts';

/** The generator's heights run from 0 to 100. */
const SEA_LEVEL = 20;
const HILLS = 50;
/** Its biomes from tropical seasonal forest to taiga. */
const FORESTS = [5, 6, 7, 8, 9];
const MARGIN = 1.04;

type Size = readonly [width: number, height: number];

/** Older exports do not say, but ring the map with points at one distance from its edges. */
export function sizeOf({ info, grid, pack }: MapExport): Size {
  if (info.width && info.height) return [info.width, info.height];
  const towns = [...pack.burgs.values()].map(({ x, y }): Size => [x, y]);
  const along = (axis: 0 | 1): number => {
    const most = (points: readonly Size[], sign = 1): number =>
      points.reduce((far, point) => Math.max(far, sign * point[axis]), 0);
    if (grid.boundary.length > 0) return most(grid.boundary) - most(grid.boundary, -1);
    return MARGIN * most([...towns, ...pack.cells.map(({ p }) => p)]);
  };
  return [along(0) || 1, along(1) || 1];
}

export function percentOf([x, y]: Size, [width, height]: Size): [number, number] {
  const share = (part: number): number => Math.round(Math.min(1, Math.max(0, part)) * 10_000) / 100;
  return [share(x / width), share(y / height)];
}

/** A cell is all that lies nearest to its point, so the points alone give coast and borders. */
export function surveyOf({ pack }: MapExport, size: Size): Survey {
  return {
    aspect: Math.round((1000 * size[0]) / size[1]) / 1000,
    points: pack.cells.map(({ p, h, biome = 0, state = 0 }) => {
      const land = h >= HILLS ? 'hills' : FORESTS.includes(biome) ? 'forest' : 'plain';
      return [
        ...percentOf(p, size),
        h < SEA_LEVEL ? 'water' : land,
        pack.states.has(state) ? state : 0,
      ];
    }),
  };
}
