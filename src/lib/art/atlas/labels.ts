import type { Genre } from '../../edition/index.ts';
import type { Label } from '../drawing.ts';
import { around, boxAround, overlap, within, type Box } from '../geometry.ts';
import type { Palette } from '../looks.ts';
import { boxOf, inCapitals, shortened } from '../measure.ts';
import type { PlacedEntry } from './layout.ts';
import { MAP_STYLES } from './map-styles.ts';

export interface Pin extends PlacedEntry {
  readonly radius: number;
}

export const pinBox = ({ point, radius }: Pin): Box => boxAround(point, radius * 1.2);

interface LabelStyle {
  readonly genre: Genre;
  readonly palette: Palette;
  readonly bounds: Box;
  readonly size: number;
  /** No name is set smaller than this. */
  readonly least: number;
}

type Spot = Pick<Label, 'x' | 'y' | 'anchor'>;

/** As a mapmaker would try them: right, left, above, below, then the corners. */
function spotsBeside({ point: [x, y], radius }: Pin, size: number): Spot[] {
  const gap = radius * 1.2 + 2.5;
  const [level, above, below] = [y + size * 0.28, y - gap - size * 0.2, y + gap + size * 0.72];
  return [
    { x: x + gap, y: level, anchor: 'start' },
    { x: x - gap, y: level, anchor: 'end' },
    ...[above, below].map((at): Spot => ({ x, y: at, anchor: 'middle' })),
    ...[above + gap, below - gap, above, below].flatMap((at, i): Spot[] => [
      { x: x + (i < 2 ? gap : 0), y: at, anchor: 'start' },
      { x: x - (i < 2 ? gap : 0), y: at, anchor: 'end' },
    ]),
  ];
}

function spotsNear({ point }: Pin): Spot[] {
  return Array.from({ length: 80 }, (_, i) => {
    const [x, y] = around(point, 11 * Math.sqrt(i), i * 0.382);
    return { x, y, anchor: 'middle' };
  });
}

/** Names the pins in the order given. A name is left off rather than set over a pin or a name. */
export function labelPins(
  pins: readonly Pin[],
  { genre, palette, bounds, size, least }: LabelStyle,
): Map<Pin, Label> {
  const { places, regions } = MAP_STYLES[genre];
  const taken = pins.filter(({ region }) => !region).map(pinBox);
  const labels = new Map<Pin, Label>();
  for (const pin of pins) {
    const { region, place } = pin;
    const style = region
      ? { role: regions.role, italic: regions.italic ?? false, color: palette.accent }
      : { role: places.role, bold: place.isSeat, color: palette.ink };
    const name = region && regions.capitals ? inCapitals(place.name) : place.name;
    const scales = region ? regions.scales : [1, 0.86];
    for (const scale of scales) {
      const lettering = {
        size: Math.max(least, size * scale * places.scale),
        halo: palette.paper,
        ...style,
      };
      const text = shortened(genre, name, lettering, Math.max(least, size) * 17);
      const origin = boxOf(genre, { text, x: 0, y: 0, anchor: 'start', ...lettering });
      const boxAt = ({ x, y, anchor }: Spot): Box => {
        const left = x - origin.right * { start: 0, middle: 0.5, end: 1 }[anchor];
        return {
          left: left - 2,
          right: left + origin.right + 2,
          top: y + origin.top,
          bottom: y + origin.bottom,
        };
      };
      const reach = boxAround(pin.point, origin.right + 110, region ? 130 : 60);
      const near = taken.filter((box) => overlap(box, reach));
      const spot = (region ? spotsNear(pin) : spotsBeside(pin, lettering.size)).find((each) => {
        const box = boxAt(each);
        return within(box, bounds) && !near.some((other) => overlap(box, other));
      });
      if (!spot) continue;
      taken.push(boxAt(spot));
      labels.set(pin, { text, ...lettering, ...spot });
      break;
    }
  }
  return labels;
}
