import type { Dice } from '../dice.ts';
import type { Item } from '../fields.ts';
import type { Skills, Stunt } from './skills.ts';

/** What factions get when the GM has written nothing. It has to suit every genre. */

export const STARTING_SKILLS: Skills = {
  bureaucracy: 5,
  contacts: 7,
  deceive: 5,
  education: 4,
  investigate: 4,
  provoke: 6,
  rapport: 4,
  resources: 6,
  technology: 4,
  will: 5,
};

const stunt = (name: string, effect: Partial<Stunt>): Stunt => ({ name, secret: false, ...effect });

export const STARTING_STUNT = stunt('A Word in the Right Ear', {
  skill: 'rapport',
  action: 'overcome',
});

export const STUNTS: readonly Stunt[] = [
  STARTING_STUNT,
  stunt('Eyes Everywhere', { skill: 'investigate', action: 'advantage' }),
  stunt('Hard to Fool', { skill: 'investigate', action: 'defend' }),
  stunt('A Story for Every Occasion', { skill: 'deceive', action: 'advantage' }),
  stunt('Money Talks', { skill: 'resources', action: 'overcome' }),
  stunt('Friends of Friends', { skill: 'contacts', action: 'advantage' }),
  stunt('Always Tinkering', { skill: 'technology', action: 'advantage' }),
  stunt('Buried in Procedure', { skill: 'bureaucracy', action: 'defend', replaces: 'will' }),
  stunt('The Facts Speak', { skill: 'education', action: 'attack', replaces: 'provoke' }),
  stunt('We Look After Our Own', { heals: true }),
];

const ASPECTS = [
  'We Never Forget a Slight',
  'Too Proud to Ask',
  'Our Word Is Our Bond',
  'Everything Has Its Price',
  'The Old Ways Are Best',
  'More Ambition Than Sense',
  'Trust No Outsider',
  'Nobody Is Left Behind',
  'Act First, Explain Later',
  'Too Many Voices at the Top',
  'We Know Best',
  'Appearances Must Be Kept Up',
  'Never Refuse a Favor',
  'What We Have, We Hold',
  'Always One More Scheme',
  'Rules Are Rules',
  'Generous to a Fault',
  'Last to Leave a Quarrel',
  'Promises Made to Everyone',
  'Nothing Is Written Down',
];

const TERMS = ['Humbled in Public', 'Here on Sufferance', 'Bound by Hard Terms', 'Once Bitten'];

function draw(names: readonly string[], held: readonly Item[], dice: Dice): Item {
  // A secret's wording must never move a die, so only public aspects count as held.
  const fresh = names.filter((name) => !held.some((item) => !item.secret && item.name === name));
  return { name: dice.pick(fresh.length > 0 ? fresh : names), secret: false };
}

export const newAspect = (held: readonly Item[], dice: Dice): Item => draw(ASPECTS, held, dice);

/** The aspect that a victor writes on a faction that it spares. */
export const imposedAspect = (held: readonly Item[], dice: Dice): Item => draw(TERMS, held, dice);

export function startingAspects(dice: Dice): Item[] {
  const aspects: Item[] = [];
  while (aspects.length < 3) aspects.push(newAspect(aspects, dice));
  return aspects;
}
