import { findWords, isOnList, wordsOf } from '../words.ts';
import { WIKILINK } from './body.ts';

/** Up to this many words, a goal can stand in a headline as it is. */
const SHORT = 10;
const LONGEST = 24;
const LEAST_CLAUSE = 4;
const LONGEST_PHRASE = 3;

/** A link is one word. */
const wordsIn = (text: string): string[] => text.match(/(?:\[\[[^\]]*\]\]|\S)+/g) ?? [];

/** The aim in a line: its first sentence, and of a long one only what comes before the means. */
export function goalIn(line: string): string | undefined {
  const [sentence = ''] = line
    .replace(/\s*\([^()]*\)(?![^[]*\]\])/g, '')
    .split(/(?<!(?:^|\P{L})\p{Lu}\p{Ll}{0,2})[.!](?: |$)| [—–] /u);
  const words = wordsIn(sentence.replace(/^["“]|["”]$/g, '').replace(/^to (?=\p{L})/iu, ''));
  let clause = 0;
  const end = words.findIndex((word, at) => {
    const next = words.slice(at + 1, at + 1 + LONGEST_PHRASE);
    const meansFollow = next.some((_, last) =>
      isOnList('means', next.slice(0, last + 1).join(' ')),
    );
    const isWhole = ++clause >= LEAST_CLAUSE;
    if (word.endsWith(',')) clause = 0;
    return isWhole && (word.endsWith(',') || meansFollow);
  });
  const kept = words.length > SHORT && end >= 0 ? words.slice(0, end + 1) : words;
  const goal = kept.join(' ').replace(/,$/, '');
  const isNone =
    !/\p{L}/u.test(goal) || /[:?]$/.test(goal) || (kept.length < 3 && findWords('nobody', goal));
  return isNone || kept.length > LONGEST ? undefined : goal;
}

/** Whether a passage has all the words of a goal. Its links may be spelled in any way. */
export function tellsGoal(passage: string, goal: string): boolean {
  const words = new Set(wordsOf(passage));
  const needed = wordsOf(goal.replace(WIKILINK, ' '));
  return needed.length > 0 && needed.every((word) => words.has(word));
}
