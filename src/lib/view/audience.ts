import { sameName } from '../../rules/english.ts';
import type { EntryRef } from '../../rules/ids.ts';
import { refuse } from '../campaign/problems.ts';
import { didYouMean, quoted } from '../campaign/suggest.ts';
import type { Campaign } from '../campaign/types.ts';

/**
 * Whom something is for. The `table` gets what every player may see. A `character`, by id, name or
 * alias, gets that and their own letters. The `players` get everyone's letters, to be handed out.
 */
export type Audience = 'gm' | 'table' | 'players' | { readonly character: string };

/** The party member whom an audience stands for, if it is one. */
export function characterOf(audience: Audience, { people }: Campaign): EntryRef | null {
  if (typeof audience === 'string') return null;
  const typed = audience.character;
  const members = people.filter(({ member }) => member);
  const found =
    members.find(({ id, name }) => id === typed || sameName(name, typed)) ??
    members.find(({ aliases }) => aliases.some(({ name }) => sameName(name, typed)));
  if (found) return found.ref;
  const hint = didYouMean(
    typed,
    members.map(({ name }) => name),
    'They are listed under "party".',
  );
  return refuse('campaign.yaml', `No party member is called ${quoted(typed)}. ${hint}`);
}
