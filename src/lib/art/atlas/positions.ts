import { compareText, type EntryRef } from '../../edition/index.ts';
import { randomFor } from '../random.ts';
import { around, centerOf, clamp, distance } from '../geometry.ts';
import type { Point } from '../svg.ts';
import type { MapPlace } from './geography.ts';
import { watersOf } from './landforms.ts';

export const MAP_WIDTH = 960;
const MARGIN = 70;
const TRIES = 24;

/** A place with whatever lies in it, or the places of one region that began in the same hands. */
interface Cluster {
  readonly key: string;
  readonly place: MapPlace | null;
  readonly members: readonly Cluster[];
  readonly size: number;
  readonly knownFrom: number;
  /** Where the GM has put it, or what lies in it. */
  readonly fixed: readonly Point[];
}

const SETTLEMENT =
  /city|town|village|port|castle|keep|fort|abbey|manor|house|station|ship|planet|moon/i;

const isSettlement = ({ kind }: Pick<MapPlace, 'kind'>): boolean => SETTLEMENT.test(kind ?? '');

const isOpenWater = (place: MapPlace | null): boolean =>
  (watersOf(place?.kind ?? null) ?? 'lake') !== 'lake';

/** A region is lettered across the map. One that can be held, or is really a town, has a pin. */
export function isRegion({ hasParts, kind, everHeld }: MapPlace): boolean {
  const wide = hasParts ? !isSettlement({ kind }) : kind === 'region';
  return wide && !everHeld;
}

/** Older places go first, so that a newly found one fits in among them. */
const inOrder = (clusters: readonly Cluster[]): Cluster[] =>
  clusters.toSorted(
    (a, b) =>
      b.fixed.length - a.fixed.length || a.knownFrom - b.knownFrom || compareText(a.key, b.key),
  );

function clustersOf(places: readonly MapPlace[], pinned: (place: MapPlace) => Point[]): Cluster[] {
  const cluster = (key: string, place: MapPlace | null, members: readonly Cluster[]): Cluster => ({
    key,
    place,
    members: inOrder(members),
    size: members.reduce((sum, { size }) => sum + size, place ? 1 : 0),
    knownFrom: place?.knownFrom ?? Math.min(...members.map(({ knownFrom }) => knownFrom)),
    fixed: place?.at ? pinned(place) : members.flatMap(({ fixed }) => fixed),
  });
  const inside = (parent: EntryRef | null): Cluster[] => {
    const byHolder = new Map<string, Cluster[]>();
    for (const place of places.filter((each) => each.parent === parent)) {
      const key = place.firstHolder ? `${parent}/${place.firstHolder}` : place.ref;
      byHolder.set(key, [
        ...(byHolder.get(key) ?? []),
        cluster(place.ref, place, inside(place.ref)),
      ]);
    }
    return [...byHolder].flatMap(([key, held]) =>
      held.length > 1 ? [cluster(key, null, held)] : held,
    );
  };
  return inOrder(inside(null));
}

/** A point for each place: its `at`, or else one that depends on ids alone, near what it lies in. */
export function positionsOf(places: readonly MapPlace[], height: number): Map<EntryRef, Point> {
  const pinned = ({ at }: MapPlace): Point[] =>
    at
      ? [
          [
            clamp((at[0] * MAP_WIDTH) / 100, 8, MAP_WIDTH - 8),
            clamp((at[1] * height) / 100, 8, height - 8),
          ],
        ]
      : [];
  const positions = new Map(
    places.flatMap((place) => pinned(place).map((point) => [place.ref, point] as const)),
  );
  const pins = places.filter((place) => !isRegion(place)).flatMap(pinned);
  const [wide, high] = [MAP_WIDTH - 2 * MARGIN, height - 2 * MARGIN];
  // The count is rounded, so that one more place seldom moves the rest.
  const roughCount = 2 ** (Math.round(2 * Math.log2(places.length + 2)) / 2);
  const reachOf = (size: number): number => Math.sqrt((wide * high * size) / roughCount / Math.PI);
  const inset = ([x, y]: Point): number =>
    Math.min(x - MARGIN, MAP_WIDTH - MARGIN - x, y - MARGIN, height - MARGIN - y);
  const groups: { center: Point; reach: number; key: string }[] = [];

  function roomiest(
    { key, size, place }: Cluster,
    home: { center: Point; reach: number } | null,
    lineage: readonly string[],
  ): Point {
    const chance = randomFor('position', key);
    const strangers = groups.filter((group) => !lineage.includes(group.key));
    const candidates = Array.from({ length: TRIES }, (): Point => {
      // A sea in the middle would make islands of the towns beyond it.
      if (!home && isOpenWater(place))
        return [MARGIN + Math.round(chance()) * wide, MARGIN + chance() * high];
      if (!home) return [MARGIN + chance() * wide, MARGIN + chance() * high];
      const spare = home.reach - (size > 1 ? reachOf(size) * 0.6 : 0);
      return around(home.center, spare * Math.sqrt(chance()), chance());
    });
    const room = (point: Point): number => {
      const inland = size > 1 ? inset(point) : inset(point) * 2 + 30;
      let least = isOpenWater(place) ? MAP_WIDTH : inland;
      for (const pin of pins) least = Math.min(least, distance(point, pin));
      for (const { center, reach } of strangers) {
        const outside = distance(point, center) - reach * 0.8;
        least = Math.min(least, size > 1 ? outside : Math.max(outside + reachOf(1), least * 0.6));
      }
      return least;
    };
    const rooms = candidates.map(room);
    const [x, y] = candidates[rooms.indexOf(Math.max(...rooms))] ?? [0, 0];
    return [clamp(x, 30, MAP_WIDTH - 30), clamp(y, 30, height - 30)];
  }

  function settle(
    clusters: readonly Cluster[],
    home: { center: Point; reach: number } | null,
    lineage: readonly string[],
  ): void {
    const sited = [
      ...clusters.filter(({ size }) => size > 1),
      ...clusters.filter(({ size }) => size === 1),
    ].map((cluster) => {
      const { key, place, size, fixed } = cluster;
      const center = fixed.length > 0 ? centerOf(fixed) : roomiest(cluster, home, lineage);
      const town = place && !isRegion(place);
      const reach =
        place && isSettlement(place)
          ? Math.min(reachOf(size), 26 * Math.sqrt(size))
          : reachOf(size) * 1.08;
      if (place && !place.at) positions.set(place.ref, center);
      // A held region whose only place has an `at` would land on top of it.
      if (town && !place.at && fixed.length > 0)
        positions.set(place.ref, roomiest({ ...cluster, size: 1 }, { center, reach }, lineage));
      if (town && !place.at) pins.push(positions.get(place.ref) ?? center);
      if (size > 1) groups.push({ center, reach, key });
      return { cluster, center, reach };
    });
    for (const { cluster, ...site } of sited)
      settle(cluster.members, site, [...lineage, cluster.key]);
  }

  settle(clustersOf(places, pinned), null, []);
  return positions;
}
