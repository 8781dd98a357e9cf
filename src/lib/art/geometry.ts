import type { Point } from './svg.ts';

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export function distance(a: Point, b: Point): number {
  return Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2);
}

export function between(a: Point, b: Point, share = 0.5): Point {
  return [a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share];
}

export function centerOf(points: readonly Point[]): Point {
  let x = 0;
  let y = 0;
  for (const point of points) {
    x += point[0];
    y += point[1];
  }
  return [x / points.length, y / points.length];
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}

/** `turns` runs clockwise from the top, and 1 is the whole way round. */
export function around([x, y]: Point, radius: number, turns: number): Point {
  const angle = turns * 2 * Math.PI;
  return [x + radius * Math.sin(angle), y - radius * Math.cos(angle)];
}

/** Corners evenly round a center, at each of `radii` in turn: two radii make a star. */
export function corners(
  center: Point,
  count: number,
  radii: readonly number[],
  start = 0,
): Point[] {
  return Array.from({ length: count }, (_, i) =>
    around(center, radii[i % radii.length] ?? 0, start + i / count),
  );
}

/** Each side of a closed shape. */
export function sidesOf(ring: readonly Point[]): [Point, Point][] {
  return ring.map((point, i) => [point, ring[(i + 1) % ring.length] ?? point]);
}

/** The part of a shape inside a convex, clockwise frame. A clip path would need an id. */
export function clip(shape: readonly Point[], frame: readonly Point[]): readonly Point[] {
  return sidesOf(frame).reduce((kept, [a, b]) => {
    const depth = ([x, y]: Point): number =>
      (b[0] - a[0]) * (y - a[1]) - (b[1] - a[1]) * (x - a[0]);
    return sidesOf(kept).flatMap(([from, to]) => {
      const [here, there] = [depth(from), depth(to)];
      const crossing = here >= 0 !== there >= 0 ? [between(from, to, here / (here - there))] : [];
      return here >= 0 ? [from, ...crossing] : crossing;
    });
  }, shape);
}

export function boxAround([x, y]: Point, halfWidth: number, halfHeight = halfWidth): Box {
  return { left: x - halfWidth, top: y - halfHeight, right: x + halfWidth, bottom: y + halfHeight };
}

export function overlap(a: Box, b: Box): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

export function within(inner: Box, outer: Box): boolean {
  return (
    inner.left >= outer.left &&
    inner.right <= outer.right &&
    inner.top >= outer.top &&
    inner.bottom <= outer.bottom
  );
}
