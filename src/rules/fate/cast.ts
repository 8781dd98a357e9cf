import type { Id } from '../ids.ts';
import type { Context } from '../system.ts';
import type { Fate } from './types.ts';

/** Who is in a scene, as the GM's fate points count them. */
export interface Cast {
  readonly members: number;
  readonly controlled: number;
  readonly absent: readonly Id[];
}

/** The whole party is in a scene, unless the GM says who is `present`. */
export function castOf(
  context: Context<Fate>,
  factions: readonly (Id | null | undefined)[],
  present: readonly Id[] | undefined,
): Cast {
  const party = context.world.members();
  const absent = present ? party.filter((member) => !present.includes(member)) : [];
  const controlled = [...new Set(factions)].filter(
    (id) => id && context.stats(id).allegiance === 'controlled',
  );
  return { members: party.length - absent.length, controlled: controlled.length, absent };
}
