import type { Genre } from '../../edition/index.ts';
import { corners, distance, sidesOf } from '../geometry.ts';
import { circle, path, polygon, round, stroke, type Point } from '../svg.ts';
import type { Edge, FieldName } from './fields.ts';

export interface Frame {
  /** Convex and clockwise, measured from the center. */
  readonly outline: readonly Point[];
  readonly center: Point;
  /** How much of the outline the field fills; the rest is rim. */
  readonly inner: number;
  /** The scale at which a field's circle of radius 50 fits. */
  readonly scale: number;
  /** The outer edge, where it is not the outline itself: a cog's teeth, a star's points. */
  readonly rim?: readonly Point[];
  /** The natures of faction that wear it. */
  readonly suits?: readonly string[];
}

interface EmblemStyle {
  readonly height: number;
  readonly ink: string;
  readonly colors: readonly string[];
  readonly metals: readonly [string, ...string[]];
  readonly edges: readonly Edge[];
  readonly frames: readonly Frame[];
  /** Drawn on the rim. */
  readonly trim: (outline: readonly Point[], metal: string) => string;
  /** For emblems that are logos: one color to the edge, and the faction's initial on one of these. */
  readonly logoFields?: readonly FieldName[];
}

export const scaled = (shape: readonly Point[], by: number): Point[] =>
  shape.map(([x, y]) => [x * by, y * by]);

/** A symmetrical outline from its right half, top to bottom. */
function mirrored(half: readonly Point[]): Point[] {
  return [
    ...half,
    ...half
      .filter(([x]) => x > 0)
      .map(([x, y]): Point => [-x, y])
      .reverse(),
  ];
}

function curve(from: Point, control: Point, to: Point): Point[] {
  return Array.from({ length: 11 }, (_, i) => {
    const t = i / 10;
    const at = (axis: 0 | 1): number =>
      (1 - t) ** 2 * from[axis] + 2 * t * (1 - t) * control[axis] + t ** 2 * to[axis];
    return [at(0), at(1)];
  });
}

const O: Point = [0, 0];
const shield = (half: readonly Point[]): Frame => ({
  outline: mirrored(half),
  center: [50, 53],
  inner: 0.935,
  scale: 0.9,
});
const badge = (outline: readonly Point[], scale: number): Frame => ({
  outline,
  center: [50, 50],
  inner: 0.84,
  scale,
});
const locket = (outline: readonly Point[], scale: number): Frame => ({
  outline,
  center: [50, 60],
  inner: 0.83,
  scale,
});

const logo = (suits: string[], outline: Point[], scale: number, rim = outline): Frame => ({
  ...badge(outline, scale),
  inner: 0.88,
  rim,
  suits,
});
const disc = (radius: number): Point[] => corners(O, 48, [radius]);

const LOGO_FRAMES: readonly Frame[] = [
  logo(
    ['police', 'army'],
    mirrored([[0, -49], [42, -37], ...curve([42, 8], [40, 38], [0, 49])]),
    0.7,
  ),
  logo(['police'], disc(35), 0.62, corners(O, 14, [51, 33])),
  logo(['movement'], disc(39), 0.7, corners(O, 48, [49, 49, 41, 41], -1 / 96)),
  logo(['movement', 'faith', 'cult'], disc(48), 0.82),
  logo(['realm'], disc(42), 0.74, corners(O, 56, [49.5, 44])),
  logo(['criminal', 'cult'], corners(O, 4, [50]), 0.64),
  logo(['criminal'], corners(O, 4, [57], 0.1), 0.7),
  logo(
    ['criminal', 'army'],
    mirrored([
      [45, -44],
      [45, 18],
      [0, 49],
    ]),
    0.74,
  ),
  logo(['trade'], corners(O, 4, [64], 1 / 8), 0.8),
  logo(['trade'], corners(O, 6, [49], 1 / 12), 0.74),
  logo(
    ['trade'],
    [
      [-34, -40],
      [49, -40],
      [34, 40],
      [-49, 40],
    ],
    0.68,
  ),
  logo(['faith', 'realm'], mirrored([...curve([0, -48], [42, -46], [42, -4]), [42, 47]]), 0.74),
];

/** A whole number of beads go round, so that the last does not crowd the first. */
function beadGap(outline: readonly Point[]): number {
  const length = sidesOf(outline).reduce((sum, side) => sum + distance(...side), 0);
  return round(length / Math.round(length / 6.3) - 0.1, 3);
}

export const STYLES: Readonly<Record<Genre, EmblemStyle>> = {
  // Coats of arms.
  fantasy: {
    height: 120,
    ink: '#221c16',
    colors: [
      '#27496d',
      '#8a261c',
      '#3b5d35',
      '#2b2620',
      '#5d3470',
      '#1c6468',
      '#9a4a16',
      '#7a2345',
      '#2f5ca3',
      '#ab2f25',
      '#5a4126',
      '#1f6b43',
    ],
    metals: ['#f3eddd', '#e2bb55'],
    edges: ['straight', 'straight', 'wavy', 'toothed', 'embattled'],
    frames: [
      shield([[48, -51], ...curve([48, 4], [48, 46], [0, 65])]),
      shield([[48, -51], ...curve([48, 16], [46, 62], [0, 64])]),
      shield([[36, -51], [48, -39], ...curve([48, 14], [46, 46], [0, 65])]),
    ],
    trim: () => '',
  },
  // Mission patches and hull markings.
  space: {
    height: 100,
    ink: '#111a22',
    colors: [
      '#0c5c78',
      '#b23c08',
      '#1c2b3a',
      '#17694f',
      '#4b3aa0',
      '#a11d4e',
      '#1c4fb0',
      '#a32020',
      '#4a5a1c',
      '#0a6b70',
      '#7a2c8c',
      '#465563',
    ],
    metals: ['#eef4f7', '#ffc75e', '#a5e8f2'],
    edges: ['straight', 'straight', 'toothed', 'embattled'],
    frames: [
      badge(corners(O, 40, [48.5]), 0.8),
      badge(corners(O, 6, [49]), 0.74),
      badge(corners(O, 8, [52], 1 / 16), 0.8),
      badge(
        [
          [-47, -47],
          [27, -47],
          [47, -27],
          [47, 47],
          [-27, 47],
          [-47, 27],
        ],
        0.82,
      ),
    ],
    trim: (outline, metal) =>
      stroke(polygon(scaled(outline, 0.92)), metal, 2, { 'stroke-dasharray': '30 5 4 5' }),
  },
  // Mourning jewelry, chapel windows and coffin plates.
  gothic: {
    height: 120,
    ink: '#171317',
    colors: [
      '#701534',
      '#2c4a45',
      '#241f26',
      '#452a5c',
      '#23385a',
      '#7d2a1c',
      '#4a4a22',
      '#503226',
      '#8f1a26',
      '#1d5238',
      '#46505c',
      '#66295a',
    ],
    metals: ['#ece6da', '#cfb579', '#c5c9cc'],
    edges: ['straight', 'straight', 'wavy', 'toothed'],
    frames: [
      locket(
        corners(O, 40, [48]).map(([x, y]) => [x, y * 1.21]),
        0.82,
      ),
      locket(mirrored([...curve([0, -58], [45, -42], [46, -6]), [46, 57]]), 0.78),
      locket(
        mirrored([
          [26, -58],
          [48, -24],
          [33, 58],
        ]),
        0.74,
      ),
    ],
    trim: (outline, metal) =>
      stroke(polygon(scaled(outline, 0.915)), metal, 3.4, {
        'stroke-dasharray': `0.1 ${beadGap(scaled(outline, 0.915))}`,
        'stroke-linecap': 'round',
      }),
  },
  // Police badges, union buttons, gang patches and trademarks.
  modern: {
    height: 100,
    ink: '#141414',
    colors: [
      '#12508f',
      '#b3261e',
      '#1d1f23',
      '#1c6b47',
      '#a8480a',
      '#14305a',
      '#5b2f86',
      '#0f6670',
      '#7c1a33',
      '#4a5360',
      '#5c5a14',
      '#1f4fc0',
    ],
    metals: ['#ffffff', '#ffffff', '#f7d774'],
    edges: ['straight'],
    frames: LOGO_FRAMES,
    trim: () => '',
    logoFields: ['plain', 'plain', 'border', 'band', 'waves', 'split', 'stripes', 'peak'],
  },
};

/** A disc that gives a charge an even ground. */
export function boss(radius: number, fill: string, rim: string): string {
  return path(circle(O, radius), { fill, stroke: rim, 'stroke-width': 3 });
}
