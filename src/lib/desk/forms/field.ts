import * as z from 'zod';
import {
  choicesOf,
  shapeOf,
  shortKeyOf,
  type Hints,
  type Mark,
  type Schema,
} from '../../campaign/loose/shape.ts';

interface Common {
  /** What the schema says of it. */
  readonly about?: string | undefined;
  readonly required?: boolean;
}

export interface TextField extends Common {
  readonly type: 'text' | 'number' | 'choice';
  readonly mark?: Mark | undefined;
  /** All that a choice allows, or what a text often is. */
  readonly choices?: readonly string[];
  readonly synonyms?: Hints['synonyms'];
  readonly usual?: string | undefined;
  readonly min?: number | null;
  readonly max?: number | null;
}

export interface FlagField extends Common {
  readonly type: 'flag';
  /** Undefined if Hearsay works the answer out. */
  readonly usual: boolean | undefined;
}

export interface ListField extends Common {
  readonly type: 'list';
  readonly item: Field;
  /** For a list that always has so many items. */
  readonly length?: number;
  readonly commas?: boolean | undefined;
  readonly usual?: readonly string[] | undefined;
}

/** A map whose keys the GM chooses. Its value is a list of `{key, value}`. */
export interface PairsField extends Common {
  readonly type: 'pairs';
  readonly key: Field;
  readonly value: Field;
}

export interface GroupField extends Common, Pick<Hints, 'shortList' | 'synonyms'> {
  readonly type: 'group';
  readonly fields: Readonly<Record<string, Field>>;
  readonly short?: string | undefined;
}

/** What a browser needs to know of a schema in order to draw its controls. */
export type Field = TextField | FlagField | ListField | PairsField | GroupField;

/** What a field holds: text as it was typed, numbers too. Whatever is left out is undefined. */
export type Value = string | boolean | undefined | readonly Value[] | Values;
export interface Values {
  readonly [key: string]: Value;
}

/** Keys and indexes into `Values`. */
export type Path = readonly (string | number)[];

function usualOf(schema: Schema): unknown {
  const { def } = (schema as z.core.$ZodTypes)._zod;
  if (def.type === 'default' || def.type === 'prefault') return def.defaultValue;
  return 'innerType' in def ? usualOf(def.innerType) : undefined;
}

/** A union is typed as text, unless it has one way to be written that covers the others. */
function unionField(options: readonly Field[]): Field {
  const widest = options.find(
    ({ type }) => type === 'list' || type === 'group' || type === 'pairs',
  );
  if (widest) return widest;
  const choices = options.flatMap((option) => ('choices' in option && option.choices) || []);
  const [first] = options;
  if (first?.type === 'number' && choices.length === 0) return first;
  return { type: options.every(({ type }) => type === 'choice') ? 'choice' : 'text', choices };
}

function bareField(schema: Schema): Field {
  const shape = shapeOf(schema);
  const { core, def, hints } = shape;
  const { field: mark, synonyms, shortList, commas } = hints;
  const given = usualOf(schema);
  const usual = typeof given === 'string' || typeof given === 'number' ? String(given) : undefined;
  if (mark && mark !== 'item') return { type: 'text', mark, usual };
  switch (def.type) {
    case 'object': {
      const fields = Object.entries(def.shape).map(([key, one]) => [key, fieldOf(one)]);
      const short = shortKeyOf(shape);
      return { type: 'group', fields: Object.fromEntries(fields), short, shortList, synonyms };
    }
    case 'array': {
      const items = Array.isArray(given) && given.length > 0 ? given.map(String) : undefined;
      return { type: 'list', item: fieldOf(def.element), commas, usual: items };
    }
    case 'tuple':
      return { type: 'list', item: fieldOf(def.items[0] as Schema), length: def.items.length };
    case 'record':
      return { type: 'pairs', key: fieldOf(def.keyType), value: fieldOf(def.valueType) };
    case 'union':
      return { ...unionField(def.options.map(fieldOf)), ...(usual && { usual }) } as Field;
    case 'boolean':
      return { type: 'flag', usual: typeof given === 'boolean' ? given : undefined };
    case 'enum':
    case 'literal':
      return { type: 'choice', choices: choicesOf(shape).map(String), synonyms, usual };
    case 'number': {
      const { minValue: min, maxValue: max } = core as z.ZodNumber;
      return { type: 'number', min, max, usual };
    }
    default:
      return { type: 'text', usual };
  }
}

export function fieldOf(schema: Schema): Field {
  const { description: about } = shapeOf(schema).hints as { description?: string };
  return { ...bareField(schema), about, required: !z.safeParse(schema, undefined).success };
}

export function without(group: GroupField, ...keys: readonly string[]): GroupField {
  const kept = Object.entries(group.fields).filter(([key]) => !keys.includes(key));
  return { ...group, fields: Object.fromEntries(kept) };
}
