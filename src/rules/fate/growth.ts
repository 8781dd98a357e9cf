import type { Dice } from '../dice.ts';
import { upperFirst } from '../english.ts';
import { named, type Id } from '../ids.ts';
import type { Scene } from '../system.ts';
import type { GrowthOrder } from './orders.ts';
import { raised, SKILLS } from './skills.ts';
import { MAX_ASPECTS, type FateStats } from './stats.ts';
import { newAspect, STUNTS } from './stock.ts';
import type { Fate } from './types.ts';

/** The chance that a faction which has had to fight chooses durability over a stunt. */
const TOUGHENS = 0.4;

/** One faction at one milestone. */
export interface Growing {
  readonly scene: Scene<Fate>;
  readonly faction: Id;
  readonly dice: Dice;
  readonly given: Partial<GrowthOrder>;
  /** Tells the GM that one key of the order cannot be carried out. */
  readonly refuse: (key: keyof GrowthOrder, message: string) => void;
}

/** The one change that any milestone allows. Only an order makes it. */
export function rearrange({ scene, faction, given: { swap, rewrite }, refuse }: Growing): void {
  const { skills, aspects, stunts } = scene.stats(faction);
  const [a, b] = swap ?? [];
  if (a && b) {
    if (Math.abs(skills[a] - skills[b]) === 1) {
      scene.set(faction, { skills: { ...skills, [a]: skills[b], [b]: skills[a] } });
    } else {
      const ranks = `${upperFirst(a)} is +${skills[a]} and ${upperFirst(b)} is +${skills[b]}`;
      refuse('swap', `Only skills that are one rank apart can swap, but ${ranks}.`);
    }
  }
  if (!rewrite) return;
  const { number, aspect, stunt } = rewrite;
  if (aspect && number <= aspects.length) {
    scene.set(faction, { aspects: aspects.with(number - 1, aspect) });
  } else if (stunt && number <= stunts.length) {
    scene.set(faction, { stunts: stunts.with(number - 1, stunt) });
  } else {
    const kind = aspect ? 'aspect' : 'stunt';
    refuse('rewrite', `${named('factions', faction)} has no ${kind} number ${number}.`);
  }
}

function raiseByPolicy({ scene, faction, dice }: Growing): void {
  const { skills, banked, feuds, allegiance } = scene.stats(faction);
  if (allegiance === 'controlled') return scene.because('The raise is banked for the players.');
  const fitting = SKILLS.filter((skill) => raised(skills, [skill]));
  if (fitting.length === 0) return scene.because('No raise fits the columns, so it is banked.');
  const forFighting = feuds.length > 0 ? ['provoke', 'will'] : [];
  const skill = dice.pickWeighted(fitting, (each) => (forFighting.includes(each) ? 3 : 1));
  scene.because(`It raises ${upperFirst(skill)}, which fits the columns.`);
  scene.set(faction, { skills: { ...skills, [skill]: skills[skill] + 1 }, banked: banked - 1 });
}

/** Spends banked raises: as ordered, or else one that was `earned` just now. */
export function raiseSkills(growing: Growing, earned: boolean): void {
  const { scene, faction, given, refuse } = growing;
  const { skills, banked: before } = scene.stats(faction);
  const banked = before + (earned ? 1 : 0);
  scene.set(faction, { banked });
  if (!given.raise) return earned ? raiseByPolicy(growing) : undefined;
  const after = raised(skills, given.raise);
  if (given.raise.length > banked) {
    const has = `${named('factions', faction)} has ${banked} to spend`;
    refuse('raise', `Each significant milestone earns one raise, and ${has}.`);
  } else if (after) scene.set(faction, { skills: after, banked: banked - given.raise.length });
  else {
    const rule = 'no skill passes +10, and no rank above +5 holds more skills than the one below';
    refuse('raise', `This raise does not fit, so it is banked: ${rule}.`);
  }
}

/** The next step of the durability ladder that a faction lacks. */
function nextDurability({ consequences, stress }: FateStats): Partial<FateStats> | null {
  if (!consequences.includes('moderate')) return { consequences: [...consequences, 'moderate'] };
  if (stress < 4) return { stress: stress + 1 };
  if (!consequences.includes('severe')) return { consequences: [...consequences, 'severe'] };
  return stress < 5 ? { stress: 5 } : null;
}

function gainStunt({ scene, faction, dice, given }: Growing): void {
  const { stunts } = scene.stats(faction);
  const fresh = STUNTS.filter(
    ({ skill, action }) => !stunts.some((held) => held.skill === skill && held.action === action),
  );
  const stunt = given.stunt ?? (fresh.length > 0 ? dice.pick(fresh) : null);
  if (stunt) scene.set(faction, { stunts: [...stunts, stunt] });
}

/** A new aspect, and a stunt or more durability. True for durability. */
export function growMajor(growing: Growing): boolean {
  const { scene, faction, dice, given, refuse } = growing;
  const stats = scene.stats(faction);
  const name = named('factions', faction);
  if (stats.aspects.length < MAX_ASPECTS) {
    const aspect = given.aspect ?? newAspect(stats.aspects, dice);
    scene.set(faction, { aspects: [...stats.aspects, aspect] });
  } else if (given.aspect) refuse('aspect', `${name} has five aspects already.`);

  const step = nextDurability(stats);
  if (given.durability && !step) {
    refuse('durability', `${name} is as durable as milestones can make it, so it gains a stunt.`);
  }
  const ordered = given.stunt ? false : given.durability;
  const fought = stats.feuds.length + stats.conflicts.length > 0;
  const toughens = step && (ordered ?? (fought && dice.chance(TOUGHENS)));
  if (ordered === undefined) {
    scene.because(toughens ? 'It has had to fight, so it takes durability.' : 'It takes a stunt.');
  }
  if (toughens) scene.set(faction, step);
  else gainStunt(growing);
  return Boolean(toughens);
}
