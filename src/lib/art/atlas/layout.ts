import { cacheByOwner } from '../cache.ts';
import type { Edition } from '../../edition/index.ts';
import { randomFor } from '../random.ts';
import { clamp, distance } from '../geometry.ts';
import type { Point } from '../svg.ts';
import { geographyOf, type Geography, type MapPlace } from './geography.ts';
import { landscapeOf, type Landscape } from './landscape.ts';
import { MAP_STYLES } from './map-styles.ts';
import { nearestOf, type Cell } from './mesh.ts';
import { isRegion, MAP_WIDTH, positionsOf } from './positions.ts';
import { surveyedGround } from './surveyed.ts';

export interface PlacedEntry {
  readonly place: MapPlace;
  readonly point: Point;
  readonly region: boolean;
}

export interface Ground extends Cell, Landscape {
  /** The place whose holder holds this cell too. */
  readonly owner: MapPlace | null;
  /** Land that touches no water. */
  readonly inland: boolean;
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

/** Smooth waves, from about -1 to 1, which keep a shore or a border from being a circle. */
function rolling(name: string, wavelength: number): (point: Point) => number {
  const chance = randomFor('terrain', name);
  const waves = Array.from({ length: 9 }, (_, i) => {
    const [angle, length] = [chance() * 2 * Math.PI, wavelength * 0.85 ** i];
    return {
      dx: Math.cos(angle) / length,
      dy: Math.sin(angle) / length,
      phase: chance(),
      swell: 0.42 * 0.87 ** i,
    };
  });
  return ([x, y]) => {
    let sum = 0;
    for (const { dx, dy, phase, swell } of waves)
      sum += swell * Math.sin(2 * Math.PI * (x * dx + y * dy + phase));
    return sum;
  };
}

/** An inn that nobody ever holds makes no hole in the lands of its town. */
function ownerOf(place: MapPlace, places: readonly MapPlace[]): MapPlace {
  const parent = places.find(({ ref }) => ref === place.parent);
  return parent && !place.everHeld ? ownerOf(parent, places) : place;
}

/** What lies on a cell. */
export type Cover = Omit<Ground, keyof Cell | 'inland'>;

function groundOf(cells: readonly Cell[], coverOf: (cell: Cell) => Cover): Ground[] {
  const covers = cells.map(coverOf);
  const water = new Set(cells.filter((_, i) => !covers[i]?.land).map(({ center }) => center));
  return cells.map(({ center, corners, neighbors }, i) => {
    const { land, country, owner, luck } = covers[i] as Cover;
    const inland = land && !neighbors.some((neighbor) => water.has(neighbor));
    return { center, corners, neighbors, land, country, owner, luck, inland };
  });
}

/** Finer than invented ground, since a real coast is worth following. */
const SURVEY_STEP = 7;

function layOut({ places, genre, title, terrain: survey }: Geography, height: number): MapLayout {
  const positions = positionsOf(places, height);
  const sites = places.flatMap((place) => {
    const point = positions.get(place.ref);
    return point ? [{ place, point, region: isRegion(place) }] : [];
  });
  const pins = sites
    .filter(({ region }) => !region)
    .map(({ place, point }) => ({ point, owner: ownerOf(place, places) }));
  const spacing = Math.sqrt((MAP_WIDTH * height) / Math.max(6, pins.length));
  const { terrain } = MAP_STYLES[genre];
  const step = survey && terrain.natural ? SURVEY_STEP : terrain.step(spacing);
  if (survey) {
    const mesh = terrain.cells(height, step, title);
    const ground = groundOf(mesh, surveyedGround(survey, sites, { height, step }));
    return { height, step, sites, ground };
  }
  const pinAt = nearestOf(pins);
  const landscapeAt = landscapeOf(terrain.earthly ? sites : [], { height, spacing });
  const [swellAt, driftX, driftY] = [rolling(title, 210), rolling('x', 170), rolling('y', 170)];
  const chance = randomFor('ground');
  const ground = groundOf(terrain.cells(height, step, title), ({ center }) => {
    const drift = terrain.natural ? spacing * 0.06 : 0;
    const nearest = pinAt([center[0] + driftX(center) * drift, center[1] + driftY(center) * drift]);
    const away = nearest ? distance(center, nearest.point) : Infinity;
    const swell = swellAt(center);
    const { land, country } = landscapeAt(center, swell);
    const reach = clamp(spacing * 0.55, 40, 125) * (terrain.natural ? 1.2 + swell * 0.2 : 0.9);
    const owner = land && nearest && away < reach ? nearest.owner : null;
    return { land, country, owner, luck: chance() };
  });
  return { height, step, sites, ground };
}

const layouts = cacheByOwner<MapLayout>();

export function layoutOf(edition: Edition, height: number): MapLayout {
  const geography = geographyOf(edition);
  return layouts(geography, height, () => layOut(geography, height));
}
