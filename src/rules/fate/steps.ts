import { sum, type Dice } from '../dice.ts';
import { named, type Id } from '../ids.ts';
import type { Scene } from '../system.ts';
import { addBoost } from './points.ts';
import { LOWEST_RANK, SKILLS, type Skill } from './skills.ts';
import { statsSchema, type FateStats } from './stats.ts';
import { STARTING_SKILLS, startingAspects, STUNTS } from './stock.ts';
import { freeBoxes, freeSlots, withBox } from './stress.ts';
import type { Fate } from './types.ts';

/** What the other systems and the GM's adjustments mean in these rules. */

export function gain(scene: Scene<Fate>, faction: Id): void {
  const { marked, advantages } = scene.stats(faction);
  if (marked.length > 0) scene.set(faction, { marked: marked.slice(0, -1) });
  else if (advantages.every(({ skill, against }) => skill ?? against))
    addBoost(scene, faction, null);
}

/** A hit of one shift. */
export function loss(scene: Scene<Fate>, faction: Id, victor: Id | null): void {
  const stats = scene.stats(faction);
  const [box] = freeBoxes(stats);
  const [severity] = freeSlots(stats);
  if (box) scene.set(faction, { marked: withBox(stats, box) });
  else if (severity) {
    const wound = { severity, name: null, opening: victor, cause: scene.id, wait: null };
    scene.set(faction, { suffered: [...stats.suffered, { ...wound, trouble: 'discord' }] });
  } else {
    scene.because(`${named('factions', faction)} has no stress box or consequence left.`);
    scene.fall(faction, victor);
  }
}

export function settle(scene: Scene<Fate>, faction: Id, why: 'adjusted' | 'returned'): void {
  const { marked, stress } = scene.stats(faction);
  if (why === 'adjusted') scene.set(faction, { marked: marked.filter((box) => box <= stress) });
  else scene.set(faction, { marked: [], suffered: [], advantages: [], conflicts: [] });
}

/** The starting build, with its ranks dealt out afresh. */
export function newborn(dice: Dice): FateStats {
  const skills: Partial<Record<Skill, number>> = {};
  for (const rank of Object.values(STARTING_SKILLS)) {
    skills[dice.pick(SKILLS.filter((skill) => !skills[skill]))] = rank;
  }
  return statsSchema.parse({ skills, aspects: startingAspects(dice), stunts: [dice.pick(STUNTS)] });
}

/** High ranks count for most. A starting faction scores 20 for them, and has room for 4 hits. */
export function strength(stats: FateStats): number {
  const ranks = sum(SKILLS.map((skill) => (stats.skills[skill] - LOWEST_RANK) ** 2));
  const room = freeBoxes(stats).length + freeSlots(stats).length;
  return Math.sqrt(((ranks + 20) / 40) * (room / 4));
}
