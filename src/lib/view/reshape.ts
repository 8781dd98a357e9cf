import type { Block, Inline, Prose } from '../campaign/prose.ts';

type Run<Extra> = readonly Inline<Extra>[];

export interface Reshaping<From, To> {
  line(line: Run<From>): Run<To>;
  /** Takes a block over. Undefined leaves it to the usual treatment. */
  block?(block: Block<From>): Prose<To> | undefined;
}

/** Joins neighboring strings and trims the ends, so that nothing shows where words were cut. */
export function tidy<Extra>(line: Run<Extra>, trim = true): Run<Extra> {
  const joined: Inline<Extra>[] = [];
  for (const node of line) {
    const last = joined.at(-1);
    if (typeof node !== 'string' || typeof last !== 'string') joined.push(node);
    else if (/^[\s.,;:!?]/.test(node)) joined[joined.length - 1] = last.replace(/ +$/, '') + node;
    else joined[joined.length - 1] = last + node;
  }
  if (trim && typeof joined[0] === 'string') joined[0] = joined[0].trimStart();
  const last = joined.at(-1);
  if (trim && typeof last === 'string') joined[joined.length - 1] = last.trimEnd();
  return joined.filter((node) => node !== '');
}

/** A quotation stays whole, however many sentences it has. */
export function sentencesOf<Extra>(line: Run<Extra>): Run<Extra>[] {
  const sentences: Inline<Extra>[][] = [[]];
  let quoting = false;
  for (const node of line) {
    for (const part of typeof node === 'string' ? node.split(/(?<=[.!?]”? )/) : [node]) {
      sentences.at(-1)?.push(part);
      if (typeof part !== 'string') continue;
      if (/[“”]/.test(part)) quoting = part.lastIndexOf('“') > part.lastIndexOf('”');
      if (!quoting && /[.!?]”? $/.test(part)) sentences.push([]);
    }
  }
  return sentences;
}

/** Rebuilds blocks around new runs of text, and leaves out whatever comes to hold nothing. */
export function reshape<From, To>(prose: Prose<From>, how: Reshaping<From, To>): Prose<To> {
  const inner = (blocks: Prose<From>): Prose<To> => reshape(blocks, how);
  const unlessEmpty = (content: readonly unknown[], block: Block<To>): Prose<To> =>
    content.length > 0 ? [block] : [];
  return prose.flatMap((block): Prose<To> => {
    const own = how.block?.(block);
    if (own) return own;
    switch (block.type) {
      case 'paragraph':
      case 'heading': {
        const children = how.line(block.children);
        return unlessEmpty(children, { ...block, children });
      }
      case 'list': {
        const items = block.items.map(inner).filter((item) => item.length > 0);
        return unlessEmpty(items, { ...block, items });
      }
      case 'quote':
      case 'gm':
      case 'embed': {
        const blocks = inner(block.blocks);
        return block.type === 'embed'
          ? [{ ...block, blocks }]
          : unlessEmpty(blocks, { ...block, blocks });
      }
      case 'callout': {
        const [title, blocks] = [how.line(block.title), inner(block.blocks)];
        return unlessEmpty([...title, ...blocks], { ...block, title, blocks });
      }
      case 'table': {
        const rows = block.rows
          .map((row) => row.map((cell) => how.line(cell)))
          .filter((row, index) => index === 0 || row.flat().length > 0);
        return unlessEmpty(rows.flat(2), { ...block, rows });
      }
      default:
        return [block];
    }
  });
}
