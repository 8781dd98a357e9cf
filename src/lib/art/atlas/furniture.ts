import { around, corners } from '../geometry.ts';
import type { Palette } from '../looks.ts';
import { border, circle, line, path, polygon, round, stroke, type Point } from '../svg.ts';
import { MAP_WIDTH } from './positions.ts';

export const COMPASS_RADIUS = 44;
export const FRAME_WIDTH = 12;

function dial({ paper, ink }: Palette, center: Point): string {
  const ticks = Array.from({ length: 32 }, (_, i) =>
    line([25, 29].map((far) => around(center, far, i / 32))),
  );
  const rim = circle(center, 29);
  return path(rim, { fill: paper }) + stroke(rim + circle(center, 25) + ticks.join(''), ink, 0.7);
}

export function reticle(palette: Palette, center: Point): string {
  const hairs = [0, 1, 2, 3].map((i) => line([8, 38].map((far) => around(center, far, i / 4))));
  return (
    dial(palette, center) +
    stroke(hairs.join('') + circle(center, 3), palette.ink, 0.9) +
    path(polygon(corners(around(center, 37, 0), 3, [7])), { fill: palette.accent })
  );
}

export function compassRose(palette: Palette, center: Point): string {
  const points = [1, 3, 5, 7, 2, 4, 6, 0].map((eighth) => {
    const tip = around(center, eighth % 2 ? 24 : 42, eighth / 8);
    const half = (side: number): string =>
      polygon([center, tip, around(center, 8, (eighth + side) / 8)]);
    const edge = { stroke: palette.ink, 'stroke-width': 0.7, 'stroke-linejoin': 'round' };
    return (
      path(half(-1), { fill: palette.paper, ...edge }) +
      path(half(1), { fill: eighth ? palette.ink : palette.accent, ...edge })
    );
  });
  return dial(palette, center) + points.join('');
}

/** A map's border. `edge` is the path that runs `inset` from each side. */
export type MapBorder = (
  palette: Palette,
  edge: (inset: number) => string,
  height: number,
) => string;

export const graduatedBorder: MapBorder = ({ ink }, edge, height) => {
  const degree = round((MAP_WIDTH + height - 28) / 40);
  return (
    stroke(edge(1), ink, 2) +
    stroke(edge(5) + edge(9), ink, 0.8) +
    stroke(edge(7), ink, 4, { 'stroke-dasharray': `${degree} ${degree}` })
  );
};

export const bracketedBorder: MapBorder = ({ muted, accent }, edge, height) => {
  const [right, bottom] = [MAP_WIDTH - 2, height - 2];
  const brackets = `M2 40V2H40M${right - 38} 2H${right}V40M${right} ${bottom - 38}V${bottom}H${right - 38}M40 ${bottom}H2V${bottom - 38}`;
  return (
    stroke(edge(10), muted, 1) +
    stroke(edge(7.5), muted, 5, { 'stroke-dasharray': '1 19' }) +
    stroke(brackets, accent, 3)
  );
};

export const mourningBorder: MapBorder = ({ ink }, edge) =>
  stroke(edge(3), ink, 6) + stroke(edge(10), ink, 1);

export const ruledBorder: MapBorder = ({ ink }, edge) => stroke(edge(6), ink, 1.2);

/** The border, on a mat that hides the edge of the ground. */
export function framed(draw: MapBorder, palette: Palette, height: number): string {
  const edge = (inset: number): string => border(MAP_WIDTH, height, inset);
  return stroke(edge(5), palette.paper, 10) + draw(palette, edge, height);
}
