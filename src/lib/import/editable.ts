import { isMap, isNode, isScalar, isSeq, parseDocument, visit, YAMLMap, YAMLSeq } from 'yaml';
import type { Document, Node, Pair } from 'yaml';
import { lookUp } from '../../rules/ids.ts';
import { frontMatterIn, isMarkdown } from '../campaign/front-matter.ts';
import { looseKey } from '../campaign/slug.ts';
import { SourceText } from '../campaign/written.ts';
import { fingerprint } from './ledger.ts';

export type Keys = Readonly<Record<string, unknown>>;
export type Prints = Readonly<Record<string, string>>;

const BODY = 'description';
const SHORT_ENOUGH = 70;

const printOf = (value: unknown): string | undefined =>
  value === undefined || value === null || value === '' ? undefined : fingerprint(value);

export function printsOf(keys: Keys): Record<string, string> {
  return Object.fromEntries(
    Object.entries(keys).flatMap(([key, value]) => {
      const print = printOf(value);
      return print ? [[key, print]] : [];
    }),
  );
}

const pairIn = (map: unknown, key: string): Pair | undefined =>
  isMap(map)
    ? map.items.find(
        (pair) =>
          looseKey(String(isScalar(pair.key) ? pair.key.value : pair.key)) === looseKey(key),
      )
    : undefined;

/**
 * A file of the campaign that takes in what its source has changed, key by key, wherever the GM
 * has not changed the same key. A note's body is its `description`.
 */
export class Editable {
  private readonly source: SourceText;
  private readonly document: Document;
  private readonly bodyLine: number = Infinity;
  private body: string | undefined;
  private changed = false;

  constructor(file: string, text: string) {
    this.source = new SourceText(file, text.replace(/^\uFEFF/, '').replaceAll('\r\n', '\n'));
    let head = this.source.text;
    if (isMarkdown(file)) {
      const { start = 0, end = 0, body = 0 } = frontMatterIn(this.source) ?? {};
      this.body = head.slice(body).trim();
      this.bodyLine = this.source.at(body).line;
      head = head.slice(start, end);
    }
    this.document = parseDocument(head);
    this.document.contents ??= new YAMLMap();
  }

  /** False if the GM has made it a list, or several documents. */
  get isPlain(): boolean {
    return isMap(this.document.contents) && this.document.errors.length === 0;
  }

  print(...path: readonly string[]): string | undefined {
    if (path[0] === BODY && this.body !== undefined) return printOf(this.body);
    const node = this.nodeAt(path);
    return printOf(isNode(node) ? node.toJS(this.document) : node);
  }

  /** Whether it is still just as an import wrote it. */
  holdsOnly(prints: Prints): boolean {
    const keys = [...Object.keys(this.document.toJS() as Keys), ...Object.keys(prints), BODY];
    return keys.every((key) => this.print(key) === lookUp(prints, key));
  }

  /** Returns the keys that both the source and the GM have changed. The GM's stay. */
  merge(before: Prints, keys: Keys, within: readonly string[] = []): string[] {
    const contested: string[] = [];
    for (const [key, value] of Object.entries(keys)) {
      const [old, fresh, present] = [
        lookUp(before, key),
        printOf(value),
        this.print(...within, key),
      ];
      if (fresh === old || fresh === present) continue;
      if (present === old) this.set([...within, key], fresh && value);
      else contested.push(key);
    }
    return contested;
  }

  /** Adds what is new and takes out what is gone. Returns the names that the GM has edited too. */
  mergeList(
    before: readonly string[],
    items: readonly { readonly name: string }[],
    path: readonly string[],
  ): string[] {
    const found = this.nodeAt(path);
    const list = isSeq(found) ? found : new YAMLSeq();
    const dataOf = (item: unknown): unknown => (isNode(item) ? item.toJS(this.document) : item);
    const fresh = new Set(items.map(fingerprint));
    const present = isSeq(found) ? found.items : this.print(...path) ? [found] : [];
    const stays = present.filter((item) => {
      const print = fingerprint(dataOf(item));
      return fresh.has(print) || !before.includes(print);
    });
    const prints = new Set(stays.map((item) => fingerprint(dataOf(item))));
    const edited = new Set(
      stays
        .map(dataOf)
        .flatMap((data) => (fresh.has(fingerprint(data)) ? [] : [(data as Keys | null)?.['name']])),
    );
    const news = items.filter(
      (item) => !before.includes(fingerprint(item)) && !prints.has(fingerprint(item)),
    );
    const added = news.filter(({ name }) => !edited.has(name));
    if (added.length > 0 || stays.length < present.length) {
      list.items = [...stays, ...added.map((item) => this.nodeOf(item))];
      list.flow = false;
      this.set(path, list);
    }
    return news.map(({ name }) => name).filter((name) => edited.has(name));
  }

  /** The key at the top under which a line of the file stands. */
  keyAt(line: number): string | undefined {
    if (line >= this.bodyLine) return BODY;
    const above = this.source.text.split('\n').slice(0, line);
    return above.findLast((text) => /^\w+:/.test(text))?.split(':')[0];
  }

  /** Null if nothing has changed. */
  text(): string | null {
    if (!this.changed) return null;
    const head = this.document.toString({ lineWidth: 0, flowCollectionPadding: false });
    if (this.body === undefined) return head;
    return `---\n${head}---\n${this.body ? `\n${this.body}\n` : ''}`;
  }

  private nodeAt(path: readonly string[]): unknown {
    return path.reduce<unknown>((map, key) => pairIn(map, key)?.value, this.document.contents);
  }

  private nodeOf(value: unknown): Node {
    const node = this.document.createNode(value, { aliasDuplicateObjects: false });
    visit(node, {
      Collection(_, collection) {
        const flat = collection.items.every((item) => !isMap(item) && !isSeq(item));
        collection.flow = flat && JSON.stringify(collection).length <= SHORT_ENOUGH;
      },
    });
    return node;
  }

  private set(path: readonly string[], value: unknown): void {
    this.changed = true;
    const [key = '', within] = [path.at(-1), path.slice(0, -1)];
    if (key === BODY && this.body !== undefined) {
      this.body = String(value ?? '');
      return;
    }
    if (!isMap(this.nodeAt(within))) this.set(within, new YAMLMap());
    const map = this.nodeAt(within) as YAMLMap;
    const pair = pairIn(map, key);
    const node = isNode(value) ? value : this.nodeOf(value);
    if (value === undefined) map.items = map.items.filter((other) => other !== pair);
    else if (pair) pair.value = node;
    else map.add(this.document.createPair(key, node));
  }
}
