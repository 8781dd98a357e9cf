import type { Block } from './blocks.ts';
import type { Body } from './body.ts';

/** Callouts that only place their content on the page. */
const FRAME = /^\[!(infobox|columns?|multi-column|col|blank|grid|cards?|metadata)\b[^\]]*\][+-]?$/i;
const BARE_QUOTE = /^\[!(quote|cite)\][+-]?$/i;
/** So many sections that are nothing but a quote show that the quotes are a template's style. */
const STYLED = 3;

/** Unwraps what a vault's theme framed, which on our pages would read as a quotation or a box. */
export function unframed(blocks: readonly Block[], body: Body): Block[] {
  const fillsSection = (block: Block, at: number): boolean =>
    block.type === 'quote' &&
    block.callout === null &&
    blocks[at - 1]?.type === 'heading' &&
    (blocks[at + 1]?.type ?? 'heading') === 'heading';
  const styled = blocks.filter(fillsSection).length >= STYLED;
  return blocks.flatMap((block, at): Block[] => {
    if (block.type !== 'quote') return [block];
    const inner = unframed(block.blocks, body);
    const [first] = inner;
    const spoken = first?.type === 'text' && /^[*_]*["“‘«„]/.test(body.words(first.lines[0] ?? ''));
    if (FRAME.test(block.callout ?? '') || (styled && !spoken && fillsSection(block, at)))
      return inner.map((one) => ({ ...one, hidden: one.hidden || block.hidden }));
    const callout = BARE_QUOTE.test(block.callout ?? '') ? null : block.callout;
    return [{ ...block, blocks: inner, callout }];
  });
}
