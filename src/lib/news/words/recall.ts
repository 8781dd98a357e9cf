import { splitRef, type Noun } from '../../view/index.ts';
import type { Shelf } from '../phrases/shelf.ts';
import { tidied, type Passage, type Token } from './tokens.ts';

type Name = Extract<Token, { type: 'name' }>;

export const isName = (token: Token | undefined): token is Name =>
  typeof token === 'object' && token.type === 'name';
export const isFaction = ({ ref }: Noun): boolean => !ref || splitRef(ref).kind === 'factions';

/** Whom the listener has in mind when a recall begins. */
export interface Context {
  /** The factions that its sentence has named so far. */
  readonly named: readonly Noun[];
  /** The faction that is speaking. */
  readonly speaker?: Noun;
}

const [OBJECT, POSSESSIVE] = [1, 2];

function pronounFor(shelf: Shelf, noun: Noun, form: number, context: Context): Token | undefined {
  const word = (set: string): string | undefined => shelf.list(`grammar.pronouns.${set}`)[form];
  if (noun.key === context.speaker?.key) return word('we');
  const alike = context.named.filter(({ plural }) => plural === noun.plural);
  const [one, many] = [word('it'), word('they')];
  const clear = alike.length > 0 && alike.every(({ key }) => key === noun.key);
  return clear && one && many ? { type: 'agree', noun, one, many } : undefined;
}

/** "The burning of the stores of A" is "the burning of its stores", and "the raid on A" "on it". */
function endingInPronoun(shelf: Shelf, tokens: Passage, context: Context): Passage | undefined {
  const [before, name] = tokens.slice(-2);
  if (typeof before !== 'string' || !isName(name) || !isFaction(name.noun)) return undefined;
  const head = tokens.slice(0, -2);
  const words = before.trimEnd().split(' ');
  const link = words.pop() ?? '';
  const [them, their] = [OBJECT, POSSESSIVE].map((form) =>
    pronounFor(shelf, name.noun, form, context),
  );
  if (!them || !their) return undefined;
  const the = shelf.word('grammar.the');
  const owned = link === shelf.word('grammar.of') ? words.lastIndexOf(the) : -1;
  if (owned >= 0) {
    const [start, rest] = [words.slice(0, owned), words.slice(owned + 1)];
    return [...head, [...start, ''].join(' '), their, ['', ...rest].join(' ')];
  }
  if (shelf.list('grammar.recall-objects').includes(link)) return [...head, before, them];
  const [first, ...others] = [...head, words.join(' ')];
  const done = shelf.list('grammar.recall-doers').includes(link);
  return done && typeof first === 'string' && first.startsWith(`${the} `)
    ? [their, first.slice(the.length), ...others]
    : undefined;
}

/** "The raid on A by B" is "the raid on it by B". */
function beforeDoer(shelf: Shelf, tokens: Passage, context: Context): Passage | undefined {
  const [by, doer] = tokens.slice(-2);
  const done = typeof by === 'string' && shelf.list('grammar.recall-doers').includes(by.trim());
  if (!done || !isName(doer)) return undefined;
  const deed = endingInPronoun(shelf, tokens.slice(0, -2), context);
  return deed && [...deed, by, doer];
}

/** "The brawl between A and B" is "the brawl" once both have been named. */
function withoutPair(shelf: Shelf, tokens: Passage, context: Context): Passage | undefined {
  const [before, first, and, second] = tokens.slice(-4);
  const known = [...context.named, context.speaker];
  const familiar = [first, second].every(
    (token) => isName(token) && known.some((noun) => noun?.key === token.noun.key),
  );
  if (!familiar || and !== ` ${shelf.word('grammar.and')} ` || typeof before !== 'string') return;
  return [...tokens.slice(0, -4), before.trimEnd().split(' ').slice(0, -1).join(' ')];
}

/** An earlier event, with pronouns for the factions that the listener already has in mind. */
export function recalledIn(shelf: Shelf, recall: Passage, context: Context): Passage {
  const tokens = tidied(recall);
  const [doer] = tokens;
  const their =
    isName(doer) && doer.possessive && pronounFor(shelf, doer.noun, POSSESSIVE, context);
  const opened = their ? [their, ...tokens.slice(1)] : tokens;
  return (
    withoutPair(shelf, opened, context) ??
    endingInPronoun(shelf, opened, context) ??
    beforeDoer(shelf, opened, context) ??
    opened
  );
}
