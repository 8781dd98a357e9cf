import { Delaunay } from 'd3-delaunay';
import { around, between, centerOf, clip, distance, sidesOf } from '../geometry.ts';
import { randomFor } from '../random.ts';
import type { Point } from '../svg.ts';
import type { Cell } from './mesh.ts';
import { MAP_WIDTH } from './positions.ts';

const STREET = 3;
const AVENUE = 7;
/** A block's depth, as a share of its length. */
const DEPTH = 0.62;
const [COLUMNS, ROWS] = [4, 2];

/** Convex and clockwise, with room for an avenue between any two. */
function districtsOf(height: number, chance: () => number): Point[][] {
  const centers = Array.from({ length: COLUMNS * ROWS }, (_, i): [number, number] => [
    (((i % COLUMNS) + chance()) * MAP_WIDTH) / COLUMNS,
    ((Math.floor(i / COLUMNS) + chance()) * height) / ROWS,
  ]);
  const cells = Delaunay.from(centers).voronoi([0, 0, MAP_WIDTH, height]).cellPolygons();
  return Array.from(cells, (closed) => {
    const ring = closed.slice(1).map(([x, y]): Point => [x, y]);
    const middle = centerOf(ring);
    return ring.map((corner) =>
      between(corner, middle, (AVENUE * 0.75) / distance(corner, middle)),
    );
  });
}

const areaOf = (ring: readonly Point[]): number =>
  sidesOf(ring).reduce((sum, [a, b]) => sum + a[0] * b[1] - b[0] * a[1], 0) / 2;

/** A grid of blocks that runs along the district's longest avenue. */
function blocksIn(district: readonly Point[], step: number, chance: () => number): Cell[] {
  const [from, to] = sidesOf(district).reduce((a, b) => (distance(...b) > distance(...a) ? b : a));
  const bearing = Math.atan2(to[0] - from[0], from[1] - to[1]) / (2 * Math.PI);
  const at = (along: number, aside: number): Point =>
    around(around(from, along, bearing), aside, bearing + 0.25);
  const reach = Math.max(...district.map((corner) => distance(from, corner)));
  const depth = step * DEPTH;
  const blocks: Cell[] = [];
  for (let start = -reach; start < reach;) {
    const end = start + step * (0.8 + chance() * 0.5);
    for (let top = 0; top < reach; top += depth) {
      const [right, bottom] = [end - STREET, top + depth - STREET];
      const block = [at(start, top), at(right, top), at(right, bottom), at(start, bottom)];
      const corners = clip(block, district);
      if (areaOf(corners) > step * depth * 0.08)
        blocks.push({ center: centerOf(corners), corners, neighbors: [] });
    }
    start = end;
  }
  return blocks;
}

/** A city of several street grids. No two blocks touch, so each is outlined by itself. */
export function cityBlocks(height: number, step: number, title: string): Cell[] {
  const chance = randomFor('streets', title);
  return districtsOf(height, chance).flatMap((district) => blocksIn(district, step, chance));
}
