export type Point = readonly [x: number, y: number];

/** The offsets that lie so many squares from a spot, the nearest first. */
function ringOf(far: number): Point[] {
  const steps = Array.from({ length: 2 * far + 1 }, (_, index) => index - far);
  return steps
    .flatMap((x) => (Math.abs(x) === far ? steps : [-far, far]).map((y): Point => [x, y]))
    .sort((a, b) => Math.hypot(...a) - Math.hypot(...b));
}

/** How far to draw each pin from its spot, so that none covers an earlier one. All in pixels. */
export function shiftsApart(spots: readonly Point[], side: number): Point[] {
  const taken: Point[] = [];
  return spots.map(([x, y]) => {
    const isFree = ([right, down]: Point): boolean =>
      taken.every(([a, b]) => Math.max(Math.abs(x + right - a), Math.abs(y + down - b)) > side - 1);
    for (let far = 0; ; far++) {
      const shift = ringOf(far)
        .map(([right, down]): Point => [right * side, down * side])
        .find(isFree);
      if (!shift) continue;
      taken.push([x + shift[0], y + shift[1]]);
      return shift;
    }
  });
}
