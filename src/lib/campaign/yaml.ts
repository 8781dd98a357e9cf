import { isAlias, isMap, isScalar, isSeq, parseAllDocuments } from 'yaml';
import type { Alias, ParsedNode, Scalar, YAMLMap } from 'yaml';
import { figure, LIMITS } from './limits.ts';
import { CampaignError, type Locate, type Problem, type Source } from './problems.ts';
import { quoted } from './suggest.ts';
import { isEmpty, itemsOf, SourceText } from './written.ts';
import type { Written, WrittenMap, WrittenPair, WrittenText } from './written.ts';
import { explainFault, offsetOf, TOO_DEEP } from './yaml-faults.ts';

/** Caught before the parser, which takes seconds over a long run of these. */
const RUNAWAY_NESTING = new RegExp(`(?:[[{] ?|[-?] ){${LIMITS.nesting * 2}}`);
const WIKILINK = /^\[\[[^[\]\n]+\]\]$/;
/** A repeated text counts as one value for each so many characters. */
const CHARACTERS_TO_A_VALUE = 50;

function stop(at: Source, message: string): never {
  throw new CampaignError([{ ...at, severity: 'error', message }]);
}

/** Follows aliases and merge keys, within limits. */
class Composer {
  private readonly anchors = new Map<string, { written: Written; size: number; height: number }>();
  private readonly source: SourceText;
  private size = 0;
  private repeated = 0;
  private deepest = 0;

  constructor(source: SourceText) {
    this.source = source;
  }

  compose(node: ParsedNode, depth: number): Written {
    if (depth > LIMITS.nesting) stop(this.source.at(node.range[0]), TOO_DEEP);
    if (isAlias(node)) return this.follow(node, depth);
    const { size, deepest } = this;
    this.size++;
    this.deepest = depth;
    const written = this.build(node, depth);
    if (node.anchor) {
      this.anchors.set(node.anchor, {
        written,
        size: this.size - size,
        height: this.deepest - depth,
      });
    }
    this.deepest = Math.max(deepest, this.deepest);
    return written;
  }

  private build(node: Exclude<ParsedNode, Alias.Parsed>, depth: number): Written {
    if (isScalar(node)) return this.scalar(node);
    if (isMap(node)) return this.map(node, depth);
    const [start, end] = node.range;
    const typed = node.flow ? this.source.text.slice(start, end) : '';
    if (WIKILINK.test(typed) && isSeq(node.items[0])) return this.source.written(start, end, typed);
    const items = node.items.map((item) => this.compose(item, depth + 1));
    return { type: 'list', at: this.source.at(start), items };
  }

  private scalar({
    range: [start, end],
    source,
    value,
    type,
    comment,
  }: Scalar.Parsed): WrittenText {
    this.size += Math.floor(source.length / CHARACTERS_TO_A_VALUE);
    // YAML takes `color: #aa3322` for a comment.
    const color = source === '' && /^[\da-f]{6}(?=\s|$)/i.exec(comment ?? '');
    if (color) return this.source.written(start, end, `#${color[0]}`);
    const nothing = type === 'PLAIN' && (source === 'null' || source === '~');
    const written = this.source.written(start, end, nothing ? '' : source, value);
    const cut =
      type === 'PLAIN' && source !== '' && /^ #\d/.test(this.source.text.slice(end, end + 3));
    return { cut, comment: comment?.split('\n')[0], ...written };
  }

  private map(node: YAMLMap.Parsed, depth: number): WrittenMap {
    const own = new Map<string, WrittenPair>();
    const merged: WrittenPair[] = [];
    for (const item of node.items) {
      const key = this.compose(item.key, depth + 1);
      if (key.type !== 'text') {
        stop(key.at, 'A key must be plain words. If this is text, put it in "double quotes".');
      }
      const value = item.value
        ? this.compose(item.value, depth + 1)
        : { ...key, text: '', value: null };
      const earlier = own.get(key.text);
      if (earlier) stop(key.at, writtenTwice(key, earlier.key));
      if (key.text !== '<<') own.set(key.text, { key, value, bare: !item.value });
      else {
        for (const other of itemsOf(value)) {
          if (other.type !== 'map') stop(key.at, 'After "<<" comes an alias, such as *town.');
          for (const pair of other.pairs) merged.push({ ...pair, merged: true });
        }
      }
    }
    for (const pair of merged) if (!own.has(pair.key.text)) own.set(pair.key.text, pair);
    return { type: 'map', at: this.source.at(node.range[0]), pairs: [...own.values()] };
  }

  private follow({ source: name, range }: Alias.Parsed, depth: number): Written {
    const at = this.source.at(range[0]);
    const { written, size, height } =
      this.anchors.get(name) ??
      stop(
        at,
        `${quoted(`*${name}`)} repeats an anchor, but none of that name is finished above it. If it is text, put it in "double quotes".`,
      );
    this.size += size;
    this.repeated += size;
    this.deepest = Math.max(this.deepest, depth + height);
    if (this.deepest > LIMITS.nesting) stop(at, TOO_DEEP);
    if (this.repeated > LIMITS.aliasValues) {
      stop(
        at,
        `The aliases in this file repeat more than ${figure(LIMITS.aliasValues)} values. Use fewer.`,
      );
    }
    return written;
  }
}

export function writtenTwice(key: WrittenText, earlier: WrittenText): string {
  return `${quoted(key.text)} is already given on line ${earlier.at.line}. Keep one of the two.`;
}

/** Reads a file's YAML, up to `end` if it is front matter. Several documents make a list. */
export function readYaml(
  source: SourceText,
  end?: number,
  values: number = LIMITS.yamlValues,
): Written {
  const text = source.text.slice(0, end);
  const runaway = RUNAWAY_NESTING.exec(text);
  if (runaway) stop(source.at(runaway.index), TOO_DEEP);
  if (text.split(/[\n,]/, values + 1).length > values) {
    stop(
      source.at(0),
      `This file has more than ${figure(values)} lines and values. Split it into several.`,
    );
  }
  const documents = parseAllDocuments(text, {
    uniqueKeys: false,
    prettyErrors: false,
    merge: false,
  });
  const faults = documents.flatMap(({ errors, warnings }) => [
    ...errors,
    ...warnings.filter(({ code }) => code === 'TAG_RESOLVE_FAILED'),
  ]);
  if (faults.length > 0) {
    const lines = text.split('\n');
    const problems: Problem[] = [];
    let last = -Infinity;
    for (const fault of faults.sort((a, b) => a.pos[0] - b.pos[0])) {
      const at = source.at(offsetOf(fault, text));
      // One slip upsets the lines that follow it.
      if (at.line > last + 1 && problems.length < 20) {
        const line = (lines[at.line - 1] ?? '').slice(0, 500);
        problems.push({ ...at, severity: 'error', message: explainFault(fault, line) });
      }
      last = at.line;
    }
    throw new CampaignError(problems);
  }
  const composer = new Composer(source);
  const parts = documents
    .flatMap(({ contents }) => (contents ? [composer.compose(contents, 0)] : []))
    .filter((part) => part.type !== 'text' || !isEmpty(part));
  if (parts.length > 1) return { type: 'list', at: source.at(0), items: parts.flatMap(itemsOf) };
  return parts[0] ?? source.written(0, 0, '', null);
}

function dataOf(written: Written): unknown {
  if (written.type === 'text') return written.value;
  if (written.type === 'list') return written.items.map(dataOf);
  return Object.fromEntries(written.pairs.map(({ key, value }) => [key.text, dataOf(value)]));
}

function childOf(written: Written, step: string | number): Written | undefined {
  if (written.type === 'list') return written.items[Number(step)];
  if (written.type === 'map') return written.pairs.find(({ key }) => key.text === `${step}`)?.value;
  return undefined;
}

/** YAML as plain data, and where each value stands. Throws a `CampaignError` if it is broken. */
export function parseYamlFile(
  file: string,
  text: string,
  values?: number,
): { data: unknown; locate: Locate } {
  const top = readYaml(new SourceText(file, text.replace(/^\uFEFF/, '')), undefined, values);
  const locate: Locate = (path) => {
    let found = top;
    for (const step of path) {
      const child = childOf(found, step);
      if (!child) break;
      found = child;
    }
    return found.at;
  };
  return { data: dataOf(top), locate };
}
