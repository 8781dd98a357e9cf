import * as harfbuzz from 'harfbuzzjs';
import { cached, refuse } from '../edition/index.ts';
import type { FontFile } from './fonts.ts';

/** One shape of a font where it stands in a word, in the font's own units. */
export interface Glyph {
  readonly id: number;
  /** The letters that it stands for. */
  readonly codePoints: readonly number[];
  /** Its own, before kerning. */
  readonly advanceWidth: number;
  readonly xAdvance: number;
  readonly xOffset: number;
  readonly yOffset: number;
}

const FAMILY_NAME = 1;
const buffer = new harfbuzz.Buffer();

const codePointsOf = (text: string): number[] =>
  Array.from(text, (sign) => sign.codePointAt(0) ?? 0);

/** HarfBuzz reads a font's tables where they lie, so opening one costs next to nothing. */
export class Font {
  readonly file: FontFile;
  /** Its place in a collection. */
  readonly index: number;
  readonly unitsPerEm: number;
  private readonly face: harfbuzz.Face;
  private readonly font: harfbuzz.Font;
  private readonly outlines = new Map<number, string>();

  constructor(file: FontFile, blob: harfbuzz.Blob, index: number) {
    this.file = file;
    this.index = index;
    this.face = new harfbuzz.Face(blob, index);
    this.font = new harfbuzz.Font(this.face);
    this.unitsPerEm = this.face.upem;
  }

  get familyName(): string {
    return this.face.getName(FAMILY_NAME, 'en');
  }

  /** PDFKit embeds these two kinds. A font of colored bitmaps has neither. */
  get hasOutlines(): boolean {
    return ['glyf', 'CFF '].some((table) => this.face.referenceTable(table));
  }

  /** Above the baseline, in ems. Null where the font does not say. */
  get capHeight(): number | null {
    const height = this.font.getMetricPosition(harfbuzz.MetricsTag.CAP_HEIGHT);
    return height ? height / this.unitsPerEm : null;
  }

  /** How far the middle of a line is above its baseline, in ems. */
  get middle(): number {
    const { ascender, descender } = this.font.hExtents();
    return (ascender + descender) / this.unitsPerEm / 2;
  }

  has(text: string): boolean {
    return codePointsOf(text).every((code) => this.font.nominalGlyph(code));
  }

  /** From left to right. Left to itself, the font would turn Arabic figures round too. */
  shape(text: string, backwards = false, features: readonly string[] = []): Glyph[] {
    const letters = codePointsOf(text);
    buffer.reset();
    buffer.addCodePoints(letters);
    buffer.setClusterLevel(harfbuzz.ClusterLevel.MONOTONE_CHARACTERS);
    buffer.setDirection(backwards ? harfbuzz.Direction.RTL : harfbuzz.Direction.LTR);
    buffer.guessSegmentProperties();
    const asked = features.map((tag) => new harfbuzz.Feature(tag));
    harfbuzz.shape(this.font, buffer, asked);
    const [infos, positions] = [buffer.getGlyphInfos(), buffer.getGlyphPositions()];
    const meanings = this.meaningsOf(infos, letters);
    return infos.map(({ codepoint: id }, index) => {
      const { xAdvance = 0, xOffset = 0, yOffset = 0 } = positions[index] ?? {};
      const advanceWidth = this.font.glyphHAdvance(id);
      return { id, codePoints: meanings[index] ?? [], advanceWidth, xAdvance, xOffset, yOffset };
    });
  }

  /** In ems. */
  widthOf(glyphs: readonly Glyph[]): number {
    return glyphs.reduce((sum, { xAdvance }) => sum + xAdvance, 0) / this.unitsPerEm;
  }

  /** SVG path data, upside down. */
  outlineOf({ id }: Glyph): string {
    return cached(this.outlines, id, () => this.font.glyphToPath(id));
  }

  /** The same, step by step. */
  stepsOf({ id }: Glyph): { type: string; values: number[] }[] {
    return this.font.glyphToJson(id);
  }

  extentsOf({ id }: Glyph): { left: number; right: number; top: number; bottom: number } {
    const { xBearing = 0, yBearing = 0, width = 0, height = 0 } = this.font.glyphExtents(id) ?? {};
    return { left: xBearing, right: xBearing + width, top: yBearing, bottom: yBearing + height };
  }

  /**
   * What each glyph says when a PDF is searched. Of a cluster's letters, each goes to its own
   * glyph if that is there, and the rest to the first that has none, such as a ligature.
   */
  private meaningsOf(infos: readonly harfbuzz.GlyphInfo[], letters: readonly number[]): number[][] {
    const meanings = infos.map((): number[] => []);
    const clusters = new Map<number, number[]>();
    infos.forEach(({ cluster }, index) => cached(clusters, cluster, () => []).push(index));
    const starts = [...clusters.keys()].sort((a, b) => a - b);
    starts.forEach((start, order) => {
      const members = clusters.get(start) ?? [];
      const free = (): number[] => members.filter((index) => meanings[index]?.length === 0);
      const rest = letters.slice(start, starts[order + 1]).filter((code) => {
        const glyph = members.length > 1 && this.font.nominalGlyph(code);
        const own = glyph ? free().find((index) => infos[index]?.codepoint === glyph) : undefined;
        return own === undefined || !meanings[own]?.push(code);
      });
      meanings[free()[0] ?? members[0] ?? 0]?.push(...rest);
    });
    return meanings;
  }
}

const opened = new WeakMap<FontFile, readonly [Font, ...Font[]]>();
/** Far more than any collection has, and a limit for a damaged one. */
const MOST_FONTS = 100;

/** The fonts in a file: one, or all those of a collection. */
export function fontsIn(file: FontFile): readonly [Font, ...Font[]] {
  return cached(opened, file, () => {
    const data = file.read();
    const collection = data.length > 12 && data.toString('latin1', 0, 4) === 'ttcf';
    const length = collection ? Math.min(data.readUInt32BE(8), MOST_FONTS) : 1;
    const blob = new harfbuzz.Blob(data);
    const [first, ...others] = Array.from(
      { length },
      (_, index) => new Font(file, blob, index),
    ).filter((font) => font.hasOutlines);
    if (first) return [first, ...others] as const;
    return refuse(
      file.name,
      'This font cannot be read. Use a .ttf, .otf or .ttc file with plain letters, not colored ones.',
    );
  });
}

/** Of a collection, the first font. */
export const fontAt = (file: FontFile): Font => fontsIn(file)[0];
