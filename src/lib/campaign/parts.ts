import { slug } from 'github-slugger';
import { plainText, type Mention, type Prose } from './prose.ts';

/** The part of an entry's text that a link names. */
export type Part = Pick<Mention, 'heading' | 'under' | 'blockId'>;

export interface Heading {
  readonly depth: number;
  readonly slug: string;
}

/** Where the section under a heading ends. Other blocks stand in the list as null. */
function endOf(outline: readonly (Heading | null)[], start: number): number {
  const depth = outline[start]?.depth ?? 0;
  const end = outline.findIndex((other, at) => at > start && other && other.depth <= depth);
  return end < 0 ? outline.length : end;
}

/** The index of a link's heading, each step of its path being within the one before; or -1. */
export function findHeading(
  outline: readonly (Heading | null)[],
  { heading, under = [] }: Part,
): number {
  let [found, end] = [-1, outline.length];
  for (const step of [...under, heading]) {
    found = outline.findIndex((each, at) => at > found && at < end && each?.slug === step);
    if (found < 0) break;
    end = endOf(outline, found);
  }
  return found;
}

function sectionOf(prose: Prose, part: Part): Prose {
  const outline = prose.map((block) =>
    block.type === 'heading' ? { depth: block.depth, slug: slug(plainText(block.children)) } : null,
  );
  const start = findHeading(outline, part);
  return start < 0 ? [] : prose.slice(start + 1, endOf(outline, start));
}

/** An item of a list comes with what stands under it. */
function blockOf(prose: Prose, id: string): Prose {
  for (const block of prose) {
    if (block.blockId === id) return [block];
    if (block.type === 'list') {
      const at = block.items.findIndex(([first]) => first?.blockId === id);
      const start = block.start === null ? null : block.start + at;
      if (at >= 0) return [{ type: 'list', start, items: block.items.slice(at, at + 1) }];
    }
    const own = block.type === 'list' ? block.items.flat() : 'blocks' in block ? block.blocks : [];
    const found = block.type === 'embed' ? [] : blockOf(own, id);
    if (found.length > 0) return block.type === 'gm' ? [{ type: 'gm', blocks: found }] : found;
  }
  return [];
}

/** What an embed shows of a text. A part of a secret is still a secret. */
export function partOf(prose: Prose, part: Part): Prose {
  if (part.blockId) return blockOf(prose, part.blockId);
  if (part.heading === undefined) return prose;
  const open = sectionOf(prose, part);
  if (open.length > 0) return open;
  const all = prose.flatMap((block) => (block.type === 'gm' ? block.blocks : [block]));
  const secret = sectionOf(all, part);
  return secret.length > 0 ? [{ type: 'gm', blocks: secret }] : [];
}
