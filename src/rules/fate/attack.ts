import type { OrderPath } from '../events.ts';
import { named, type Id } from '../ids.ts';
import type { Scene, Turn } from '../system.ts';
import { amendConflict, amendSide, conflictWith } from './conflicts.ts';
import { rollContest } from './contest.ts';
import { takeOut } from './defeat.ts';
import type { DefenderOrder } from './orders.ts';
import { addBoost } from './points.ts';
import { sideOf } from './roller.ts';
import { TROUBLES, type Conflict } from './stats.ts';
import { absorb, withBox, type Absorption } from './stress.ts';
import type { Fate, Intent } from './types.ts';

interface Hit {
  /** The faction that gets the free invoke on a consequence. */
  readonly by: Id | null;
  readonly target: Id;
  readonly shifts: number;
  readonly defender?: DefenderOrder | undefined;
  readonly order: OrderPath | null;
}

/** Marks a hit on its target's sheet. Null, with nothing marked, if it takes the target out. */
export function landHit(turn: Turn<Fate>, scene: Scene<Fate>, hit: Hit): Absorption | null {
  const { by, target, shifts, defender = {}, order } = hit;
  const stats = scene.stats(target);
  const name = named('factions', target);
  const asOrdered = absorb(stats, shifts, defender);
  const absorbed = asOrdered ?? absorb(stats, shifts);
  scene.assign({ harmed: [target] });
  if (!absorbed) {
    scene.because(`${name} cannot absorb a hit of ${shifts}.`);
    return null;
  }
  if (!asOrdered && order) {
    const message = `${name} cannot absorb a hit of ${shifts} with that "box" and "takes", so it takes the least that will do.`;
    turn.complain([...order, 'defender'], message);
  }
  const { box, takes } = absorbed;
  const used = [...(box ? [`stress box ${box}`] : []), ...takes.map((s) => `a ${s} consequence`)];
  scene.because(`${name} absorbs a hit of ${shifts} with ${used.join(' and ')}.`);
  scene.set(target, { marked: withBox(stats, box) });
  if (takes.length === 0) return absorbed;

  const fresh = TROUBLES.filter((kind) => !stats.suffered.some(({ trouble }) => trouble === kind));
  const trouble =
    defender.trouble ?? turn.dice(target, 'policy').pick(fresh.length > 0 ? fresh : TROUBLES);
  const wound = {
    trouble,
    name: defender.aspect ?? null,
    opening: by,
    cause: scene.id,
    wait: null,
  };
  const suffered = [...stats.suffered, ...takes.map((severity) => ({ severity, ...wound }))];
  scene.set(target, { suffered });
  scene.assign({ topic: trouble });
  return absorbed;
}

/** The factions that would be glad to see this one stumble. */
export function illWishers(scene: Scene<Fate>, faction: Id, besides: Id | null): Id[] {
  const { world } = scene;
  return world
    .active()
    .filter((id) => id !== faction && id !== besides && world.attitude(id, faction) === 'hostile');
}

/** Policy: a boost is worth a shift that would make no difference. */
function isShiftSpare(scene: Scene<Fate>, target: Id, shifts: number): boolean {
  const [full, less] = [shifts, shifts - 1].map((hit) => absorb(scene.stats(target), hit));
  return Boolean(full) && full?.box === less?.box && full?.takes.join() === less?.takes.join();
}

export function attack(turn: Turn<Fate>, intent: Intent, conflict: Conflict): void {
  const { faction: actor, defender, order, secret } = intent;
  const { foe: target, last: cause } = conflict;
  const blow = turn.play('attack', { actor, target, cause, order, secret }, (scene) => {
    scene.because(intent.why);
    const margin = rollContest(turn, scene, {
      acting: sideOf(scene, actor, { skill: 'provoke', use: 'attack', foe: target }, intent),
      opposition: sideOf(scene, target, { skill: 'will', use: 'defend', foe: actor }, defender),
      given: intent,
      isAttack: true,
    });
    const trades = margin >= 3 && (intent.boost ?? isShiftSpare(scene, target, margin));
    if (trades) scene.because('With style, it trades one shift for a boost.');
    if (trades || margin === 0) addBoost(scene, actor, target);
    const shifts = trades ? margin - 1 : margin;
    const hit = { by: actor, target, shifts, defender, order };
    const absorbed = shifts > 0 ? landHit(turn, scene, hit) : undefined;
    if (absorbed === null) return 'overwhelmed';
    amendConflict(scene, actor, target, { last: scene.id });
    if (!absorbed) return 'repelled';
    const before = conflictWith(scene, target, actor);
    amendSide(scene, target, actor, {
      taken: (before?.taken ?? 0) + absorbed.takes.length,
      shifts: (before?.shifts ?? 0) + shifts,
    });
    if (absorbed.takes.length === 0) return 'shaken';
    scene.assign({ openings: illWishers(scene, target, actor) });
    return 'hurt';
  });
  if (blow.outcome === 'overwhelmed' && !blow.vetoed) takeOut(turn, actor, conflict, blow.secret);
}
