import { SYSTEMS } from '../../../rules/registry.ts';
import type { RuleSystem } from '../../../rules/system.ts';
import { shapeOf, type Schema } from '../../campaign/loose/shape.ts';
import { looseKey } from '../../campaign/slug.ts';
import { markingOf, meansSecret } from '../../campaign/vocabulary.ts';
import { switchOf } from '../words.ts';

const FIELDS = {
  name: /^((faction|organi[sz]ation|group)s?(name)?|names?)$/,
  aliases: /^(alias(es)?|aka|alsoknownas|nicknames?)$/,
  kind: /^(faction)?(kind|type|category)$/,
  summary: /^(summary|concept|tagline|blurb)$/,
  description: /^(description|desc|about)$/,
  leader: /^(faction)?(leader|head|ledby|ruler|boss|chief)(name)?$/,
  seat: /^(seat|hq|headquarters|base|homebase|capital|home|location)$/,
  holds: /^(holds|holdings?|territor(y|ies)|controls|turf|lands)$/,
  parent: /^(parent(faction)?|partof)$/,
  allies: /^(all(y|ies)|friends?|friendly)$/,
  rivals: /^(rivals?|enem(y|ies)|hostile|foes?)$/,
  goals: /^(goals?|objectives?|aims?)$/,
  assets: /^assets?$/,
  wants: /^(wants|needs)$/,
  provides: /^(provides|offers)$/,
  tags: /^tags?$/,
  color: /^colou?r$/,
  status: /^status$/,
  cover: /^cover$/,
  gm: /^(notes?|comments?)$/,
};
/** The vocabulary of secrecy tells which columns hide or show a faction, and more that are `gm`. */
export type Field = keyof typeof FIELDS | 'hides' | 'shows';

/** A stat of a rule system that fits in a cell. */
export interface Stat {
  readonly system: string;
  readonly path: readonly string[];
  readonly schema: Schema;
}

export interface Column {
  readonly heading: string;
  readonly index: number;
  readonly field?: Field;
  readonly stat?: Stat;
}

const STAT_NAMES = new Map(SYSTEMS.flatMap(({ statNames = {} }) => Object.entries(statNames)));

/** A cell holds a number, a choice, or a list of those or of plain words. */
function statsIn(system: RuleSystem, schema: Schema, path: readonly string[]): Stat[] {
  const { def } = shapeOf(schema);
  const isGroup = Object.keys(system.adjustable).some((stat) => stat.startsWith(`${path[0]}.`));
  if (def.type === 'object' && (path.length === 0 || isGroup))
    return Object.entries(def.shape).flatMap(([name, inner]) =>
      statsIn(system, inner, [...path, name]),
    );
  const { def: value, hints } = shapeOf(def.type === 'array' ? def.element : schema);
  const worded = def.type === 'array' && (hints.field === 'item' || hints.short === 'name');
  return ['number', 'enum', 'boolean'].includes(value.type) || worded
    ? [{ system: system.id, path, schema }]
    : [];
}

export const STATS = SYSTEMS.flatMap((system) => statsIn(system, system.schemas.stats, []));

/** "Power (1-5):" and "Goal 2" are "power" and "goal". */
const keyOf = (heading: string): string =>
  looseKey(
    heading.replace(/\(s\)|[([][-–+\d\s/a-z]*[)\]]\s*$/i, (aside) =>
      markingOf(aside) || /true|real/i.test(aside) ? aside : '',
    ),
  ).replace(/[^\p{L}]/gu, '');

const singular = (key: string): string => key.replace(/s$/, '');

function statsFor(heading: string): Stat[] {
  const key = singular(keyOf(heading));
  const fits = STATS.filter(({ system, path }) => {
    const name = singular(path.at(-1) ?? '');
    return [name, system + name].includes(STAT_NAMES.get(key) ?? key);
  });
  const named = fits.filter(({ system }) => heading.toLowerCase().includes(system));
  return named.length > 0 ? named : fits;
}

function fieldFor(heading: string): Field | undefined {
  const key = keyOf(heading);
  const field = Object.entries(FIELDS).find(([, names]) => names.test(key))?.[0] as
    Field | undefined;
  const isNotes = meansSecret(heading) && !heading.includes('(');
  return field ?? switchOf(heading) ?? (isNotes ? 'gm' : undefined);
}

export const isNameHeading = (cell: string): boolean =>
  fieldFor(cell) === 'name' && !/\d/.test(cell);

export const isKnownHeading = (cell: string): boolean =>
  cell.length < 60 && (fieldFor(cell) !== undefined || statsFor(cell).length > 0);

/** A stat that two systems share goes to the one that has more of the other columns. */
export function columnsOf(headings: readonly string[]): Column[] {
  const choices = headings.map(statsFor);
  const votes = ({ system }: Stat): number =>
    choices.filter((stats) => stats.length === 1 && stats[0]?.system === system).length;
  return headings.map((heading, index) => {
    const exact = (stat: Stat): number => Number(stat.path.at(-1) === keyOf(heading));
    const [stat] = (choices[index] ?? []).toSorted(
      (a, b) => votes(b) - votes(a) || exact(b) - exact(a),
    );
    const field = fieldFor(heading);
    return { heading, index, ...(field ? { field } : stat && { stat }) };
  });
}
