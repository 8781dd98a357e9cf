import { isDeepStrictEqual } from 'node:util';
import { frontMatterIn, isMarkdown } from '../front-matter.ts';
import { refuse, type Source } from '../problems.ts';
import { looseKey } from '../slug.ts';
import { SourceText } from '../written.ts';
import { readYaml } from '../yaml.ts';
import { collectionOf, dataOf, isBlank, pairsIn, readTree, valueOf } from './tree.ts';
import type { Collection, Item, Value } from './tree.ts';
import { SpliceWriter } from './write.ts';

export type KeyPath = readonly (string | number)[];

/**
 * `path` leads from the top of the file, or from the value that starts `at` a place in the text as
 * it was before any edit. Keys match as the loader matches them, whatever their case and spacing.
 */
export type Edit =
  | ({ readonly at?: Omit<Source, 'file'>; readonly path?: KeyPath } & (
      | {
          /** A new key goes last, or behind the key `after`, or first if the map lacks that one. */
          readonly op: 'set';
          readonly value: unknown;
          readonly after?: string;
        }
      | { readonly op: 'remove' }
      /** A lone value becomes the list's first item. */
      | { readonly op: 'append'; readonly value: unknown }
      | { readonly op: 'rename'; readonly key: string }
      /** Lays a value out afresh, as for one that has outgrown its brackets. */
      | { readonly op: 'unfold' }
      /** Turns a bare value into a map that holds it under `key`. A map stays as it is. */
      | { readonly op: 'wrap'; readonly key: string }
    ))
  /** Replaces what follows a note's front matter. */
  | { readonly op: 'body'; readonly text: string };

function pairIn(items: readonly Item[], key: string): Item | undefined {
  return (
    items.find((item) => item.key === key) ??
    items.find((item) => looseKey(item.key ?? '') === looseKey(key))
  );
}

/** A copy of the pair that a map gets through `<<`. */
function mergedIn(items: readonly Item[], key: string): Item | undefined {
  const merge = items.find((item) => item.key === '<<');
  const sources = (merge ? [dataOf(merge.value)].flat() : []).map(valueOf);
  return sources
    .map((map) => ('items' in map ? (pairIn(map.items, key) ?? mergedIn(map.items, key)) : null))
    .find((pair) => !!pair);
}

function add(parent: Collection, value: Value, key?: string, index = parent.items.length): Item {
  const item = { key, value, parent };
  parent.items.splice(index, 0, item);
  return item;
}

/** An item's value, ready to change. Changing an alias must not change what it repeats. */
function open(item: Item, type: Collection['type']): Collection {
  if (item.value.type === 'alias') item.value = valueOf(dataOf(item.value));
  if (isBlank(item.value)) item.value = collectionOf(type, []);
  if (type === 'list' && item.value.type !== 'list')
    item.value = collectionOf('list', [{ value: valueOf(dataOf(item.value)) }]);
  if (item.value.type !== type) throw new RangeError('it holds no keys');
  return item.value as Collection;
}

/** Finds an item, and with `create` adds the keys that are missing on the way. */
function child(
  item: Item,
  step: string | number,
  create: boolean,
  after?: string,
): Item | undefined {
  const { value } = item;
  if (!create && isBlank(value)) return undefined;
  if (typeof step === 'number') {
    // As for the loader, a lone value is a list of one.
    const found =
      step === 0 && !Array.isArray(dataOf(value)) ? item : open(item, 'list').items[step];
    if (!found && create) throw new RangeError(`it has no item ${step + 1}`);
    return found;
  }
  const map = open(item, 'map');
  const own = pairIn(map.items, step);
  const merged = own ? undefined : mergedIn(map.items, step);
  if (own || !(create || merged)) return own;
  const index =
    after === undefined ? undefined : map.items.indexOf(pairIn(map.items, after) ?? item) + 1;
  return add(map, merged?.value ?? valueOf(null), step, index);
}

function remove(item: Item): void {
  const { parent, key } = item;
  // Only an empty value of the map's own can take away what a merge key gives it.
  if (parent && key !== undefined && mergedIn(parent.items, key)) item.value = valueOf(null);
  else if (parent) parent.items = parent.items.filter((other) => other !== item);
}

/** Changes only the parts that differ, so that the rest keeps its comments and layout. */
function assign(item: Item, data: unknown): void {
  const [{ value }, fresh] = [item, valueOf(data)];
  if (isDeepStrictEqual(dataOf(value), dataOf(fresh))) return;
  if (value.type === 'map' && fresh.type === 'map') {
    const pairs = pairsIn(data as object).map(([key, one]) => {
      const pair = value.items.find((old) => old.key === key) ?? add(value, valueOf(null), key);
      assign(pair, one);
      return pair;
    });
    value.items = value.items.filter((pair) => pairs.includes(pair));
  } else if (value.type === 'list' && fresh.type === 'list') {
    if (value.items.length === fresh.items.length)
      return value.items.forEach((old, index) => assign(old, (data as unknown[])[index]));
    const old = value.items.map((one) => JSON.stringify(dataOf(one.value)));
    let next = 0;
    value.items = fresh.items.map((one) => {
      const index = old.indexOf(JSON.stringify(dataOf(one.value)), next);
      if (index >= 0) next = index + 1;
      return value.items[index] ?? { ...one, parent: value };
    });
  } else item.value = fresh;
}

/** Several documents make one list, as they do for the loader. */
function topOf(root: Collection, path: KeyPath, op: Edit['op']): [Item | undefined, KeyPath] {
  const [first = add(root, valueOf(null)), second] = root.items;
  const last = root.items.at(-1) ?? first;
  if (op === 'append' && path.length === 0)
    return [last.value.type === 'map' ? { value: root } : last, path];
  if (!second) return [first, path];
  const items = root.items.flatMap((one) => (one.value.type === 'list' ? one.value.items : one));
  return [items[Number(path[0])], path.slice(1)];
}

function apply(edit: Exclude<Edit, { op: 'body' }>, from: Item | undefined, path: KeyPath): void {
  const create = edit.op === 'set' || edit.op === 'append';
  const after = edit.op === 'set' ? edit.after : undefined;
  const item = path.reduce<Item | undefined>(
    (outer, step, index) =>
      outer && child(outer, step, create, index === path.length - 1 ? after : undefined),
    from,
  );
  if (!item) {
    if (edit.op !== 'remove') throw new RangeError('it is not there');
  } else if (edit.op === 'set') assign(item, edit.value);
  else if (edit.op === 'append') add(open(item, 'list'), valueOf(edit.value));
  else if (edit.op === 'remove') remove(item);
  else if (edit.op === 'unfold') item.value = valueOf(dataOf(item.value));
  else if (edit.op === 'rename') item.key &&= edit.key;
  else if (valueOf(dataOf(item.value)).type !== 'map')
    item.value = valueOf({ [edit.key]: dataOf(item.value) });
}

const yamlEnd = (source: SourceText): number =>
  isMarkdown(source.file) ? (frontMatterIn(source)?.end ?? 0) : source.text.length;

/** The data of a file's documents, less the empty ones. */
const documentsOf = (root: Collection): unknown[] =>
  root.items.filter(({ value }) => !isBlank(value)).map(({ value }) => dataOf(value));

function readsAs(source: SourceText, intended: Collection): boolean {
  try {
    return isDeepStrictEqual(documentsOf(readTree(source).root), documentsOf(intended));
  } catch {
    return false;
  }
}

/**
 * The text of a YAML file or a Markdown note after some edits, made in order. Only what an edit
 * touches is written again. Aliases follow a change to their anchor, and keep their value if it is
 * removed. Throws a `CampaignError` if the file is broken or would not read back as intended.
 */
export function editYaml(file: string, stored: string, edits: readonly Edit[]): string {
  const bom = stored.startsWith('\uFEFF') ? '\uFEFF' : '';
  const lineEnd = /\r?\n/.exec(stored)?.[0] ?? '\n';
  let text = stored.slice(bom.length);
  const needsHead = isMarkdown(file) && !frontMatterIn(new SourceText(file, text));
  if (needsHead) text = `---${lineEnd}---${lineEnd}${text}`;
  const source = new SourceText(file, text);
  readYaml(source, yamlEnd(source));
  const { root, starts } = readTree(source);
  const places = new Map(
    [...starts].map(([offset, item]) => {
      const { line, column } = source.at(offset);
      return [`${line}:${column}`, item];
    }),
  );

  for (const edit of edits) {
    if (edit.op === 'body') continue;
    const { at, path = [] } = edit;
    const found = at && places.get(`${at.line}:${at.column}`);
    // A note is one entry, wherever in it the place lies.
    const fromTop = !at || (isMarkdown(file) && (!found || isBlank(found.value)));
    try {
      apply(edit, ...(fromTop ? topOf(root, path, edit.op) : ([found, path] as const)));
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      const what = [...(at ? [`line ${at.line}`] : []), ...path].join(' > ');
      refuse(file, `"${what}" could not be changed, as ${error.message}.`);
    }
  }

  // A comment that is indented under a text would become part of it, unless the text is quoted.
  for (const blockQuote of [true, false]) {
    const splices = new SpliceWriter(source.text, blockQuote).documents(root, yamlEnd(source));
    const body = edits.findLast((edit) => edit.op === 'body')?.text.trim();
    const head = isMarkdown(file) && frontMatterIn(source);
    if (head && body !== undefined)
      splices.push({ start: head.body, end: text.length, text: body ? `\n\n${body}\n` : '\n' });
    if (splices.length === 0) return stored;
    const parts = splices.map(
      (splice, index) =>
        text.slice(splices[index - 1]?.end ?? 0, splice.start) +
        splice.text.replace(/\r?\n/g, lineEnd),
    );
    const edited = parts.join('') + text.slice(splices.at(-1)?.end);
    if (readsAs(new SourceText(file, edited), root)) return bom + edited;
  }
  refuse(
    file,
    'This file is laid out in a way that Hearsay cannot change safely. Make the change yourself.',
  );
}
