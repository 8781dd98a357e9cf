import * as z from 'zod';
import type { RuleSystem } from '../../rules/system.ts';
import type { Hints } from './loose/shape.ts';
import { entrySchemas } from './schemas/entries.ts';
import { settingsSchema } from './schemas/settings.ts';
import { turnSchema } from './schemas/turn.ts';

type Json = z.core.JSONSchema.BaseSchema;

/** YAML takes a name like 1984 for a number. */
const TEXT = { type: ['string', 'number'] } as unknown as Json;
const YES_OR_NO: Json = { enum: [true, false, 'yes', 'no'] };

const PLAIN_KEYWORDS = ['type', 'const', 'minimum', 'maximum'];

function loosenAll(schemas: Readonly<Record<string, unknown>>): Record<string, Json> {
  return Object.fromEntries(
    Object.entries(schemas).map(([key, schema]) => [key, loosen(schema as Json)]),
  );
}

function formOf(schema: Json): Json {
  const { field, short, shortList } = schema as Hints;
  const { type, anyOf, enum: choices, items, prefixItems } = schema;
  if (field && field !== 'item')
    return field === 'prose' || field === 'line' ? { anyOf: [TEXT, { type: 'array' }] } : TEXT;
  if (anyOf) return { anyOf: anyOf.map(loosen) };
  if (choices) return { enum: [...choices, ...(choices.includes('true') ? [true, false] : [])] };
  if (type === 'string') return TEXT;
  if (type === 'boolean') return YES_OR_NO;
  if (type === 'array' && (prefixItems || Array.isArray(items)))
    return { type, items: { type: 'number' } };
  if (type === 'array') {
    const item = loosen(items as Json);
    return { anyOf: [{ type, items: item }, item] };
  }
  if (type !== 'object')
    return Object.fromEntries(
      Object.entries(schema).filter(([key]) => PLAIN_KEYWORDS.includes(key)),
    );
  const { required, additionalProperties: others, propertyNames } = schema;
  if (!schema.properties) {
    const named = typeof propertyNames === 'object' && propertyNames.enum;
    const value = loosen(others as Json);
    return named
      ? {
          type,
          properties: Object.fromEntries(named.map((key) => [key, value])),
          additionalProperties: false,
        }
      : { type, additionalProperties: value };
  }
  const properties = loosenAll(schema.properties);
  const object: Json = {
    type,
    properties,
    ...(required && { required }),
    additionalProperties: false,
  };
  const [[key, first] = []] = Object.entries(schema.properties);
  const lone =
    properties[
      short ?? (key === 'name' || (first as Hints | undefined)?.field === 'item' ? String(key) : '')
    ];
  const list = properties[shortList ?? ''];
  return lone ? { anyOf: [object, lone, ...(list ? [list] : [])] } : object;
}

/** Widens a schema by the short forms that the loader reads, and keeps what explains a key. */
function loosen(schema: Json): Json {
  const { description, default: given } = schema;
  const plain = ['string', 'number', 'boolean'].includes(typeof given);

  return {
    ...formOf(schema),
    ...(description && { description }),
    ...(plain && { default: given }),
  };
}

function schemaFile(title: string, schema: z.ZodType): Json {
  const strict = z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any', target: 'draft-7' });
  const { anyOf = [], ...form } = loosen(strict);
  // A file that holds only comments is empty, and that is fine.
  return {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title,
    anyOf: [...(anyOf.length > 0 ? anyOf : [form]), { type: 'null' }],
  };
}

/** What editors need in order to complete and explain keys, by file name. */
export function jsonSchemas(systems: readonly RuleSystem[]): Record<string, object> {
  const entries = entrySchemas(systems);
  return {
    'campaign.json': schemaFile('A Hearsay campaign', settingsSchema(systems)),
    'faction.json': schemaFile('Factions', z.array(entries.factions)),
    'place.json': schemaFile('Places', z.array(entries.places)),
    'person.json': schemaFile('People', z.array(entries.people)),
    'lore.json': schemaFile('Lore', z.array(entries.lore)),
    'turn.json': schemaFile('A turn', turnSchema(systems)),
  };
}
