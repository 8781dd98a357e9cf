// From the values of a form to the least edits that make a file read as those values.
import { isDeepStrictEqual as same } from 'node:util';
import type { Edit } from '../../campaign/editor/index.ts';
import { numberIn } from '../../campaign/loose/scalars.ts';
import type { Field, GroupField, ListField, PairsField, Path, Value, Values } from './field.ts';
import { originsOf } from './merge.ts';
import { allKeys, itemsOf, keyFor, ownKeys, pairsOf, readValue } from './read.ts';
import type { NameOf } from './read.ts';
import { isMap, type Data } from './tidy.ts';

type KeyEdit = Exclude<Edit, { op: 'body' }>;

/** How a value stands in its file. */
export interface Layout {
  readonly hasComment: boolean;
  /** It is on one line, between brackets or braces. */
  readonly inBrackets: boolean;
}

const LONGEST_FLOW = 100;

/** Long texts go below the short keys. */
const LAST_KEYS = ['facts', 'description', 'gm', 'secrets'];

const depthOf = (data: unknown): number =>
  typeof data === 'object' && data ? 1 + Math.max(0, ...Object.values(data).map(depthOf)) : 0;

/** Where some data stands in the file. Null inside a short form, which is written afresh. */
type Place = Path | null;

const within = (place: Place, step: string | number, isThere: boolean): Place =>
  place && isThere ? [...place, step] : null;

/** The loader reads text as it was typed, so these need no quotes. */
function plainest(field: Field, text: string): unknown {
  if (field.type === 'choice' && /^(true|false)$/.test(text)) return text === 'true';
  return field.type === 'number' || /^-?[1-9]\d{0,8}$|^0$/.test(text) ? numberIn(text) : text;
}

/** What has not changed keeps its data, and with that its spelling, layout and comments. */
export class FormWriter {
  /** The innermost come first, so that an item is still in its place when it is changed. */
  readonly edits: KeyEdit[] = [];
  private readonly nameOf: NameOf;
  private readonly layoutAt: (path: Path) => Layout | undefined;

  constructor(nameOf: NameOf, layoutAt: FormWriter['layoutAt'] = () => undefined) {
    this.nameOf = nameOf;
    this.layoutAt = layoutAt;
  }

  /** Gives a value lines of its own, once it is too much for the brackets that it stood in. */
  unfold(path: Path, data: unknown, fresh: unknown): void {
    const [before, after] = [JSON.stringify(data ?? null), JSON.stringify(fresh)];
    const isLong = after.length > Math.max(LONGEST_FLOW, before.length + 10);
    const isDeep = depthOf(fresh) > Math.max(2, depthOf(data));
    const hasLines = after.includes('\\n') && !before.includes('\\n');
    if ((isLong || isDeep || hasLines) && this.layoutAt(path)?.inBrackets)
      this.edits.push({ op: 'unfold', path });
  }

  /** The data for `value`, which must be tidy, in place of `data`. Undefined leaves the key out. */
  write(field: Field, data: unknown, value: Value, place: Place): unknown {
    if (same(readValue(field, data, this.nameOf), value)) return data;
    if (field.type === 'group') return this.group(field, data, (value ?? {}) as Values, place);
    if (value === undefined) {
      // A default is spelled out only where a comment would be lost with its line.
      const usual =
        place && 'usual' in field && this.layoutAt(place)?.hasComment ? field.usual : undefined;
      return typeof usual === 'string' ? plainest(field, usual) : usual;
    }
    if (field.type === 'list') return this.list(field, data, value as Value[], place);
    if (field.type === 'pairs') return this.pairs(field, data, value as Values[], place);
    return typeof value === 'string' ? plainest(field, value) : value;
  }

  /** A group as a map, however little is in it. */
  keys(
    group: GroupField,
    data: unknown,
    values: Values,
    place: Place,
    skipped: readonly string[] = [],
  ): Data {
    const own = ownKeys(group, data);
    const [all, result] = [allKeys(own), new Map(Object.entries(own))];
    const map = own === data ? place : null;
    let after = '';
    const rank = ([key]: [string, Field]): number => LAST_KEYS.indexOf(key);
    for (const [key, field] of Object.entries(group.fields).sort((a, b) => rank(a) - rank(b))) {
      const typed = Object.keys(all).find((each) => keyFor(group, each) === key) ?? spelled(key);
      const inner = within(map, typed, typed in own);
      const fresh = skipped.includes(key)
        ? all[typed]
        : this.write(field, all[typed], values[key], inner);
      if (fresh !== all[typed]) {
        const isMerged = typed in allKeys({ '<<': own['<<'] });
        if (fresh !== undefined || isMerged) result.set(typed, fresh ?? null);
        else result.delete(typed);
        const path = map && [...map, typed];
        if (path && fresh === undefined) this.edits.push({ op: 'remove', path });
        else if (path) {
          this.edits.push({
            op: 'set',
            path,
            value: fresh,
            ...(!LAST_KEYS.includes(key) && { after }),
          });
          this.unfold(path, all[typed], fresh);
        }
      }
      if (result.has(typed)) after = typed;
    }
    return Object.fromEntries(result);
  }

  private group(group: GroupField, data: unknown, values: Values, place: Place): unknown {
    const map = this.keys(group, data, values, place);
    const [only, second] = Object.keys(map);
    if (only === undefined) return undefined;
    const isShort =
      second === undefined && keyFor(group, only) === group.short && !isMap(map[only]);
    return isShort && !Array.isArray(map[only]) ? map[only] : map;
  }

  private list(field: ListField, data: unknown, values: readonly Value[], place: Place): unknown[] {
    const items = itemsOf(field, data, this.nameOf);
    const old = items.map((item) => readValue(field.item, item, this.nameOf));
    const origins = field.length ? [...values.keys()] : originsOf(old, values);
    return values.map((value, index) => {
      const origin = origins[index] ?? items.length;
      const path = within(place, origin, Array.isArray(data) && origin < items.length);
      const fresh = this.write(field.item, items[origin], value, path) ?? null;
      if (path && fresh !== items[origin]) {
        this.edits.push({ op: 'set', path, value: fresh });
        this.unfold(path, items[origin], fresh);
      }
      return fresh;
    });
  }

  private pairs(field: PairsField, data: unknown, values: readonly Values[], place: Place): Data {
    const pairs = pairsOf(data);
    const old = pairs.map(([key, value]) => ({
      key: readValue(field.key, key, this.nameOf),
      value: readValue(field.value, value, this.nameOf),
    }));
    const origins = originsOf(old, values);
    const fresh = values.map(({ key, value }, index) => {
      const origin = origins[index] ?? pairs.length;
      const [typed, before] = pairs[origin] ?? [];
      const name = typed !== undefined && old[origin]?.key === key ? typed : String(key);
      const map = isMap(data) && typed !== undefined && typed in data ? place : null;
      if (map && typed && name !== typed)
        this.edits.push({ op: 'rename', path: [...map, typed], key: name });
      const standsEmpty = field.value.type === 'group' && !field.value.short;
      return [
        name,
        this.write(field.value, before, value, within(map, name, true)) ??
          (standsEmpty ? {} : null),
      ];
    });
    return Object.fromEntries(fresh);
  }
}

/** `firstWeekday` as a GM writes it. */
const spelled = (key: string): string => key.replace(/[A-Z]/g, (c) => ` ${c.toLowerCase()}`);
