import { LIMITS } from '../../campaign/limits.ts';

/**
 * Just enough of a note's structure to take parts out or hide them, while the GM's own lines stay
 * as they were typed. Comments, links and tags have been lifted out of those lines. With remark
 * in place of this scanner, reading a vault takes half as long again.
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
const HEADING = /^ {0,3}(#{1,6})(?:\s+(.*))?$/;
const QUOTE = /^ {0,3}> ?/;
const FENCE = /^ {0,3}(`{3,}|~{3,})$/;
const RULE = /^ {0,3}([-*_])(?: *\1){2,} *$/;
const TABLE_RULE = /^(?=.*\|)(?=.*-)[\s|:-]+$/;

export const indentOf = (line: string): number => line.replaceAll('\t', '    ').search(/\S|$/);

const cellsOf = (line: string): string[] =>
  line
    .trim()
    .replace(/^\||(?<!\\)\|$/g, '')
    .split(/(?<!\\)\|/)
    .map((cell) => cell.trim());

export function parseBlocks(lines: readonly string[], depth = 0): Block[] {
  const blocks: Block[] = [];
  let at = 0;
  const line = (ahead = 0): string => lines[at + ahead] ?? '';
  const isTable = (): boolean =>
    line().includes('|') && TABLE_RULE.test(line(1)) && !QUOTE.test(line());
  const interrupts = (): boolean =>
    [HEADING, QUOTE, FENCE, RULE].some((start) => start.test(line()));
  const take = (goesOn: (taken: readonly string[]) => boolean): string[] => {
    const taken = [lines[at++] ?? ''];
    while (at < lines.length && goesOn(taken)) taken.push(lines[at++] ?? '');
    return taken;
  };
  // A line without its ">" still belongs to the paragraph above it.
  const inQuote = (taken: readonly string[]): boolean =>
    QUOTE.test(line()) ||
    (/[^\s>]/.test(taken.at(-1) ?? '') &&
      line().trim() !== '' &&
      !interrupts() &&
      !ITEM.test(line()));
  const inRun = ([first = '', ...rest]: readonly string[]): boolean => {
    const listed = ITEM.test(first) || rest.some((other) => ITEM.test(other));
    if (line().trim() === '') return listed && (indentOf(line(1)) >= 2 || ITEM.test(line(1)));
    return (listed && indentOf(line()) >= 2) || (!interrupts() && !isTable());
  };
  while (at < lines.length) {
    const [, marks, text = ''] = HEADING.exec(line()) ?? [];
    const fence = FENCE.exec(line())?.[1];
    if (line().trim() === '') at++;
    else if (marks || RULE.test(line())) {
      blocks.push(marks ? { type: 'heading', depth: marks.length, text } : { type: 'rule' });
      at++;
    } else if (fence) {
      const code = take((taken) => taken.length < 2 || taken.at(-1)?.trim() !== fence);
      blocks.push({ type: 'code', lines: code });
    } else if (QUOTE.test(line())) {
      const inner = take(inQuote).map((quoted) => quoted.replace(QUOTE, ''));
      const callout = /^\s*\[\s*!/.test(inner[0] ?? '') ? (inner.shift()?.trim() ?? '') : null;
      const within = depth < LIMITS.nesting / 4 ? parseBlocks(inner, depth + 1) : [];
      blocks.push({ type: 'quote', callout, blocks: within });
    } else if (isTable()) {
      const [head = [], rule = [], ...rows] = take(() => line().includes('|') && !interrupts()).map(
        cellsOf,
      );
      blocks.push({ type: 'table', rule, rows: [head, ...rows] });
    } else {
      const run = take(inRun);
      const [only = ''] = run.length === 1 && !ITEM.test(run[0] ?? '') ? run : [];
      // An underlined title is kept as a bold line, which can open a secret but never ends one.
      const underlined =
        only !== '' && only.length < 60 && /^-+\s*$/.test(line()) && !only.includes('*');
      blocks.push({ type: 'text', lines: underlined ? [`**${only.trim()}**`] : run });
    }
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
