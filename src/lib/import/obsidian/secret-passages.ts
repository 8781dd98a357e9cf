import { secretRows, soldierFinder } from '../../campaign/markdown/tables.ts';
import {
  indentOf,
  ITEM,
  sectionOf,
  type Block,
  type TextBlock,
  type TableBlock,
} from './blocks.ts';
import type { Body } from './body.ts';
import { hasHidingTag, isGmTitle, opensGmText } from './secret-sections.ts';
import { findWords } from '../words.ts';

const SENTENCE_END = /(?<=[.!?])(?<!\b\p{Lu}\p{Ll}{0,2}\.)\s+(?=[^\p{Ll}])/gu;
const PAIRED = [/\*\*|__/g, /(?<!\*)\*(?!\*)/g, /["“”]/g, /[()]/g];

export interface PassageTests {
  readonly body: Body;
  /** Whether some words name a secret note, or link to one. */
  readonly exposes: (words: string, links: readonly string[]) => boolean;
  readonly onHide: () => void;
}

function isForGm(text: string, { body, exposes, onHide }: PassageTests): boolean {
  const words = body.words(text);
  const found = !!findWords('tableTalk', words) || exposes(words, body.linksIn(text));
  if (found) onHide();
  return found || hasHidingTag(words);
}

/** Where the GM's part of a line starts. What follows a secret is likely to be about it. */
function cutOf(text: string, tests: PassageTests): number {
  const words = tests.body.words(text);
  if (opensGmText(words) || /^\[[ xX]\] /.test(text) || hasHidingTag(words)) return 0;
  if (!isForGm(text, tests)) return -1;
  const starts = [0, ...[...text.matchAll(SENTENCE_END)].map(({ index }) => index)];
  const cut = starts.find((start, at) => isForGm(text.slice(start, starts[at + 1]), tests)) ?? 0;
  const open = text.slice(0, cut);
  const isWhole = PAIRED.every((mark) => (open.match(mark)?.length ?? 0) % 2 === 0);
  return isWhole && !isForGm(open, tests) ? cut : 0;
}

/** Joins the lines of a sentence that was wrapped by hand, so that it is judged whole. */
function unwrapped(lines: readonly string[]): string[] {
  const whole: string[] = [];
  for (const line of lines) {
    const last = whole.at(-1) ?? '';
    const runsOn =
      /[^\s.!?:*]\s?$/.test(last) && line.trim() !== '' && !ITEM.test(line) && !/^\s*>/.test(line);
    whole.push(runsOn ? `${whole.pop()}\n${line}` : line);
  }
  return whole;
}

/** Hides to the end of the paragraph, or of the list item with all that is under it. */
function hideInText(run: TextBlock, tests: PassageTests): TextBlock[] {
  const { body } = tests;
  const [open, hidden]: [string[], string[]] = [[], []];
  let owner = -1;
  let hiding = false;
  let margin = 0;
  for (const line of unwrapped(run.lines)) {
    const marker = ITEM.exec(line)?.[0] ?? '';
    if (marker && (!hiding || owner < 0 || indentOf(line) <= owner)) {
      // A list goes with the line that leads into it.
      hiding &&= owner < 0;
      if (!hiding) owner = indentOf(line);
    }
    const cut: number = hiding ? 0 : cutOf(line.slice(marker.length), tests);
    if (cut === 0 && !hiding) margin = line.search(/\S|$/);
    if (cut === 0) hidden.push(line.replace(new RegExp(`^\\s{0,${margin}}`), ''));
    else if (cut < 0) open.push(line);
    else open.push(line.slice(0, marker.length + cut) + body.hide(line.slice(marker.length + cut)));
    hiding ||= cut >= 0;
  }
  return [open, hidden]
    .filter((lines) => lines.join('').trim())
    .map((lines) => ({ ...run, lines: lines.join('\n').split('\n'), hidden: lines === hidden }));
}

/** Players get the rows and columns that they may read, and the GM the whole table. */
function hideInTable(table: TableBlock, tests: PassageTests): TableBlock[] {
  const isMarked = (cell: string): boolean =>
    isGmTitle(tests.body.words(cell)) || isForGm(cell, tests);
  const [head = [], ...rows] = table.rows;
  const closed = head.map(isMarked);
  const cut = (cells: readonly string[]): string[] => cells.filter((_, at) => !closed[at]);
  const [labels = [], ...words] = table.rows.map((cells) =>
    cells.map((cell) => tests.body.words(cell)),
  );
  const [secret, isSoldier] = [secretRows(labels, words), soldierFinder(table.rows)];
  const hides = (cell: string, at: number): boolean =>
    !closed[at] && !isSoldier(cell, at) && isMarked(cell);
  const open = rows.filter((cells, at) => !secret[at] && !cells.some(hides)).map(cut);
  if (open.length === rows.length && !closed.includes(true)) return [table];
  const shown =
    open.length > 0 && !closed[0]
      ? [{ ...table, rule: cut(table.rule), rows: [cut(head), ...open] }]
      : [];
  return [...shown, { ...table, hidden: true }];
}

function isOpen(block: Block, body: Body): boolean {
  if (block.hidden || block.type === 'heading' || block.type === 'rule') return false;
  if (block.type === 'quote')
    return block.blocks.length === 0 || block.blocks.some((inner) => isOpen(inner, body));
  return (
    block.type !== 'text' ||
    block.lines.some(
      (line) => /[^\s*+-]/.test(body.words(line)) || body.pieces.restore(line).includes('<'),
    )
  );
}

/** Hides the passages that speak of secret notes or of the game, and the headings left bare by that. */
export function hidePassages(typed: readonly Block[], tests: PassageTests): Block[] {
  let secretDepth = Infinity;
  const blocks = typed.flatMap((block): Block[] => {
    if (block.type === 'heading' && block.depth <= secretDepth)
      secretDepth = !block.hidden && isForGm(block.text, tests) ? block.depth : Infinity;
    if (block.hidden || secretDepth < Infinity) return [{ ...block, hidden: true }];
    if (block.type === 'text') return hideInText(block, tests);
    if (block.type === 'table') return hideInTable(block, tests);
    if (block.type === 'code')
      return [{ ...block, hidden: isForGm(block.lines.join('\n'), tests) }];
    if (block.type !== 'quote') return [block];
    const quote = { ...block, blocks: hidePassages(block.blocks, tests) };
    const shows = isOpen(quote, tests.body) && !isForGm(block.callout ?? '', tests);
    return [shows ? quote : { ...block, hidden: true }];
  });
  return blocks.map((block, at) =>
    block.type === 'heading' && !sectionOf(blocks, at).some((inner) => isOpen(inner, tests.body))
      ? { ...block, hidden: true }
      : block,
  );
}
