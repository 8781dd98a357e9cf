import { build, type BuildOptions } from 'esbuild';
import { cssFamily, LOOKS, printPalette, type Palette, type Role } from '../art/looks.ts';
import { urlTo, type Edition, type Problem } from '../edition/index.ts';
import { addByContent } from './fingerprint.ts';
import { addFonts } from './fonts.ts';
import { packagePath } from './package-files.ts';
import type { Files } from './types.ts';

const FONT_VARIABLES: Readonly<Record<Role, string>> = {
  text: '--font-text',
  display: '--font-display',
  smallCaps: '--font-heading',
  label: '--font-label',
  masthead: '--font-masthead',
};

/** Styles and scripts stay out of Vite, which would take a second pass over the site for them. */
async function bundle(options: BuildOptions): Promise<string> {
  const { outputFiles } = await build({
    ...options,
    bundle: true,
    minify: true,
    write: false,
    logLevel: 'silent',
    tsconfigRaw: {},
    target: ['chrome111', 'firefox115', 'safari16'],
  });
  return outputFiles.map(({ text }) => text).join('');
}

function variables({ genre }: Edition, fallbacks: readonly string[]): string {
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
export async function addStyles(edition: Edition, folder: string, files: Files): Promise<string[]> {
  const { genre, audience, css } = edition;
  const fonts = addFonts(edition, folder, files);
  const sheets = ['site', `genres/${genre}`, ...(audience === 'gm' ? ['gm'] : []), 'print'];
  const imports = sheets.map((sheet) => `@import './${sheet}.css';`).join('');
  const ours = await bundle({
    stdin: {
      contents: imports + fonts.css + variables(edition, fonts.fallbacks),
      resolveDir: packagePath('src/styles'),
      loader: 'css',
    },
    external: ['*.woff2', '*.woff', '*.ttf', '*.otf', '*.ttc'],
  });
  const paths = [addByContent(files, 'styles', 'css', ours)];
  if (css !== null) {
    files.set('custom.css', () => css);
    paths.push('custom.css');
  }
  return paths.map((path) => urlTo(edition, path));
}

export async function addScript(edition: Edition, files: Files): Promise<string> {
  const script = await bundle({ entryPoints: [packagePath('src/scripts/site.ts')], format: 'esm' });
  return urlTo(edition, addByContent(files, 'scripts', 'js', script));
}

/** `custom.css` is published alone, so whatever else it asks for is missing or off the site. */
export function checkCustomCss({ css }: Edition): Problem[] {
  const code = (css ?? '').replace(/\/\*.*?\*\//gs, (comment) => comment.replace(/[^\n]/g, ' '));
  return code.split('\n').flatMap((line, index): Problem[] => {
    if (!/@import|url\((?!\s*['"]?(data:|#))/i.test(line)) return [];
    const message =
      'This line asks for another file. A file of yours is not published with custom.css, and one on another site tells that site who reads your wiki. Remove it, or use a data: address.';
    return [{ severity: 'warning', file: 'custom.css', line: index + 1, message }];
  });
}
