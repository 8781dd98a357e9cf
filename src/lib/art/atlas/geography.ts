// All that a map reads of an edition. A past month's map takes nothing from later months but the
// places and the holders' colors, so that its newsletter is seldom drawn again.
import { extract } from '../../edition/index.ts';
import type { Edition, EntryRef, PlacePage } from '../../edition/index.ts';
import { cacheByOwner } from '../cache.ts';
import { clamp } from '../geometry.ts';
import { holdersOf, type Holder } from './holders.ts';

export interface MapPlace extends Pick<PlacePage, 'ref' | 'name' | 'kind' | 'at' | 'knownFrom'> {
  readonly parent: EntryRef | null;
  readonly hasParts: boolean;
  readonly isSeat: boolean;
  readonly everHeld: boolean;
  /** The ref or the cover of whoever had it first. */
  readonly firstHolder: string | null;
}

export interface Geography extends Pick<Edition, 'genre' | 'title' | 'terrain'> {
  readonly places: readonly MapPlace[];
}

export function mapPlaceOf(place: PlacePage): MapPlace {
  const { ref, name, kind, at, knownFrom, tenures } = place;
  const first = tenures[0]?.holder;
  return {
    ...{ ref, name, kind, at, knownFrom },
    parent: place.in?.ref ?? null,
    hasParts: place.contains.length > 0,
    isSeat: place.seatOf.length > 0,
    everHeld: tenures.some(({ holder }) => holder),
    firstHolder: first ? (first.ref ?? first.name) : null,
  };
}

const geographies = cacheByOwner<Geography>();

export const geographyOf = extract('geography', (edition) =>
  geographies(edition, null, () => {
    const { genre, title, terrain, places } = edition;
    return { genre, title, terrain, places: places.map(mapPlaceOf) };
  }),
);

export const hasPlaces = extract('places', ({ places }, least: number) => places.length >= least);

/** The nearest turn that is played. Null is today's. */
export const turnShown = extract('turn shown', ({ today }, turn: number | null) =>
  clamp(turn ?? Infinity, 0, today?.turn ?? 0),
);

type Holdings = Readonly<Partial<Record<EntryRef, Holder>>>;
const holdings = cacheByOwner<Holdings>();

/** The holder of each place that is known at the end of a turn. */
export const holdingsAt = extract('holdings', (edition, turn: number) =>
  holdings(edition, turn, () => {
    const [holderAt, today] = [holdersOf(edition), edition.today?.turn ?? 0];
    // The GM's edition also has places that are still to come.
    const known = edition.places.filter(({ knownFrom }) => Math.min(knownFrom, today) <= turn);
    return Object.fromEntries(known.map((place) => [place.ref, holderAt(place, turn)]));
  }),
);
