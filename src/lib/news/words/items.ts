import type { KnownItem } from '../../view/index.ts';
import type { PhraseIndex } from '../phrases/phrase-index.ts';
import { gistOf } from './callings.ts';
import { asAim, lowerFirst } from './goal-words.ts';
import type { Style } from './tokens.ts';

/** Lists whose items follow "means to". */
export const VERB_LISTS: readonly string[] = ['goals', 'actions', 'steps'];
/** Lists whose items are quoted as they stand. */
const MOTTO_LISTS: readonly string[] = ['aspects', 'roles'];

export function withoutArticle(phrases: PhraseIndex, name: string): string {
  const [first = '', ...rest] = name.split(' ');
  const article = phrases.list('grammar.articles').includes(first.toLowerCase());
  return article && rest.length > 0 ? rest.join(' ') : name;
}

interface Position {
  readonly style: Style;
  /** The line asks for "the" before it. */
  readonly definite: boolean;
  /** It follows "the", "its" or a possessive, and so needs no article. */
  readonly determined: boolean;
}

/** A goal, an asset or the like, fitted to where it stands in a sentence. */
export function itemInWords(
  phrases: PhraseIndex,
  { name: typed, list }: KnownItem,
  { style, definite, determined }: Position,
): string {
  // "The Guild's bookkeeper", though the GM gave the role a capital.
  const isPost = list === 'roles' && determined && /^\p{Lu}[\p{Ll} ]+$/u.test(typed);
  if (MOTTO_LISTS.includes(list)) return isPost && style === 'text' ? lowerFirst(typed) : typed;
  if (VERB_LISTS.includes(list)) return asAim(phrases, typed);
  const name = typed.replace(/(?<=\p{Ll})\.$/u, '');
  const bare = withoutArticle(phrases, name);
  const [opener = ''] = name.toLowerCase().split(' ');
  // "its congregation"
  const owned = bare === name && phrases.list('grammar.determiners').includes(opener);
  if (owned) return determined ? name.slice(opener.length + 1) : lowerFirst(name);
  if (determined && list === 'assets') return gistOf(phrases, bare);
  if (determined || (definite && style === 'headline')) return bare;
  const proper = bare === name && /^\p{Lu}/u.test(name);
  if (definite && !proper) return `${phrases.word('grammar.the')} ${bare}`;
  return bare === name ? name : lowerFirst(name);
}
