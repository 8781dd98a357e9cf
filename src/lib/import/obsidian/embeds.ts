import { slug } from 'github-slugger';
import { isAsset } from '../../campaign/assets.ts';
import { sectionOf, writeBlocks, type Block } from './blocks.ts';
import type { Body } from './body.ts';
import { linkOf } from './finder.ts';

const textOf = (blocks: readonly Block[]): string => writeBlocks(blocks).join('\n');

/** All that one step of a link could mean: sections under a heading, or the block with a `^id`. */
function narrowed(blocks: readonly Block[], step: string, { pieces }: Body): Block[] {
  return blocks.flatMap((block, at) => {
    const text = pieces.restore(textOf([block])).toLowerCase();
    if (!step.startsWith('^'))
      return block.type === 'heading' && slug(text).includes(slug(step))
        ? sectionOf(blocks, at)
        : [];
    // An id on a line of its own names the block above it.
    const above = text.trim().startsWith('^') ? blocks.slice(at - 1, at) : [];
    return text.includes(step.toLowerCase()) ? [...above, block] : [];
  });
}

/** Whether a part of a note may draw in another note's text. */
export function embedsWithin(body: Body, headings: readonly string[]): boolean {
  const { pieces } = body;
  const meant = headings.reduce(
    (blocks, step) => [...new Set(narrowed(blocks, step, body))],
    body.blocks,
  );
  const embeds = pieces
    .split(textOf(meant))
    .some(
      (piece) =>
        typeof piece !== 'string' &&
        (piece.type === 'wikilink'
          ? piece.embed && !isAsset('image', linkOf(piece.target).path)
          : piece.type === 'secret' && piece.text.includes('![[')),
    );
  return meant.length === 0 || embeds;
}
