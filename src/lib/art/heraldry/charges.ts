import type { EMBLEM_CHARGES } from '../../edition/index.ts';
import { around, corners } from '../geometry.ts';
import { circle, line, path, polygon, stroke, type Point } from '../svg.ts';

export type ChargeName = (typeof EMBLEM_CHARGES)[number];

/** Path data in a square from -50 to 50. Holes and lines are drawn over it in the ground's color. */
interface Charge {
  readonly body?: readonly string[];
  readonly limbs?: readonly [d: string, width: number];
  readonly holes?: string;
  readonly lines?: string;
}

const O: Point = [0, 0];
const spokes = (count: number, from: number, to: number): string =>
  Array.from({ length: count }, (_, i) =>
    line([around(O, from, i / count), around(O, to, i / count)]),
  ).join('');

const CHARGES: Readonly<Record<ChargeName, Charge>> = {
  none: {},
  star: { body: [polygon(corners([0, 4], 10, [52, 21]))] },
  sun: { body: [polygon(corners(O, 24, [52, 27, 43, 27]))], lines: circle(O, 22) },
  moon: { body: ['M-19-40A45 45 0 1 0 19-40A33 33 0 1 1-19-40Z'] },
  diamond: { body: ['M0-50 35 0 0 50-35 0Z'] },
  ring: { limbs: [circle([0, 11], 30), 13], body: ['M-11-48H11L19-37 0-17-19-37Z'] },
  crown: {
    body: [
      'M-36 34-44-20-20 2 0-32 20 2 44-20 36 34Z',
      circle([-43, -24], 7),
      circle([0, -35], 8),
      circle([43, -24], 7),
    ],
    lines: 'M-39 20H39',
  },
  key: {
    limbs: [circle([-4, -28], 17), 10],
    body: ['M-10-12H2V50H-10Z', 'M0 18H26V27H17V35H26V44H0Z', 'M-17-4H9V3H-17Z'],
  },
  tower: {
    body: ['M-32-46H-18V-34H-7V-46H7V-34H18V-46H32V-22L23-14 27 36H34V46H-34V36H-27L-23-14-32-22Z'],
    holes: 'M-10 47V26A10 10 0 0 1 10 26V47ZM-4 4V-10A4 4 0 0 1 4-10V4Z',
  },
  sword: {
    body: ['M0-54 10-38 8 19H-8L-10-38Z', 'M-4.5 22H4.5V44H-4.5Z', circle([0, 45], 8)],
    limbs: ['M-23 18Q0 27 23 18', 9],
    lines: 'M0-32V10',
  },
  anchor: {
    limbs: [`${circle([0, -38], 9)}M0-28V40M-20-17H20M-34 18Q-26 40 0 42Q26 40 34 18`, 8],
    body: ['M-42 1-20 19-44 28Z', 'M42 1 20 19 44 28Z', 'M-12 43 0 53 12 43Z'],
  },
  flame: {
    body: [
      'M-2-52C22-34 20-20 16-8C24-11 28-18 29-25C48 8 38 48 0 48C-36 48-44 14-28-14C-27-6-24-2-19 1C-24-22 2-28-2-52Z',
    ],
    holes: 'M0 8C6 18 15 22 14 31C12 44-12 44-14 31C-15 22-2 20 0 8Z',
  },
  drop: {
    body: ['M0-50C10-26 33-6 33 16A33 33 0 0 1-33 16C-33-6-10-26 0-50Z'],
    lines: 'M-20 16Q-19 32-4 36',
  },
  leaf: {
    body: ['M0-52C38-26 44 18 4 34L5 52H-5L-4 34C-44 18-38-26 0-52Z'],
    lines: 'M0-28V26M-18 4 0 20 18 4M-14-15 0-2 14-15',
  },
  eye: {
    body: ['M-52 6Q0-46 52 6Q0 58-52 6Z'],
    limbs: ['M0-29V-42M-21-23-28-35M21-23 28-35', 6],
    holes: circle([0, 6], 19) + circle([0, 6], 9),
  },
  bell: {
    body: ['M0-38C34-38 20 8 41 26V34H-41V26C-20 8-34-38 0-38Z', circle([0, 39], 10)],
    limbs: [circle([0, -42], 7), 5],
    lines: 'M-34 20H34',
  },
  wheel: {
    limbs: [circle(O, 34) + spokes(8, 0, 47), 8],
    body: [circle(O, 13)],
    holes: circle(O, 5),
  },
  bolt: { body: ['M-6-50H26L8-13H32L-20 52-5 6H-29Z'] },
  fish: {
    body: [
      'M-52 0C-32-30 6-28 28-5L50-24Q41 0 50 24L28 5C6 28-32 30-52 0Z',
      'M-18-18 4-35 10-14Z',
      'M-10 18 6 31 8 14Z',
    ],
    holes: circle([-34, -3], 4),
    lines: 'M-23-14Q-14 0-23 14',
  },
  bird: {
    body: [
      'M-20-35-9-44C4-49 11-39 8-27L10-17Q26-19 47-41Q52-26 43-19L50-18Q48-6 37-3L43 1Q36 11 25 9L28 15Q17 19 10 13L8 22 22 42 9 39 0 51-9 39-22 42-8 22-10 13Q-17 19-28 15L-25 9Q-36 11-43 1L-37-3Q-48-6-50-18L-43-19Q-52-26-47-41Q-26-19-10-17L-7-31Z',
    ],
    holes: circle([-2, -38], 2.5),
  },
  skull: {
    body: [
      'M0-45C44-45 46-4 34 10C38 22 28 25 22 25V45H-22V25C-28 25-38 22-34 10C-46-4-44-45 0-45Z',
    ],
    holes: `${circle([-16, -2], 11)}${circle([16, -2], 11)}M0 9 7 23H-7Z`,
    lines: 'M-11 34V46M0 34V46M11 34V46',
  },
  cup: {
    body: [
      'M-33-45H33C35-12 22 2 6 7V26Q10 37 26 39V47H-26V39Q-10 37-6 26V7C-22 2-35-12-33-45Z',
      circle([0, 17], 9),
    ],
    lines: 'M-33-31H33',
  },
};

export function chargeSvg(name: ChargeName, color: string, ground: string): string {
  const { body = [], limbs, holes = '', lines = '' } = CHARGES[name];
  return [
    ...body.map((d) => path(d, { fill: color })),
    limbs ? stroke(limbs[0], color, limbs[1], { 'stroke-linecap': 'round' }) : '',
    path(holes, { fill: ground, 'fill-rule': 'evenodd' }),
    stroke(lines, ground, 4),
  ].join('');
}
