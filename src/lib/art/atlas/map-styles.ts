import type { Genre } from '../../edition/index.ts';
import { clamp } from '../geometry.ts';
import type { Palette, Role } from '../looks.ts';
import type { Point } from '../svg.ts';
import { cityBlocks } from './city-blocks.ts';
import {
  bracketedBorder,
  compassRose,
  graduatedBorder,
  mourningBorder,
  reticle,
  ruledBorder,
  type MapBorder,
} from './furniture.ts';
import { meshOf, type Cell } from './mesh.ts';
import { seaAndLand, starField, streetPlan, type MapFrame, type Sketches } from './scenery.ts';

/** What the ground is made of. */
export interface Terrain {
  /** How far apart the cells are, given how far apart the places are. */
  readonly step: (spacing: number) => number;
  readonly cells: (height: number, step: number, title: string) => Cell[];
  /** Borders wander, and are drawn as curves. */
  readonly natural: boolean;
  /** It has water, hills and woods where the places' kinds tell of them. */
  readonly earthly: boolean;
}

/** What makes one genre's map its own. */
export interface MapStyle {
  readonly terrain: Terrain;
  /** The ground, with the holders' territories on it. */
  readonly backdrop: (view: MapFrame, territories: string) => string;
  readonly territory: {
    readonly opacity: number;
    readonly outline: number;
    readonly dash?: string;
  };
  readonly sketches?: Sketches;
  readonly compass?: (palette: Palette, center: Point) => string;
  readonly border: MapBorder;
  readonly places: { readonly role: Role; readonly scale: number };
  /** `scales` are tried in turn, until the name has room. */
  readonly regions: {
    readonly role: Role;
    readonly italic?: true;
    readonly capitals?: true;
    readonly scales: readonly number[];
  };
}

/** Dashes and dots, so that no border is taken for a shore. */
const BOUNDARY = '9 3 2 3';

const COUNTRY: Terrain = {
  step: () => 12,
  cells: (height, step) => meshOf(height, step, 0.75),
  natural: true,
  earthly: true,
};

export const MAP_STYLES: Readonly<Record<Genre, MapStyle>> = {
  fantasy: {
    terrain: COUNTRY,
    backdrop: (view, territories) => seaAndLand(view, territories, 'washed'),
    territory: { opacity: 0.22, outline: 1.8, dash: BOUNDARY },
    sketches: {
      hills: 'm-9 -2q9-11 18 0m-6-3l1 3m2-2l1 2',
      mountains: 'm-11 0q6-5 10-13q5 9 12 13m-12-13q-1 6 2 11m1-7l2 6m1-3l1 3',
      forest: 'v-4c-6 1-6-5-3-6c0-5 6-5 6 0c3 1 3 7-3 6',
      marsh: 'm-5 0h10m-5-2v-4m-2 4l-2-3m6 3l2-3',
    },
    compass: compassRose,
    border: graduatedBorder,
    places: { role: 'text', scale: 1 },
    regions: { role: 'smallCaps', scales: [1.35, 1.1] },
  },
  space: {
    terrain: {
      step: (spacing) => clamp(Math.round(spacing / 4), 14, 30),
      cells: (height, step) => meshOf(height, step, 0),
      natural: false,
      earthly: false,
    },
    backdrop: starField,
    territory: { opacity: 0.24, outline: 1.4 },
    compass: reticle,
    border: bracketedBorder,
    places: { role: 'text', scale: 0.9 },
    regions: { role: 'display', capitals: true, scales: [1.1, 0.9] },
  },
  gothic: {
    terrain: COUNTRY,
    backdrop: (view, territories) => seaAndLand(view, territories, 'engraved'),
    territory: { opacity: 0.2, outline: 1.8, dash: BOUNDARY },
    sketches: {
      hills: 'm-10 -2l5-5 4-1 5 2 5 4m-8-4l2 4m2-2l1 2',
      mountains: 'm-11 0l6-9 2 2 4-9 4 8 2-1 5 9m-11-16l-1 7 2 3-1 5m3-7l2 6m1-4l2 4',
      forest: 'v-13m-2 4l2-4 2 4m-5 3l3-4 3 4m-7 3l4-4 4 4',
      marsh: 'm-6 0h12m-9 2h7m-4-4v-4m-3 4v-2m6 2v-3',
    },
    compass: compassRose,
    border: mourningBorder,
    places: { role: 'text', scale: 1 },
    regions: { role: 'display', italic: true, scales: [1.35, 1.1] },
  },
  modern: {
    terrain: {
      step: (spacing) => clamp(Math.round(spacing / 3), 20, 34),
      cells: cityBlocks,
      natural: false,
      earthly: true,
    },
    backdrop: streetPlan,
    territory: { opacity: 0.3, outline: 0 },
    border: ruledBorder,
    places: { role: 'label', scale: 0.88 },
    regions: { role: 'display', capitals: true, scales: [1.1, 0.9] },
  },
};
