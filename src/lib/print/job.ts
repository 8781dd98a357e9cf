import { printPalette, type Palette } from '../art/looks.ts';
import type { Edition, Genre, Paper } from '../edition/index.ts';
import type { FilesOrPath } from '../files/index.ts';
import type { Design, TypeStyle, TypeStyleName } from './designs/design.ts';
import { FANTASY } from './designs/fantasy.ts';
import { GOTHIC } from './designs/gothic.ts';
import { MODERN } from './designs/modern.ts';
import { SPACE } from './designs/space.ts';
import type { Mark, Size } from './layout/marks.ts';
import type { Area } from './layout/pager.ts';
import type { Pictures } from './pictures.ts';

const DESIGNS: Readonly<Record<Genre, Design>> = {
  fantasy: FANTASY,
  space: SPACE,
  gothic: GOTHIC,
  modern: MODERN,
};
const PAPERS: Readonly<Record<Paper, Size>> = {
  a4: { width: 595.28, height: 841.89 },
  letter: { width: 612, height: 792 },
};

export const BAND_HEIGHT = 15;
const FOOTER_HEIGHT = 20;

/** All that a handout is set from. */
export interface PrintJob {
  readonly edition: Edition;
  readonly folder: FilesOrPath;
  readonly design: Design;
  readonly palette: Palette;
  readonly page: Size;
  readonly area: Area;
  /** Multiplies every size of type, so that a handout can be fitted to its pages. */
  readonly scale: number;
  readonly pictures: Pictures;
}

/** Pages that belong together: one newsletter, one sheet. */
export interface PageSet {
  readonly title: string;
  /** What links within a file lead to. */
  readonly anchor: string;
  /** The same on the site. */
  readonly url: string | null;
  readonly pages: readonly (readonly Mark[])[];
  /** To be cut up, or a cover: no border around the page. */
  readonly bare?: true;
}

export function printJob(
  edition: Edition,
  folder: FilesOrPath,
  pictures: PrintJob['pictures'],
): PrintJob {
  const design = DESIGNS[edition.genre];
  const page = PAPERS[edition.paper];
  const { margin } = design;
  const y = margin + (edition.audience === 'gm' ? BAND_HEIGHT + 3 : 0);
  const height = page.height - y - margin - FOOTER_HEIGHT + 6;
  const area = { x: margin, y, width: page.width - 2 * margin, height };
  const palette = printPalette(edition.genre);
  return { edition, folder, design, palette, page, area, scale: 1, pictures };
}

/** A type style of the design, perhaps with changes. */
export function typeFor(
  job: PrintJob,
  name: TypeStyleName,
  changes: Partial<TypeStyle> = {},
): TypeStyle {
  return { ...job.design.type[name], ...changes };
}

/** The height of a line of a type style, by which the room around text is measured too. */
export function lineHeight(job: PrintJob, typeStyle: TypeStyle = job.design.type.body): number {
  return typeStyle.size * typeStyle.leading * job.scale;
}
