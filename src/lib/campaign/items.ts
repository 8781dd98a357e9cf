import type { Item } from '../../rules/fields.ts';
import { partsIn } from '../../rules/secret-parts.ts';
import type { RuleSystem } from '../../rules/system.ts';
import type { AnyEntry } from './types.ts';

/** The keys of an entry that hold items. */
export const ITEM_LISTS = [
  'aliases',
  'tags',
  'goals',
  'assets',
  'wants',
  'provides',
  'features',
  'strengths',
  'weaknesses',
];

/** The items among a faction's starting stats. */
export function statItems(entry: AnyEntry | undefined, systems: readonly RuleSystem[]): Item[] {
  const stats = entry && 'stats' in entry ? entry.stats : {};
  return systems.flatMap(({ id, secrets }) => partsIn(secrets, stats[id]).items);
}

/** An entry's goals, aliases and the like, and the items among its stats. */
export function allItems(entry: AnyEntry, systems: readonly RuleSystem[]): Item[] {
  const lists = Object.entries(entry).filter(([key]) => ITEM_LISTS.includes(key));
  return [...lists.flatMap(([, items]): Item[] => items), ...statItems(entry, systems)];
}
