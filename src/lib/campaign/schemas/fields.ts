import * as z from 'zod';
import { dateField, idField, itemField, personField, placeField } from '../../../rules/fields.ts';
import type { RuleSystem } from '../../../rules/system.ts';
import { LIMITS } from '../limits.ts';
import type { Hints, Mark } from '../loose/shape.ts';
import type { Inline, Picture, Prose } from '../prose.ts';
import type { Tie } from '../types.ts';

/** Tells the reader of loose input about a schema. */
export function hinted<Schema extends z.ZodType>(schema: Schema, hints: Hints): Schema {
  return schema.meta({ ...hints });
}

/** Written as text, and made into a `Value` before the schema sees it. */
export function marked<Value>(field: Mark): z.ZodType<Value, Value> {
  return hinted(z.unknown().nonoptional() as unknown as z.ZodType<Value, Value>, { field });
}

export const line = marked<readonly Inline[]>('line');
export const prose = marked<Prose>('prose');
export const image = marked<Picture>('image');
export const color = marked<string>('color');
export const verbatim = hinted(z.string(), { field: 'verbatim' });
export const words = z.string().min(1).max(LIMITS.nameLength);
export const items = z.array(itemField);

/** A key that is null when it is left out. */
export function maybe<Value>(
  schema: z.ZodType<Value>,
  about: string,
): z.ZodDefault<z.ZodType<Value | null>> {
  return schema.nullable().default(null).describe(about);
}

export function flag(about: string): z.ZodType<boolean> {
  return z.boolean().default(false).describe(about);
}

export function list<Value>(
  schema: z.ZodType<Value>,
  about: string,
): z.ZodDefault<z.ZodType<Value[]>> {
  return z.array(schema).default([]).describe(about);
}

export const secret = flag('Players never see it.');

export const only = z
  .array(personField)
  .refine(
    ({ length }) => length > 0,
    '"only" needs a party member. For nobody, write "secret: true".',
  )
  .default([])
  .describe('The party members who alone get it.');
/** Other words for `only`, where they can mean nothing else. */
export const ONLY_SYNONYMS = { for: 'only', onlyfor: 'only', onlyto: 'only' };

export const partyPlace = maybe(placeField, 'Where the party is. Gossip is overheard there.');
export const PARTY_PLACE_SYNONYMS = { place: 'at', in: 'at', location: 'at' };

export function tie(field: z.ZodString): z.ZodType<Tie> {
  const written = z.strictObject({
    name: field.describe('The name of the entry.'),
    secret: flag('Players do not learn of this tie.'),
  });
  return written.transform(({ name, secret }) => ({ id: name, secret }));
}

/** One optional block for each rule system, named after it. */
export function systemBlocks(
  systems: readonly RuleSystem[],
  part: keyof RuleSystem['schemas'],
  about: string,
): Record<never, never> {
  return Object.fromEntries(
    systems.map(({ id, schemas }) => [
      id,
      schemas[part].optional().describe(`${about} the ${id} rules.`),
    ]),
  );
}

/** The blocks that were written, out of an object that has `systemBlocks`. */
export function blocksIn<Block>(
  systems: readonly RuleSystem[],
  value: object,
): Record<string, Block> {
  const blocks = systems.map(({ id }) => [id, (value as Record<string, unknown>)[id]]);
  return Object.fromEntries(blocks.filter(([, block]) => block !== undefined));
}

export const rumorSchema = hinted(
  z.strictObject({
    text: line.describe('What people say.'),
    truth: z.enum(['true', 'distorted', 'false']).default('true').describe('Only you see this.'),
    date: maybe(dateField, 'The day on which it is first heard.'),
    place: maybe(placeField, 'Where it is heard.'),
    speaker: line.default([]).describe('Who says it, such as "a ferryman".'),
    only,
    secret,
    id: idField,
  }),
  { short: 'text', synonyms: { ...ONLY_SYNONYMS, to: 'only' } },
);
