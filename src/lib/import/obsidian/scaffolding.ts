import { bareKey } from '../../campaign/directory.ts';
import {
  indentOf,
  ITEM,
  sectionOf,
  type Block,
  type TextBlock,
  type TableBlock,
} from './blocks.ts';
import type { Body } from './body.ts';
import { GAP, hasGap, OWN_NAME } from './plugins.ts';
import type { Note } from './vault.ts';

/** In so many notes made from a template, the same passage is the template's. */
const REPEATS = 5;
const LABELLED = /^[*_]*[^:.!?]{1,40}:/;
const LABEL_ALONE = /^[^:.!?]{1,40}:[\s*_"“”,-]*$/;
const PLACEHOLDER = /^[\s*_([]*(tbd|tba|todo|placeholder|lorem ipsum.*|n\/a|\.{3}|…)[\s*_.)\]]*$/i;

function leavesOf(block: Block): (TextBlock | TableBlock)[] {
  if (block.type === 'quote') return block.blocks.flatMap(leavesOf);
  return block.type === 'text' || block.type === 'table' ? [block] : [];
}

/** Null for what many notes may rightly share: a few words, labels with values, or links. */
function passageOf(block: TextBlock | TableBlock, body: Body): string | null {
  const lines = block.type === 'text' ? block.lines : block.rows.map((cells) => cells.join(' '));
  const words = lines.map((line) => body.words(line.replace(ITEM, '')).trim());
  const text = words.join(' ').replace(/\s+/g, ' ');
  const telling =
    block.type === 'table' ||
    words.every((line) => LABELLED.test(line)) ||
    lines.some((line) => body.linksIn(line).length > 0);
  return text.split(' ').length < 4 || (telling && !lines.some(hasGap)) ? null : text;
}

/** The prompts and sample text that templates have left in notes. */
export function boilerplateOf(notes: readonly Note[], templates: readonly Note[]): Set<string> {
  const passagesOf = (body: Body): Set<string> =>
    new Set(body.blocks.flatMap(leavesOf).flatMap((block) => passageOf(block, body) ?? []));
  const isTemplated = ({ hadCode, blocks }: Body): boolean =>
    hadCode ||
    blocks.some((block, at) => block.type === 'heading' && sectionOf(blocks, at).length === 0);
  const counts = new Map<string, number>();
  for (const body of notes.map(({ body }) => body).filter(isTemplated))
    for (const passage of passagesOf(body)) counts.set(passage, (counts.get(passage) ?? 0) + 1);
  return new Set([
    ...[...counts].flatMap(([passage, count]) => (count >= REPEATS ? [passage] : [])),
    ...templates.flatMap(({ body }) => [...passagesOf(body)]),
  ]);
}

export interface Pruning {
  readonly body: Body;
  /** What the note is called, by its file and by its properties. */
  readonly names: readonly string[];
  readonly boilerplate: ReadonlySet<string>;
  /** A property's value, if players may read it. */
  readonly shown: (property: string) => string | undefined;
  /** Whether an embed has nothing to show. */
  readonly isDead: (target: string) => boolean;
  readonly onBoilerplate: (passage: string) => void;
}

function withoutDeadEmbeds(line: string, { body: { pieces }, isDead }: Pruning): string {
  return pieces
    .split(line)
    .filter(
      (part) => typeof part === 'string' || !('embed' in part && part.embed && isDead(part.target)),
    )
    .map((part) => (typeof part === 'string' ? part : pieces.add(part)))
    .join('');
}

const named = (text: string, { names: [name = ''] }: Pruning): string =>
  text.replace(GAP, (gap, property) => (property === OWN_NAME ? name : gap));

/** A sentence gets the value that its code showed. One that cannot is left for the GM. */
function filled(line: string, pruning: Pruning): string {
  const { body, shown } = pruning;
  const marker = ITEM.exec(line)?.[0] ?? '';
  const text = named(line.slice(marker.length), pruning);
  if (!hasGap(text)) return marker + text;
  const rest = text.replace(GAP, '');
  if (!body.says(rest) || LABEL_ALONE.test(body.words(rest)) || /^(\*\*)[^*]+\1[\s|]*$/.test(rest))
    return marker + (marker ? rest : '');
  const whole = text.replace(GAP, (gap, property: string) => {
    const value = shown(property);
    return value === undefined ? gap : body.lift(value);
  });
  return marker + (hasGap(whole) ? body.hide(whole) : whole);
}

function prunedLines(typed: readonly string[], pruning: Pruning): string[] {
  const { body } = pruning;
  const lines = typed.map((line) => filled(withoutDeadEmbeds(line, pruning), pruning));
  const wordsAt = (at: number): string => body.words((lines[at] ?? '').replace(ITEM, ''));
  const kept = lines.flatMap((line, at) => {
    const [next = '', text] = [lines[at + 1], line.replace(ITEM, '').replace(/^\[ \]/, '')];
    if (typed[at]?.trim() === '' || indentOf(next) > indentOf(line)) return [line];
    if (/^=+\s*$/.test(line)) return [];
    if (!body.says(text) || PLACEHOLDER.test(text)) return [];
    const amongLabels = next
      ? LABELLED.test(wordsAt(at + 1)) && !ITEM.test(next)
      : LABELLED.test(wordsAt(at - 1));
    const bare = LABEL_ALONE.test(wordsAt(at)) && !text.includes('\uFDD0');
    if (bare && (ITEM.test(line) || amongLabels)) return [];
    // Obsidian starts a new line where Markdown would run on.
    return [next && amongLabels ? `${line.trimEnd()}  ` : line];
  });
  return kept.some((line) => line.trim()) ? kept : [];
}

function prunedTable(table: TableBlock, pruning: Pruning): TableBlock[] {
  const { body } = pruning;
  const [head = [], ...rows] = table.rows.map((cells) =>
    cells.map((cell) => withoutDeadEmbeds(named(cell, pruning), pruning)),
  );
  const full = rows.filter((cells) =>
    cells.slice(table.rule.length > 1 ? 1 : 0).some((cell) => body.says(cell)),
  );
  return full.length > 0 ? [{ ...table, rows: [head, ...full] }] : [];
}

function prunedBlock(block: Block, pruning: Pruning): Block[] {
  const { body, boilerplate, onBoilerplate } = pruning;
  if (block.type === 'heading') return [{ ...block, text: named(block.text, pruning).trim() }];
  if (block.type === 'quote') {
    const blocks = pruned(block.blocks, pruning);
    const callout = block.callout && named(block.callout, pruning);
    const title = body.words(callout ?? '').replace(/^[^\]]*\][+-]?\s*/, '');
    const speaks = block.blocks.length === 0 && title.trim().split(/\s+/).length > 2;
    return blocks.length > 0 || speaks ? [{ ...block, callout, blocks }] : [];
  }
  if (block.type !== 'text' && block.type !== 'table') return [block];
  const passage = passageOf(block, body);
  if (passage && boilerplate.has(passage)) {
    if (block.type === 'text' && !block.lines.some(hasGap)) onBoilerplate(passage);
    return [];
  }
  if (block.type === 'table') return prunedTable(block, pruning);
  const lines = prunedLines(block.lines, pruning);
  return lines.length > 0 ? [{ ...block, lines }] : [];
}

/** Takes out what framed plugin code or waits to be filled in, and the title that the page has anyway. */
export function pruned(typed: readonly Block[], pruning: Pruning): Block[] {
  const { body, names } = pruning;
  const isTitle = (block: Block): boolean =>
    block.type === 'heading' &&
    (!body.says(named(block.text, pruning)) ||
      [...block.text.matchAll(GAP)].some(
        ([, property]) => property === OWN_NAME && block.depth === 1,
      ) ||
      names.some((name) => bareKey(name) === bareKey(body.words(block.text).replace(/[*_]/g, ''))));
  const isLabel = (block: Block): boolean =>
    block.type === 'text' &&
    block.lines.every((line) => !line.includes('\uFDD0') && LABEL_ALONE.test(line));
  const isContent = (block: Block): boolean =>
    block.type !== 'heading' && block.type !== 'rule' && !isLabel(block);
  const blocks = typed
    .filter((block) => !isTitle(block))
    .flatMap((block) => prunedBlock(block, pruning));
  const full = blocks.filter((block, at) => {
    if (block.type === 'heading') return sectionOf(blocks, at).some(isContent);
    const next = blocks[at + 1];
    return !isLabel(block) || (next !== undefined && isContent(next));
  });
  return full.filter(
    (block, at) =>
      block.type !== 'rule' || (at > 0 && ![undefined, 'rule'].includes(full[at + 1]?.type)),
  );
}
