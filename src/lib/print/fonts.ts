import { cacheByOwner } from '../art/cache.ts';
import { fontsIn, type Font } from '../art/font.ts';
import { fontStack, type FontFile } from '../art/fonts.ts';
import type { Edition } from '../edition/index.ts';
import type { FilesOrPath } from '../files/index.ts';
import type { TypeStyle } from './designs/design.ts';
import { FontStack } from './layout/font-stack.ts';

const stacks = cacheByOwner<FontStack>();
const BUILT_IN = {};

/** A collection holds one font for each country's way of writing the same characters. */
function regionOf(language: string): string {
  if (/^zh.*-(Hant|TW|HK|MO)\b/i.test(language)) return 'TC';
  return { zh: 'SC', ko: 'KR' }[language.slice(0, 2).toLowerCase()] ?? 'JP';
}

function open(file: FontFile, language: string): Font {
  const fonts = fontsIn(file);
  return fonts.find(({ familyName }) => familyName.endsWith(regionOf(language))) ?? fonts[0];
}

/** The fonts of a type style. They are opened once, and remember every word that they have measured. */
export function fontsFor(
  { genre, fonts, language }: Edition,
  folder: FilesOrPath,
  { role, bold = false, italic = false, lining = false }: Omit<TypeStyle, 'size' | 'leading'>,
): FontStack {
  const key = `${genre} ${role} ${bold} ${italic} ${lining} ${language}`;
  return stacks(fonts.length > 0 ? fonts : BUILT_IN, key, () => {
    // Only the space genre has a typewriter face, and code borrows it.
    const files =
      role === 'code'
        ? fontStack({ genre: 'space', fonts }, folder, 'label', { bold, italic })
        : fontStack({ genre, fonts }, folder, role, { bold, italic });
    const openers = files.map((file) => {
      let font: Font | undefined;
      return () => (font ??= open(file, language));
    });
    return new FontStack(openers, lining ? ['lnum'] : []);
  });
}
