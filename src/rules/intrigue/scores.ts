import type { Dice } from '../dice.ts';
import type { Id } from '../ids.ts';
import type { Scene } from '../system.ts';
import type { Intrigue, IntrigueStats, Score } from './types.ts';

export type Which = Score | 'highest' | 'lowest';

/** Between equal scores the dice choose. */
export function scoreFor(stats: IntrigueStats, which: Which, dice: Dice): Score {
  if (which === 'presence' || which === 'power') return which;
  if (stats.presence === stats.power) return dice.pick(['presence', 'power'] as const);
  return stats.presence > stats.power === (which === 'highest') ? 'presence' : 'power';
}

export function raise(scene: Scene<Intrigue>, faction: Id, score: Score): void {
  scene.set(faction, { [score]: scene.stats(faction)[score] + 1 });
}

/** At 0 the faction falls; a protected one stays at 1. */
export function lower(scene: Scene<Intrigue>, faction: Id, score: Score, victor: Id | null): void {
  const left = scene.stats(faction)[score] - 1;
  if (left > 0 || scene.fall(faction, victor)) scene.set(faction, { [score]: Math.max(0, left) });
}
