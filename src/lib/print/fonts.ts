import { relative } from 'node:path';
import { openSync, type Font } from 'fontkit';
import { cached } from '../art/cache.ts';
import { fontStack } from '../art/fonts.ts';
import { refuse, type Edition } from '../edition/index.ts';
import type { TypeStyle } from './designs/design.ts';
import { FontStack } from './layout/font-stack.ts';

const opened = new Map<string, readonly Font[]>();
const fallbacks = new Map<string, FontStack>();

/** A collection holds one font for each country's way of writing the same characters. */
function regionOf(language: string): string {
  if (/^zh.*-(Hant|TW|HK|MO)\b/i.test(language)) return 'TC';
  return { zh: 'SC', ko: 'KR' }[language.slice(0, 2).toLowerCase()] ?? 'JP';
}

function fontsIn(file: string): readonly Font[] {
  try {
    const found = openSync(file);
    const fonts = 'fonts' in found ? found.fonts : [found];
    // PDFKit embeds these two kinds of outline. A font of colored bitmaps has neither.
    return fonts.filter((font) => font.type === 'TTF' && ('loca' in font || 'CFF ' in font));
  } catch {
    return [];
  }
}

function open(file: string, folder: string, language: string): Font {
  const fonts = opened.get(file) ?? fontsIn(file);
  const font = fonts.find(({ familyName }) => familyName?.endsWith(regionOf(language))) ?? fonts[0];
  if (!font) {
    const name = relative(folder, file).replaceAll('\\', '/');
    return refuse(
      name,
      'This font cannot be read. Use a .ttf, .otf or .ttc file with plain letters, not colored ones.',
    );
  }
  opened.set(file, fonts);
  return font;
}

/** The fonts of a type style. They are opened once, and remember every word that they have measured. */
export function fontsFor(
  { genre, fonts, language }: Edition,
  folder: string,
  { role, bold = false, italic = false, lining = false }: Omit<TypeStyle, 'size' | 'leading'>,
): FontStack {
  const key = `${genre} ${role} ${bold} ${italic} ${lining} ${language} ${folder} ${fonts.join()}`;
  return cached(fallbacks, key, () => {
    // Only the space genre has a typewriter face, and code borrows it.
    const files =
      role === 'code'
        ? fontStack({ genre: 'space', fonts }, folder, 'label', { bold, italic })
        : fontStack({ genre, fonts }, folder, role, { bold, italic });
    const openers = files.map((file) => {
      let font: Font | undefined;
      return () => (font ??= open(file, folder, language));
    });
    return new FontStack(openers, lining ? ['lnum'] : []);
  });
}
