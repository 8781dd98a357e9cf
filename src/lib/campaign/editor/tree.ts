import { isAlias, isMap, isScalar, isSeq, parseAllDocuments, type ParsedNode } from 'yaml';
import { frontMatterIn, isMarkdown } from '../front-matter.ts';
import type { SourceText } from '../written.ts';

export type Value =
  | { readonly type: 'scalar'; readonly data: unknown }
  | { readonly type: 'alias'; readonly target: Item }
  | Collection;

export interface Collection {
  readonly type: 'map' | 'list';
  items: Item[];
  /** How it stood in the file. An implicit pair is the map in `[a: 1]`, which has no braces. */
  readonly read?: { readonly items: readonly Item[]; readonly style: 'block' | 'flow' | 'pair' };
}

/** A pair of a map, an item of a list, or a whole document. */
export interface Item {
  key?: string;
  value: Value;
  parent?: Collection;
  read?: Span;
}

/** What an item held before any edit, and its offsets in the file. */
export interface Span {
  readonly key?: string;
  readonly value: Value;
  readonly anchor?: string;
  readonly start: number;
  readonly keyEnd: number;
  /** Just past the colon or dash. */
  readonly mark: number;
  readonly valueStart: number;
  readonly end: number;
}

export function dataOf(value: Value): unknown {
  if (value.type === 'scalar') return value.data;
  if (value.type === 'alias') return dataOf(value.target.value);
  if (value.type === 'list') return value.items.map((item) => dataOf(item.value));
  return Object.fromEntries(value.items.map((item) => [item.key, dataOf(item.value)]));
}

export function collectionOf(type: Collection['type'], items: Item[]): Collection {
  const collection = { type, items };
  for (const item of items) item.parent = collection;
  return collection;
}

export const pairsIn = (data: object): [string, unknown][] =>
  Object.entries(data).filter(([, value]) => value !== undefined);

export function valueOf(data: unknown): Value {
  if (typeof data !== 'object' || data === null) return { type: 'scalar', data: data ?? null };
  const isList = Array.isArray(data);
  const items = pairsIn(data).map(([key, one]) => ({
    ...(!isList && { key }),
    value: valueOf(one),
  }));
  return collectionOf(isList ? 'list' : 'map', items);
}

export const isBlank = (value: Value): boolean => value.type === 'scalar' && value.data === null;

/** A file's documents, and the outermost item whose value starts at each offset. */
export function readTree(source: SourceText): { root: Collection; starts: Map<number, Item> } {
  const text = source.text.slice(
    0,
    isMarkdown(source.file) ? frontMatterIn(source)?.end : undefined,
  );
  const anchors = new Map<string, Item>();
  const starts = new Map<number, Item>();

  function readItems(node: ParsedNode): Item[] {
    if (isSeq<ParsedNode>(node)) {
      const dashes = (node.srcToken?.type === 'block-seq' ? node.srcToken.items : []).flatMap(
        ({ start }) => start.filter(({ type }) => type === 'seq-item-ind'),
      );
      return node.items.map((child, index) => {
        const dash = dashes[index]?.offset;
        if (dash !== undefined) return readItem(child, dash, dash + 1);
        const anchored = child.anchor && text.lastIndexOf(`&${child.anchor}`, child.range[0]);
        return readItem(child, anchored || child.range[0]);
      });
    }
    return (isMap<ParsedNode, ParsedNode | null>(node) ? node.items : []).map((pair) => {
      const [start, keyEnd] = pair.key.range;
      const colon = pair.srcToken?.sep?.find(({ type }) => type === 'map-value-ind');
      const key = isScalar(pair.key) ? pair.key.source : text.slice(start, keyEnd);
      return readItem(pair.value, start, colon ? colon.offset + 1 : keyEnd, key, keyEnd);
    });
  }

  function readValue(node: ParsedNode | null, mark: number): [Value, number, number] {
    if (!node || node.range[0] === node.range[1]) {
      // The loader reads `color: #aa3322` as a value, though YAML takes it for a comment.
      const color = /^[ \t]+(#[\da-f]{6})(?=\s|$)/i.exec(text.slice(mark, mark + 80));
      const end = mark + (color?.[0].length ?? 0);
      return [valueOf(color?.[1]), end - (color?.[1]?.length ?? 0), end];
    }
    const [start] = node.range;
    const typed = text.slice(start, node.range[1]).trimEnd();
    const end = start + typed.length;
    const target = isAlias(node) && anchors.get(node.source);
    if (target) return [{ type: 'alias', target }, start, end];
    if (isScalar(node)) {
      // `007` and `1.50` must keep their spelling if they are written again.
      const isRespelled = typeof node.value === 'number' && `${node.value}` !== node.source;
      return [valueOf(isRespelled ? node.source : node.value), start, end];
    }
    if (/^\[\[[^[\]\n]+\]\]$/.test(typed)) return [valueOf(typed), start, end];
    const items = readItems(node);
    const flow = 'flow' in node && node.flow;
    const style = !flow ? 'block' : node.srcToken?.type === 'flow-collection' ? 'flow' : 'pair';
    const collection = collectionOf(isMap(node) ? 'map' : 'list', [...items]);
    Object.assign(collection, { read: { items, style } });
    return [collection, start, flow ? end : (items.at(-1)?.read?.end ?? end)];
  }

  function readItem(
    node: ParsedNode | null,
    start: number,
    mark = start,
    key?: string,
    keyEnd = start,
  ): Item {
    const [value, valueStart, end] = readValue(node, mark);
    const anchor = node?.anchor;
    const item = { key, value, read: { key, value, anchor, start, keyEnd, mark, valueStart, end } };
    if (anchor) anchors.set(anchor, item);
    starts.set(node?.range[0] ?? mark, item);
    return item;
  }

  const options = { keepSourceTokens: true, uniqueKeys: false, prettyErrors: false, merge: false };
  const documents = parseAllDocuments(text, options).flatMap(({ contents, errors }) => {
    if (errors[0]) throw errors[0];
    const item = contents && readItem(contents, contents.range[0]);
    return item && !isBlank(item.value) ? [item] : [];
  });
  const root = collectionOf('list', [...documents]);
  return { root: Object.assign(root, { read: { items: documents, style: 'block' } }), starts };
}
