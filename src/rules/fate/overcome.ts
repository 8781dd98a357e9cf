import { named, type Id } from '../ids.ts';
import type { Context, Scene, Turn } from '../system.ts';
import { chooseSkill } from './advantages.ts';
import { rollContest } from './contest.ts';
import { resultOf } from './odds.ts';
import { addBoost } from './points.ts';
import { sideOf } from './roller.ts';
import type { Skill } from './skills.ts';
import type { Advantage } from './stats.ts';
import { freeBoxes, withBox } from './stress.ts';
import type { Fate, Intent } from './types.ts';

const OVERCOMING: readonly Skill[] = ['bureaucracy', 'rapport', 'resources'];

/** The oldest advantage that a schemer holds over a faction. */
export function holdOver(context: Context<Fate>, schemer: Id, faction: Id): Advantage | undefined {
  return context.stats(schemer).advantages.find((held) => held.skill && held.against === faction);
}

/** Whether a roll to overcome succeeds. Pays the minor cost of a tie, and rewards style. */
export function overcomes(
  scene: Scene<Fate>,
  faction: Id,
  foe: Id | null,
  margin: number,
): boolean {
  const result = resultOf(margin);
  if (result === 'style') addBoost(scene, faction, null);
  if (result !== 'tie') return result !== 'fail';
  scene.because(`A tie succeeds at a minor cost: ${foe ? 'a boost for the foe' : 'some stress'}.`);
  const stats = scene.stats(faction);
  if (foe) addBoost(scene, foe, faction);
  else scene.set(faction, { marked: withBox(stats, freeBoxes(stats)[0] ?? 0) });
  return true;
}

function faultIn(turn: Turn<Fate>, { faction, against, removes }: Intent): string | null {
  const name = named('factions', faction);
  if (against && !holdOver(turn, against, faction)) {
    return `${named('factions', against)} has no hold over ${name} on this day`;
  }
  const { length } = turn.stats(faction).aspects;
  if (removes && removes > length) return `${name} has no aspect number ${removes}`;
  return removes && length === 1 ? `${name} would be left with no aspects` : null;
}

export function overcome(turn: Turn<Fate>, intent: Intent): void {
  const { faction: actor, against: target = null, removes, defender, order, secret } = intent;
  const fault = faultIn(turn, intent);
  if (fault) return turn.complain(order ?? [], `${fault}, so this is skipped.`);
  const hold = target ? holdOver(turn, target, actor) : undefined;
  const skill = intent.skill ?? chooseSkill(turn, actor, OVERCOMING, 'overcome');
  const counter = defender?.skill ?? hold?.skill ?? 'will';
  const roles = { actor, target, topic: skill, cause: hold?.cause, order, secret };
  turn.play('overcome', roles, (scene) => {
    scene.because(intent.why);
    const margin = rollContest(turn, scene, {
      acting: sideOf(scene, actor, { skill, use: 'overcome', foe: target }, intent),
      opposition: target
        ? sideOf(scene, target, { skill: counter, use: 'defend', foe: actor }, defender)
        : turn.options.difficulty,
      given: intent,
    });
    if (!overcomes(scene, actor, target, margin)) return 'failed';
    if (target) {
      const shaken = holdOver(scene, target, actor);
      scene.set(target, { advantages: scene.stats(target).advantages.filter((a) => a !== shaken) });
    }
    if (removes)
      scene.set(actor, { aspects: scene.stats(actor).aspects.toSpliced(removes - 1, 1) });
    return 'cleared';
  });
}
