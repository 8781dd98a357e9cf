import { splitRef, type Noun } from '../../view/index.ts';
import { isName, isSilent, tidied, type NameToken, type Passage, type Token } from './tokens.ts';

const kindOf = ({ ref }: Noun): string => (ref ? splitRef(ref).kind : 'factions');

/** Whether a listener could take one's pronoun for the other. */
function confusable(token: NameToken, { noun: other, calling }: NameToken): boolean {
  const { noun } = token;
  if (noun.key === other.key) return false;
  if (kindOf(other) === 'places') return false;
  if (noun.pronouns && other.pronouns) return noun.pronouns[0] === other.pronouns[0];
  if (kindOf(noun) !== kindOf(other)) return false;
  const alike = noun.plural === other.plural || Boolean(calling ?? token.calling);
  return kindOf(noun) === 'people' || alike;
}

function sentencesIn(tokens: Passage): Token[][] {
  const sentences: Token[][] = [[]];
  for (const token of tokens) {
    const parts = typeof token === 'string' ? token.split(/(?<=[.!?]”? )/) : [token];
    for (const part of parts) {
      sentences.at(-1)?.push(part);
      const ends = typeof part === 'string' ? /[.!?]”? $/.test(part) : part.type === 'verbatim';
      if (ends) sentences.push([]);
    }
  }
  return sentences;
}

export const sentenceCount = (passage: Passage): number =>
  sentencesIn(tidied(passage)).filter((sentence) => !sentence.every(isSilent)).length;

/** A later name may have been followed by some nameless witness or guard. */
function openerOf(sentence: Passage): NameToken | undefined {
  const first = sentence.find((token) => !isSilent(token) && token !== ' ');
  return isName(first) ? first : undefined;
}

/** The name with which a sentence opens, unless it is the first of a list. */
function subjectOf(sentence: Passage, and: string): NameToken | undefined {
  const [first, next] = sentence.filter((token) => !isSilent(token));
  const alone = typeof next === 'string' && next.startsWith(' ') && next !== ` ${and} `;
  return isName(first) && !first.possessive && alone ? first : undefined;
}

/**
 * Whoever opens two sentences running is a pronoun in the second, and so is whoever opened the last,
 * or is named in this, where a line would have one. Neither is, if somebody else could be meant.
 */
export function withPronouns(paragraph: Passage, and: string): Passage {
  const tokens = tidied(paragraph);
  if (tokens.some((token) => typeof token === 'string' && token.includes('“'))) return tokens;
  let before: Passage = [];
  return sentencesIn(tokens).flatMap((sentence) => {
    const [earlier, subject] = [subjectOf(before, and), subjectOf(sentence, and)];
    const worded = sentence.map((token, index) => {
      if (!isName(token) || !token.pronoun) return token;
      const isSame = (other?: NameToken): boolean =>
        other !== token && other?.noun.key === token.noun.key;
      const near = sentence.slice(0, index).filter(isName);
      const recent = near.some(isSame) ? near : [...before.filter(isName), ...near];
      const isPerson = kindOf(token.noun) === 'people';
      const follows =
        (token === subject && isSame(earlier)) ||
        (token.eager &&
          (isPerson ? near.some(isSame) || isSame(openerOf(before)) : isSame(subject)));
      return follows && !recent.some((other) => confusable(token, other)) ? token.pronoun : token;
    });
    // A third sentence running goes back to the name.
    before = subject && !worded.includes(subject) ? [' ', ...sentence] : sentence;
    return worded;
  });
}
