import type { Edition } from '../../edition/index.ts';
import { distance } from '../geometry.ts';
import { randomFor } from '../random.ts';
import type { Point } from '../svg.ts';
import type { Cover, PlacedEntry } from './layout.ts';
import { nearestOf, type Cell } from './mesh.ts';
import { MAP_WIDTH } from './positions.ts';

const COUNTRY = { water: null, plain: null, hills: 'mountains', forest: 'forest' } as const;
/** How far the holder of a town outside every border rules. */
const FREE_REACH = 30;
const NO_REALM = 0;

/**
 * The ground as a survey gives it. Within each of its borders, land goes with the nearest place
 * that has ever been held, so the borders start as surveyed and move as places change hands.
 */
export function surveyedGround(
  survey: NonNullable<Edition['terrain']>,
  sites: readonly PlacedEntry[],
  { height, step }: { height: number; step: number },
): (cell: Cell) => Cover {
  const spots = survey.points.map(([x, y, ground, realm]) => ({
    point: [(x * MAP_WIDTH) / 100, (y * height) / 100] as Point,
    ground,
    realm,
  }));
  const [spotAt, landAt] = [
    nearestOf(spots),
    nearestOf(spots.filter(({ ground }) => ground !== 'water')),
  ];
  const towns = sites
    .filter(({ place, region }) => place.at && !region)
    .map((site) => ({ ...site, realm: landAt(site.point)?.realm }));
  const held = towns.filter(({ place }) => place.everHeld);
  const townAt = nearestOf(towns);
  const rulers = new Map(
    [...new Set(held.map(({ realm }) => realm))].map((realm) => [
      realm,
      nearestOf((realm === NO_REALM ? towns : held).filter((town) => town.realm === realm)),
    ]),
  );
  const chance = randomFor('ground');
  return ({ center }) => {
    const town = townAt(center);
    // A port lies on the very shore, which must not be rounded away from under it.
    const isQuay = town !== undefined && distance(town.point, center) < step * 0.6;
    const spot = isQuay ? landAt(center) : spotAt(center);
    const land = spot !== undefined && spot.ground !== 'water';
    const ruler = land ? rulers.get(spot.realm)?.(center) : undefined;
    const reaches =
      ruler && (ruler.realm !== NO_REALM || distance(ruler.point, center) < FREE_REACH);
    return {
      land,
      owner: reaches ? ruler.place : null,
      country: COUNTRY[spot?.ground ?? 'water'],
      luck: chance(),
    };
  };
}
