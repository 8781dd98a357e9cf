import type { Block, Inline } from '../prose.ts';
import { trimmed } from './runs.ts';

/** Obsidian's name for a block, at the end of a line: `^bell`. */
export const BLOCK_ID = /(?:^|[ \t])\^([A-Za-z\d-]+)[ \t]*$/gm;

/** A run without the ids in it, and the last of them. */
export function takeBlockId(run: readonly Inline[]): { run: Inline[]; id: string | undefined } {
  let id: string | undefined;
  const rest = run.map((node, index) => {
    if (typeof node !== 'string') return node;
    const next = run[index + 1];
    const endsLine = next === undefined || (typeof next !== 'string' && next.type === 'break');
    return node.replace(BLOCK_ID, (whole, name: string, at: number) => {
      if (!endsLine && at + whole.length === node.length) return whole;
      id = name.toLowerCase();
      return '';
    });
  });
  return { run: trimmed(rest), id };
}

export const named = (block: Block, blockId: string | undefined): Block =>
  blockId ? { ...block, blockId } : block;

/** An id on a line of its own has left an empty paragraph, and names the block above it. */
export function withIdsJoined(blocks: readonly Block[]): Block[] {
  const kept: Block[] = [];
  for (const block of blocks) {
    const isBare = block.type === 'paragraph' && block.children.length === 0;
    const above = isBare ? kept.pop() : undefined;
    if (above) kept.push(named(above, block.blockId));
    else if (!isBare) kept.push(block);
  }
  return kept;
}
