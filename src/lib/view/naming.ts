import {
  headlineCase,
  midSentence,
  possessiveOf,
  THE,
  upperFirst,
  withoutThe,
  withThe,
} from '../../rules/english.ts';
import type { NameForm } from '../chronicle/issue.ts';
import type { Noun } from './types.ts';

export interface Wording {
  readonly form: NameForm;
  readonly short?: boolean | undefined;
  readonly called?: string | undefined;
  readonly many?: boolean | undefined;
  readonly article?: boolean | undefined;
  readonly possessive?: boolean | undefined;
}

/** A name as a sentence or a headline needs it. */
export function wordName(noun: Noun, wording: Wording): string {
  const { form, short, many, article, possessive } = wording;
  const hidden = noun.masked || noun.ref === null;
  const called = hidden ? undefined : wording.called;
  const name =
    called ?? ((short && noun.short) || (article && noun.article ? withThe(noun.name) : noun.name));
  const bare = withoutThe(name);
  // A cover is a common noun, so it takes the case of the words around it.
  const common = hidden || Boolean(called);
  let worded = midSentence(name);
  if (form === 'headline') worded = common ? upperFirst(headlineCase(bare)) : bare;
  else if (form === 'start' && (common || bare !== name)) worded = upperFirst(worded);
  return possessive ? possessiveOf(worded, noun.plural || Boolean(many)) : worded;
}

const wordsOf = (name: string): string[] =>
  name
    .toLowerCase()
    .split(/\s+/)
    .filter((word) => word !== THE);

/** An alias such as "the Guild", or part of the name. Any other might be a name that it has dropped. */
export function shortAlias(
  name: string,
  aliases: readonly { readonly name: string }[],
): string | null {
  const whole = wordsOf(name);
  const isShort = (alias: string, words = wordsOf(alias)): boolean =>
    words.length > 0 &&
    words.length < whole.length &&
    ((words.length === 1 && alias.startsWith(`${THE} `)) ||
      words.every((word) => whole.includes(word)));
  return aliases.find((alias) => isShort(alias.name))?.name ?? null;
}
