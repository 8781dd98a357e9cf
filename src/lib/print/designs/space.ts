import { across, path, rect } from '../layout/marks.ts';
import type { Design } from './design.ts';

/** A wire-service bulletin from a port authority. */
export const SPACE: Design = {
  type: {
    title: { role: 'display', size: 29, leading: 1.1, bold: true },
    deck: { role: 'text', size: 12, leading: 1.3, color: 'muted' },
    headline: { role: 'display', size: 13, leading: 1.16, bold: true },
    kicker: {
      role: 'label',
      size: 7.2,
      leading: 1.5,
      bold: true,
      capitals: true,
      tracking: 0.03,
      color: 'accent',
    },
    section: {
      role: 'smallCaps',
      size: 9.8,
      leading: 1.4,
      bold: true,
      capitals: true,
      tracking: 0.06,
    },
    dateline: { role: 'label', size: 8, leading: 1.4, bold: true, capitals: true },
    body: { role: 'text', size: 9.3, leading: 1.44 },
    aside: { role: 'text', size: 8.7, leading: 1.42 },
    caption: { role: 'text', size: 8.1, leading: 1.38, italic: true, color: 'muted' },
    footer: { role: 'label', size: 7, leading: 1.4 },
  },
  margin: 36,
  titles: 'left',
  headings: 'left',
  bookish: false,
  barred: true,
  sectionInset: 11,
  border: () => [],
  section: ({ width, height }, { ink, accent }) => ({
    height: height + 2.5,
    marks: [
      path({ fill: accent }, 'M', 0, height - 3, 'l 3 -7.5 h 4.5 l -3 7.5 Z'),
      across(0, height + 1, width, ink, 0.6),
      path({ fill: ink }, 'M', width, height + 1, 'v -3 h -20 l -3 3 Z'),
    ],
  }),
  heavyRule: (width, { ink, accent }) => ({
    height: 4,
    marks: [
      path({ fill: ink }, 'M 0 0 h', width - 44, 'l -3 4 H 0 Z'),
      ...[0, 1, 2].map((step) =>
        path({ fill: accent }, 'M', width - step * 14, '0 l -3 4 h -9 l 3 -4 Z'),
      ),
    ],
  }),
  ornament: (width, { ink }) => ({
    height: 4,
    marks: [across(0, 1, width, ink, 0.5), path({ fill: ink }, 'M 0 1 h 24 l -2.5 2.5 H 0 Z')],
  }),
  frame: ({ width, height }, { ink, accent }) => [
    path(
      { stroke: ink, weight: 0.9 },
      ...['M 12 0.5 H', width - 0.5, 'V', height - 12],
      ...['L', width - 12, height - 0.5, 'H 0.5 V 12 Z'],
    ),
    path({ fill: accent }, 'M 0 0 H 8 L 0 8 Z'),
    path({ fill: ink }, 'M', width, '0 v 3.5 h -42 l -3.5 -3.5 Z'),
  ],
  pip: (x, y, radius, ink) =>
    rect(x - radius * 0.9, y - radius * 0.9, radius * 1.8, radius * 1.8, ink),
};
