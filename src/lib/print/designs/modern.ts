import { across, disc, rect } from '../layout/marks.ts';
import type { Design } from './design.ts';

/** A city's daily paper. */
export const MODERN: Design = {
  type: {
    title: { role: 'display', size: 29, leading: 1.08, bold: true, tracking: -0.02 },
    deck: { role: 'text', size: 12.5, leading: 1.28, color: 'muted' },
    headline: { role: 'display', size: 13, leading: 1.15, bold: true, tracking: -0.01 },
    kicker: {
      role: 'label',
      size: 7,
      leading: 1.55,
      bold: true,
      capitals: true,
      tracking: 0.06,
      color: 'accent',
    },
    section: {
      role: 'smallCaps',
      size: 9,
      leading: 1.45,
      bold: true,
      capitals: true,
      tracking: 0.06,
    },
    dateline: { role: 'label', size: 7.6, leading: 1.45, capitals: true, tracking: 0.05 },
    body: { role: 'text', size: 9.7, leading: 1.38 },
    aside: { role: 'text', size: 9, leading: 1.36 },
    caption: { role: 'label', size: 7.9, leading: 1.4, color: 'muted' },
    footer: { role: 'label', size: 7.4, leading: 1.35 },
  },
  margin: 36,
  titles: 'left',
  headings: 'left',
  bookish: false,
  barred: false,
  sectionInset: 0,
  border: () => [],
  section: ({ width, height }, { ink, accent }) => ({
    height: height + 3.5,
    marks: [across(0, height + 0.5, width, ink, 0.5), rect(0, height, 22, 2.4, { fill: accent })],
  }),
  heavyRule: (width, { ink }) => ({
    height: 5,
    marks: [across(0, 0.25, width, ink, 0.5), across(0, 3.5, width, ink, 3)],
  }),
  ornament: (width, { ink }) => ({ height: 3, marks: [across(0, 1.5, width, ink, 0.5)] }),
  frame: ({ width, height }, { ink, accent }) => [
    rect(0.25, 0.25, width - 0.5, height - 0.5, { stroke: ink, weight: 0.5 }),
    rect(0, 0, width, 3.5, { fill: accent }),
  ],
  pip: disc,
};
