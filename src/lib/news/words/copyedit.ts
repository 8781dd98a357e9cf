import type { Day, Noun } from '../../view/index.ts';
import type { Shelf } from '../phrases/shelf.ts';
import { isFaction, isName, recalledIn } from './recall.ts';
import { tidied, type Passage, type Token } from './tokens.ts';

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
    const paired = typeof next === 'string' && next.startsWith(` ${shelf.word('grammar.and')} `);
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
      !paired;
    // After "A and B clashed", a pronoun would not mean A alone.
    current = [...(opens && paired ? [undefined] : (current ?? [])), clear ? undefined : noun];
    return clear && one && many ? { type: 'agree', noun, one, many } : token;
  });
}

const factionsIn = (tokens: Passage): Noun[] =>
  tokens.flatMap((token) => (isName(token) && isFaction(token.noun) ? token.noun : []));

/** The factions in mind at a token: those of its sentence so far, or its paragraph's only one. */
function namedBefore(tokens: Passage, index: number): Noun[] {
  const stops = (token: Token): boolean => typeof token === 'string' && /[.!?]/.test(token);
  const earlier = tokens.slice(0, index);
  const all = factionsIn(earlier);
  if (all.every(({ key }) => key === all[0]?.key)) return all;
  return factionsIn(earlier.slice(earlier.findLastIndex(stops) + 1));
}

/**
 * Takes out of one story what its parts, written apart, say twice. A `speaker` says "we", and a
 * `subject` is understood without being named.
 */
export function copyedit(
  shelf: Shelf,
  paragraphs: readonly Passage[],
  { speaker, subject }: { readonly speaker?: Noun; readonly subject?: Noun } = {},
): Passage[] {
  let lastDay: Day | undefined;
  const edit = (token: Token, index: number, tokens: Passage): Passage => {
    if (typeof token === 'string') return [token];
    if (token.type === 'recall') {
      const named = [...(subject ? [subject] : []), ...namedBefore(tokens, index)];
      return [{ ...token, tokens: recalledIn(shelf, token.tokens, { named, speaker }) }];
    }
    if (token.type !== 'date') return [token];
    const words =
      lastDay === undefined ? token.tokens : lastDay === token.day ? token.same : token.again;
    lastDay = token.day;
    return words;
  };
  return paragraphs.map((paragraph) => withPronouns(shelf, paragraph.flatMap(edit)));
}
