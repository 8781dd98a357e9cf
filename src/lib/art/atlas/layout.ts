import { Delaunay } from 'd3-delaunay';
import { cacheByOwner } from '../cache.ts';
import type { Edition, PlacePage } from '../../edition/index.ts';
import { randomFor } from '../random.ts';
import { clamp, distance } from '../geometry.ts';
import type { Point } from '../svg.ts';
import { MAP_STYLES } from './map-styles.ts';
import type { Cell } from './mesh.ts';
import { isRegion, MAP_WIDTH, positionsOf } from './positions.ts';
import { surveyedGround } from './surveyed.ts';

export interface PlacedEntry {
  readonly place: PlacePage;
  readonly point: Point;
  readonly region: boolean;
}

export interface Ground extends Cell {
  /** The place whose holder holds this cell too. */
  readonly owner: PlacePage | null;
  readonly land: boolean;
  /** Land that does not touch the sea. */
  readonly inland: boolean;
  /** From -1 in the lowlands to 1 in the hills. */
  readonly relief: number;
  /** From 0 up to 1, and the same on every map. */
  readonly luck: number;
}

/** Where everything lies. It is the same for every turn and every page. */
export interface MapLayout {
  readonly height: number;
  readonly step: number;
  readonly sites: readonly PlacedEntry[];
  readonly ground: readonly Ground[];
}

/** Smooth hills and hollows, from about -1 to 1. */
function rolling(name: string, wavelength: number): (point: Point) => number {
  const chance = randomFor('terrain', name);
  const waves = Array.from({ length: 9 }, (_, i) => {
    const [angle, length] = [chance() * 2 * Math.PI, wavelength * 0.78 ** i];
    return {
      dx: Math.cos(angle) / length,
      dy: Math.sin(angle) / length,
      phase: chance(),
      swell: 0.42 * 0.87 ** i,
    };
  });
  return ([x, y]) =>
    waves.reduce(
      (sum, { dx, dy, phase, swell }) =>
        sum + swell * Math.sin(2 * Math.PI * (x * dx + y * dy + phase)),
      0,
    );
}

const TERRAINS: readonly (readonly [kinds: RegExp, relief: number])[] = [
  [/mountain|hill|peak|mine|pass\b|highland/i, 1],
  [/forest|wood|grove|jungle/i, -1],
  [/marsh|fen|swamp|bog|plain|desert|coast|port|harbo/i, 0],
];

/** The country round a place, if its kind tells. */
function reliefOf({ kind }: PlacePage): number | undefined {
  return TERRAINS.find(([kinds]) => kinds.test(kind ?? ''))?.[1];
}

const WATERS = /\b(lake|mere|loch|lagoon|sea|ocean|bay|gulf)$/i;
const TOWNS = /\b(district|ward|quarter|borough|neighbou?rhood)$/i;

/** Whether a place, or the one that it lies in, is of one of these kinds. */
function isIn(kinds: RegExp, place: PlacePage, places: readonly PlacePage[]): boolean {
  const parent = places.find(({ ref }) => ref === place.in?.ref);
  return [place, parent].some((each) => kinds.test(each?.kind ?? ''));
}

/** An inn that nobody ever holds makes no hole in the lands of its town. */
function ownerOf(place: PlacePage, places: readonly PlacePage[]): PlacePage {
  const parent = places.find(({ ref }) => ref === place.in?.ref);
  return parent && place.tenures.every(({ holder }) => !holder) ? ownerOf(parent, places) : place;
}

function withShores(cells: readonly Omit<Ground, 'inland'>[]): Ground[] {
  const shore = new Set(cells.flatMap((cell) => (cell.land ? [] : cell.corners)));
  return cells.map((cell) => ({
    ...cell,
    inland: !cell.corners.some((corner) => shore.has(corner)),
  }));
}

/** Finer than invented ground, since a real coast is worth following. */
const SURVEY_STEP = 7;

function layOut({ places, genre, title, terrain: survey }: Edition, height: number): MapLayout {
  const positions = positionsOf(places, height);
  const sites = places.flatMap((place) => {
    const point = positions.get(place.ref);
    return point ? [{ place, point, region: isRegion(place) }] : [];
  });
  const pins = sites
    .filter(({ region }) => !region)
    .map(({ place, point }) => ({
      point,
      owner: ownerOf(place, places),
      relief: reliefOf(place),
      afloat: isIn(WATERS, place, places),
      urban: isIn(TOWNS, place, places),
    }));
  const spacing = Math.sqrt((MAP_WIDTH * height) / Math.max(6, pins.length));
  const { terrain } = MAP_STYLES[genre];
  const step = survey && terrain.natural ? SURVEY_STEP : terrain.step(spacing);
  if (survey) {
    const mesh = terrain.cells(height, step, title);
    const ground = withShores(surveyedGround(survey, mesh, sites, { height, step }));
    return { height, step, sites, ground };
  }
  const finder = Delaunay.from(pins.map(({ point }): [number, number] => [...point]));
  const [coast, hills, driftX, driftY] = [
    rolling(title, 330),
    rolling(`${title} hills`, 420),
    rolling('x', 170),
    rolling('y', 170),
  ];
  const chance = randomFor('ground');
  const cells = terrain.cells(height, step, title).map((cell): Omit<Ground, 'inland'> => {
    const [x, y] = cell.center;
    const drift = terrain.natural ? spacing * 0.06 : 0;
    const nearest =
      pins[finder.find(x + driftX(cell.center) * drift, y + driftY(cell.center) * drift)];
    const away = nearest ? distance(cell.center, nearest.point) : Infinity;
    const swell = coast(cell.center);
    // The land rises toward the middle and round each place, so that no town stands in the sea.
    const outward = Math.hypot((2 * x) / MAP_WIDTH - 1, (2 * y) / height - 1);
    const rise = Math.max(0.8 - outward, (clamp(spacing * 0.36, 50, 84) - away) / 230);
    // A place in a lake or a sea stands on an island.
    const flooded = nearest?.afloat && away > 30 + swell * 8;
    const atSea = terrain.water === 'around' && rise + swell * 0.17 <= 0;
    const land = terrain.water === 'none' || away < 24 || !(flooded || atSea);
    const reach = clamp(spacing * 0.55, 40, 125) * (terrain.natural ? 1 + swell * 0.2 : 0.9);
    return {
      ...cell,
      land,
      owner: land && nearest && away < reach ? nearest.owner : null,
      // Made-up hills and woods keep away from the GM's places, and out of a town's streets.
      relief:
        away < spacing * (nearest?.urban ? 0.6 : 0.26)
          ? (nearest?.relief ?? 0)
          : hills(cell.center),
      luck: chance(),
    };
  });
  return { height, step, sites, ground: withShores(cells) };
}

const layouts = cacheByOwner<MapLayout>();

export function layoutOf(edition: Edition, height: number): MapLayout {
  return layouts(edition, height, () => layOut(edition, height));
}
