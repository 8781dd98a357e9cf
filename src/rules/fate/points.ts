import { named, type Id } from '../ids.ts';
import type { Context, Scene } from '../system.ts';
import type { Cast } from './cast.ts';
import { amendConflict, conflictWith } from './conflicts.ts';
import { MAX_POINTS, type Advantage } from './stats.ts';
import type { Fate } from './types.ts';

/** The fate points behind a faction: its own if it is controlled, and otherwise the GM's. */
function pointsOf(context: Context<Fate>, faction: Id, foe: Id | null): number {
  const { allegiance, points } = context.stats(faction);
  const conflict = foe && allegiance !== 'controlled' && conflictWith(context, faction, foe);
  return conflict ? conflict.pool : points;
}

export function addPoints(scene: Scene<Fate>, faction: Id, foe: Id | null, count: number): void {
  const controlled = scene.stats(faction).allegiance === 'controlled';
  const points = Math.min(MAX_POINTS, pointsOf(scene, faction, foe) + count);
  if (foe && !controlled && conflictWith(scene, faction, foe)) {
    amendConflict(scene, faction, foe, { pool: points });
  } else scene.set(faction, { points });
}

/** The fate points that can be spent in one scene. A conflict's pool lasts; any other goes with it. */
export class Purse {
  private readonly scene: Scene<Fate>;
  private pool: number;
  private absent: readonly Id[];

  constructor(scene: Scene<Fate>, { members, controlled, absent }: Cast) {
    this.scene = scene;
    this.pool = members + controlled;
    this.absent = absent;
  }

  count(faction: Id, foe: Id | null): number {
    return pointsOf(this.scene, faction, foe) + (this.usesPool(faction, foe) ? this.pool : 0);
  }

  spend(faction: Id, foe: Id | null): void {
    if (this.usesPool(faction, foe) && this.pool > 0) this.pool--;
    else addPoints(this.scene, faction, foe, -1);
  }

  /** An absent character who pays counts as being in the scene from then on. */
  involve(member: Id, faction: Id, foe: Id | null): void {
    const conflict = foe && conflictWith(this.scene, faction, foe);
    if (!(conflict ? conflict.absent : this.absent).includes(member)) return;
    const others = (absent: readonly Id[]): Id[] => absent.filter((id) => id !== member);
    if (conflict) {
      const joined = { pool: conflict.pool + 1, absent: others(conflict.absent) };
      amendConflict(this.scene, faction, foe, joined);
    } else {
      this.pool++;
      this.absent = others(this.absent);
    }
    this.scene.because(`${named('people', member)} is now involved, so the GM gains a fate point.`);
  }

  private usesPool(faction: Id, foe: Id | null): boolean {
    if (this.scene.stats(faction).allegiance === 'controlled') return false;
    return !foe || !conflictWith(this.scene, faction, foe);
  }
}

function advantagesOn(context: Context<Fate>, faction: Id, foe: Id | null): Advantage[] {
  return context.stats(faction).advantages.filter(({ against }) => !against || against === foe);
}

export function freeInvokes(context: Context<Fate>, faction: Id, foe: Id | null): number {
  const openings = foe ? context.stats(foe).suffered.filter((c) => c.opening === faction) : [];
  return advantagesOn(context, faction, foe).reduce(
    (total, { invokes }) => total + invokes,
    openings.length,
  );
}

/** How many aspects a faction could pay to invoke on one roll. A boost is never paid for. */
export function aspectsInReach(context: Context<Fate>, faction: Id, foe: Id | null): number {
  const created = advantagesOn(context, faction, foe).filter(({ skill }) => skill);
  const wounds = foe ? context.stats(foe).suffered : [];
  return context.stats(faction).aspects.length + created.length + wounds.length;
}

/** Uses a boost, which lapses soonest, or else another free invoke. Says which; null if none. */
export function useFreeInvoke(scene: Scene<Fate>, faction: Id, foe: Id | null): string | null {
  const usable = advantagesOn(scene, faction, foe).filter(({ invokes }) => invokes > 0);
  const used = usable.find(({ skill }) => !skill) ?? usable[0];
  if (used) {
    const left = used.skill ? [{ ...used, invokes: used.invokes - 1 }] : [];
    const advantages = scene.stats(faction).advantages.flatMap((a) => (a === used ? left : [a]));
    scene.set(faction, { advantages });
    return used.skill ? 'an advantage, free' : 'a boost';
  }
  const suffered = foe ? scene.stats(foe).suffered : [];
  const wound = suffered.find(({ opening }) => opening === faction);
  if (!foe || !wound) return null;
  scene.set(foe, { suffered: suffered.map((c) => (c === wound ? { ...c, opening: null } : c)) });
  return `the other side's ${wound.trouble}, free`;
}

export function addAdvantage(scene: Scene<Fate>, faction: Id, made: Partial<Advantage>): void {
  const { turn } = scene.world.state;
  const plain = { skill: null, name: null, against: null, invokes: 1, turn, cause: scene.id };
  scene.set(faction, { advantages: [...scene.stats(faction).advantages, { ...plain, ...made }] });
}

export function addBoost(scene: Scene<Fate>, faction: Id, against: Id | null): void {
  addAdvantage(scene, faction, { against });
  scene.because(`${named('factions', faction)} earns a boost.`);
}
