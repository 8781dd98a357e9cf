import { worldQuery } from '../../../rules/game.ts';
import { splitRef } from '../../../rules/ids.ts';
import { curl } from '../../art/quotes.ts';
import { plotStatusOf } from '../../chronicle/plot-status.ts';
import type { Chronicle } from '../../chronicle/types.ts';
import type { Values } from './field.ts';
import type { Form } from './forms.ts';

export interface GoalReading {
  /** As the form has it. */
  readonly name: string;
  readonly reading: string;
}

/** What the rules take each open goal in a faction's form to be. */
export function goalReadings(chronicle: Chronicle, { entry, values }: Form): GoalReading[] {
  if (entry?.kind !== 'factions') return [];
  const { id } = splitRef(entry.ref);
  const world = worldQuery(chronicle.game, chronicle.world);
  if (!world.has('factions', id)) return [];
  const { goals } = plotStatusOf(chronicle, world, Infinity);
  const typed = (values['goals'] ?? []) as readonly Values[];
  return world.factionProfile(id).goals.flatMap((written, index) => {
    const { reading } = goals.find((goal) => goal.faction === id && goal.id === written.id) ?? {};
    return reading ? { name: String(typed[index]?.['name']), reading: curl(reading) } : [];
  });
}
