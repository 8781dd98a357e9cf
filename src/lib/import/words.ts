import { packagedData } from '../campaign/packaged.ts';
import { looseKey } from '../campaign/slug.ts';
import { keyMarking, markingOf, meansSecret } from '../campaign/vocabulary.ts';

type Lists = Readonly<Record<string, string>>;

/** `vocabulary/import.yaml` says what each list is for. */
const VOCABULARY: Record<'languages' | 'statuses', Record<string, Lists>> &
  Record<'properties' | 'facts', Lists> = packagedData('vocabulary/import.yaml');

const TIE_WORDS: Record<string, Lists> = packagedData('vocabulary/ties.yaml');

const folded = (text: string): string =>
  text.toLowerCase().normalize('NFD').replace(/\p{M}/gu, '').replaceAll('ł', 'l');

/** "03b_SecretFactions" as "0", "secret" and "factions". */
export function wordsOf(text: string): string[] {
  const spaced = text
    .replace(/\b(NPC|PC|POI|PNJ|PJ|NSC)s\b/g, (word) => word.toLowerCase())
    .replace(/(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu}{2})(?=\p{Lu}\p{Ll}{2})/gu, ' ');
  return (
    folded(spaced)
      .replace(/['’.]/g, '')
      .replace(/\d+(\p{L}(?!\p{L}))?/gu, '0')
      .match(/\p{L}+|0/gu) ?? []
  );
}

const patterns = new Map<string, RegExp>();

/** Finds the phrases of a list, in any language or in one, within a text or as the whole of it. */
function patternOf(list: string, whole: boolean, language?: string): RegExp {
  const key = `${list} ${whole} ${language}`;
  if (!patterns.has(key)) {
    const lists = Object.entries(VOCABULARY.languages).flatMap(([name, all]) =>
      name === (language ?? name) ? (all[list] ?? TIE_WORDS[name]?.[list] ?? []) : [],
    );
    const phrases = folded(lists.join()).split(/,\s*/).join('|');
    patterns.set(key, new RegExp(whole ? `^(${phrases})$` : `(?<=^| )(${phrases})(?= |$)`));
  }
  return patterns.get(key) as RegExp;
}

/** The first words of a text that are on a list. */
export const findWords = (list: string, text: string): string | undefined =>
  patternOf(list, false).exec(wordsOf(text).join(' '))?.[0];

/** A name without the numbers by which it is filed. */
export const unnumbered = (name: string): string =>
  wordsOf(name)
    .filter((word) => word !== '0')
    .join(' ');

export const isOnList = (list: string, name: string, language?: string): boolean =>
  patternOf(list, true, language).test(unnumbered(name));

export const hasSecretWord = (text: string): boolean => wordsOf(text).some(meansSecret);

/** Whether a folder or a tag says that what it holds is secret. */
export const isSecretName = (name: string): boolean =>
  [name, unnumbered(name)].some(
    (one) => markingOf(one) === 'secret' || keyMarking(one, 'yes') === 'secret',
  );

/** Whether a key or column is there to say who may read, as `private` and `visibility` are. */
export function switchOf(key: string): 'hides' | 'shows' | null {
  if (keyMarking(key, 'public') === 'public' && keyMarking(key, '?') === 'unsure') return 'shows';
  const [word = '', other] = wordsOf(key).filter((one) => one !== 'is');
  // "Secrets" and "GM", which mark even a longer title, hold notes.
  const holdsNotes = markingOf(`some ${word}`) !== null;
  return !other && !holdsNotes && keyMarking(word, 'yes') === 'secret' ? 'hides' : null;
}

/** The loose keys of the properties that have one of some meanings. */
export const keysFor = (...meanings: readonly string[]): string[] =>
  meanings.flatMap((meaning) => VOCABULARY.properties[meaning]?.split(' ') ?? meaning);

const byWord = (lists: Lists = {}): Map<string, string> =>
  new Map(
    Object.entries(lists).flatMap(([name, words]) => words.split(' ').map((word) => [word, name])),
  );

export const FACT_LABELS = byWord(VOCABULARY.facts);
const MEANINGS = byWord(VOCABULARY.properties);

const TIES = [
  'leader',
  'seat',
  'parent',
  'holds',
  'allies',
  'rivals',
  'goals',
  'holder',
  'faction',
  'location',
] as const;
export type TieWord = (typeof TIES)[number];

/** The tie that a label or a heading names, in any of the languages. */
export const tieNamedBy = (label: string): TieWord | undefined =>
  TIES.find((tie) => isOnList(tie, label));

/** A property's loose key. One that names a tie in other words gets the usual key for that. */
export function propertyKey(label: string): string {
  const key = looseKey(label);
  const tie = MEANINGS.has(key) || /\d/.test(key) ? undefined : tieNamedBy(label);
  return (tie && keysFor(tie)[0]) ?? key;
}

export const statusFor = (kind: string, value: string): string | undefined =>
  byWord(VOCABULARY.statuses[kind]).get(unnumbered(value));

/** Whether players may read a property's value. */
export const isOpenProperty = (label: string): boolean =>
  FACT_LABELS.has(looseKey(label)) || (MEANINGS.get(propertyKey(label)) ?? 'goals') !== 'goals';
