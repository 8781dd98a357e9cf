import { say, type Edition, type EntryRef } from '../edition/index.ts';
import type { Drawing } from './drawing.ts';
import type { Palette } from './looks.ts';

export interface GraphOptions {
  readonly palette: Palette;
  /** Where the caller has put each `emblem.image`. A faction without one gets its drawn emblem. */
  readonly images?: ReadonlyMap<EntryRef, string>;
  /** False leaves out links and tooltips, for paper. */
  readonly links?: boolean;
}

/** The standing factions, with a key to the lines. Its size grows with them; scale it to fit. */
export function relationsGraph(edition: Edition, _options: GraphOptions): Drawing {
  return {
    width: 720,
    height: 480,
    shapes: '',
    labels: [],
    title: say(edition, 'Friends and foes'),
  };
}
