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
    const last = joined[joined.length - 1];
    if (typeof node !== 'string' || typeof last !== 'string') joined.push(node);
    else if (last.endsWith(' ') && /^[\s.,;:!?]/.test(node))
      joined[joined.length - 1] = last.replace(/ +$/, '') + node;
    else joined[joined.length - 1] = last + node;
  }
  if (trim && typeof joined[0] === 'string') joined[0] = joined[0].trimStart();
  const last = joined.at(-1);
  if (trim && typeof last === 'string') joined[joined.length - 1] = last.trimEnd();
  return joined.includes('') ? joined.filter((node) => node !== '') : joined;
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

function reshaped<From, To>(block: Block<From>, how: Reshaping<From, To>): Block<To> | null {
  switch (block.type) {
    case 'paragraph':
    case 'heading': {
      const children = how.line(block.children);
      return children.length > 0 ? { ...block, children } : null;
    }
    case 'list': {
      const items = block.items
        .map((item) => reshape(item, how))
        .filter(({ length }) => length > 0);
      return items.length > 0 ? { ...block, items } : null;
    }
    case 'quote':
    case 'gm':
    case 'embed': {
      const blocks = reshape(block.blocks, how);
      return blocks.length > 0 || block.type === 'embed' ? { ...block, blocks } : null;
    }
    case 'callout': {
      const [title, blocks] = [how.line(block.title), reshape(block.blocks, how)];
      return title.length + blocks.length > 0 ? { ...block, title, blocks } : null;
    }
    case 'table': {
      const rows = block.rows
        .map((row) => row.map((cell) => how.line(cell)))
        .filter((row, index) => index === 0 || row.flat().length > 0);
      return rows.flat(2).length > 0 ? { ...block, rows } : null;
    }
    default:
      return block;
  }
}

/** Rebuilds blocks around new runs of text, and leaves out whatever comes to hold nothing. */
export function reshape<From, To>(prose: Prose<From>, how: Reshaping<From, To>): Prose<To> {
  const blocks: Block<To>[] = [];
  for (const block of prose) {
    const own = how.block?.(block);
    const usual = own ? null : reshaped(block, how);
    if (usual) blocks.push(usual);
    else for (const each of own ?? []) blocks.push(each);
  }
  return blocks;
}
