import { upperFirst } from '../../rules/english.ts';
import type { NameForm } from '../chronicle/issue.ts';
import type { Noun } from './types.ts';

const MINOR_WORDS = new Set(
  'a an and as at but by for from in into nor of on or over the to with'.split(' '),
);

export { upperFirst };

/** Capitalizes all but the minor words. The caller sees to a headline's first and last word. */
export function headlineCase(text: string): string {
  return text.replace(/[\p{L}\p{M}'’]+/gu, (word) =>
    MINOR_WORDS.has(word) || /^['’]/.test(word) ? word : upperFirst(word),
  );
}

export interface Wording {
  readonly form: NameForm;
  readonly short?: boolean | undefined;
  readonly possessive?: boolean | undefined;
}

/** A name as a sentence or a headline needs it. */
export function wordName(noun: Noun, { form, short, possessive }: Wording): string {
  const name = (short && noun.short) || noun.name;
  const bare = name.replace(/^the\s+(?=\S)/i, '');
  // A cover is a common noun, so it takes the case of the words around it.
  const common = noun.masked || noun.ref === null;
  let worded = name;
  if (form === 'headline') worded = common ? upperFirst(headlineCase(bare)) : bare;
  else if (bare !== name) worded = `${form === 'start' ? 'The' : 'the'} ${bare}`;
  else if (form === 'start' && common) worded = upperFirst(name);
  if (!possessive) return worded;
  return noun.plural && /s$/i.test(worded) ? `${worded}’` : `${worded}’s`;
}

const wordsOf = (name: string): string[] =>
  name
    .toLowerCase()
    .split(/\s+/)
    .filter((word) => word !== 'the');

/** An alias such as "the Guild", or part of the name. Any other might be a name that it has dropped. */
export function shortAlias(
  name: string,
  aliases: readonly { readonly name: string }[],
): string | null {
  const whole = wordsOf(name);
  const isShort = (alias: string, words = wordsOf(alias)): boolean =>
    words.length > 0 &&
    words.length < whole.length &&
    (/^the \S+$/.test(alias) || words.every((word) => whole.includes(word)));
  return aliases.find((alias) => isShort(alias.name))?.name ?? null;
}

/** "the Kings", for "The Reed Kings". */
export function clipped(name: string): string | null {
  const last = /^[Tt]he [\p{L}'’-]+ (\p{Lu}\p{Ll}{2,})$/u.exec(name)?.[1];
  return last ? `the ${last}` : null;
}

/** "men in grey" are, but "a band of thieves" is. */
export function coverIsPlural(cover: string): boolean {
  const [head = ''] = cover
    .toLowerCase()
    .split(/ (?:in|of|from|with|on|at|who|that|wearing) | (?:up|down)stairs| (?:in|out)doors/);
  return !/^(an?|one|someone) /.test(head) && /([^su’']s|men|folk|people|children)$/.test(head);
}

/** Whether a link spells this name, give or take its case and a leading "the". */
export function spells(typed: string, name: string): boolean {
  const plain = (text: string): string =>
    text
      .toLowerCase()
      .replaceAll('’', "'")
      .replace(/^the\s+/, '');
  return plain(typed) === plain(name);
}

/** Files "The Abbey" under A and "Éowyn" under E, the same way in every locale. */
export function sortKey(name: string): string {
  return name
    .toLowerCase()
    .replace(/^the\s+/, '')
    .normalize('NFD')
    .replace(/\p{M}/gu, '');
}
