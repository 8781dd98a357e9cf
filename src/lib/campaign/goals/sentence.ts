import { goalWords, type Verb, type Word } from '../goal-words.ts';
import type { Mention, Mentions } from './mentions.ts';

/** A goal's words, taken apart. */
export interface Sentence {
  readonly verb: Verb | null;
  /** The entry that is the whole of the verb's object: "the dwarves", but not "the dwarves' gold". */
  readonly object: Mention | null;
  readonly mentions: readonly Mention[];
  /** It is after the throne, or the like. */
  readonly seeksRule: boolean;
  /** It speaks of the realm, or the like. */
  readonly namesRule: boolean;
  /** It is to end a famine, or the like. */
  readonly relieves: boolean;
}

const standsAt = (words: readonly Word[], stems: readonly string[], at: number): boolean =>
  stems.every((stem, index) => words[at + index]?.stem === stem);

function verbOf(words: readonly Word[]): { verb: Verb | null; start: number; end: number } {
  for (const { verb, before, after } of goalWords().verbs) {
    if (!standsAt(words, before, 0)) continue;
    const start = before.length;
    if (after.length === 0) return { verb, start, end: words.length };
    const end = words.findIndex((_, at) => at > start && standsAt(words, after, at));
    if (end > 0) return { verb, start, end };
  }
  return { verb: null, start: 0, end: words.length };
}

export function sentenceOf(typed: readonly Word[], finder: Mentions): Sentence {
  const { links, articles, rule, thrones, afflictions } = goalWords();
  const words = typed[0]?.stem === 'to' ? typed.slice(1) : typed;
  const { verb, start, end } = verbOf(words);
  // An unknown verb has a capital only because it opens the line.
  const mentions = finder.in(words, verb || words[0]?.link ? start : 1);
  const isNamed = (at: number): boolean =>
    mentions.some((each) => each.start <= at && at < each.end);
  const stop = words.findIndex(({ stem }, at) => at > start && links.has(stem) && !isNamed(at));
  const last = (stop < 0 ? end : Math.min(stop, end)) - 1;
  const object = mentions.find((each) => each.end - 1 === last) ?? null;
  const isThrone = (at: number): boolean =>
    thrones.has(words[at]?.stem ?? '') && !words[at]?.possessive;
  const isRule = (at: number): boolean => {
    if (isThrone(at)) return true;
    const bare = at === start || articles.has(words[at - 1]?.stem ?? '');
    return bare && rule.has(words[at]?.stem ?? '') && !words[at]?.possessive;
  };
  const namesRule = words.some((_, at) => at >= start && isRule(at));
  // "Overthrow the Queen" is after her, and "seize the Crown" after what she has.
  const someone = object?.ref.startsWith('people/');
  const seeksRule =
    verb === 'become'
      ? namesRule
      : verb === 'install'
        ? words.some((_, at) => at > end && isThrone(at))
        : verb === 'win'
          ? isThrone(last)
          : (verb === 'take' || verb === 'overthrow') && isRule(last) && !someone;
  const isAffliction = ({ stem }: Word, at: number): boolean =>
    afflictions.has(stem) && !isNamed(at);
  const relieves = (verb === 'oppose' || verb === 'destroy') && words.some(isAffliction);
  return { verb, object, mentions, seeksRule, namesRule, relieves };
}
