import type { EntryRef } from '../../rules/ids.ts';
import { LIMITS } from './limits.ts';
import { partOf, type Part } from './parts.ts';
import type { Report } from './problems.ts';
import type { Mention, Prose } from './prose.ts';
import { quoted } from './suggest.ts';
import type { Entry } from './types.ts';

type Source = Part & Pick<Mention, 'ref'>;

function embedsIn(prose: Prose): Mention[] {
  return prose.flatMap((block) => {
    if (block.type === 'embed') return [block.source];
    if (block.type === 'list') return block.items.flatMap(embedsIn);
    return 'blocks' in block ? embedsIn(block.blocks) : [];
  });
}

/** Embeds must come to an end, and soon: each may hold several more. */
export function checkEmbeds(entries: ReadonlyMap<EntryRef, Entry>, report: Report): void {
  const keyOf = ({ ref, under, heading, blockId }: Source): string =>
    JSON.stringify([ref, under, heading, blockId]);
  const nameOf = (ref: EntryRef): string => quoted(entries.get(ref)?.name ?? ref);
  const measures = new Map<string, { count: number; depth: number }>();

  const measure = (source: Source, trail: readonly Source[]): { count: number; depth: number } => {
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
      : embedsIn(partOf(entry.description, source)).map((embed) =>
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
