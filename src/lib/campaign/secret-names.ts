import { bareKey } from './directory.ts';
import { stemOf } from './folder.ts';
import { nearest } from './suggest.ts';
import type { Entry } from './types.ts';
import { meansSecret } from './vocabulary.ts';

export interface Name {
  readonly name: string;
  readonly entry: Entry;
  readonly secret: boolean;
  readonly words: readonly string[];
}

/** Scripts that put no spaces between words. */
const UNSPACED = '\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Thai}\\p{sc=Hangul}';
const WORD = new RegExp(`[${UNSPACED}]|(?:(?![${UNSPACED}])[\\p{L}\\p{M}\\p{N}])+`, 'gu');
const ARTICLE = /^(the|el|la|le|l|los|las|les|der|die|das|o|a|os|as|il|lo|i|gli)$/i;

export const wordsOf = (text: string): string[] => text.match(WORD) ?? [];

/** "The Drowned Choir" is whole without its article, but "The Hand" is not. */
export function formsOf(name: string): string[][] {
  const words = wordsOf(name);
  return words.length > 2 && ARTICLE.test(words[0] ?? '') ? [words, words.slice(1)] : [words];
}

const spells = (typed: string | undefined, word: string, first: boolean): boolean =>
  typed === word ||
  typed === word.toUpperCase() ||
  (first && ARTICLE.test(word) && typed?.toLowerCase() === word.toLowerCase());

/** Finds the names that players must not read. One that a public entry shares gives nothing away. */
export class SecretNames {
  readonly secret: readonly Name[];
  private readonly all: readonly Name[];
  private readonly byFirstWord = new Map<string, Name[]>();
  /** Most texts have the last word of no secret name, and need no closer look. */
  private readonly lastWords: RegExp;

  constructor(
    entries: readonly Entry[],
    isSecret: (entry: Entry, alias: string | null) => boolean,
  ) {
    const names = entries.flatMap((entry) =>
      [{ name: entry.name, secret: false }, ...entry.aliases].flatMap(({ name, secret }) =>
        formsOf(name).map((words) => ({
          name,
          entry,
          secret: isSecret(entry, null) || (secret && isSecret(entry, name)),
          words,
        })),
      ),
    );
    const shared = new Set(names.filter(({ secret }) => !secret).map(({ name }) => bareKey(name)));
    const tellsNothing = ({ name, entry }: Name): boolean =>
      shared.has(bareKey(name)) ||
      bareKey(name) === bareKey(entry.cover ?? '') ||
      meansSecret(name) ||
      // A file called plan.md does not make "plan" a name.
      (name === stemOf(entry.locate([]).file) && /^[^\p{Lu}\p{Lo}]*$/u.test(name));
    this.all = names.filter((name) => !name.secret || !tellsNothing(name));
    this.secret = this.all.filter(({ secret }) => secret);
    const last = this.secret.flatMap(({ words }) => words.at(-1) ?? []);
    const starts = last
      .flatMap((word) => [word, word.toUpperCase()])
      .map((word) => word.slice(0, 6));
    this.lastWords = new RegExp([...new Set(starts)].join('|'), 'i');
    for (const name of this.all.toSorted((a, b) => b.words.length - a.words.length)) {
      const first = name.words[0]?.toLowerCase() ?? '';
      if (!this.byFirstWord.get(first)?.push(name)) this.byFirstWord.set(first, [name]);
    }
  }

  /** The secret names in a text, each with its capitals and not as part of a longer public one. */
  in(text: string): { name: Name; typed: string; index: number }[] {
    if (this.secret.length === 0 || !this.lastWords.test(text)) return [];
    const words = [...text.matchAll(WORD)];
    const found = [];
    for (let at = 0; at < words.length; at++) {
      const { 0: first, index } = words[at] as RegExpExecArray;
      const name = this.byFirstWord
        .get(first.toLowerCase())
        ?.find((each) => each.words.every((word, i) => spells(words[at + i]?.[0], word, i === 0)));
      if (!name) continue;
      at += name.words.length - 1;
      const last = words[at] as RegExpExecArray;
      const typed = text.slice(index, last.index + last[0].length);
      if (name.secret) found.push({ name, typed, index });
    }
    return found;
  }

  /** The secret name of which some words are a slip of the hand, or a part. */
  near(typed: string, among = this.secret): Name | undefined {
    const spelled = (names: readonly Name[]): string | undefined =>
      nearest(
        typed,
        names.map(({ name }) => name),
      );
    const meant = spelled(among) && spelled(this.all);
    const words = wordsOf(typed).filter((word) => !ARTICLE.test(word));
    const holds = (name: Name): boolean =>
      words.length > 0 && words.every((word) => name.words.includes(word));
    return among.find(({ name }) => name === meant) ?? among.find(holds);
  }
}
