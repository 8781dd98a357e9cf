import { entryPath, say, urlTo } from '../edition/index.ts';
import type { Attitude, Edition, EntryRef, FactionPage } from '../edition/index.ts';
import type { Drawing, Label } from './drawing.ts';
import { badgeOf, webOf } from './extracts.ts';
import { around, between, distance } from './geometry.ts';
import type { Palette } from './looks.ts';
import { inTwoLines, widthOf } from './measure.ts';
import { seatsFor } from './seating.ts';
import { element, line, path, placed, polygon, round, stroke, tooltip, type Point } from './svg.ts';

export interface GraphOptions {
  readonly palette: Palette;
  /** Where the caller has put each `emblem.image`. A faction without one gets its drawn emblem. */
  readonly images?: ReadonlyMap<EntryRef, string>;
  /** False leaves out links and tooltips, for paper. */
  readonly links?: boolean;
}

interface Bond {
  readonly from: number;
  readonly to: number;
  readonly attitude: Attitude;
  readonly mutual: boolean;
}

const NAME_ROOM = 150;
const KEY_HEIGHT = 44;

function bondsAmong(factions: readonly Pick<FactionPage, 'ref' | 'relations'>[]): Bond[] {
  return factions.flatMap(({ relations }, from) =>
    relations.flatMap(({ faction, attitude, returned }) => {
      const to = factions.findIndex(({ ref }) => ref === faction);
      const mutual = attitude === returned;
      return to < 0 || attitude === 'neutral' || (mutual && to < from)
        ? []
        : [{ from, to, attitude, mutual }];
    }),
  );
}

/** Down the right of an oval and up its left, in even rows, so that names have room beside it. */
function seatAt(seat: number, count: number): Point {
  const onRight = Math.ceil(count / 2);
  const rows = seat < onRight ? onRight : count - onRight;
  const down = ((seat < onRight ? seat : count - 1 - seat) + 0.5) / rows;
  const y = 2 * down - 1;
  return [(seat < onRight ? 1 : -1) * Math.sqrt(1 - y * y), y];
}

const towards = (from: Point, to: Point, length: number): Point =>
  between(from, to, length / distance(from, to));

/** Foes are dashed as well as red, so that they differ in gray. */
function bondSvg(
  [from, bend, to]: readonly [Point, Point, Point],
  { attitude, mutual }: Pick<Bond, 'attitude' | 'mutual'>,
  palette: Palette,
  weight: number,
  plain?: string,
): string {
  const hostile = attitude === 'hostile';
  const color = plain ?? (hostile ? palette.accent : palette.second);
  const length = 5 + weight * 3;
  const end = mutual ? to : towards(to, bend, length);
  const heading = Math.atan2(bend[0] - to[0], to[1] - bend[1]) / (2 * Math.PI);
  const head = polygon([
    to,
    around(to, length + 2, heading - 0.06),
    around(to, length + 2, heading + 0.06),
  ]);
  const curve = `${line([from])}Q${[...bend, ...end].map((value) => round(value, 1)).join(' ')}`;
  return (
    stroke(curve, color, mutual ? weight : weight * 0.6, {
      'stroke-dasharray': hostile ? '6 4' : undefined,
    }) + (mutual ? '' : path(head, { fill: color }))
  );
}

function key(
  edition: Edition,
  palette: Palette,
  [middle, y]: Point,
): Pick<Drawing, 'shapes' | 'labels'> {
  const lettering = { role: 'label', size: 14, color: palette.muted, anchor: 'start' } as const;
  const entries = [
    { text: say(edition, 'Friends'), attitude: 'friendly', mutual: true },
    { text: say(edition, 'Foes'), attitude: 'hostile', mutual: true },
    { text: say(edition, 'One-sided'), attitude: 'neutral', mutual: false },
  ] as const;
  const start = (count: number): number =>
    entries
      .slice(0, count)
      .reduce((sum, { text }) => sum + 76 + widthOf(edition.genre, text, lettering), 0);
  const xOf = (i: number): number => middle - (start(entries.length) - 30) / 2 + start(i);
  const samples = entries.map((entry, i) => {
    const at = (along: number): Point => [xOf(i) + along, y];
    return bondSvg(
      [at(0), at(10), at(38)],
      entry,
      palette,
      2.2,
      entry.mutual ? undefined : palette.muted,
    );
  });
  return {
    shapes: samples.join(''),
    labels: entries.map(({ text }, i) => ({ ...lettering, text, x: xOf(i) + 46, y: y + 4.5 })),
  };
}

/** The standing factions, with a key to the lines. Its size grows with them; scale it to fit. */
export function relationsGraph(
  edition: Edition,
  { palette, images, links = true }: GraphOptions,
): Drawing {
  const factions = webOf(edition);
  const count = factions.length;
  const bonds = bondsAmong(factions);
  const seats = seatsFor(
    count,
    bonds.map((bond) => ({ ...bond, weight: bond.attitude === 'friendly' ? 4 : 1 })),
  );
  const [emblemWidth, rowHeight, size] = count <= 12 ? [50, 100, 16] : [34, 49, 15];
  const halfHeight = (Math.max(1, Math.ceil(count / 2)) * rowHeight) / 2;
  const halfWidth = Math.min(330, Math.max(150, halfHeight * 0.85));
  const width = Math.round(2 * (halfWidth + emblemWidth / 2 + NAME_ROOM + 14));
  const center: Point = [width / 2, halfHeight + 4];
  const pointOf = (index: number): Point => {
    const [x, y] = seatAt(seats[index] ?? 0, count);
    return [center[0] + x * halfWidth, center[1] + y * halfHeight];
  };

  const weight = bonds.length > 120 ? 1 : bonds.length > 30 ? 1.6 : 2.2;
  const lines = bonds.map((bond) => {
    const [from, to] = [pointOf(bond.from), pointOf(bond.to)];
    // Lines bow inward, clear of the emblems between their ends. Opposed feelings take two ways.
    const middle = between(from, to);
    const inward = Math.min(distance(middle, center), 45 + distance(from, to) * 0.22);
    const bow = inward > 0 ? towards(middle, center, inward) : middle;
    const aside = bond.mutual ? 0 : 14 / distance(from, to);
    const bend: Point = [bow[0] + (to[1] - from[1]) * aside, bow[1] - (to[0] - from[0]) * aside];
    const ends = [
      towards(from, bend, emblemWidth * 0.7),
      bend,
      towards(to, bend, emblemWidth * 0.7),
    ] as const;
    const words =
      bond.attitude === 'hostile'
        ? '{name} is hostile to {other}'
        : '{name} is friendly to {other}';
    const tip = say(edition, words, {
      name: factions[bond.from]?.name ?? '',
      other: factions[bond.to]?.name ?? '',
    });
    return element('g', {}, (links ? tooltip(tip) : '') + bondSvg(ends, bond, palette, weight));
  });

  const nodes = factions.map((faction, index) => {
    const [x, y] = pointOf(index);
    const emblem = badgeOf(edition, faction.ref).drawing;
    const image = images?.get(faction.ref);
    const scale = emblemWidth / emblem.width;
    const picture = image
      ? element('image', { href: image, width: emblem.width, height: emblem.height })
      : emblem.shapes;
    const shape = placed([x - emblemWidth / 2, y - (emblem.height * scale) / 2], scale, picture);
    const href = urlTo(edition, entryPath(edition, faction.ref));
    const side = Math.sign(x - center[0]);
    const lettering = {
      role: 'text',
      bold: true,
      size,
      color: palette.ink,
      halo: palette.paper,
    } as const;
    const isCut = inTwoLines(edition.genre, faction.name, lettering, NAME_ROOM).some((text) =>
      text.endsWith('…'),
    );
    const fitted = { ...lettering, size: isCut ? size * 0.88 : size };
    const labels = inTwoLines(edition.genre, faction.name, fitted, NAME_ROOM).map(
      (text, row, all): Label => ({
        ...fitted,
        text,
        x: x + side * (emblemWidth / 2 + 8),
        y: y + size * (0.3 + 1.12 * (row - (all.length - 1) / 2)),
        anchor: side > 0 ? 'start' : 'end',
        ...(links && { href }),
      }),
    );
    return {
      labels,
      shape: links
        ? element('a', { href, 'aria-label': faction.name }, tooltip(faction.name) + shape)
        : shape,
    };
  });

  const height = 2 * center[1] + KEY_HEIGHT;
  const legend = key(edition, palette, [center[0], height - 16]);
  return {
    width,
    height,
    shapes: [...lines, ...nodes.map(({ shape }) => shape), legend.shapes].join(''),
    labels: [...nodes.flatMap(({ labels }) => labels), ...legend.labels],
    title: say(edition, 'Friends and Foes'),
  };
}
