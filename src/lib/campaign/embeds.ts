import { slug } from 'github-slugger';
import type { EntryRef } from '../../rules/ids.ts';
import { LIMITS } from './limits.ts';
import type { Report } from './problems.ts';
import { plainText, type Mention, type Prose } from './prose.ts';
import { quoted } from './suggest.ts';
import type { Entry } from './types.ts';

function embedsIn(prose: Prose): Mention[] {
  return prose.flatMap((block) => {
    if (block.type === 'embed') return [block.source];
    if (block.type === 'list') return block.items.flatMap(embedsIn);
    return 'blocks' in block ? embedsIn(block.blocks) : [];
  });
}

function sectionOf(prose: Prose, heading: string | undefined): Prose {
  if (heading === undefined) return prose;
  const blocks = prose.flatMap((block) => (block.type === 'gm' ? block.blocks : [block]));
  const start = blocks.findIndex(
    (block) => block.type === 'heading' && slug(plainText(block.children)) === heading,
  );
  const first = blocks[start];
  if (first?.type !== 'heading') return [];
  const end = blocks.findIndex(
    (block, index) => index > start && block.type === 'heading' && block.depth <= first.depth,
  );
  return blocks.slice(start + 1, end < 0 ? undefined : end);
}

/** Embeds must come to an end, and soon: each may hold several more. */
export function checkEmbeds(entries: ReadonlyMap<EntryRef, Entry>, report: Report): void {
  const keyOf = ({ ref, heading }: Pick<Mention, 'ref' | 'heading'>): string =>
    `${ref}#${heading ?? ''}`;
  const nameOf = (ref: EntryRef): string => quoted(entries.get(ref)?.name ?? ref);
  const measures = new Map<string, { count: number; depth: number }>();

  const measure = (
    source: Pick<Mention, 'ref' | 'heading'>,
    trail: readonly (typeof source)[],
  ): { count: number; depth: number } => {
    const key = keyOf(source);
    const entry = entries.get(source.ref);
    const known = measures.get(key);
    if (known || !entry) return known ?? { count: 0, depth: 0 };
    const at = entry.locate(['description']);
    const ring = trail.findIndex((other) => keyOf(other) === key);
    if (ring >= 0) {
      const [first, ...rest] = [...trail.slice(ring), source].map(({ ref }) => nameOf(ref));
      report(
        at,
        `${first} embeds ${rest.join(', which embeds ')}, so the text would never end. Make one ![[embed]] a plain [[link]].`,
      );
      return { count: 0, depth: 0 };
    }
    const tooDeep = trail.length > LIMITS.nesting;
    const inner = tooDeep
      ? []
      : embedsIn(sectionOf(entry.description, source.heading)).map((embed) =>
          measure(embed, [...trail, source]),
        );
    let count = inner.reduce((total, embed) => total + embed.count + 1, 0);
    let depth = inner.reduce((most, embed) => Math.max(most, embed.depth + 1), 0);
    if (tooDeep || depth > LIMITS.nesting || count > LIMITS.embeds) {
      report(
        at,
        `Embeds can draw in ${LIMITS.embeds} texts at most, ${LIMITS.nesting} levels deep. Make some of those in ${nameOf(entry.ref)} plain [[links]].`,
      );
      // Those that embed this one are not blamed again.
      [count, depth] = [0, 0];
    }
    measures.set(key, { count, depth });
    return { count, depth };
  };
  for (const ref of entries.keys()) measure({ ref }, []);
}
