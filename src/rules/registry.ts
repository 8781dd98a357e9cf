import { agendas } from './agendas/index.ts';
import type { Catalogue, GameEvent, OutcomeNote } from './events.ts';
import { fate } from './fate/index.ts';
import { WORLD_EVENTS } from './gm/events.ts';
import { intrigue } from './intrigue/index.ts';
import { moves } from './moves/index.ts';
import { PLOT, PLOT_EVENTS } from './plot/events.ts';
import { reputation } from './reputation/index.ts';
import type { RuleSystem } from './system.ts';
import { WORLD } from './play/turn-state.ts';

/** Every rule system, in the order in which they act within a day. */
export const SYSTEMS: readonly RuleSystem[] = [intrigue, moves, fate, agendas, reputation];

/** Every kind and outcome of event, by system. */
export const CATALOGUES: Readonly<Record<string, Catalogue>> = {
  [WORLD]: WORLD_EVENTS,
  [PLOT]: PLOT_EVENTS,
  ...Object.fromEntries(SYSTEMS.map(({ id, events }) => [id, events])),
};

export function noteOn(event: Pick<GameEvent, 'system' | 'kind' | 'outcome'>): OutcomeNote {
  const note = CATALOGUES[event.system]?.[event.kind]?.[event.outcome];
  return note ?? { notice: 'none', means: `${event.kind}: ${event.outcome}.` };
}
