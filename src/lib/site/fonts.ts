import { extname } from 'node:path';
import { cutsOf, folderOf, webFileOf } from '../art/font-files.ts';
import { LOOKS, type Face } from '../art/looks.ts';
import { urlTo, type Edition } from '../edition/index.ts';
import { DiskFiles, type Files } from '../files/index.ts';
import { addByContent, type SiteFiles } from './site-files.ts';

/** As much of an edition as its look depends on. Faces come in the scripts of all its texts. */
export type Styled = Pick<Edition, 'title' | 'genre' | 'audience' | 'base' | 'css' | 'fonts'>;

/** `range` is as CSS writes it: `U+0301,U+0400-045F`. */
function reaches(range: string, text: string): boolean {
  const letters = range.replaceAll(',', '').replace(/(?:U\+)?([0-9A-F]+)/gi, '\\u{$1}');
  return new RegExp(`[${letters}]`, 'u').test(text);
}

function faceRules(edition: Styled, face: Face, text: string | null, files: SiteFiles): string[] {
  const home = new DiskFiles(folderOf(face));
  const ranges: Record<string, string> = JSON.parse(home.text('unicode.json'));
  files.set(`fonts/${face.package}-license.txt`, () => home.read('LICENSE'));
  const scripts = Object.entries(ranges).filter(
    ([, range]) => text === null || reaches(range, text),
  );
  return scripts.flatMap(([script, range]) =>
    cutsOf(face).map((cut) => {
      const { weight, style } = cut;
      const name = webFileOf(face, cut, script);
      files.set(`fonts/${name}`, () => home.read(name));
      // A face with one cut serves every weight, so that no browser thickens it.
      return `@font-face{font-family:'${face.family}';font-style:${style};
        font-weight:${face.onlyWeight ? '400 700' : weight};font-display:swap;
        src:url("${urlTo(edition, `fonts/${name}`)}") format('woff2');unicode-range:${range}}`;
    }),
  );
}

/** Publishes the genre's faces in the scripts that the edition uses, then the campaign's own. */
export function addFonts(
  edition: Styled,
  campaign: Files,
  files: SiteFiles,
  inEveryScript: boolean,
): { readonly css: string; readonly fallbacks: readonly string[] } {
  // Nearly all of it is ASCII, for which a space can stand.
  const text = inEveryScript ? null : JSON.stringify(edition).replace(/[ -~]+/g, ' ');
  const faces = new Map(Object.values(LOOKS[edition.genre].faces).map((f) => [f.package, f]));
  const own = edition.fonts.map((font, index) => {
    const content = campaign.read(font);
    const path = addByContent(files, 'fonts', extname(font).slice(1).toLowerCase(), content);
    const family = `'Campaign ${index + 1}'`;
    const source = `url("${urlTo(edition, path)}")`;
    return { family, rule: `@font-face{font-family:${family};font-display:swap;src:${source}}` };
  });
  const rules = [...faces.values()].flatMap((face) => faceRules(edition, face, text, files));
  return {
    css: [...rules, ...own.map(({ rule }) => rule)].join('\n'),
    fallbacks: own.map(({ family }) => family),
  };
}
