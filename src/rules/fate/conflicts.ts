import { compareText, named, type Id } from '../ids.ts';
import type { Context, Scene, Turn } from '../system.ts';
import { castOf, type Cast } from './cast.ts';
import type { Conflict, Feud } from './stats.ts';
import type { Fate, Intent } from './types.ts';

/** After a conflict, neither side opens another for this many turns unless it is ordered to. */
const REST = 2;
const UNTOUCHED = { taken: 0, shifts: 0 };
const INITIATIVE = ['bureaucracy', 'investigate', 'rapport'] as const;

export function conflictWith(context: Context<Fate>, faction: Id, foe: Id): Conflict | undefined {
  return conflictsOf(context, faction).find((conflict) => conflict.foe === foe);
}

/** Only those whose other side is still on stage and in the fight. */
export function conflictsOf(context: Context<Fate>, faction: Id): Conflict[] {
  return context
    .stats(faction)
    .conflicts.filter(
      ({ foe }) =>
        context.world.isActive(foe) &&
        context.stats(foe).conflicts.some((twin) => twin.foe === faction),
    );
}

export function feudWith(context: Context<Fate>, faction: Id, foe: Id): Feud | undefined {
  return context.stats(faction).feuds.find((feud) => feud.foe === foe);
}

export function isFeudOld(context: Context<Fate>, faction: Id, foe: Id): boolean {
  const since = (feudWith(context, faction, foe) ?? conflictWith(context, faction, foe))?.since;
  return since !== undefined && context.world.state.turn - since >= context.options.feud;
}

/** Bureaucracy, then Investigate, then Rapport, then id. */
export function byInitiative(context: Context<Fate>, a: Id, b: Id): [Id, Id] {
  const [ours, theirs] = [context.stats(a).skills, context.stats(b).skills];
  const lead = INITIATIVE.map((skill) => theirs[skill] - ours[skill]).find(Boolean);
  return (lead ?? compareText(a, b)) < 0 ? [a, b] : [b, a];
}

export function amendSide(scene: Scene<Fate>, faction: Id, foe: Id, to: Partial<Conflict>): void {
  const conflicts = scene
    .stats(faction)
    .conflicts.map((conflict) => (conflict.foe === foe ? { ...conflict, ...to } : conflict));
  scene.set(faction, { conflicts });
}

export function amendConflict(scene: Scene<Fate>, a: Id, b: Id, to: Partial<Conflict>): void {
  amendSide(scene, a, b, to);
  amendSide(scene, b, a, to);
}

const bothWays = (a: Id, b: Id): [Id, Id][] => [
  [a, b],
  [b, a],
];

function fillPool(scene: Scene<Fate>, sides: readonly Id[], { members, controlled }: Cast): number {
  let kept = 0;
  for (const side of sides.filter((id) => scene.stats(id).allegiance !== 'controlled')) {
    kept += scene.stats(side).points;
    scene.set(side, { points: 0 });
  }
  scene.because(
    `The GM's fate points: ${members} for the party, ${controlled} for controlled factions, ${kept} kept from before.`,
  );
  return members + controlled + kept;
}

/** False if the GM vetoes it. */
export function openConflict(turn: Turn<Fate>, intent: Intent, target: Id): boolean {
  const { faction: actor, order, cause, secret } = intent;
  return !turn.play('conflict', { actor, target, order, cause, secret }, (scene) => {
    scene.because(intent.why);
    scene.spend(actor, { resting: turn.number + REST });
    const cast = castOf(scene, [actor, target], intent.present);
    const pool = fillPool(scene, [actor, target], cast);
    const { absent } = cast;
    for (const [side, foe] of bothWays(actor, target)) {
      const others = scene.stats(side).conflicts.filter((conflict) => conflict.foe !== foe);
      const conflict = { foe, since: turn.number, pool, absent, last: scene.id, ...UNTOUCHED };
      scene.set(side, { conflicts: [...others, conflict] });
    }
    const [first] = byInitiative(scene, actor, target);
    scene.because(`${named('factions', first)} has the initiative.`);
    return 'opened';
  }).vetoed;
}

/** Both sides remember the feud, and what they held over each other goes. */
export function closeConflict(scene: Scene<Fate>, a: Id, b: Id): void {
  const { turn } = scene.world.state;
  for (const [side, foe] of bothWays(a, b)) {
    const { conflicts, feuds, advantages } = scene.stats(side);
    const since = [...feuds, ...conflicts].find((past) => past.foe === foe)?.since ?? turn;
    const feud = { foe, since, ended: turn, last: scene.id };
    scene.set(side, {
      conflicts: conflicts.filter((conflict) => conflict.foe !== foe),
      feuds: [...feuds.filter((past) => past.foe !== foe), feud],
      advantages: advantages.filter(({ against }) => against !== foe),
      resting: turn + REST,
    });
  }
}

export function makePeace(turn: Turn<Fate>, intent: Intent, conflict: Conflict): void {
  const { faction: actor, order, secret } = intent;
  const { foe: target, last: cause } = conflict;
  turn.play('conflict', { actor, target, order, cause, secret }, (scene) => {
    scene.because(intent.why);
    closeConflict(scene, actor, target);
    return 'ended';
  });
}
