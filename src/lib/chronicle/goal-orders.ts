import type { OrderPath } from '../../rules/events.ts';
import { GOAL_ORDERS } from '../../rules/plot/script.ts';
import type { Campaign, Faction, FactionGoal } from '../campaign/types.ts';
import type { Identities } from './identities.ts';

export interface InGoal {
  readonly faction: Faction;
  readonly goal: FactionGoal;
  /** The goal's place in today's list. */
  readonly index: number;
  /** Within the goal: `steps`, 0, `omen`. */
  readonly path: OrderPath;
}

/** Finds the omen or the `then` that an event's order stands for. Undefined once it is deleted. */
export function writtenInGoal(
  { factions }: Campaign,
  identities: Identities,
  [list, owner, id, ...path]: OrderPath,
): InGoal | undefined {
  const faction = list === GOAL_ORDERS && factions.find((each) => each.id === owner);
  if (!faction) return undefined;
  const index = identities.itemsIn(`${faction.ref}/goals`).findIndex((item) => item.id === id);
  const goal = faction.goals[index];
  return goal && { faction, goal, index, path };
}
