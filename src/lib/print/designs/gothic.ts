import { across, diamond, disc, path, rect } from '../layout/marks.ts';
import type { Design } from './design.ts';

/** A Victorian gazette with a mourning border. */
export const GOTHIC: Design = {
  type: {
    title: { role: 'display', size: 29, leading: 1.14, bold: true },
    deck: { role: 'text', size: 13.5, leading: 1.22, italic: true },
    headline: { role: 'display', size: 13, leading: 1.18, bold: true },
    kicker: {
      role: 'label',
      size: 7.6,
      leading: 1.45,
      bold: true,
      capitals: true,
      lining: true,
      tracking: 0.08,
      color: 'accent',
    },
    section: { role: 'smallCaps', size: 11, leading: 1.3, bold: true },
    dateline: { role: 'smallCaps', size: 9, leading: 1.3 },
    body: { role: 'text', size: 11.2, leading: 1.2 },
    aside: { role: 'text', size: 10.4, leading: 1.19 },
    caption: { role: 'text', size: 10, leading: 1.16, italic: true },
    footer: { role: 'label', size: 9, leading: 1.2, italic: true },
  },
  margin: 42,
  titles: 'center',
  headings: 'center',
  bookish: true,
  barred: false,
  sectionInset: 0,
  border: ({ width, height }, { ink }) => [
    rect(20, 20, width - 40, height - 40, { stroke: ink, weight: 4 }),
    rect(25, 25, width - 50, height - 50, { stroke: ink, weight: 0.5 }),
  ],
  section: ({ width, height }, { ink }) => ({
    height: height + 4,
    marks: [across(0, height + 1, width, ink, 1.1), across(0, height + 3, width, ink, 0.35)],
  }),
  heavyRule: (width, { ink }) => ({
    height: 4.6,
    marks: [across(0, 1.2, width, ink, 2.4), across(0, 4.2, width, ink, 0.5)],
  }),
  ornament: (width, { ink, accent }) => {
    const [middle, reach] = [width / 2, Math.min(width * 0.3, 90)];
    const swelling = (side: number): (string | number)[] => {
      const tail = side * (reach - 16);
      return ['M', middle + side * 11, 4, 'l', side * 5, -0.9, tail, 0.9, -tail, 0.9, 'Z'];
    };
    return {
      height: 8,
      marks: [
        path({ fill: ink }, ...swelling(-1), ...swelling(1)),
        diamond(middle, 4, 3.4, { fill: accent }),
        ...[-7, 7].map((by) => disc(middle + by, 4, 1.1, { fill: ink })),
      ],
    };
  },
  frame: ({ width, height }, { ink }) => [
    rect(1.5, 1.5, width - 3, height - 3, { stroke: ink, weight: 3 }),
    path(
      { stroke: ink, weight: 0.5 },
      ...['M 11 5.5 H', width - 11, 'a 5.5 5.5 0 0 0 5.5 5.5 V', height - 11],
      ...['a 5.5 5.5 0 0 0 -5.5 5.5 H 11 a 5.5 5.5 0 0 0 -5.5 -5.5 V 11'],
      'a 5.5 5.5 0 0 0 5.5 -5.5 Z',
    ),
  ],
  pip: (x, y, radius, ink) => diamond(x, y, radius * 1.15, ink),
};
