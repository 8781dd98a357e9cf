import type {
  KnownFaction,
  KnownItem,
  KnownPerson,
  KnownPlace,
  KnownWorld,
} from '../../view/index.ts';
import type { PhraseIndex } from '../phrases/phrase-index.ts';
import { sortOf } from './goal-words.ts';

// What a writer calls an entry besides its name.

/** "the town" */
export function kindInWords(phrases: PhraseIndex, place: KnownPlace | undefined): string | null {
  const kind = place?.kind?.toLowerCase() ?? '';
  const words = kind.split(' ');
  const head = words.at(-1) ?? '';
  if (!place || !/^[\p{L} -]+$/u.test(kind) || words.includes('of')) return null;
  const vague = phrases.list('vague-kinds').includes(head);
  return `${phrases.word('grammar.the')} ${vague ? words.slice(-2).join(' ') : head}`;
}

/** "in" a town, "on" an island, and else "at". */
export function prepositionFor(phrases: PhraseIndex, { noun, kind, region }: KnownPlace): string {
  const head = kind?.toLowerCase().split(' ').at(-1) ?? '';
  const [first] = phrases.keysUnder('places');
  const usual = region ? first?.split('.').at(-1) : undefined;
  const named = sortOf(phrases, 'places', noun.name.split(' ').at(-1) ?? '');
  return named ?? sortOf(phrases, 'places', head) ?? usual ?? phrases.word('grammar.at');
}

/** "the dragon", where only one faction is of that kind and its name does not say so. */
export function creatureInWords(
  phrases: PhraseIndex,
  world: KnownWorld,
  faction: KnownFaction | undefined,
): string | null {
  const wordFor = ({ kind }: KnownFaction): string => kind?.split(' ').at(-1) ?? '';
  if (faction?.nature !== 'creature' || faction.noun.plural) return null;
  const word = wordFor(faction);
  const named = faction.noun.name.toLowerCase().includes(word.toLowerCase());
  if (named || faction.kind?.includes(' of ') || /^the /i.test(faction.noun.name)) return null;
  const alone = world.factions().every((each) => each === faction || wordFor(each) !== word);
  const typed = word === word.toUpperCase() ? word : word.toLowerCase();
  return alone ? `${phrases.word('grammar.the')} ${typed}` : null;
}

/** "the dwarves", where only one faction is of that people. */
export function peopleInWords(
  phrases: PhraseIndex,
  world: KnownWorld,
  faction: KnownFaction | undefined,
): string | null {
  const peopleOf = ({ kind }: KnownFaction): string | undefined =>
    kind ? sortOf(phrases, 'peoples', kind) : undefined;
  const people =
    faction && faction.nature !== 'creature' && faction.status !== 'fallen' && peopleOf(faction);
  if (!people || faction.noun.short?.toLowerCase().endsWith(people)) return null;
  const alone = world.factions().every((each) => each === faction || peopleOf(each) !== people);
  return alone ? `${phrases.word('grammar.the')} ${people}` : null;
}

/** A role such as "Captain", unless the name has a title of its own. */
export function titleOf(phrases: PhraseIndex, person: KnownPerson | undefined): KnownItem | null {
  const titles = phrases.list('titles');
  const { role = null, noun, member } = person ?? {};
  const plain = noun?.short && noun.name.endsWith(` ${noun.short}`) && !noun.short.includes(' ');
  const untitled = plain && !noun.name.split(' ').some((word) => titles.includes(word));
  return role && !member && untitled && titles.includes(role.name) ? role : null;
}

/** "dockers" for "six hundred dockers", and "judge" for "judge on the payroll", to follow a possessive. */
export function gistOf(phrases: PhraseIndex, asset: string): string {
  const words = asset.split(' ');
  const start = words.findIndex(
    (word) => !phrases.list('assets.counts').includes(word) && !/^\p{Ll}+['’]s$/u.test(word),
  );
  const isVague = (word = ''): boolean => phrases.list('assets.vague').includes(word);
  const end = words.findIndex(
    (word, at) =>
      at > start && phrases.list('assets.tails').includes(word) && !isVague(words[at - 1]),
  );
  return words.slice(Math.max(0, start), end < 0 ? undefined : end).join(' ');
}
