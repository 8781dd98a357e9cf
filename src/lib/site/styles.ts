import { cssFamily, LOOKS, printPalette, type Palette, type Role } from '../art/looks.ts';
import { urlTo } from '../edition/index.ts';
import type { Files } from '../files/index.ts';
import { addFonts, type Styled } from './fonts.ts';
import { bundled } from './renderer.ts';
import { addByContent, type SiteFiles } from './site-files.ts';

const FONT_VARIABLES: Readonly<Record<Role, string>> = {
  text: '--font-text',
  display: '--font-display',
  smallCaps: '--font-heading',
  label: '--font-label',
  masthead: '--font-masthead',
};

function variables({ genre }: Styled, fallbacks: readonly string[]): string {
  const colors = (palette: Palette): string =>
    Object.entries(palette)
      .map(([name, color]) => `--${name}:${color};`)
      .join('');
  const fonts = Object.entries(FONT_VARIABLES).map(([role, name]) => {
    const families = cssFamily(genre, role as Role).split(', ');
    return `${name}:${families.toSpliced(-1, 0, ...fallbacks).join(',')};`;
  });
  const { light, dark } = LOOKS[genre].colors;
  return `:root{${fonts.join('')}${colors(light)}}
    @media screen and (prefers-color-scheme:dark){:root{${colors(dark)}}}
    @media print{:root{${colors(printPalette(genre))}}}`;
}

/** The addresses of the stylesheets, in the order to link them. */
export function addStyles(
  edition: Styled,
  campaign: Files,
  files: SiteFiles,
  inEveryScript = false,
): string[] {
  const { genre, audience, css } = edition;
  const fonts = addFonts(edition, campaign, files, inEveryScript);
  const sheets = ['site', `genres/${genre}`, ...(audience === 'gm' ? ['gm'] : []), 'print'];
  const ours = [
    ...sheets.map((sheet) => bundled(`styles/${sheet}.css`)),
    fonts.css,
    variables(edition, fonts.fallbacks),
  ].join('');
  const paths = [addByContent(files, 'styles', 'css', ours)];
  if (css !== null) {
    files.set('custom.css', () => css);
    paths.push('custom.css');
  }
  return paths.map((path) => urlTo(edition, path));
}
