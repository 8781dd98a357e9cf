import { cacheByOwner } from '../cache.ts';
import { pageOf, say } from '../../edition/index.ts';
import type { Edition, EntryRef, FactionPage, Named, PlacePage } from '../../edition/index.ts';
import { difference, vivid } from '../colors.ts';
import { colorOf } from '../emblem.ts';
import { around, corners } from '../geometry.ts';
import type { Palette } from '../looks.ts';
import { circle, path, polygon, type Point } from '../svg.ts';

export interface Holder {
  readonly ref: EntryRef | null;
  readonly name: string;
  /** Null for nobody. */
  readonly color: string | null;
  /** Which pin it has, so that holders differ without their colors. */
  readonly pin: number;
}

type HolderAt = (place: PlacePage, turn: number) => Holder;

/** Middle tones, which show on a light page and on a dark one. */
const WASHES = [
  '#3a72b8',
  '#c0402f',
  '#4c9440',
  '#d6a21e',
  '#8456a8',
  '#1f9a9a',
  '#db7a28',
  '#c4508a',
  '#9bab32',
  '#94602f',
  '#5cb0dc',
  '#5a5cb8',
  '#2aa673',
  '#9c2f52',
  '#bb8ad0',
  '#e58f80',
  '#2d6a7e',
  '#a4449f',
  '#72761f',
  '#86c47e',
  '#8f9fe0',
  '#d9cc48',
];

const SHAPES: readonly ((center: Point, radius: number) => string)[] = [
  circle,
  (center, radius) => polygon(corners(center, 4, [radius * 1.25], 1 / 8)),
  (center, radius) => polygon(corners(center, 3, [radius * 1.4])),
  (center, radius) => polygon(corners(center, 4, [radius * 1.3])),
  (center, radius) => polygon(corners(center, 10, [radius * 1.5, radius * 0.75])),
  (center, radius) => polygon(corners(center, 3, [radius * 1.4], 1 / 2)),
  (center, radius) => polygon(corners(center, 8, [radius * 1.5, radius * 0.7], 1 / 8)),
  (center, radius) => polygon(corners(center, 5, [radius * 1.18])),
];

/** Factions in order of name, then covers and the party, then nobody. */
export const inKeyOrder = (holders: Iterable<Holder>): Holder[] =>
  [...holders].sort((a, b) => Number(!a.color) - Number(!b.color) || a.pin - b.pin);

export function pinSvg(
  { color, pin }: Holder,
  center: Point,
  radius: number,
  palette: Palette,
): string {
  const edge = { stroke: palette.ink, 'stroke-width': radius * 0.2 };
  if (!color) return path(circle(center, radius * 0.7), { fill: palette.paper, ...edge });
  const shape = SHAPES[pin % SHAPES.length] ?? circle;
  const body = path(shape(center, radius), { fill: color, ...edge });
  // Once the shapes run out they come round again, each time with another mark inside.
  const lap = Math.floor(pin / SHAPES.length);
  if (lap === 0) return body;
  const bar = (turns: number): string =>
    polygon([-0.06, 0.06, 0.44, 0.56].map((at) => around(center, radius * 0.62, at + turns)));
  const marks = [circle(center, radius * 0.36), bar(0.25), bar(0)];
  const mark = marks[Math.floor((lap - 1) / 2) % marks.length] ?? '';
  return body + path(mark, { fill: lap % 2 ? palette.paper : palette.ink });
}

/** The wash that is most like `wanted`, of those that differ from every color in use. */
function washFor(wanted: string, taken: readonly string[], enough: number): string {
  const ideal = vivid(wanted);
  const [best] = WASHES.map((wash) => ({
    wash,
    room: Math.min(enough, ...taken.map((color) => difference(wash, color))),
    uses: taken.filter((color) => color === wash).length,
    unlikeness: difference(wash, ideal),
  })).sort((a, b) => b.room - a.room || a.uses - b.uses || a.unlikeness - b.unlikeness);
  return best?.wash ?? wanted;
}

function gather(edition: Edition): HolderAt {
  const keyOf = ({ ref, name }: Named): string => ref ?? `/${name}`;
  const named = edition.places.flatMap(({ tenures }) =>
    tenures.flatMap(({ holder }) => holder ?? []),
  );
  const rank = ({ ref }: Named): number =>
    ref ? edition.factions.indexOf(pageOf(edition, ref)) : edition.factions.length;
  const distinct = [...new Map(named.map((holder) => [keyOf(holder), holder])).values()].sort(
    (a, b) => rank(a) - rank(b),
  );
  const pages = distinct.map(({ ref }) => (ref ? pageOf<FactionPage>(edition, ref) : null));
  const taken = pages.flatMap((page) => page?.color ?? []);
  // The fewer the holders, the further apart their colors can be.
  const enough = 0.85 / Math.sqrt(Math.max(3, distinct.length));
  const byKey = new Map(
    distinct.map((holder, pin): [string, Holder] => {
      const page = pages[pin];
      const color =
        page?.color ?? washFor(page ? colorOf(edition, page) : '#d6a21e', taken, enough);
      taken.push(color);
      return [keyOf(holder), { ref: holder.ref, name: holder.name, color, pin }];
    }),
  );
  const nobody = { ref: null, name: say(edition, 'Unclaimed'), color: null, pin: 0 };
  return ({ tenures }, turn) => {
    const holder = tenures.findLast(({ since }) => (since?.turn ?? 0) <= turn)?.holder;
    return (holder && byKey.get(keyOf(holder))) ?? nobody;
  };
}

const gathered = cacheByOwner<HolderAt>();

/** Who holds a place at the end of a turn. Each keeps one color and one pin through all the months. */
export function holdersOf(edition: Edition): HolderAt {
  return gathered(edition, null, () => gather(edition));
}
