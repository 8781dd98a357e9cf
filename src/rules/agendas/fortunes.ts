import type { Subject } from '../events.ts';
import { refTo, type Id } from '../ids.ts';
import { merged } from '../merged.ts';
import type { WorldQuery } from '../world-query.ts';
import type { Context, Scene } from '../system.ts';
import { CAPABILITIES, MAX_RATING } from './schemas.ts';
import type { Agendas, AgendasStats, Capability } from './types.ts';

const WEAK = 0.7;

/** Near a fall under any of the rules in use. Such a faction rebuilds before it attacks. */
export const isWeak = (world: WorldQuery, faction: Id): boolean =>
  world.leastStrength(faction) <= WEAK;

/** Only building and trade take a capability past this, or every faction would end at the top. */
const COMFORTABLE = 3;

export const totalOf = (stats: AgendasStats): number =>
  CAPABILITIES.reduce((total, capability) => total + stats[capability], 0);

export const weakest = (stats: AgendasStats): Capability =>
  CAPABILITIES.reduce((low, each) => (stats[each] < stats[low] ? each : low));

export const strongest = (stats: AgendasStats): Capability =>
  CAPABILITIES.reduce((high, each) => (stats[each] > stats[high] ? each : high));

export function raise(scene: Scene<Agendas>, faction: Id, wanted?: Capability): void {
  const stats = scene.stats(faction);
  const capability = wanted ?? weakest(stats);
  scene.set(faction, { [capability]: Math.min(MAX_RATING, stats[capability] + 1) });
}

/** A faction that loses its last point falls; a protected one keeps it. */
export function lower(
  scene: Scene<Agendas>,
  faction: Id,
  victor: Id | null,
  wanted?: Capability,
): void {
  const stats = scene.stats(faction);
  if (totalOf(stats) <= 1 && !scene.fall(faction, victor)) return;
  const capability = wanted && stats[wanted] > 0 ? wanted : strongest(stats);
  scene.set(faction, { [capability]: Math.max(0, stats[capability] - 1) });
}

interface Swing {
  /** Points of capability. The other systems move one step however many there are. */
  readonly points?: number;
  readonly capability?: Capability | undefined;
  readonly victor?: Id;
}

/** Without a capability named, the gain goes to the weakest one, if that is still ordinary. */
export function prosper(scene: Scene<Agendas>, faction: Id, swing: Swing = {}): void {
  for (let left = swing.points ?? 1; left > 0; left--) {
    const stats = scene.stats(faction);
    if (swing.capability || stats[weakest(stats)] < COMFORTABLE)
      raise(scene, faction, swing.capability);
  }
  scene.strengthen(faction);
}

export function suffer(scene: Scene<Agendas>, faction: Id, swing: Swing = {}): void {
  const { points = 1, capability, victor = null } = swing;
  for (let left = points; left > 0 && scene.world.isActive(faction); left--) {
    lower(scene, faction, victor, capability);
  }
  scene.weaken(faction, victor);
}

/** The advantages that it still has, the chief first. */
export function advantagesOf(context: Context<Agendas>, faction: Id): Subject[] {
  const { advantages, lost } = context.stats(faction);
  const owner = refTo('factions', faction);
  return advantages
    .map((item, index) => merged(item, { owner, list: 'advantages', index }))
    .slice(lost ?? 0);
}

export function loseChiefAdvantage(
  scene: Scene<Agendas>,
  faction: Id,
  capability?: Capability,
): void {
  const [subject] = advantagesOf(scene, faction);
  if (subject) {
    scene.set(faction, { lost: subject.index + 1 });
    scene.assign({ subject });
  }
  suffer(scene, faction, { capability });
}
