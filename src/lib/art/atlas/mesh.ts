import { Delaunay } from 'd3-delaunay';
import { randomFor } from '../random.ts';
import { centerOf, sidesOf } from '../geometry.ts';
import type { Point } from '../svg.ts';
import { MAP_WIDTH } from './positions.ts';

/** A small patch of the map. Land, seas and territories are all made of these. */
export interface Cell {
  readonly center: Point;
  /** In order round it. Neighbors share the very same points. */
  readonly corners: readonly Point[];
  /** The center of the cell across the side that ends at each corner, where cells touch. */
  readonly neighbors: readonly Point[];
}

/** Hexagons, knocked out of true by `roughness`, from 0 to 1. They run a little past the map. */
export function meshOf(height: number, step: number, roughness: number): Cell[] {
  const chance = randomFor('mesh');
  const jolt = (): number => (chance() - 0.5) * step * roughness;
  const sites: [number, number][] = [];
  for (let row = -3; row < height / (step * 0.866) + 3; row++) {
    for (let x = -step * (row % 2 ? 3.5 : 3); x < MAP_WIDTH + 3 * step; x += step) {
      sites.push([x + jolt(), row * step * 0.866 + jolt()]);
    }
  }
  const { triangles, halfedges, inedges } = Delaunay.from(sites);
  const siteAt = (edge: number): Point => sites[triangles[edge] ?? 0] ?? [0, 0];
  const middles: Point[] = [];
  for (let i = 0; i < triangles.length; i += 3)
    middles.push(centerOf([siteAt(i), siteAt(i + 1), siteAt(i + 2)]));
  const cells: Cell[] = [];
  sites.forEach((center, site) => {
    const [x, y] = center;
    if (Math.max(-x, x - MAP_WIDTH, -y, y - height) > step * 1.2) return;
    const [corners, neighbors]: [Point[], Point[]] = [[], []];
    // Each edge that leads to the site is in another of the triangles round it.
    let edge = inedges[site] ?? -1;
    do {
      corners.push(middles[Math.floor(edge / 3)] ?? center);
      neighbors.push(siteAt(edge));
      edge = halfedges[edge % 3 === 2 ? edge - 2 : edge + 1] ?? -1;
    } while (edge !== inedges[site] && edge >= 0);
    cells.push({ center, corners, neighbors });
  });
  return cells;
}

/** Finds the nearest of some spots. It is quickest for a point close to the one before. */
export function nearestOf<Spot extends { readonly point: Point }>(
  spots: readonly Spot[],
): (point: Point) => Spot | undefined {
  if (spots.length === 0) return () => undefined;
  const finder = Delaunay.from(spots.map(({ point }): [number, number] => [...point]));
  let last = 0;
  return (point) => spots[(last = finder.find(point[0], point[1], last))];
}

/** The closed outlines of some cells. Three cells meet at a corner, so an outline never forks. */
export function outlinesOf(cells: readonly Cell[]): Point[][] {
  const inside = new Set<Point | undefined>(cells.map(({ center }) => center));
  const onward = new Map<Point, Point>();
  for (const { corners, neighbors } of cells) {
    corners.forEach((to, i) => {
      if (!inside.has(neighbors[i])) onward.set(corners.at(i - 1) ?? to, to);
    });
  }
  const rings: Point[][] = [];
  for (const start of onward.keys()) {
    const ring: Point[] = [];
    for (let at: Point | undefined = start; at;) {
      const next = onward.get(at);
      if (next) ring.push(at);
      onward.delete(at);
      at = next;
    }
    if (ring.length > 2) rings.push(ring);
  }
  return rings;
}

/** Takes out the zigzag of the cells. */
function relaxed(ring: readonly Point[]): Point[] {
  return ring.map((point, i) =>
    centerOf([ring.at(i - 1) ?? point, point, point, ring[(i + 1) % ring.length] ?? point]),
  );
}

/** Path data in whole, relative steps, which take a third of the bytes. */
export function outlinePath(rings: readonly (readonly Point[])[], smooth: boolean): string {
  const paths = rings.map((ring) => {
    const sides = sidesOf(smooth && ring.length > 8 ? relaxed(ring) : ring);
    const stops = smooth ? sides.flatMap((side) => [side[0], centerOf(side)]) : ring;
    let [x = 0, y = 0] = (stops.at(-1) ?? []).map(Math.round);
    const start = `M${x} ${y}${smooth ? 'q' : 'l'}`;
    const steps = stops.map((stop, i) => {
      const [dx, dy] = [Math.round(stop[0]) - x, Math.round(stop[1]) - y];
      if (!smooth || i % 2 === 1) [x, y] = [x + dx, y + dy];
      return `${dx} ${dy}`;
    });
    return `${start}${steps.join(' ').replaceAll(' -', '-')}z`;
  });
  return paths.join('');
}
