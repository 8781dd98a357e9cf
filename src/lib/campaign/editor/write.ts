import { Document, isCollection, isPair, isScalar, visit } from 'yaml';
import { dataOf, isBlank } from './tree.ts';
import type { Collection, Item, Span } from './tree.ts';

export interface Splice {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

/** What was removed and added between two items that stay. */
interface Gap {
  readonly before?: Span;
  readonly after?: Span;
  readonly removed: readonly Span[];
  readonly added: readonly Item[];
}

const LONGEST_FLOW = 70;

const indented = (text: string, by: number): string =>
  text.replace(/\n(?=[^\n])/g, `\n${' '.repeat(by)}`);

/** Works out the least changes to a file's text that make it read as an edited tree. */
export class SpliceWriter {
  private readonly splices: Splice[] = [];
  /** The items whose anchors are still in the text, so that aliases of them can stay. */
  private readonly anchored = new Set<Item>();
  private readonly text: string;
  private readonly blockQuote: boolean;

  constructor(text: string, blockQuote: boolean) {
    this.text = text;
    this.blockQuote = blockQuote;
  }

  /** `end` is where the file's YAML ends. */
  documents(root: Collection, end: number): Splice[] {
    for (const item of root.read?.items ?? []) {
      if (!item.read) continue;
      const { start, end: last, value } = item.read;
      if (!root.items.includes(item)) {
        const before = /^---[ \t]*\r?\n$(?![^])/m.exec(this.text.slice(0, start));
        const after = /^.*\r?\n?(---[ \t]*\r?\n)?/.exec(this.text.slice(last, end));
        const isFirst = item === root.read?.items[0];
        const [whole = '', marker = ''] = after ?? [];
        const to = last + whole.length - (isFirst ? 0 : marker.length);
        this.put(before && !isFirst ? before.index : start, to, '');
      } else if (!this.patch(item, false)) {
        const flow = 'read' in value && value.read?.style === 'flow';
        this.put(start, last, this.yaml(dataOf(item.value), flow));
      }
    }
    const added = root.items.filter((item) => !item.read && !isBlank(item.value));
    if (added.length > 0 && end > 0 && this.text[end - 1] !== '\n') this.put(end, end, '\n');
    for (const item of added) {
      const marker = item === root.items[0] ? '' : '---\n';
      this.put(end, end, `${marker}${this.yaml(dataOf(item.value), false)}\n`);
    }
    return this.splices.sort((a, b) => a.start - b.start);
  }

  /** Changes an item's value from within. False if it has to be written afresh. */
  private patch(item: Item, inFlow: boolean): boolean {
    const { value, read } = item;
    this.anchored.add(item);
    if (value !== read?.value) return false;
    if (value.type === 'scalar') return true;
    if (value.type === 'alias') return this.anchored.has(value.target);
    const { items: old = [], style } = value.read ?? {};
    const isSame = old.length === value.items.length && value.items.every((one) => one.read);
    if (!isSame && (style === 'pair' || !value.items.some((one) => one.read))) return false;
    const flow = inFlow || style !== 'block';
    let [next, added] = [0, [] as Item[]];
    let before: Span | undefined;
    for (const child of [...value.items, undefined]) {
      if (child && !child.read) {
        added.push(child);
        continue;
      }
      const index = child ? old.indexOf(child, next) : old.length;
      const removed = old.slice(next, index).flatMap((one) => one.read ?? []);
      const gap = { before, after: child?.read, removed, added };
      if (removed.length + added.length > 0) {
        if (flow) this.flowGap(gap);
        else this.blockGap(gap, old);
      }
      if (child?.read) this.item(child, child.read, flow);
      [next, added, before] = [index + 1, [], child?.read];
    }
    return true;
  }

  private item(item: Item, span: Span, flow: boolean): void {
    const { start, keyEnd, mark, valueStart, end } = span;
    if (item.key !== span.key) this.put(start, keyEnd, this.yaml(item.key, true));
    if (this.patch(item, flow)) return;
    const data = dataOf(item.value);
    const anchor = span.anchor ? ` &${span.anchor}` : '';
    const oldLines = this.text.slice(mark, end).split(/\r?\n/);
    if (flow) {
      const lead = item.key === undefined ? anchor && `${anchor.trim()} ` : `:${anchor} `;
      return this.put(keyEnd, end, lead + this.yaml(data, true));
    }
    const typed = this.yaml(item.key === undefined ? [data] : { k: data }, false);
    const tail = indented(typed.replace(/^(-|k:)/, ''), this.column(start));
    if (oldLines.length === 1 && valueStart < end && /^ [^\n]*$/.test(tail)) {
      if (!anchor && !this.text.slice(mark, valueStart).includes('!'))
        return this.put(valueStart, end, tail.slice(1));
    }
    // An anchor in front of a map's first key would belong to that key.
    const opensBlock = anchor && item.key === undefined && 'items' in item.value;
    const [first, ...rest] = (
      opensBlock ? `\n${' '.repeat(this.column(start) + 1)}${tail}` : tail
    ).split('\n');
    const after = this.text.slice(end, this.lineEnd(end));
    const comment = oldLines.length === 1 ? after : this.commentsIn(span).join('');
    this.put(mark, end + after.length, [anchor + first + comment, ...rest].join('\n'));
  }

  /** The comments within a value that is written afresh, which move up to its first line. */
  private commentsIn({ value, mark, end }: Span): string[] {
    const opening = /^[ \t]*(?:[&!]\S+[ \t]*)*(?:[|>][-+\d]*)?([ \t]+#.*)/;
    const own = opening.exec(this.text.slice(mark, this.lineEnd(mark)))?.[1];
    const isBlock = 'items' in value && value.read?.style === 'block';
    const inner = (isBlock ? value.read.items : []).flatMap(({ read }, index, all) => {
      const above = this.text.slice(all[index - 1]?.read?.end ?? mark, read?.start);
      const lines = above.match(/(?<=\n[ \t]*)#.*/g)?.map((line) => ` ${line}`) ?? [];
      return read ? [...lines, ...this.commentsIn(read)] : [];
    });
    const last = isBlock || !isBlank(value) ? this.text.slice(end, this.lineEnd(end)) : '';
    return [own ?? '', ...inner, isBlock ? '' : last];
  }

  private blockGap({ before, after, removed, added }: Gap, old: readonly Item[]): void {
    const [first, second] = old.map((item) => item.read);
    const column = this.column(first?.start ?? 0);
    const between = first && second ? this.text.slice(first.end, second.start) : '';
    const isSpaced = first?.key === undefined && /\n[ \t\r]*\n/.test(between);
    const last = old.at(-1)?.read?.value;
    const likeFlow = last?.type === 'map' && last.read?.style === 'flow';
    const newLine = `${isSpaced ? '\n' : ''}\n${' '.repeat(column)}`;
    const lines = added.map(({ key, value }) => {
      const data = dataOf(value);
      if (key !== undefined) return indented(this.yaml(new Map([[key, data]]), false), column);
      const flow = likeFlow ? this.yaml(data, true) : '';
      return flow && flow.length <= LONGEST_FLOW
        ? `- ${flow}`
        : indented(this.yaml([data], false), column);
    });
    const from = removed[0]?.start;
    const to = this.lineEnd(removed.at(-1)?.end ?? 0);
    if (!before) {
      const start = from ?? after?.start ?? 0;
      const end = from === undefined ? start : to + this.text.slice(to).search(/\S/);
      return this.put(start, end, lines.map((line) => line + newLine).join(''));
    }
    const at = this.lineEnd(before.end);
    this.put(at, at, lines.map((line) => newLine + line).join(''));
    if (from === undefined) return;
    // Of the blank lines on both sides of what goes, those on one side stay.
    const keepsBlank = after && !/^\r?\n[ \t\r]*\n/.test(this.text.slice(to, after.start));
    const lineStart = from - this.column(from);
    const above = this.text.slice(0, lineStart);
    this.put(
      keepsBlank
        ? lineStart - (above.endsWith('\r\n') ? 2 : 1)
        : this.lineEnd(above.trimEnd().length),
      to,
      '',
    );
  }

  private flowGap({ before, after, removed, added }: Gap): void {
    const typed = added.map(({ key, value }) =>
      this.yaml(key === undefined ? [dataOf(value)] : new Map([[key, dataOf(value)]]), true).slice(
        1,
        -1,
      ),
    );
    const { start = 0 } = before ?? after ?? {};
    const startsLine = this.text.slice(start - this.column(start), start).trim() === '';
    const comma = startsLine ? `,\n${' '.repeat(this.column(start))}` : ', ';
    if (before) this.put(before.end, before.end, typed.map((one) => comma + one).join(''));
    const from = removed[0]?.start ?? after?.start ?? 0;
    if (!before) this.put(from, from, typed.map((one) => one + comma).join(''));
    const to = removed.at(-1)?.end;
    if (to === undefined) return;
    const trailing = /^\s*,[ \t]*(\r?\n[ \t]*(?!#|[ \t]))?/.exec(this.text.slice(to))?.[0] ?? '';
    if (before && !after && !this.text.slice(before.end, from).includes('#'))
      this.put(before.end, to, '');
    else this.put(from, to + trailing.length, '');
  }

  /** Short lists of words, and short maps deep inside a value, go on one line. */
  private yaml(data: unknown, flow: boolean): string {
    if (flow && (typeof data !== 'object' || !data)) return this.yaml([data], true).slice(1, -1);
    const document = new Document(data, { aliasDuplicateObjects: false });
    visit(document, {
      Scalar(_, node, path) {
        const isInFlow = path.some((outer) => isCollection(outer) && outer.flow);
        const isLong = typeof node.value === 'string' && node.value.includes('\n');
        if (isLong && (isInFlow || /^\s|\n\n$/.test(String(node.value))))
          node.type = 'QUOTE_DOUBLE';
      },
      Collection(_, node, path) {
        const isShort = JSON.stringify(node).length <= LONGEST_FLOW;
        const isWords = node.items.every(
          (item) => isScalar(item) && !`${item.value}`.includes('\n'),
        );
        const isRecord =
          path.length > 3 &&
          node.items.length > 1 &&
          node.items.every((item) => isPair(item) && isScalar(item.value));
        node.flow = flow || (isShort && ((path.length > 1 && isWords) || isRecord));
      },
    });
    return document
      .toString({
        lineWidth: 0,
        flowCollectionPadding: false,
        doubleQuotedAsJSON: true,
        blockQuote: this.blockQuote && 'literal',
        nullStr: flow ? 'null' : '',
      })
      .trimEnd();
  }

  private put(start: number, end: number, text: string): void {
    if (start < end || text) this.splices.push({ start, end, text });
  }

  private column(offset: number): number {
    return offset === 0 ? 0 : offset - this.text.lastIndexOf('\n', offset - 1) - 1;
  }

  private lineEnd(offset: number): number {
    return offset + this.text.slice(offset).search(/\r?\n|$/);
  }
}
