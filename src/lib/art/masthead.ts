import type { Edition, Genre } from '../edition/index.ts';
import type { FilesOrPath } from '../files/index.ts';
import { cacheByOwner } from './cache.ts';
import { LOOKS, type Palette } from './looks.ts';
import { circle, element, path, placed, stroke } from './svg.ts';
import { inCapitals } from './measure.ts';
import { fit, typeset } from './typeset.ts';

export interface Masthead {
  readonly shapes: string;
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

/** Every month has the same masthead. */
const lettered = cacheByOwner<Promise<Masthead>>();

/** A title as vectors. The caller sets the rules and the dateline beneath it. */
export function mastheadOf(
  { genre, fonts }: Edition,
  folder: FilesOrPath,
  title: string,
  width: number,
  palette = LOOKS[genre].colors.light,
): Promise<Masthead> {
  const setting = [genre, title, width, palette] as const;
  return lettered(fonts, JSON.stringify(setting), () => letter(fonts, folder, ...setting));
}

async function letter(
  fonts: Edition['fonts'],
  folder: FilesOrPath,
  genre: Genre,
  title: string,
  width: number,
  palette: Palette,
): Promise<Masthead> {
  // Satori rounds to whole units, so it works large and the result is scaled.
  const [WIDE, FLOURISH] = [2000, 170];
  const { capitals, sizes } = LOOKS[genre].masthead;
  const text = fit({ genre, fonts }, folder, capitals ? inCapitals(title) : title, {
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
    width,
    height: Math.ceil(high * scale),
  };
}
