import type { Edition } from '../edition/index.ts';
import type { FilesOrPath } from '../files/index.ts';
import { directionOf, inVisualOrder, isBackwards, type Stretch } from './direction.ts';
import { fontAt } from './font.ts';
import { fontStack, type FontCut, type FontFile } from './fonts.ts';
import type { Role } from './looks.ts';
import { graphemesOf } from './measure.ts';
import { element, path, round } from './svg.ts';

/** Text in one font. Widths are in ems. */
interface FontRun extends Stretch {
  readonly file: FontFile;
  readonly width: number;
}

export interface Fitted {
  readonly lines: readonly (readonly FontRun[])[];
  readonly size: number;
  /** Of the longest line. */
  readonly width: number;
}

export interface FitOptions extends FontCut {
  readonly role: Role;
  readonly width: number;
  /** The largest size for one line, for two, and so on. The last shrinks as far as it must. */
  readonly sizes: readonly number[];
  /** Below this size, cut the text short instead. */
  readonly least?: number;
}

export interface PlacedText {
  readonly text: Fitted;
  readonly x: number;
  /** The first baseline. */
  readonly y: number;
  readonly leading: number;
  readonly centered?: boolean;
  readonly color: string;
}

/** No word is left longer than this, so that a line can break in Chinese, or in nonsense. */
const LONGEST_WORD = 24;

const total = (runs: readonly FontRun[]): number => runs.reduce((sum, run) => sum + run.width, 0);

/** A word keeps to one font if any has all of it: half a word in blackletter looks like a misprint. */
function runsOf(stretch: Stretch, files: readonly FontFile[]): FontRun[] {
  const word = stretch.text;
  const file = files.find((each) => fontAt(each).has(word));
  if (file) {
    const font = fontAt(file);
    return [{ file, width: font.widthOf(font.shape(word, isBackwards(stretch))), ...stretch }];
  }
  const letters = graphemesOf(word);
  return letters.length > 1 ? letters.flatMap((text) => runsOf({ ...stretch, text }, files)) : [];
}

function wrap(words: readonly FontRun[][], room: number): FontRun[][] {
  const lines: FontRun[][] = [];
  for (const word of words) {
    const last = lines.at(-1);
    if (last && total(last) + total(trimmed(word)) <= room) last.push(...word);
    else lines.push([...word]);
  }
  return lines.map(trimmed);
}

function trimmed(runs: readonly FontRun[]): FontRun[] {
  return runs.slice(0, runs.findLastIndex(({ text }) => text !== ' ') + 1);
}

/** The most even way to break the words into at most `count` lines. */
function balanced(words: readonly FontRun[][], count: number): FontRun[][] {
  let room = total(trimmed(words.flat())) / count + 0.001;
  while (wrap(words, room).length > count) room *= 1.02;
  return wrap(words, room);
}

/** Breaks text into lines, at the largest size that fits. Letters that no font has are left out. */
export function fit(
  edition: Pick<Edition, 'genre' | 'fonts'>,
  folder: FilesOrPath,
  text: string,
  wanted: FitOptions,
): Fitted {
  const files = fontStack(edition, folder, wanted.role, wanted);
  const spaced = `${text.normalize().replaceAll('\u00ad', '').trim().replace(/\s+/g, ' ')} `;
  const direction = directionOf(spaced);
  const runs = (from: number, length: number): FontRun[] =>
    direction.stretches(from, from + length).flatMap((stretch) => runsOf(stretch, files));
  const words = [...spaced.matchAll(/\S+/g)].flatMap(({ 0: word, index }) => {
    const [letters, space] = [graphemesOf(word), runs(index + word.length, 1)];
    if (letters.length <= LONGEST_WORD) return [[...runs(index, word.length), ...space]];
    let end = index;
    return [...letters.map(({ length }) => runs((end += length) - length, length)), space];
  });
  const best = (kept: readonly FontRun[][]): Fitted =>
    wanted.sizes
      .map((most, i) => {
        const lines = balanced(kept, i + 1);
        const ems = Math.max(0, ...lines.map(total));
        const size = Math.min(most, wanted.width / ems);
        return { lines, size, width: ems * size };
      })
      .reduce((a, b) => (b.size > a.size ? b : a));
  let fitted = best(words);
  for (let count = words.length; fitted.size < (wanted.least ?? 0) && count > 1;) {
    count = Math.floor(count * 0.9);
    fitted = best([
      ...words.slice(0, count - 1),
      [...trimmed(words[count - 1] ?? []), ...runsOf({ text: '…', level: direction.level }, files)],
    ]);
  }
  return fitted;
}

type PlacedRun = FontRun & { x: number; y: number; size: number; color: string };

function placeRuns({ text, x, y, leading, centered, color }: PlacedText): PlacedRun[] {
  const { lines, size } = text;
  return lines.map(inVisualOrder).flatMap((runs, row) => {
    const left = centered ? x - (total(runs) * size) / 2 : x;
    const baseline = y + row * leading * size;
    return runs.flatMap((run, i) =>
      run.text === ' '
        ? []
        : { size, color, x: left + total(runs.slice(0, i)) * size, y: baseline, ...run },
    );
  });
}

function outlined(run: PlacedRun): string {
  const { text, file, x, y, size, color } = run;
  const font = fontAt(file);
  const scale = size / font.unitsPerEm;
  let pen = x;
  const shapes = font.shape(text, isBackwards(run)).map((glyph) => {
    const { xAdvance, xOffset, yOffset } = glyph;
    const transform = `translate(${round(pen + xOffset * scale)} ${round(y - yOffset * scale)}) scale(${round(scale, 5)} ${round(-scale, 5)})`;
    pen += xAdvance * scale;
    return path(font.outlineOf(glyph), { transform });
  });
  return element('g', { fill: color }, shapes.join(''));
}

/** The texts as SVG outlines, which look the same wherever they go. */
export function outlinesOf(settings: readonly PlacedText[]): string {
  return settings.flatMap(placeRuns).map(outlined).join('');
}

/** The same by Satori, which cannot read collections or variable fonts, as a campaign's often are. */
export async function typeset(
  settings: readonly PlacedText[],
  width: number,
  height: number,
): Promise<string> {
  const runs = settings.flatMap(placeRuns);
  const suitsSatori = (run: PlacedRun): boolean => !run.file.own && !isBackwards(run);
  const ours = runs.filter(suitsSatori);
  const outlines = runs
    .filter((run) => !suitsSatori(run))
    .map(outlined)
    .join('');
  if (ours.length === 0) return outlines;
  const files = [...new Set(ours.map(({ file }) => file))];
  const children = ours.map(({ text, file, x, y, size, color }) => {
    const top = y - size * (0.5 + fontAt(file).middle);
    const fontFamily = `font${files.indexOf(file)}`;
    const type = { fontFamily, fontSize: size, lineHeight: 1, whiteSpace: 'pre', color };
    const style = { position: 'absolute', left: x, top, ...type };
    return { type: 'div', key: null, props: { style, children: text } };
  });
  const { default: satori } = await import('satori');
  const svg = await satori(
    { type: 'div', key: null, props: { style: { display: 'flex', width, height }, children } },
    {
      width,
      height,
      fonts: files.map((file, index) => ({ name: `font${index}`, data: file.read() })),
    },
  );
  // Its masks are unused here, and their ids would clash on a page.
  return svg.replace(/<mask .*?<\/mask>|<\/?svg[^>]*>/g, '') + outlines;
}
