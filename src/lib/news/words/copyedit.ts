import { splitRef, type Day, type Noun } from '../../view/index.ts';
import type { Shelf } from '../phrases/shelf.ts';
import type { Passage, Token } from './tokens.ts';

type Name = Extract<Token, { type: 'name' }>;

const isName = (token: Token | undefined): token is Name =>
  typeof token === 'object' && token.type === 'name';
const isFaction = ({ ref }: Noun): boolean => !ref || splitRef(ref).kind === 'factions';

/** Moves the marks to the front and joins the text between tokens, so that no word is split. */
export function tidied(passage: Passage): Token[] {
  const marks: Token[] = [];
  const tokens: Token[] = [];
  for (const token of passage) {
    const last = tokens.at(-1);
    if (typeof token === 'object' && token.type === 'mark') marks.push(token);
    else if (typeof token === 'string' && typeof last === 'string')
      tokens[tokens.length - 1] = last + token;
    else if (token !== '') tokens.push(token);
  }
  return [...marks, ...tokens];
}

/** "The brawl between A and B" is "the brawl" in a sentence that names them both. */
function trimmed(shelf: Shelf, recall: Passage, named: ReadonlySet<string>): Passage {
  const tokens = tidied(recall);
  const paired = tokens.at(-2) === ` ${shelf.word('grammar.and')} `;
  const tail = tokens.slice(paired ? -3 : -1);
  const before = tokens.at(-tail.length - 1);
  const familiar = [tail[0], tail.at(-1)].every(
    (token) => isName(token) && isFaction(token.noun) && named.has(token.noun.key),
  );
  if (!familiar || typeof before !== 'string') return recall;
  const words = before.trimEnd().split(' ');
  const link = words.pop() ?? '';
  const head = tokens.slice(0, -tail.length - 1);
  // "The fire in the stores" can stand alone, and "the rise" cannot.
  const stands =
    shelf.list('grammar.recall-drops').includes(link) ||
    (link === shelf.word('grammar.of') && words.length > 2 && head.length === 0);
  return stands ? [...head, words.join(' ')] : recall;
}

/** The plain words up to the end of the sentence. */
function wordsAhead(tokens: Passage): string[] {
  const text = tokens.map((token) => (typeof token === 'string' ? token : ' ')).join('');
  return text.split(/[.!?]/, 1)[0]?.split(/\P{L}+/u) ?? [];
}

/** A faction that opens two sentences running is "it" or "they" in the second. */
function withPronouns(shelf: Shelf, passage: Passage): Passage {
  const tokens = tidied(passage);
  let opening = true;
  let quoting = false;
  /** The names of the sentence before and of this one. The first is set if it opens it. */
  let [before, current]: (Noun | undefined)[][] = [[], []];
  return tokens.map((token, index) => {
    if (typeof token === 'string') {
      const stops = token.match(/[.!?]”?( |$)/g)?.length ?? 0;
      if (stops > 0) [before, current] = [stops > 1 ? [] : current, []];
      else if (opening && token.trim()) current = [undefined];
      opening = token.trim() ? /[.!?]”? *$/.test(token) : opening;
      if (stops > 0 && !opening) current = [undefined];
      quoting = /[“”]/.test(token) ? /“[^”]*$/.test(token) : quoting;
      return token;
    }
    if (token.type === 'mark') return token;
    const opens = opening;
    opening = false;
    if (token.type !== 'name' || token.possessive) {
      current = opens ? [undefined] : current;
      return token;
    }
    const { noun } = token;
    const next = tokens[index + 1];
    const [subject, ...others] = before ?? [];
    const [one] = shelf.list('grammar.pronouns.it');
    const [many] = shelf.list('grammar.pronouns.they');
    const clear =
      opens &&
      !quoting &&
      subject?.key === noun.key &&
      isFaction(noun) &&
      others.every(
        (other) =>
          !other || other.key === noun.key || !isFaction(other) || other.plural !== noun.plural,
      ) &&
      typeof next === 'string' &&
      next.startsWith(' ') &&
      !wordsAhead(tokens.slice(index + 1)).includes((noun.plural ? many : one) ?? '') &&
      !next.startsWith(` ${shelf.word('grammar.and')} `);
    current = [...(current ?? []), clear ? undefined : noun];
    return clear && one && many ? { type: 'agree', noun, one, many } : token;
  });
}

/** The names in the sentence that holds one of some tokens. */
function namedBeside(tokens: Passage, index: number): Noun[] {
  const stops = (token: Token): boolean => typeof token === 'string' && /[.!?]/.test(token);
  const from = tokens.slice(0, index).findLastIndex(stops) + 1;
  const length = tokens.slice(from).findIndex(stops);
  const sentence = tokens.slice(from, length < 0 ? undefined : from + length);
  return sentence.filter(isName).map(({ noun }) => noun);
}

/** Takes out of one story what its parts, written apart, say twice. */
export function copyedit(
  shelf: Shelf,
  paragraphs: readonly Passage[],
  familiar: readonly Noun[] = [],
): Passage[] {
  let lastDay: Day | undefined;
  const edit = (token: Token, index: number, tokens: Passage): Passage => {
    if (typeof token === 'string') return [token];
    if (token.type === 'recall') {
      const named = new Set([...namedBeside(tokens, index), ...familiar].map(({ key }) => key));
      return [{ ...token, tokens: trimmed(shelf, token.tokens, named) }];
    }
    if (token.type !== 'date') return [token];
    const words =
      lastDay === undefined ? token.tokens : lastDay === token.day ? token.same : token.again;
    lastDay = token.day;
    return words;
  };
  return paragraphs.map((paragraph) => withPronouns(shelf, paragraph.flatMap(edit)));
}
