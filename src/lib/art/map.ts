import { say, type Edition, type EntryRef } from '../edition/index.ts';
import type { Drawing } from './drawing.ts';
import type { Palette } from './looks.ts';
import { circle, path } from './svg.ts';

export interface MapOptions {
  readonly palette: Palette;
  /** Show the end of this turn; 0 is the start. The default is today. */
  readonly turn?: number | undefined;
  /** The GM's own map. `aspect` is width over height. Without `href`, the caller draws it beneath. */
  readonly image?: { readonly href?: string; readonly aspect: number } | undefined;
  /**
   * Draw every turn. What shows only in some has `data-from` and `data-until` (both inclusive),
   * and a slider need only set its `display` attribute to `inline` or `none`.
   */
  readonly slider?: boolean;
  /** Ring this place, for its own page. */
  readonly focus?: EntryRef | undefined;
  /** False leaves out links and tooltips, for paper. */
  readonly links?: boolean;
}

export interface LegendRow {
  /** Null for the party, a cover, and nobody. */
  readonly ref: EntryRef | null;
  readonly name: string;
  readonly color: string;
  /** Its pin, 20 by 20. */
  readonly mark: Drawing;
  /** The turns in which it holds something. */
  readonly turns: readonly number[];
}

/** A drawing 960 wide; scale it to fit. */
export interface WorldMap extends Drawing {
  readonly legend: readonly LegendRow[];
  /** The slider's stops, from turn 0 to today. */
  readonly turns: readonly { readonly turn: number; readonly name: string }[];
}

export function mapOf(edition: Edition, { palette }: MapOptions): WorldMap {
  const pins = edition.places.map(({ at }) => (at ? circle([at[0] * 9.6, at[1] * 6.4], 6) : ''));
  const title = say(edition, 'Map of {title}', { title: edition.title });
  const shapes = path(pins.join(''), { fill: palette.ink });
  return { width: 960, height: 640, shapes, labels: [], title, legend: [], turns: [] };
}
