// From the data of a file, in any of the forms that the loader takes, to the values of a form.
import { ENTRY_KINDS, lookUp, type EntryKind } from '../../../rules/ids.ts';
import { yesOrNo } from '../../campaign/loose/scalars.ts';
import { looseKey } from '../../campaign/slug.ts';
import type { Field, GroupField, ListField, Path, TextField, Value } from './field.ts';
import { isMap, tidy, type Data } from './tidy.ts';

/** The name under which lists offer the entry that was typed, if there is one such. */
export type NameOf = (typed: string, kind: EntryKind) => string | undefined;

const isBlank = (data: unknown): boolean => data === null || data === undefined || data === '';

export const kindOf = (field: Field): EntryKind | undefined =>
  field.type === 'text' ? ENTRY_KINDS.find((kind) => kind === field.mark) : undefined;

/** The field that a key stands for, however it is spelled. */
export function keyFor({ fields, synonyms = {} }: GroupField, typed: string): string | undefined {
  const loose = looseKey(typed);
  return Object.keys(fields).find((key) => looseKey(key) === loose) ?? lookUp(synonyms, loose);
}

/** A group's own keys, with a short form written out. */
export function ownKeys({ short, shortList }: GroupField, data: unknown): Data {
  if (isMap(data)) return data;
  if (Array.isArray(data) && !shortList && data.length === 1 && isMap(data[0])) return data[0];
  const key = (Array.isArray(data) && shortList) || short;
  return key && !isBlank(data) ? { [key]: data } : {};
}

/** With those that come through `<<`. */
export function allKeys({ '<<': merged, ...own }: Data): Data {
  return Object.assign({}, ...[merged].flat().filter(isMap).reverse().map(allKeys), own);
}

/** The pairs of a map, or of a list of maps. */
export const pairsOf = (data: unknown): [string, unknown][] =>
  [data].flat().flatMap((map) => (isMap(map) ? Object.entries(allKeys(map)) : []));

export function itemsOf({ item, commas }: ListField, data: unknown, nameOf: NameOf): unknown[] {
  if (typeof data !== 'string') return isBlank(data) ? [] : [data].flat();
  const lone = (item.type === 'group' && item.fields[item.short ?? '']) || item;
  const kind = kindOf(lone);
  const cut = kind ? !nameOf(data, kind) : (commas ?? ['choice', 'number'].includes(lone.type));
  return cut ? data.split(',').map((part) => part.trim()) : [data];
}

function textOf(field: TextField, data: unknown, nameOf: NameOf): string {
  if (isMap(data) || isBlank(data)) return '';
  if (Array.isArray(data)) {
    const lines = data.map((line) => textOf(field, line, nameOf));
    return field.mark === 'prose' ? lines.map((line) => `- ${line}`).join('\n') : lines.join(', ');
  }
  const text = String(data);
  const kind = kindOf(field);
  if (kind) return nameOf(text, kind) ?? text;
  if (field.type !== 'choice') return text;
  const keys = [looseKey(text), lookUp(field.synonyms ?? {}, looseKey(text)), `${yesOrNo(text)}`];
  return field.choices?.find((choice) => keys.includes(looseKey(choice))) ?? text;
}

function valueIn(field: Field, data: unknown, nameOf: NameOf): unknown {
  switch (field.type) {
    case 'flag':
      return isBlank(data) ? undefined : yesOrNo(String(data));
    case 'list':
      if (isBlank(data)) return undefined;
      return itemsOf(field, data, nameOf).map((item) => valueIn(field.item, item, nameOf));
    case 'pairs':
      return pairsOf(data).map(([key, value]) => ({
        key: valueIn(field.key, key, nameOf),
        value: valueIn(field.value, value, nameOf),
      }));
    case 'group':
      return Object.fromEntries(
        Object.entries(allKeys(ownKeys(field, data))).flatMap(([typed, value]) => {
          const key = keyFor(field, typed) ?? '';
          const inner = lookUp(field.fields, key);
          return inner ? [[key, valueIn(inner, value, nameOf)]] : [];
        }),
      );
    default:
      return textOf(field, data, nameOf);
  }
}

export const readValue = (field: Field, data: unknown, nameOf: NameOf): Value =>
  tidy(field, valueIn(field, data, nameOf));

/** Where keys as they were typed lead in a form, as far as it has fields for them. */
export function pathIn(field: Field, data: unknown, [step, ...rest]: Path): Path {
  if (step === undefined) return [];
  if (field.type === 'list') {
    if (typeof step !== 'number') return [0, ...pathIn(field.item, data, [step, ...rest])];
    return [step, ...pathIn(field.item, [data].flat()[step], rest)];
  }
  if (!isMap(data)) return [];
  if (field.type === 'pairs') {
    const index = pairsOf(data).findIndex(([key]) => key === step);
    return index < 0 ? [] : [index, 'value', ...pathIn(field.value, data[step], rest)];
  }
  const key = field.type === 'group' && keyFor(field, String(step));
  const inner = key && lookUp(field.fields, key);
  return inner ? [key, ...pathIn(inner, data[step], rest)] : [];
}
