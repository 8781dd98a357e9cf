// The browser runs this too.
import type { Field, Value, Values } from './field.ts';

export type Data = Record<string, unknown>;

export const isMap = (data: unknown): data is Data =>
  typeof data === 'object' && data !== null && !Array.isArray(data);

/** The one way to hold a value: with no blank, no default, and nothing that the field lacks. */
export function tidy(field: Field, value: unknown): Value {
  const items = Array.isArray(value) ? value : [];
  switch (field.type) {
    case 'flag':
      // A word that is neither yes nor no stays, so that mending it counts as a change.
      if (typeof value === 'string') return value || undefined;
      return typeof value === 'boolean' && value !== field.usual ? value : undefined;
    case 'list': {
      const all = items.map((item) => tidy(field.item, item));
      const kept = all.filter((item) => item !== undefined);
      if (field.usual)
        return Array.isArray(value) && `${kept}` !== `${field.usual}` ? kept : undefined;
      return kept.length === 0 ? undefined : field.length ? all.map((item) => item ?? '') : kept;
    }
    case 'pairs': {
      const pairs = items.filter(isMap).flatMap((pair): Values[] => {
        const [key = '', inner] = [tidy(field.key, pair.key), tidy(field.value, pair.value)];
        return inner !== undefined ? [{ key, value: inner }] : key ? [{ key }] : [];
      });
      return pairs.length > 0 ? pairs : undefined;
    }
    case 'group': {
      const keys = Object.entries(field.fields)
        .map(([key, inner]) => [key, tidy(inner, isMap(value) ? value[key] : undefined)])
        .filter(([, inner]) => inner !== undefined);
      return keys.length > 0 ? Object.fromEntries(keys) : undefined;
    }
    default: {
      const text = typeof value === 'string' || typeof value === 'number' ? `${value}`.trim() : '';
      return text && text !== field.usual ? text : undefined;
    }
  }
}
