import type { Genre } from '../../edition/index.ts';
import { fontAt, type Font } from '../font.ts';
import { fontStack } from '../fonts.ts';
import { element, path, round } from '../svg.ts';

const ARTICLE = /^(?:(?:the|an?|le|la|les|el|los|las|il|der|die|das)\s+|l['’])/i;
/** Of the capitals, and the most that a monogram may be across, in a charge's square of 100. */
const [HEIGHT, WIDTH] = [80, 112];

function fontWith(genre: Genre, letters: string): Font | undefined {
  const file = fontStack({ genre, fonts: [] }, '', 'display', { bold: true }).find((each) =>
    fontAt(each).has(letters),
  );
  return file && fontAt(file);
}

/**
 * A name's number ("Local 212"), its acronym ("The FBI") or its first letter. Initials are never
 * joined, since they can spell anything. Null if our fonts lack the letter.
 */
export function monogramOf(genre: Genre, name: string): string | null {
  const words = name.normalize().replace(ARTICLE, '');
  const [letters] =
    /(?<![\d.,])\d{1,3}(?![\d.,])/.exec(words) ??
    /^\p{Lu}{2,3}(?![\p{L}]|\s\p{Lu}{2})/u.exec(words) ??
    /[\p{L}\d]/u.exec(words) ??
    [];
  const capitals = letters?.toUpperCase();
  return capitals && fontWith(genre, capitals) ? capitals : null;
}

/** As outlines about the origin, so that an emblem needs no font wherever it is shown. */
export function monogramSvg(genre: Genre, letters: string, color: string): string {
  const font = fontWith(genre, letters);
  if (!font) return '';
  let [x, left, right, top, bottom] = [0, Infinity, -Infinity, -Infinity, Infinity];
  const outlines = font.shape(letters, false, ['lnum']).map((glyph) => {
    const outline = path(font.outlineOf(glyph), { transform: `translate(${x})` });
    const extents = font.extentsOf(glyph);
    [left, right] = [Math.min(left, x + extents.left), Math.max(right, x + extents.right)];
    [top, bottom] = [Math.max(top, extents.top), Math.min(bottom, extents.bottom)];
    x += glyph.xAdvance;
    return outline;
  });
  const scale = round(Math.min(HEIGHT / (top - bottom), WIDTH / (right - left)), 4);
  const middle = `${-(left + right) / 2} ${-(top + bottom) / 2}`;
  const transform = `scale(${scale} ${-scale}) translate(${middle})`;
  return element('g', { fill: color, transform }, outlines.join(''));
}
