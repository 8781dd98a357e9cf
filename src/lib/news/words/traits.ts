import type { KnownPlace, KnownWorld } from '../../view/index.ts';
import type { PhraseIndex } from '../phrases/phrase-index.ts';

export const STRONG = 1.3;
export const WEAK = 0.7;

/** Nobody can be quoted from these, or sent to call on them. */
export const isInhuman = (nature: string | null | undefined): boolean =>
  nature === 'horde' || nature === 'creature';

/** False only for a place whose kind or holder says that nobody lives there. */
export function isPeopled(
  phrases: PhraseIndex,
  world: KnownWorld,
  place: KnownPlace | undefined,
): boolean {
  const kind = place?.kind?.toLowerCase().split(/\s+/) ?? [];
  const holder = world.faction(place?.holder?.ref ?? null);
  const closed = isInhuman(holder?.nature) || holder?.nature === 'police';
  const lair = closed && holder?.seat?.key === place?.noun.key;
  return !lair && !phrases.list('grammar.unpeopled').some((word) => kind.includes(word));
}
