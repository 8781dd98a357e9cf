import {
  EMBLEM_CHARGES,
  EMBLEM_FIELDS,
  type FactionPage,
  type Genre,
} from '../../edition/index.ts';
import { randomFor, pick } from '../random.ts';
import { contrast } from '../colors.ts';
import type { ChargeName } from './charges.ts';
import { BOSS, FIELDS, type Edge, type FieldName, type ChargeSpot } from './fields.ts';
import { monogramOf } from './monogram.ts';
import { STYLES, type Frame } from './styles.ts';

/** Everything that is chosen about an emblem. */
export interface Blazon {
  readonly frame: Frame;
  readonly field: FieldName;
  readonly edge: Edge;
  readonly charge: ChargeName;
  /** Letters or figures that stand in place of the charge. */
  readonly monogram: string | null;
  readonly spots: readonly ChargeSpot[];
  readonly color: string;
  readonly second: string;
  /** The second color is the ground, and the first the figure. */
  readonly reversed: boolean;
}

export type Bearer = Pick<FactionPage, 'id' | 'name' | 'color' | 'emblem' | 'nature'>;

const LEGIBLE = 3;
/** For a logo whose initial cannot be drawn. */
const LOGO_SIGNS: readonly ChargeName[] = ['star', 'diamond', 'bolt', 'eye', 'flame', 'key'];

/** Each part has its own stream, so that choosing one leaves the others as they were. */
export function blazonOf(genre: Genre, faction: Bearer): Blazon {
  const { id, color: chosen, emblem, nature } = faction;
  const style = STYLES[genre];
  const draw = <Item>(part: string, items: readonly Item[]): Item =>
    pick(randomFor(part, id), items);
  const against = (other: string, liked: readonly string[], rest: readonly string[]): string => {
    const legible = (choices: readonly string[]): string[] =>
      choices.filter((choice) => contrast(choice, other) >= LEGIBLE);
    return draw(
      'partner',
      [liked, rest].map(legible).find((some) => some.length > 0) ?? [style.ink],
    );
  };
  const color =
    chosen ??
    (emblem.second
      ? against(emblem.second, style.colors, style.metals)
      : draw('color', style.colors));
  const field =
    EMBLEM_FIELDS.find((name) => name === emblem.field) ??
    draw('field', style.logoFields ?? EMBLEM_FIELDS);
  const signs = style.logoFields ? LOGO_SIGNS : EMBLEM_CHARGES.filter((name) => name !== 'none');
  const charge = EMBLEM_CHARGES.find((name) => name === emblem.charge) ?? draw('charge', signs);
  // A color that the GM chose must show, and on a plain field the figure is only the charge.
  const reversible = field !== 'plain' || !chosen;
  const suited = style.frames.filter(({ suits }) => nature && suits?.includes(nature));
  const { arrangements } = FIELDS[field];
  const spots = style.logoFields
    ? (arrangements.find(({ length }) => length === 1) ?? BOSS)
    : draw('seats', arrangements);
  return {
    frame: draw('frame', suited.length > 0 ? suited : style.frames),
    field,
    edge: draw('edge', style.edges),
    charge,
    monogram: style.logoFields && !emblem.charge ? monogramOf(genre, faction.name) : null,
    spots: charge === 'none' ? [] : spots,
    color,
    second: emblem.second ?? against(color, style.metals, style.colors),
    reversed: reversible && draw('reversed', [false, true]),
  };
}
