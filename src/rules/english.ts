// What Hearsay knows of English outside the phrasebooks: articles, case, plurals and lists.

const wordsIn = (list: string): readonly string[] => list.split(' ');

export const THE = 'the';
const WORDS = {
  indefinite: wordsIn('a an'),
  /** Left small in a headline. */
  minor: wordsIn('a an and as at but by for from in into nor of on or the to with'),
  /** A name's chief word comes before any of these. */
  afterChief: wordsIn(
    'of in at from for under beyond without with on who that wearing upstairs downstairs indoors outdoors',
  ),
  /** What opens with one of these is singular, unless a `several` follows. */
  single: wordsIn('a an someone'),
  several: wordsIn('few dozen score hundred thousand million'),
  plural: wordsIn('people brethren faithful dead undead few many those geese mice'),
  pluralEndings: wordsIn('men folk children'),
  singular: wordsIn('omen abdomen yemen amen carmen'),
  singularEndings: wordsIn("ss us is os as 's ’s"),
};
const PLURAL_VERBS: Readonly<Record<string, string>> = {
  is: 'are',
  was: 'were',
  has: 'have',
  does: 'do',
  goes: 'go',
};

const ARTICLES = [THE, ...WORDS.indefinite].join('|');
const OPENS_WITH_THE = new RegExp(`^${THE}\\s+(?=\\S)`, 'i');
const OPENS_WITH_ARTICLE = new RegExp(`^(${ARTICLES})\\s+(?=\\S)`, 'i');
const ENDS_IN_ARTICLE = new RegExp(`\\b(${ARTICLES})\\s+$`, 'i');

export const withThe = (name: string): string => `${THE} ${name}`;
export const withoutThe = (name: string): string => name.replace(OPENS_WITH_THE, '');
export const withoutArticle = (name: string): string => name.replace(OPENS_WITH_ARTICLE, '');

/** "The Abbey" as it stands inside a sentence. */
export function midSentence(name: string): string {
  return OPENS_WITH_THE.test(name) ? withThe(withoutThe(name)) : name;
}

/** The kind of article that some words end in, if they do. */
export function closingArticle(words: string): 'definite' | 'indefinite' | null {
  const article = ENDS_IN_ARTICLE.exec(words)?.[1]?.toLowerCase();
  return article ? (article === THE ? 'definite' : 'indefinite') : null;
}

/** Whether two names are the same, give or take their case and a leading "the". */
export function sameName(a: string, b: string): boolean {
  const plain = (name: string): string => withoutThe(name).toLowerCase().replaceAll('’', "'");
  return plain(a) === plain(b);
}

/** Files "The Abbey" under A and "Éowyn" under E, the same way in every locale. */
export function sortKey(name: string): string {
  return withoutThe(name).toLowerCase().normalize('NFD').replace(/\p{M}/gu, '');
}

export function upperFirst(text: string): string {
  return text.replace(/^\p{Ll}/u, (letter) => letter.toUpperCase());
}

/** Capitalizes all but the minor words. The caller sees to a headline's first and last word. */
export function headlineCase(text: string): string {
  return text.replace(/[\p{L}\p{M}'’]+/gu, (word) =>
    WORDS.minor.includes(word) || /^['’]/.test(word) ? word : upperFirst(word),
  );
}

export function possessiveOf(name: string, plural: boolean): string {
  return plural && /s$/i.test(name) ? `${name}’` : `${name}’s`;
}

/** Guesses from the chief word: "Sons of the Fen" and "men in grey" are, "a band of thieves" is. */
export function soundsPlural(name: string): boolean {
  const words = (name.toLowerCase().split(/[,:(]/)[0] ?? '').trim().split(/\s+/);
  const [first = '', second = ''] = words;
  if (WORDS.single.includes(first) && !WORDS.several.includes(second)) return false;
  const end = words.findIndex((word, index) => index > 0 && WORDS.afterChief.includes(word));
  const chief = words.at(end < 0 ? -1 : end - 1) ?? '';
  const endsIn = (endings: readonly string[]): boolean => endings.some((it) => chief.endsWith(it));
  if (WORDS.singular.includes(chief) || endsIn(WORDS.singularEndings)) return false;
  return (
    WORDS.plural.includes(chief) || endsIn(WORDS.pluralEndings) || /[\p{L}\d]{2}s$/u.test(chief)
  );
}

export function pluralVerb(verb: string): string {
  return PLURAL_VERBS[verb] ?? verb.replace(/ies$/, 'y').replace(/(?<=ss|sh|ch)es$|(?<!s)s$/, '');
}

/** A catalogue's sentence, which is written for one faction, for a plural one. */
export function inPlural(sentence: string): string {
  return sentence
    .replace(/(?<=^\{\w+\} (?:\w+ly )?|, and (?:only )?)\w+s\b/g, pluralVerb)
    .replace(/\bits\b/g, 'their');
}

/** British English, because it puts no comma before the last item. */
const LISTS = {
  and: new Intl.ListFormat('en-GB', { type: 'conjunction' }),
  or: new Intl.ListFormat('en-GB', { type: 'disjunction' }),
};

/** "a, b or c" */
export function listed(words: readonly string[], last: 'and' | 'or' = 'or'): string {
  return LISTS[last].format(words);
}

export const signed = (value: number): string => (value < 0 ? `−${-value}` : `+${value}`);
