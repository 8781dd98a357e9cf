import { say, type Edition, type FactionPage, type Genre } from '../edition/index.ts';
import { cachedByArguments } from './cache.ts';
import { contrast } from './colors.ts';
import type { Drawing } from './drawing.ts';
import { clip } from './geometry.ts';
import { blazonOf, type Bearer } from './heraldry/blazon.ts';
import { chargeSvg } from './heraldry/charges.ts';
import { FIELDS } from './heraldry/fields.ts';
import { monogramSvg } from './heraldry/monogram.ts';
import { boss, scaled, STYLES } from './heraldry/styles.ts';
import { path, placed, polygon } from './svg.ts';

/** `#rrggbb` */
export function colorOf(edition: Edition, faction: FactionPage): string {
  return blazonOf(edition.genre, faction).color;
}

function shapesOf(genre: Genre, faction: Bearer): string {
  const { ink, metals, trim, logoFields } = STYLES[genre];
  const { frame, field, edge, charge, monogram, spots, color, second, reversed } = blazonOf(
    genre,
    faction,
  );
  const [ground, figure] = reversed ? [second, color] : [color, second];
  const inner = scaled(frame.outline, frame.inner / frame.scale);
  const figures =
    field === 'border'
      ? [polygon(inner) + polygon(scaled(inner, 0.78).reverse())]
      : FIELDS[field].figure(edge).map((shape) => polygon(clip(shape, inner)));
  const charges = spots.map(([x, y, size, on]) => {
    const [fore, back] = on === 'figure' ? [ground, figure] : [figure, ground];
    const mark = monogram ? monogramSvg(genre, monogram, fore) : chargeSvg(charge, fore, back);
    const sign = placed([x, y], size / 100, mark);
    return on === 'boss' ? boss(size * 0.68, back, fore) + sign : sign;
  });
  const arms = [
    path(polygon(inner), { fill: ground }),
    ...figures.map((d) => path(d, { fill: figure })),
    ...charges,
  ];
  // The pale keyline is lost on paper, and parts the rim from a dark page.
  const rim = path(polygon(frame.rim ?? frame.outline), {
    // A pale rim would be lost on the page.
    fill: logoFields && contrast(color, metals[0]) >= 2 ? color : ink,
    stroke: metals[0],
    'stroke-width': 1.5,
    'stroke-linejoin': 'round',
  });
  return placed(
    frame.center,
    1,
    rim + trim(frame.outline, metals[0]) + placed([0, 0], frame.scale, arms.join('')),
  );
}

/** The desk draws every emblem at each save. */
const shapesByKey = cachedByArguments((genre: Genre, bearer: string) =>
  shapesOf(genre, JSON.parse(bearer)),
);

/** 100 wide and from 100 to 120 high, by genre. The caller shows `emblem.image` if there is one. */
export function emblemOf(edition: Edition, faction: FactionPage): Drawing {
  const { id, name, color, emblem, nature } = faction;
  const bearer: Bearer = { id, name, color, emblem, nature };
  const shapes = shapesByKey(edition.genre, JSON.stringify(bearer));
  const title = say(edition, 'Emblem of {name}', { name });
  return { width: 100, height: STYLES[edition.genre].height, shapes, labels: [], title };
}
