import type { Source } from './problems.ts';

/** A value as the GM wrote it, with its place, before anything is made of it. */
export type Written = WrittenText | WrittenList | WrittenMap;

export interface WrittenText {
  readonly type: 'text';
  readonly at: Source;
  /** As typed, so that `007` and `No` can be names. Empty for an empty value. */
  readonly text: string;
  /** What YAML itself takes it for. */
  readonly value: unknown;
  /** It runs into something like `#9`, which YAML takes for a comment. */
  readonly cut?: boolean;
  /** It is the text of a Markdown file, and no value in YAML. */
  readonly isBody?: boolean;
  /** The YAML comment after it. */
  readonly comment?: string | undefined;
  /** Where some words of it stand in the file. */
  find(words: string | RegExp): Source;
}

export interface WrittenList {
  readonly type: 'list';
  readonly at: Source;
  readonly items: readonly Written[];
}

export interface WrittenPair {
  readonly key: WrittenText;
  readonly value: Written;
  /** It came through a merge key, so a key of the map's own outranks it. */
  readonly merged?: boolean;
  /** It has no colon, as when a comma cuts a sentence inside `{ }`. */
  readonly bare?: boolean;
}

export interface WrittenMap {
  readonly type: 'map';
  readonly at: Source;
  readonly pairs: readonly WrittenPair[];
}

export function textAt(at: Source, text: string): WrittenText {
  return { type: 'text', at, text, value: text, find: () => at };
}

export function mapOf(at: Source, values: Readonly<Record<string, Written>> = {}): WrittenMap {
  const pairs = Object.entries(values).map(([key, value]) => ({ key: textAt(at, key), value }));
  return { type: 'map', at, pairs };
}

export function isEmpty(written: Written): boolean {
  if (written.type === 'text') return written.text.trim() === '';
  return (written.type === 'list' ? written.items : written.pairs).length === 0;
}

/** A value in one line. Of keys with values, only the keys. */
export function textIn(written: Written | undefined): string {
  if (written?.type === 'list')
    return written.items.map((item) => (item.type === 'text' ? item.text : '')).join(', ');
  if (written?.type === 'map') return written.pairs.map(({ key }) => key.text).join(', ');
  return written?.text.trim() ?? '';
}

/** The values of a list, or the one value that stands for it. */
export function itemsOf(written: Written): readonly Written[] {
  return (written.type === 'list' ? written.items : [written]).filter((item) => !isEmpty(item));
}

/** Text copied from the web has no-break spaces where YAML, Markdown and names need plain ones. */
const LAYOUT_SPACES = /^[ \u00a0]+|[:#,>-][ \u00a0]+|(?<=[\p{L}\p{M}])\u00a0(?=\p{L})/gmu;
const plainSpaces = (run: string): string => run.replaceAll('\u00a0', ' ');
/** No page, feed or PDF can hold these. */
const CONTROLS = /(?![\t\n])\p{Cc}|[\p{Cs}\uFFFE\uFFFF]/gu;

/** Turns offsets in a file's text into lines and columns. */
export class SourceText {
  readonly file: string;
  readonly text: string;
  private readonly lineStarts = [0];

  constructor(file: string, text: string) {
    this.file = file;
    this.text = text.includes('\u00a0') ? text.replace(LAYOUT_SPACES, plainSpaces) : text;
    for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) {
      this.lineStarts.push(at + 1);
    }
  }

  at(offset: number): Required<Source> {
    let [low, high] = [0, this.lineStarts.length - 1];
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if ((this.lineStarts[middle] ?? 0) <= offset) low = middle;
      else high = middle - 1;
    }
    return { file: this.file, line: low + 1, column: offset - (this.lineStarts[low] ?? 0) + 1 };
  }

  /** The text that was read from the stretch between two offsets. */
  written(start: number, end: number, text: string, value: unknown = text): WrittenText {
    const find = (words: string | RegExp): Source => {
      const typed = this.text.slice(start, end);
      return this.at(
        start + Math.max(0, typeof words === 'string' ? typed.indexOf(words) : typed.search(words)),
      );
    };
    return {
      type: 'text',
      at: this.at(start),
      text: text.replace(CONTROLS, '').normalize('NFC'),
      value,
      find,
    };
  }
}
