import type { Item } from '../fields.ts';
import { named, type Id } from '../ids.ts';
import type { Scene, Turn } from '../system.ts';
import { rollContest } from './contest.ts';
import { resultOf } from './odds.ts';
import { addAdvantage, addBoost } from './points.ts';
import { sideOf } from './roller.ts';
import { ratingOf, totalOf, type Skill, type Use } from './skills.ts';
import { MAX_ASPECTS } from './stats.ts';
import type { Fate, Intent } from './types.ts';

const SCHEMING: readonly Skill[] = ['contacts', 'deceive', 'investigate', 'resources'];
const PREPARING: readonly Skill[] = ['contacts', 'education', 'resources', 'technology'];

/** What opposes each skill. Will opposes the rest. */
const OPPOSED_BY: Partial<Record<Skill, Skill>> = {
  bureaucracy: 'bureaucracy',
  contacts: 'contacts',
  deceive: 'investigate',
  education: 'education',
  investigate: 'deceive',
  technology: 'technology',
};

export const opposing = (skill: Skill): Skill => OPPOSED_BY[skill] ?? 'will';

/** Policy: each rank makes a skill half again as likely, so that a faction has habits. */
export function chooseSkill(
  turn: Turn<Fate>,
  faction: Id,
  from: readonly Skill[],
  use: Use,
): Skill {
  const stats = turn.stats(faction);
  const weight = (skill: Skill): number => 1.5 ** totalOf(ratingOf(stats, skill, use));
  return turn.dice(faction, 'policy').pickWeighted(from, weight);
}

/** Gives a faction what a roll to create an advantage has earned. */
export function createAdvantage(
  scene: Scene<Fate>,
  faction: Id,
  margin: number,
  made: { skill: Skill; against: Id | null; name: Item | null },
): 'aspect' | 'boost' | 'nothing' {
  const result = resultOf(margin);
  if (result === 'fail') return 'nothing';
  if (result === 'tie') {
    addBoost(scene, faction, made.against);
    return 'boost';
  }
  addAdvantage(scene, faction, { ...made, invokes: result === 'style' ? 2 : 1 });
  scene.because(`The advantage has ${result === 'style' ? 'two free invokes' : 'a free invoke'}.`);
  return 'aspect';
}

export function scheme(turn: Turn<Fate>, intent: Intent, target: Id): void {
  const { faction: actor, defender, order, cause, secret, aspect: name = null } = intent;
  const skill = intent.skill ?? chooseSkill(turn, actor, SCHEMING, 'advantage');
  const counter = defender?.skill ?? opposing(skill);
  turn.play('scheme', { actor, target, topic: skill, order, cause, secret }, (scene) => {
    scene.because(intent.why);
    const margin = rollContest(turn, scene, {
      acting: sideOf(scene, actor, { skill, use: 'advantage', foe: target }, intent),
      opposition: sideOf(scene, target, { skill: counter, use: 'defend', foe: actor }, defender),
      given: intent,
    });
    const made = createAdvantage(scene, actor, margin, { skill, against: target, name });
    if (made !== 'aspect') return made === 'boost' ? 'boost' : 'foiled';
    scene.assign({ harmed: [target], gained: [actor] });
    return 'worked';
  });
}

function adopt(turn: Turn<Fate>, scene: Scene<Fate>, { faction, aspect, order }: Intent): void {
  const { aspects } = scene.stats(faction);
  if (aspect && aspects.length < MAX_ASPECTS) scene.set(faction, { aspects: [...aspects, aspect] });
  else if (order) {
    const message = `${named('factions', faction)} has five aspects already, so this one will not last.`;
    turn.complain([...order, 'lasting'], message);
  }
}

export function prepare(turn: Turn<Fate>, intent: Intent): void {
  const { faction: actor, order, secret, aspect: name = null } = intent;
  const skill = intent.skill ?? chooseSkill(turn, actor, PREPARING, 'advantage');
  turn.play('prepare', { actor, topic: skill, order, secret }, (scene) => {
    scene.because(intent.why);
    const margin = rollContest(turn, scene, {
      acting: sideOf(scene, actor, { skill, use: 'advantage', foe: null }, intent),
      opposition: turn.options.difficulty,
      given: intent,
    });
    const made = createAdvantage(scene, actor, margin, { skill, against: null, name });
    if (made !== 'aspect') return made === 'boost' ? 'boost' : 'failed';
    if (intent.lasting) adopt(turn, scene, intent);
    scene.assign({ gained: [actor] });
    return 'ready';
  });
}
