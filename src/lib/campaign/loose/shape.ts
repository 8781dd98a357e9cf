import * as z from 'zod';
import type { FieldMark } from '../../../rules/fields.ts';

export type Schema = z.core.$ZodType;

/** The rules' marks, and those that only our own schemas use. */
export type Mark =
  | FieldMark
  | 'speaker'
  | 'due'
  | 'past'
  | 'verbatim'
  | 'line'
  | 'prose'
  | 'image'
  | 'font'
  | 'color';

/** What a schema's `meta` can tell the reader. */
export interface Hints {
  readonly field?: Mark;
  /** Opens the message about a number that is out of range. */
  readonly range?: string;
  /** The key that a lone text stands for, and the one that a lone list stands for. */
  readonly short?: string;
  readonly shortList?: string;
  /** Other spellings of an object's keys or of some choices, as loose keys. */
  readonly synonyms?: Readonly<Record<string, string>>;
  /** One text with commas is a list. */
  readonly commas?: boolean;
  /** Players never read it. */
  readonly gmOnly?: boolean;
}

export interface Shape {
  /** The schema inside any defaults and transforms. */
  readonly core: z.core.$ZodTypes;
  readonly def: z.core.$ZodTypes['_zod']['def'];
  readonly hints: Hints;
}

const shapes = new WeakMap<Schema, Shape>();

function innerOf(def: Shape['def']): Schema | null {
  if (def.type === 'pipe') return def.in._zod.def.type === 'transform' ? def.out : def.in;
  if (def.type === 'lazy') return def.getter();
  return 'innerType' in def ? def.innerType : null;
}

export function shapeOf(schema: Schema): Shape {
  let shape = shapes.get(schema);
  if (!shape) {
    const core = schema as z.core.$ZodTypes;
    const inner = innerOf(core._zod.def);
    const within = inner ? shapeOf(inner) : { core, def: core._zod.def, hints: {} };
    shape = { ...within, hints: { ...within.hints, ...(z.globalRegistry.get(schema) as Hints) } };
    shapes.set(schema, shape);
  }
  return shape;
}

/** The values that an enum or a literal allows. */
export function choicesOf({ core }: Shape): unknown[] {
  return [...(core._zod.values ?? [])];
}

/** The key of an object that a lone text stands for: as a rule its first, if that is a name. */
export function shortKeyOf({ def, hints }: Shape): string | undefined {
  if (def.type !== 'object') return undefined;
  const [[key, first] = []] = Object.entries(def.shape);
  const isWording = first && (key === 'name' || shapeOf(first).hints.field === 'item');
  return hints.short ?? (isWording ? key : undefined);
}
