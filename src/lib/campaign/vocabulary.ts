import { packagedData } from './packaged.ts';
import { unaccented } from './slug.ts';

/** The lists of `vocabulary/secrecy.yaml`. A label is matched as one letter for each phrase. */
const LETTERS = {
  innocent: '?',
  secret: 'S',
  everyday: 'H',
  secrets: 'Z',
  likely: 'L',
  gm: 'G',
  role: 'R',
  notes: 'N',
  only: 'O',
  topic: 'T',
  players: 'P',
  public: 'U',
  shown: 'K',
  withheld: 'W',
  visibility: 'V',
  sort: 'C',
  secretly: 'A',
  onward: 'B',
  rank: 'M',
  filler: 'F',
  no: 'X',
  yes: 'Y',
};
const LONGEST_PHRASE = 6;
const LONGEST_LABEL = 200;

/** Most labels are only this, and need none of the slow patterns below. */
const PLAIN_WORDS = /^[ ,\n]*(?:[A-Z]?[a-z]+(?:[ ,\n]+|$))*$/;

function wordsOf(text: string): string[] {
  if (PLAIN_WORDS.test(text)) return text.toLowerCase().match(/[a-z]+/g) ?? [];
  return (
    text
      .normalize('NFKC')
      .replace(/(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu}{2})(?=\p{Lu}\p{Ll}{2})/gu, ' ')
      .toLowerCase()
      .replace(/['’]s secret$/, 's secrets')
      .replace(/['’\p{Cf}]|(?<=(?<!\p{L})\p{L})\./gu, '')
      .replace(/\d+/g, (number) => (/^[1-9]\d\d?$/.test(number) ? '42' : ' '))
      .match(/\p{L}+|\p{So}|42/gu) ?? []
  );
}

function formsOf(phrase: string): string[] {
  const [group, endings] = /\((.*?)\)/.exec(phrase) ?? [];
  return group && endings
    ? endings.split('|').flatMap((ending) => formsOf(phrase.replace(group, ending)))
    : [wordsOf(phrase).join(' ')];
}

function readVocabulary(): Map<string, string> {
  type Lists = Record<string, string>;
  const languages = Object.values(packagedData<Record<string, Lists>>('vocabulary/secrecy.yaml'));
  const phrases = Object.entries(LETTERS).flatMap(([list, letter]) =>
    languages
      .flatMap((lists) => lists[list]?.split(',').flatMap(formsOf) ?? [])
      .flatMap((form) => [[form, letter] as const, [unaccented(form), letter] as const]),
  );
  for (const [phrase] of phrases) {
    const [first = '', ...rest] = phrase.split(' ');
    longestFrom.set(first, Math.max(rest.length + 1, longestFrom.get(first) ?? 1));
  }
  return new Map(phrases.reverse());
}

let vocabulary: Map<string, string> | undefined;
/** How many words the longest phrase has that starts with a word. */
const longestFrom = new Map<string, number>();

function phrasesIn(label: string): string {
  if (label === '') return '';
  const known = (vocabulary ??= readVocabulary());
  const words = wordsOf(label.slice(0, LONGEST_LABEL));
  let letters = '';
  for (let at = 0, length = 1; at < words.length; at += length) {
    const word = words[at] as string;
    const phraseOf = (count: number): string =>
      count > 1 ? words.slice(at, at + count).join(' ') : word;
    length = Math.min(words.length - at, longestFrom.get(word) ?? 1, LONGEST_PHRASE);
    while (length > 1 && !known.has(phraseOf(length))) length--;
    letters += known.get(phraseOf(length)) ?? (/\p{L}/u.test(word) ? '?' : '');
  }
  return letters;
}

/** "Notes du MJ" is `NFG`, and "Hidden Valley" `S?`. */
const lettersOf = (label: string): string =>
  phrasesIn(label).replaceAll('H', 'S').replaceAll('M', '?');

/** A label without each part that is only an everyday word: "Hide", "Armor (hide)". */
export const withoutEveryday = (label: string): string =>
  label.replace(/[^()[\]:#]+/g, (part) => (phrasesIn(part) === 'H' ? '' : part));

export const isRank = (words: string): boolean => /^M/.test(phrasesIn(words));

/** `likely` is enough to hide a section, but not an entry, whose name it may be. */
export type Marking = 'secret' | 'likely' | 'public';

/** The first that fits decides. */
const PATTERNS: readonly (readonly [RegExp, Marking | null])[] = [
  // "The Hidden", "Keeper of Secrets" and "Secret Keeper" are names.
  [/^(FS|F*RF+Z|F*SR)$/, null],
  [/^X[SZ]$/, 'public'],
  [/G[NOZ]|[NOZ]F*G|^[FNT]*X+[FOK]*(U[FOP]*|OF*PN?|KF*P)$/, 'secret'],
  [/^F*PX[KU]$/, 'secret'],
  [/^(?=.*[SZG])[SZGLRNOTPBF]+$|^(?=.*R)(?=.*[NO])[RNOBF]+$/, 'secret'],
  [/^(?=.*[UP])[UPKNOTF]+$/, 'public'],
  [/^F*Z|[^F]Z$|G|^L(F|$)/, 'likely'],
];

const SAYS_NOTHING = /^[?FNT]*$/;

function markingOfPart(part: string): Marking | null {
  const letters = lettersOf(part);
  if (SAYS_NOTHING.test(letters)) return null;
  return PATTERNS.find(([pattern]) => pattern.test(letters))?.[1] ?? null;
}

/** Where the parts of a label meet. A word after its last dot is a part too: `orrin.secret`. */
const PART_END = /[()[\]{}【】〔〕:|/&#—–]| - |(?<=[\p{L}\d]{3})\.(?=\p{L}+$)|(\p{So})/u;
/** A word that is set off from a name by its capitals or a `_`: "SECRET Orrin", "Orrin_secret". */
const SET_OFF = /^(\p{Lu}{4,}) .*\p{Ll}|\p{Ll}.* (\p{Lu}{4,})$|^\p{Lu}[^_]*_(\p{Ll}+|\p{Lu}+)$/u;

/**
 * What a folder, file name, tag, heading, column or other label says about who may read. Any part
 * can mark it, as in "The Duke (GM only)" and `5e/secret`. A closing "(public)" outranks the rest.
 */
export function markingOf(label: string): Marking | null {
  if (label.length <= LONGEST_LABEL && PLAIN_WORDS.test(label)) return markingOfPart(label);
  if (lettersOf(/[([]([^()[\]]+)[)\]]\s*$/.exec(label)?.[1] ?? '') === 'U') return 'public';
  const start = label.slice(0, LONGEST_LABEL).normalize('NFKC');
  const found = start.split(PART_END).map((part = '') => markingOfPart(part));
  if (lettersOf(SET_OFF.exec(start)?.slice(1).join('') ?? '') === 'S') found.push('likely');
  return (['secret', 'likely', 'public'] as const).find((one) => found.includes(one)) ?? null;
}

export const meansSecret = (label: string): boolean => markingOf(label) === 'secret';

/** A secret mark that covers all that follows it: "GM only below this line". */
export const marksTheRest = (label: string): boolean =>
  /^[^?]*B[^?]*$/.test(lettersOf(label)) && meansSecret(label);

/** The start of a remark that tells a secret: "secretly a spy". */
export const startsSecretly = (words: string): boolean => /^A./.test(lettersOf(words));

/** A yes or a no in any of the languages. */
export function answerIn(text: string): boolean | null {
  const letters = lettersOf(text.replace(/^\s*true\s*$|^1$/i, 'yes').replace(/^0$/, 'no'));
  return letters === 'Y' ? true : /^XF?$/.test(letters) ? false : null;
}

/**
 * What a key or column with its value says of the whole item. `notes` means that only the value is
 * secret, as in `dm_notes: He lies`; `unsure`, that the key could be about visibility.
 */
export function keyMarking(
  key: string,
  value: string,
): 'secret' | 'public' | 'notes' | 'unsure' | null {
  if (value.trim() === '') return null;
  const letters = lettersOf(key);
  if (SAYS_NOTHING.test(letters) && !meansSecret(key)) return null;
  const [answer, said] = [answerIn(value), markingOf(value)];
  if (letters === 'C') return said === 'secret' ? said : null;
  if (meansSecret(key) || /^T?W$/.test(letters)) {
    return answer === null
      ? letters.includes('W')
        ? 'unsure'
        : 'notes'
      : answer
        ? 'secret'
        : null;
  }
  if (/^(?=.*[UKV])[UKVPOF]+$|^T[UK]$|^O?P$/.test(letters)) {
    if (said === 'secret' || said === 'public') return said;
    if (lettersOf(value) === 'R') return 'secret';
    // `player: Anna` and `known for: cheese` say nothing of who may read.
    if (letters === 'P' || answer === null)
      return /^(P|K[OF])$/.test(letters) && answer !== false ? null : 'unsure';
    return letters === 'V' ? 'unsure' : answer ? 'public' : 'secret';
  }
  return /[SZGWV]/.test(letters) || (/[UKP]/.test(letters) && answer !== null) ? 'unsure' : null;
}
