import { across, diamond, disc, rect } from '../layout/marks.ts';
import type { Design } from './design.ts';

/** A printed book. */
export const FANTASY: Design = {
  type: {
    title: { role: 'display', size: 32, leading: 1.06, bold: true },
    deck: { role: 'text', size: 13, leading: 1.25, italic: true },
    headline: { role: 'display', size: 14.5, leading: 1.1, bold: true },
    kicker: {
      role: 'label',
      size: 8,
      leading: 1.35,
      bold: true,
      capitals: true,
      lining: true,
      tracking: 0.07,
      color: 'accent',
    },
    section: { role: 'smallCaps', size: 12.5, leading: 1.2, bold: true },
    dateline: { role: 'smallCaps', size: 10, leading: 1.2 },
    body: { role: 'text', size: 10.8, leading: 1.28 },
    aside: { role: 'text', size: 10, leading: 1.26 },
    caption: { role: 'text', size: 9.5, leading: 1.24, italic: true },
    footer: { role: 'label', size: 8.5, leading: 1.25 },
  },
  margin: 36,
  titles: 'center',
  headings: 'left',
  bookish: true,
  barred: false,
  sectionInset: 0,
  border: () => [],
  section: ({ width, height }, { ink }) => ({
    height: height + 2,
    marks: [across(0, height + 1, width, ink, 0.9)],
  }),
  heavyRule: (width, { ink }) => ({ height: 2.2, marks: [across(0, 1.1, width, ink, 2.2)] }),
  ornament: (width, { ink, accent }) => ({
    height: 6,
    marks: [
      across(0, 3, width / 2 - 9, ink, 0.6),
      diamond(width / 2, 3, 2.8, { fill: accent }),
      across(width / 2 + 9, 3, width / 2 - 9, ink, 0.6),
    ],
  }),
  frame: ({ width, height }, { ink }) => [
    rect(0.5, 0.5, width - 1, height - 1, { stroke: ink, weight: 1 }),
    rect(3.5, 3.5, width - 7, height - 7, { stroke: ink, weight: 0.5 }),
  ],
  pip: disc,
};
