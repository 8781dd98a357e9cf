import { readFileSync } from 'node:fs';
import path from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { isMap, isScalar, parse, parseAllDocuments, stringify, visit } from 'yaml';
import type { Pair, ParsedNode, YAMLMap } from 'yaml';
import { ENTRY_KINDS } from '../../rules/ids.ts';
import { CampaignFolder } from './folder.ts';
import { frontMatterIn, isMarkdown } from './front-matter.ts';
import { refuse } from './problems.ts';
import { looseKey } from './slug.ts';
import type { Campaign, Entry } from './types.ts';
import { SourceText } from './written.ts';
import { readYaml } from './yaml.ts';

/** Edits splice the GM's own text, since writing the YAML out afresh would change its layout. */
interface Splice {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

type ParsedPair = Pair<ParsedNode, ParsedNode | null>;

const insert = (at: number, text: string): Splice => ({ start: at, end: at, text });

function scalar(value: string | number): string {
  const typed = stringify(value, { lineWidth: 0 }).trimEnd();
  return /[,[\]{}\n]/.test(typed) || parse(typed) !== value ? JSON.stringify(value) : typed;
}

function pairIn(map: YAMLMap.Parsed, key: string): ParsedPair | undefined {
  return map.items.find((pair) => isScalar(pair.key) && looseKey(pair.key.source) === key);
}

function replaceValue({ key, value }: ParsedPair, typed: string, text: string): Splice {
  if (value && value.range[0] < value.range[1]) {
    return {
      start: value.range[0],
      end: text.slice(0, value.range[1]).trimEnd().length,
      text: typed,
    };
  }
  return insert(text.indexOf(':', key.range[1]) + 1, ` ${typed}`);
}

/** Adds a line after a pair that holds one value, or else at the top of the map. */
function addPair(
  map: YAMLMap.Parsed,
  after: ParsedPair | undefined,
  line: string,
  source: SourceText,
): Splice {
  const [start] = map.range;
  const value = isScalar(after?.value) && after.value.source ? after.value : null;
  const end = value && source.text.slice(0, value.range[1]).trimEnd().length;
  if (map.flow) return end ? insert(end, `, ${line}`) : insert(start + 1, `${line}, `);
  const newLine = `\n${' '.repeat(source.at(start).column - 1)}`;
  if (!end) return insert(start, line + newLine);
  return insert(end + source.text.slice(end).search(/\r?\n|$/), newLine + line);
}

/** The outermost map or text that starts at each line and column. */
function nodesIn(source: SourceText): Map<string, ParsedNode> {
  const end = isMarkdown(source.file) ? (frontMatterIn(source)?.end ?? 0) : undefined;
  const nodes = new Map<string, ParsedNode>();
  for (const document of parseAllDocuments(source.text.slice(0, end))) {
    visit(document, (_, node) => {
      if (!isMap(node) && !isScalar(node)) return;
      const { line, column } = source.at(node.range?.[0] ?? 0);
      if (!nodes.has(`${line}:${column}`)) nodes.set(`${line}:${column}`, node as ParsedNode);
    });
  }
  return nodes;
}

function idSplice(
  { id, locate }: Entry,
  nodes: ReadonlyMap<string, ParsedNode>,
  source: SourceText,
): Splice {
  const { line, column } = locate([]);
  const node = nodes.get(`${line}:${column}`);
  const pair = `id: ${scalar(id)}`;
  if (isMap(node)) {
    const blank = pairIn(node, 'id');
    return blank
      ? replaceValue(blank, scalar(id), source.text)
      : addPair(node, pairIn(node, 'name'), pair, source);
  }
  if (isMarkdown(source.file)) {
    const head = frontMatterIn(source);
    return head ? insert(head.start, `${pair}\n`) : insert(0, `---\n${pair}\n---\n`);
  }
  if (!isScalar(node))
    refuse(source.file, `An id could not be added here. Add "${pair}" to its entry yourself.`);
  const end = source.text.slice(0, node.range[1]).trimEnd().length;
  return { start: node.range[0], end, text: `{name: ${scalar(node.source)}, ${pair}}` };
}

/** Works out a file's new text, and returns the step that saves it. */
function prepare(
  folder: string,
  file: string,
  splicesFor: (source: SourceText) => Splice[],
): () => void {
  const place = path.join(folder, file);
  const stored = readFileSync(place, 'utf8');
  const mark = stored.startsWith('\uFEFF') ? '\uFEFF' : '';
  const source = new SourceText(file, stored.slice(mark.length));
  const lineEnd = /\r?\n/.exec(source.text)?.[0] ?? '\n';
  const text = splicesFor(source)
    .sort((a, b) => b.start - a.start)
    .reduce(
      (whole, { start, end, text }) =>
        whole.slice(0, start) + text.replaceAll('\n', lineEnd) + whole.slice(end),
      source.text,
    );
  const edited = new SourceText(file, text);
  // Throws rather than save what could not be read again.
  readYaml(edited, isMarkdown(file) ? frontMatterIn(edited)?.end : undefined);
  return () => writeFileAtomic.sync(place, mark + text);
}

/** Writes `id:` into each entry whose id came from its name. Returns the files that changed. */
export function writeOutIds(campaign: Campaign): string[] {
  const byFile = new Map<string, Entry[]>();
  for (const entry of ENTRY_KINDS.flatMap((kind): readonly Entry[] => campaign[kind])) {
    const { file } = entry.locate([]);
    if (entry.idFromName) byFile.set(file, [...(byFile.get(file) ?? []), entry]);
  }
  const saves = [...byFile].map(([file, entries]) =>
    prepare(campaign.folder, file, (source) => {
      const nodes = nodesIn(source);
      return entries.map((entry) => idSplice(entry, nodes, source));
    }),
  );
  for (const save of saves) save();
  return [...byFile.keys()].sort();
}

/** Sets how far play has come. Either key takes the place of the other. */
export function setSetting(folder: string, key: 'turns' | 'today', value: string | number): void {
  const file = new CampaignFolder(folder, () => undefined).settingsFile();
  prepare(folder, file, (source) => {
    const [map] = [...nodesIn(source).values()].filter((node) => isMap(node));
    if (!map) refuse(file, 'This file needs a "title".');
    const typed = scalar(value);
    const own = pairIn(map, key);
    const other = pairIn(map, key === 'turns' ? 'today' : 'turns');
    if (own) return [replaceValue(own, typed, source.text)];
    if (!other) return [addPair(map, pairIn(map, 'title'), `${key}: ${typed}`, source)];
    return [
      { start: other.key.range[0], end: other.key.range[1], text: key },
      replaceValue(other, typed, source.text),
    ];
  })();
}
