import type { KnownWorld, Noun } from '../../view/index.ts';
import type { PhraseIndex } from '../phrases/phrase-index.ts';
import { creatureInWords, peopleInWords, titleOf } from './callings.ts';
import type { NameToken, Token } from './tokens.ts';

export interface Naming {
  readonly phrases: PhraseIndex;
  readonly world: KnownWorld;
  readonly party: Noun;
}

/** Among the factions, among their leaders, or in the party's name. */
function hasNamesake(setting: Naming, { key, short }: Noun): boolean {
  const alike = (other: Noun | null): boolean => other?.key !== key && other?.short === short;
  const factions = short ? setting.world.factions() : [];
  const { party } = setting;
  const word = short?.split(' ').at(-1);
  const ours = Boolean(word) && party.key !== key && party.name.split(' ').at(-1) === word;
  return ours || factions.some(({ noun, leader }) => alike(noun) || alike(leader));
}

/** The pronouns of a person or a creature are never guessed: without them, another line is used. */
export function pronounOf(setting: Naming, noun: Noun, form: number): Token | undefined {
  const { phrases, world } = setting;
  const set = (name: string): readonly string[] => phrases.list(`grammar.pronouns.${name}`);
  if (noun.pronouns) {
    const typed = noun.pronouns.toLowerCase().split(/\s*\/\s*/);
    return set(typed[0] ?? '')[form] ?? typed[form];
  }
  const creature = world.faction(noun.ref)?.nature === 'creature' && !noun.plural;
  if (creature || noun.ref?.startsWith('people/')) return undefined;
  return { type: 'agree', noun, one: set('it')[form] ?? '', many: set('they')[form] ?? '' };
}

/** A name, with every other way in which the typesetter may say it. */
export function nameToken(setting: Naming, noun: Noun, possessive: boolean, form = 0): NameToken {
  const { phrases, world } = setting;
  const faction = world.faction(noun.ref);
  const people = peopleInWords(phrases, world, faction);
  return {
    type: 'name',
    noun,
    possessive,
    // "They" for one person would need the verbs changed too.
    pronoun: /^they/i.test(noun.pronouns ?? '') ? undefined : pronounOf(setting, noun, form),
    namesake: hasNamesake(setting, noun),
    calling: people ?? creatureInWords(phrases, world, faction),
    many: people !== null,
    title: titleOf(phrases, world.person(noun.ref)),
  };
}
