import { splitRef, type Noun } from '../../view/index.ts';
import { isName, tidied, type NameToken, type Passage, type Token } from './tokens.ts';

const kindOf = ({ ref }: Noun): string => (ref ? splitRef(ref).kind : 'factions');

/** Whether a listener could take one's pronoun for the other. */
function confusable(subject: Noun, other: Noun): boolean {
  if (subject.key === other.key) return false;
  if (kindOf(other) === 'places') return false;
  if (subject.pronouns && other.pronouns) return subject.pronouns[0] === other.pronouns[0];
  if (kindOf(subject) !== kindOf(other)) return false;
  return kindOf(subject) === 'people' || subject.plural === other.plural;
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

/** The name with which a sentence opens, unless it is the first of a list. */
function subjectOf(sentence: Passage, and: string): NameToken | undefined {
  const [first, next] = sentence.filter(
    (token) => typeof token === 'string' || (token.type !== 'mark' && token.type !== 'claim'),
  );
  const alone = typeof next === 'string' && next.startsWith(' ') && next !== ` ${and} `;
  return isName(first) && !first.possessive && alone ? first : undefined;
}

/** Whoever opens two sentences running is a pronoun in the second, if nobody else could be meant. */
export function withPronouns(paragraph: Passage, and: string): Passage {
  const tokens = tidied(paragraph);
  if (tokens.some((token) => typeof token === 'string' && token.includes('“'))) return tokens;
  let before: Passage = [];
  return sentencesIn(tokens).flatMap((sentence) => {
    const [earlier, subject] = [subjectOf(before, and), subjectOf(sentence, and)];
    const clear =
      subject?.pronoun &&
      earlier?.noun.key === subject.noun.key &&
      !before.filter(isName).some(({ noun }) => confusable(subject.noun, noun));
    before = sentence.map((token) => (clear && token === subject && subject.pronoun) || token);
    return before;
  });
}
