import type { EntryRef } from '../../edition/index.ts';
import { around, between, clamp, distance } from '../geometry.ts';
import type { Point } from '../svg.ts';
import { countryOf, isIsland, isOnShore, needsNoLand, watersOf } from './landforms.ts';
import type { Country, Waters } from './landforms.ts';
import type { PlacedEntry } from './layout.ts';
import { nearestOf } from './mesh.ts';
import { MAP_WIDTH } from './positions.ts';

/** What the ground is like at one point. */
export interface Landscape {
  readonly land: boolean;
  readonly country: Country | null;
}

/** One of the discs that a lake or a forest is made of. */
interface Spot {
  readonly point: Point;
  readonly radius: number;
}

/** The dry ground round a place that has water all about it. */
const ISLET = 26;
/** And the least between a place on the mainland and the water. */
const QUAY = 18;
/** How much wider open water gets with each step toward the map's edge. */
const SPREAD: Readonly<Record<Waters, number>> = { lake: 0, bay: 0.35, sea: 1.6 };
const STRIDE = 20;

/** Points along a line, which stops `short` of its end. */
function trail(from: Point, to: Point, short = 0): Point[] {
  const length = distance(from, to);
  if (length <= short) return [from];
  const steps = Math.ceil(length / STRIDE);
  return Array.from({ length: steps + 1 }, (_, i) =>
    between(from, to, ((1 - short / length) * i) / steps),
  );
}

/** A sea goes on past the nearest edge of the map. */
function outToEdge(from: Point, height: number, spread: number): Point[] {
  const [x, y] = from;
  const gaps = [y, MAP_WIDTH - x, height - y, x];
  const gap = Math.min(...gaps);
  const bearing = gaps.indexOf(gap) / 4;
  return trail(from, around(from, gap + STRIDE, bearing)).flatMap((point) => {
    const half = (distance(from, point) + STRIDE) * spread;
    return trail(around(point, half, bearing - 0.25), around(point, half, bearing + 0.25));
  });
}

/** The water, hills and woods that the places' kinds tell of. All else is plain land. */
export function landscapeOf(
  sites: readonly PlacedEntry[],
  { height, spacing }: { readonly height: number; readonly spacing: number },
): (point: Point, swell: number) => Landscape {
  const inside = new Map<EntryRef | null, PlacedEntry[]>();
  for (const site of sites) {
    const parent = site.place.parent;
    if (!inside.get(parent)?.push(site)) inside.set(parent, [site]);
  }
  const within = ({ place }: PlacedEntry): PlacedEntry[] =>
    (inside.get(place.ref) ?? []).flatMap((site) => [site, ...within(site)]);
  /** From a place out to all that lies in it. A water of some `breadth` ends at its ports. */
  const extent = (site: PlacedEntry, breadth = 0): Point[] => [
    site.point,
    ...within(site).flatMap(({ point, place }) =>
      trail(site.point, point, isOnShore(place.kind) ? breadth : 0),
    ),
  ];
  const spots = (points: readonly Point[], radius: number): Spot[] =>
    points.map((point) => ({ point, radius }));

  const waters = sites.filter(({ place }) => watersOf(place.kind));
  const afloat = new Set(waters.flatMap(within));
  const islands = sites.filter(({ place }) => isIsland(place.kind));
  const insular = new Set(islands.flatMap((site) => [site, ...within(site)]));
  const breadth = clamp(spacing * 0.5, 40, 100);
  const waterAt = nearestOf([
    ...waters.flatMap((site) => {
      const spread = SPREAD[watersOf(site.place.kind) ?? 'lake'];
      const body = extent(site, breadth);
      return spots([...body, ...(spread ? outToEdge(site.point, height, spread) : [])], breadth);
    }),
    // An island has water round it, whether or not the GM has named that water.
    ...islands.flatMap((site) => (afloat.has(site) ? [] : spots(extent(site), ISLET * 3))),
  ]);
  const standing = sites.filter(({ place, region }) => !region && !needsNoLand(place.kind));
  const isOffshore = (site: PlacedEntry): boolean =>
    insular.has(site) || (afloat.has(site) && !isOnShore(site.place.kind));
  const islandAt = nearestOf([
    ...islands.flatMap((site) => spots(extent(site), site.region ? ISLET * 1.5 : ISLET)),
    ...spots(
      standing.filter(isOffshore).map(({ point }) => point),
      ISLET,
    ),
  ]);
  const mainlandAt = nearestOf(standing.filter((site) => !isOffshore(site)));
  const countryAt = nearestOf(
    sites.flatMap((site) => {
      const country = countryOf(site.place.kind);
      const radius = clamp(spacing * 0.72, 40, 130) * (country === 'mountains' ? 1.25 : 1);
      return country ? extent(site).map((point) => ({ point, radius, country })) : [];
    }),
  );

  return (point, swell) => {
    const away = (spot: { readonly point: Point } | undefined): number =>
      spot ? distance(point, spot.point) : Infinity;
    const covers = (spot: Spot | undefined): boolean =>
      away(spot) < (spot?.radius ?? 0) * (1 + clamp(swell, -1, 1) * 0.2);
    const [water, wild] = [waterAt(point), countryAt(point)];
    // The shore draws back from a town, the more so the further the water has come.
    const flooded = covers(water) && away(mainlandAt(point)) > Math.max(QUAY, away(water) * 0.4);
    return {
      land: !flooded || covers(islandAt(point)),
      country: wild && covers(wild) ? wild.country : null,
    };
  };
}
