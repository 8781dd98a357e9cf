import type { EMBLEM_FIELDS } from '../../edition/index.ts';
import { between, distance } from '../geometry.ts';
import type { Point } from '../svg.ts';

export type FieldName = (typeof EMBLEM_FIELDS)[number];

/** Each edge is one period of a line of partition: how far along, and how far aside. */
const EDGES = {
  straight: [],
  wavy: Array.from({ length: 8 }, (_, i): Point => [i / 8, -4 * Math.cos((i * Math.PI) / 4)]),
  toothed: [
    [0, -4.5],
    [0.5, 4.5],
  ],
  embattled: [
    [0.25, -3.5],
    [0.25, 3.5],
    [0.75, 3.5],
    [0.75, -3.5],
  ],
} satisfies Record<string, readonly Point[]>;

export type Edge = keyof typeof EDGES;

/** Where a charge stands: on the ground, on the figure, or on a boss that covers both. */
export type ChargeSpot = readonly [
  x: number,
  y: number,
  size: number,
  on: 'ground' | 'figure' | 'boss',
];

/** Measured from the middle of a frame that holds a circle of radius 50. */
interface Division {
  /** The shapes in the second color. They run well past any frame. */
  readonly figure: (edge: Edge) => Point[][];
  readonly arrangements: readonly (readonly ChargeSpot[])[];
}

const FAR = 96;
const PERIOD = 24;

function cut(from: Point, to: Point, edge: Edge): Point[] {
  const length = distance(from, to);
  const periods = Math.round(length / PERIOD);
  const steps = Array.from({ length: periods }, (_, period) =>
    EDGES[edge].map(([along, aside]): Point => {
      const [x, y] = between(from, to, (period + along) / periods);
      return [x - ((to[1] - from[1]) * aside) / length, y + ((to[0] - from[0]) * aside) / length];
    }),
  );
  return [from, ...steps.flat(), to];
}

const across = (y: number, edge: Edge): Point[] => cut([-FAR, y], [FAR, y], edge);
const below = (y: number, edge: Edge): Point[] => [...across(y, edge), [FAR, FAR], [-FAR, FAR]];
const bar = (top: number, bottom: number, edge: Edge = 'straight'): Point[] => [
  ...across(top, edge),
  ...across(bottom, edge).reverse(),
];
const square = (x: number, y: number, side: number): Point[] => [
  [x, y],
  [x + side, y],
  [x + side, y + side],
  [x, y + side],
];

function turned(shape: readonly Point[], degrees: number): Point[] {
  const [sin, cos] = [Math.sin((degrees * Math.PI) / 180), Math.cos((degrees * Math.PI) / 180)];
  return shape.map(([x, y]) => [x * cos - y * sin, x * sin + y * cos]);
}

const gable = (top: number): Point[] => [
  [-FAR, top + FAR],
  [0, top],
  [FAR, top + FAR],
];

export const BOSS: ChargeSpot[] = [[0, 0, 44, 'boss']];

export const FIELDS: Readonly<Record<FieldName, Division>> = {
  plain: {
    figure: () => [],
    arrangements: [
      [[0, 0, 72, 'ground']],
      [
        [-21, -18, 35, 'ground'],
        [21, -18, 35, 'ground'],
        [0, 24, 35, 'ground'],
      ],
    ],
  },
  halved: {
    figure: (edge) => [turned(below(0, edge), -90)],
    arrangements: [
      [
        [-25, -2, 37, 'ground'],
        [25, -2, 37, 'figure'],
      ],
      BOSS,
    ],
  },
  split: {
    figure: (edge) => [below(0, edge)],
    arrangements: [
      [
        [0, -26, 38, 'ground'],
        [0, 27, 38, 'figure'],
      ],
      [-21, 21].map((x) => [x, -23, 32, 'ground']),
    ],
  },
  diagonal: {
    figure: (edge) => [turned(below(0, edge), 45)],
    arrangements: [
      [
        [19, -20, 37, 'ground'],
        [-18, 19, 35, 'figure'],
      ],
    ],
  },
  quartered: {
    figure: () => [square(0, -FAR, FAR), square(-FAR, 0, FAR)],
    arrangements: [
      [
        [-20, -21, 33, 'ground'],
        [19, 20, 31, 'ground'],
      ],
      BOSS,
    ],
  },
  band: {
    figure: (edge) => [bar(-24, 24, edge)],
    arrangements: [[[0, 0, 38, 'figure']], [-31, 0, 31].map((x) => [x, 0, 27, 'figure'])],
  },
  pillar: {
    figure: (edge) => [turned(bar(-25, 25, edge), 90)],
    arrangements: [[[0, 0, 42, 'figure']], [-22, 22].map((y) => [0, y, 35, 'figure'])],
  },
  sash: {
    figure: (edge) => [turned(bar(-21, 21, edge), -45)],
    arrangements: [[-24, 0, 24].map((x) => [x, -x, 26, 'figure'])],
  },
  chevron: {
    figure: () => [[...gable(-32), ...gable(-6).reverse()]],
    arrangements: [[[0, 27, 38, 'ground']], [[0, 0, 36, 'boss']]],
  },
  cross: {
    figure: () => [bar(-8, 8), turned(bar(-8, 8), 90)],
    arrangements: [BOSS, [-25, 25].map((x) => [x, -26, 28, 'ground'])],
  },
  saltire: {
    figure: () => [45, -45].map((angle) => turned(bar(-8, 8), angle)),
    arrangements: [BOSS, [-34, 34].map((x) => [x, 0, 27, 'ground'])],
  },
  waves: {
    figure: () => [bar(14, 25, 'wavy'), below(36, 'wavy')],
    arrangements: [[[0, -19, 50, 'ground']], [-21, 21].map((x) => [x, -14, 36, 'ground'])],
  },
  stripes: {
    figure: (edge) => [-40, -8, 24, 56].map((y) => bar(y, y + 16, edge)),
    arrangements: [BOSS],
  },
  // The border follows the frame, so the emblem draws it.
  border: { figure: () => [], arrangements: [[[0, 0, 56, 'ground']]] },
  peak: {
    figure: () => [gable(-36)],
    arrangements: [[[0, 16, 50, 'figure']]],
  },
  checks: {
    figure: () =>
      Array.from({ length: 49 }, (_, i) =>
        square((i % 7) * 22 - 77, Math.floor(i / 7) * 22 - 77, 22),
      ).filter((_, i) => i % 2 === 1),
    arrangements: [BOSS],
  },
};
