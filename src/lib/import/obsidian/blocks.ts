import remarkGfm from 'remark-gfm';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { LIMITS } from '../../campaign/limits.ts';

/**
 * Just enough of a note's structure to take parts out or hide them, while the GM's own lines stay
 * as they were typed. Comments, links and tags have been lifted out of those lines.
 */
export type Block = { readonly hidden?: boolean } & (
  | { readonly type: 'heading'; readonly depth: number; readonly text: string }
  | { readonly type: 'quote'; readonly callout: string | null; readonly blocks: readonly Block[] }
  | {
      readonly type: 'table';
      readonly rule: readonly string[];
      readonly rows: readonly (readonly string[])[];
    }
  /** A paragraph, a list, or both with no empty line between. */
  | { readonly type: 'text'; readonly lines: readonly string[] }
  | { readonly type: 'code'; readonly lines: readonly string[] }
  | { readonly type: 'rule' }
);
export type TextBlock = Extract<Block, { type: 'text' }>;
export type TableBlock = Extract<Block, { type: 'table' }>;

export const ITEM = /^\s*(?:[-*+]|\d{1,9}[.)]|\[\^[^\]]+\]:)(?:\s+|$)/;
/** Only the blocks are wanted. An underlined title is none, since it would end a secret section. */
const UNREAD = [
  'setextUnderline',
  'codeIndented',
  'htmlFlow',
  'htmlText',
  'definition',
  'attention',
  'labelEnd',
];
const parser = unified()
  .use(remarkParse)
  .data('micromarkExtensions', [{ disable: { null: UNREAD } }])
  .use(remarkGfm);

export const indentOf = (line: string): number => line.replaceAll('\t', '    ').search(/\S|$/);

const cellsOf = (line: string): string[] =>
  line
    .trim()
    .replace(/^\||(?<!\\)\|$/g, '')
    .split(/(?<!\\)\|/)
    .map((cell) => cell.trim());

export function parseBlocks(lines: readonly string[], depth = 0): Block[] {
  const blocks: Block[] = [];
  let end = 0;
  for (const node of parser.parse(lines.join('\n')).children) {
    const [start, last] = [(node.position?.start.line ?? 1) - 1, blocks.at(-1)];
    const above = start === end && last?.type === 'text' ? last.lines : [];
    end = node.position?.end.line ?? 0;
    const own = lines.slice(start, end);
    const [first = ''] = own;
    if (node.type === 'heading')
      blocks.push({ type: 'heading', depth: node.depth, text: first.replace(/^\s*#+\s*/, '') });
    else if (node.type === 'code') blocks.push({ type: 'code', lines: own });
    else if (node.type === 'blockquote') {
      const inner = own.map((line) => line.replace(/^\s*> ?/, ''));
      const callout = /^\s*\[\s*!/.test(inner[0] ?? '') ? (inner.shift()?.trim() ?? '') : null;
      const within = depth < LIMITS.nesting / 4 ? parseBlocks(inner, depth + 1) : [];
      blocks.push({ type: 'quote', callout, blocks: within });
    } else if (node.type === 'table') {
      const [head = [], rule = [], ...rows] = own.map(cellsOf);
      blocks.push({ type: 'table', rule, rows: [head, ...rows] });
    } else if (node.type === 'thematicBreak') {
      // An underlined title is kept as a bold line.
      const title = above.join('\n');
      if (/^[^*\n]{1,60}$/.test(title) && !ITEM.test(title) && first.startsWith('-'))
        blocks.splice(-1, 1, { type: 'text', lines: [`**${title.trim()}**`] });
      blocks.push({ type: 'rule' });
    } else if (above.length > 0) blocks.splice(-1, 1, { type: 'text', lines: [...above, ...own] });
    else blocks.push({ type: 'text', lines: own });
  }
  return blocks;
}

/** The blocks under a heading, with its subsections. */
export function sectionOf(blocks: readonly Block[], at: number): Block[] {
  const heading = blocks[at];
  const depth = heading?.type === 'heading' ? heading.depth : 0;
  let end = at + 1;
  for (let next = blocks[end]; next && !(next.type === 'heading' && next.depth <= depth);)
    next = blocks[++end];
  return blocks.slice(at + 1, end);
}

const quoted = (lines: readonly string[]): string[] =>
  lines.map((line) => (line ? `> ${line}` : '>'));

function linesOf(block: Block, within: boolean): readonly string[] {
  switch (block.type) {
    case 'heading':
      return [`${'#'.repeat(block.depth)} ${block.text}`];
    case 'rule':
      return ['***'];
    case 'quote':
      return quoted([
        ...(block.callout ? [block.callout, ''] : []),
        ...writeBlocks(block.blocks, within),
      ]);
    case 'table': {
      const [head = [], ...rows] = block.rows;
      const row = (cells: readonly string[]): string =>
        `| ${block.rule.map((_, at) => cells[at] ?? '').join(' | ')} |`;
      return [head, block.rule, ...rows].map(row);
    }
    default:
      return block.lines;
  }
}

/** Hidden blocks go into a `[!gm]` callout, whatever hid them before. */
export function writeBlocks(blocks: readonly Block[], within = false): string[] {
  const stretches: Block[][] = [];
  for (const block of blocks) {
    const last = stretches.at(-1);
    if (!within && block.hidden && last?.[0]?.hidden) last.push(block);
    else stretches.push([block]);
  }
  return stretches
    .flatMap((stretch) => {
      const first = stretch[0] as Block;
      const hides = first.hidden && !within;
      return [
        '',
        ...(hides ? quoted(['[!gm]', '', ...writeBlocks(stretch, true)]) : linesOf(first, within)),
      ];
    })
    .slice(1);
}
