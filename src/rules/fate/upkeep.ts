import type { Id } from '../ids.ts';
import type { Turn } from '../system.ts';
import { conflictsOf } from './conflicts.ts';
import type { FateStats } from './stats.ts';
import { startingAspects } from './stock.ts';
import type { Fate } from './types.ts';

/** For how many turns after its own a boost or an advantage stays in play. */
const LASTS = { boost: 1, advantage: 3 };

function stillInPlay(turn: Turn<Fate>, faction: Id): Pick<FateStats, 'advantages' | 'conflicts'> {
  const { world } = turn;
  if (!world.isActive(faction)) return { advantages: [], conflicts: [] };
  const advantages = turn
    .stats(faction)
    .advantages.filter(
      ({ skill, against, turn: made }) =>
        turn.number - made <= LASTS[skill ? 'advantage' : 'boost'] &&
        (!against || world.isActive(against)),
    );
  return { advantages, conflicts: conflictsOf(turn, faction) };
}

/** Drops what has run its time, and whatever concerns a faction that has left the stage. */
export function lapse(turn: Turn<Fate>): void {
  const stale = turn.world.factions((_, id) => {
    const { advantages, conflicts } = turn.stats(id);
    if (advantages.length + conflicts.length === 0) return false;
    const kept = stillInPlay(turn, id);
    return kept.advantages.length < advantages.length || kept.conflicts.length < conflicts.length;
  });
  if (stale.length === 0) return;
  turn.play('refresh', {}, (scene) => {
    for (const faction of stale) scene.set(faction, stillInPlay(turn, faction));
    return 'lapsed';
  });
}

export function dealAspects(turn: Turn<Fate>): void {
  for (const actor of turn.world.active()) {
    if (turn.stats(actor).aspects.length > 0) continue;
    turn.play('refresh', { actor }, (scene) => {
      scene.set(actor, { aspects: startingAspects(turn.dice(actor, 'aspects')) });
      return 'dealt';
    });
  }
}

export function topUpPoints(turn: Turn<Fate>): void {
  for (const actor of turn.world.active()) {
    const { allegiance, points, refresh } = turn.stats(actor);
    if (allegiance !== 'controlled' || points >= refresh) continue;
    turn.play('refresh', { actor }, (scene) => {
      scene.set(actor, { points: refresh });
      return 'done';
    });
  }
}
