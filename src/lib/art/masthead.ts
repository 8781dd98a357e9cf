import type { Edition, Genre } from '../edition/index.ts';
import type { FilesOrPath } from '../files/index.ts';
import { toSvg } from './drawing.ts';
import { LOOKS, type Palette } from './looks.ts';
import { circle, element, path, placed, stroke } from './svg.ts';
import { inCapitals } from './measure.ts';
import { fit, typeset } from './typeset.ts';

export interface Masthead {
  readonly svg: string;
  readonly width: number;
  readonly height: number;
}

const arrowhead = (x: number, thick: number): string =>
  `M${x} -24 ${x + thick} -24 ${x + thick + 15} 0 ${x + thick} 24 ${x} 24 ${x + 15} 0Z`;

/** What stands to the right of the title, 100 long, and is mirrored on its left. */
const FLOURISHES: Readonly<Record<Genre, (palette: Palette) => string>> = {
  fantasy: () => '',
  space: ({ accent }) =>
    [24, 17, 11, 6]
      .map((thick, i) => path(arrowhead([0, 33, 59, 79][i] ?? 0, thick), { fill: accent }))
      .join(''),
  gothic: ({ ink, accent }) =>
    stroke(
      'M100 0H44C28 0 26-24 12-24C-2-24-2-6 10-7C17-8 16-16 11-15M44 0C28 0 26 24 12 24C-2 24-2 6 10 7C17 8 16 16 11 15M66 0C54 0 46-6 44-16M66 0C54 0 46 6 44 16',
      ink,
      2.4,
      { 'stroke-linecap': 'round' },
    ) +
    path(circle([44, -17], 3.5) + circle([44, 17], 3.5), { fill: ink }) +
    path('M70 0 80-7 90 0 80 7Z', { fill: accent }),
  modern: () => '',
};

/** The newsletter's title as vectors. The caller sets the rules and the dateline beneath it. */
export async function mastheadOf(
  edition: Edition,
  folder: FilesOrPath,
  { width }: { readonly width: number },
): Promise<Masthead> {
  const { shapes, height } = await mastheadShapes(edition, folder, edition.newsletter.title, width);
  const drawing = { width, height, shapes, labels: [], title: edition.newsletter.title };
  return { svg: toSvg(drawing, edition), width, height };
}

/** Any title in the manner of the masthead. */
export async function mastheadShapes(
  edition: Edition,
  folder: FilesOrPath,
  title: string,
  width: number,
  palette = LOOKS[edition.genre].colors.light,
): Promise<{ readonly shapes: string; readonly height: number }> {
  const { genre } = edition;
  // Satori rounds to whole units, so it works large and the result is scaled.
  const [WIDE, FLOURISH] = [2000, 170];
  const { capitals, sizes } = LOOKS[genre].masthead;
  const text = fit(edition, folder, capitals ? inCapitals(title) : title, {
    role: 'masthead',
    bold: true,
    width: WIDE * 0.97,
    sizes,
  });
  const [y, leading] = [text.size * 0.98, 1.12];
  const high = y + text.size * ((text.lines.length - 1) * leading + (capitals ? 0.26 : 0.3));
  const letters = await typeset(
    [{ text, x: WIDE / 2, y, leading, centered: true, color: palette.ink }],
    WIDE,
    Math.ceil(high),
  );
  const gap = text.width / 2 + 40;
  const flourish =
    gap + FLOURISH <= WIDE / 2
      ? placed([gap, high * 0.51], FLOURISH / 100, FLOURISHES[genre](palette))
      : '';
  const pair = placed(
    [WIDE / 2, 0],
    1,
    flourish + element('g', { transform: 'scale(-1 1)' }, flourish),
  );
  const scale = width / WIDE;
  return {
    shapes: element('g', { transform: `scale(${scale})` }, letters + pair),
    height: Math.ceil(high * scale),
  };
}
