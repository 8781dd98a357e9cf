import { refTo, type EntryRef } from '../../rules/ids.ts';
import type { Knowledge } from './knowledge.ts';

export interface Standing {
  readonly faction: EntryRef;
  /** May be empty. */
  readonly words: string;
}

/** The factions on stage today, strongest first, in the words of the `latest` issue that ranked them. */
export function standingsOf(
  { now, worldHistory }: Knowledge,
  latest: readonly Standing[],
): Standing[] {
  const words = new Map(latest.map((standing) => [standing.faction, standing.words]));
  const rank = (id: string): number =>
    latest.findIndex(({ faction }) => faction === refTo('factions', id));
  return worldHistory
    .ids('factions', now.at)
    .filter(
      (id) => now.state('factions', id)?.status === 'active' && now.hasPage(refTo('factions', id)),
    )
    .sort((a, b) => now.strength(b) - now.strength(a) || rank(a) - rank(b))
    .map((id) => ({
      faction: refTo('factions', id),
      words: words.get(refTo('factions', id)) ?? '',
    }));
}
