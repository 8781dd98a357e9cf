import type { PhraseIndex } from '../phrases/phrase-index.ts';

/** What sort of undertaking a goal's words describe, and what it is done to. */
export interface GoalSort {
  readonly sort: string;
  /** "the Diadem" of "reforge the Diadem". */
  readonly object: string | null;
}

/** With more, a pattern could take long to match. */
const MOST_GAPS = 3;
const BRANCH = 'aims.sorts';

/** `*` is any words, `a/b` either word, and brackets or else the first `*` mark the object. */
function patternOf(typed: string): RegExp {
  const marked = typed.includes('(') ? typed : typed.replace('*', '(*)');
  const source = marked
    .replace(/[.+?^${}|[\]\\]/g, '\\$&')
    .replace(/[^\s()*]+(\/[^\s()*]+)+/g, (words) => `(?:${words.replaceAll('/', '|')})`)
    .replaceAll('*', '.*');
  return new RegExp(`^${source}(?![\\p{L}-])`, 'iu');
}

const isSound = (typed: string): boolean =>
  /^[^()]*(\([^()]*\))?[^()]*$/.test(typed) && typed.split('*').length <= MOST_GAPS + 1;

const compiled = new WeakMap<PhraseIndex, readonly (readonly [string, RegExp])[]>();

function patternsIn(phrases: PhraseIndex): readonly (readonly [string, RegExp])[] {
  const patterns =
    compiled.get(phrases) ??
    phrases.keysUnder(BRANCH).flatMap((key) =>
      phrases
        .list(key)
        .filter(isSound)
        .map((typed) => [key.slice(BRANCH.length + 1), patternOf(typed)] as const),
    );
  compiled.set(phrases, patterns);
  return patterns;
}

/** By the first pattern that the words begin with. `aim` follows "means to". */
export function sortOfGoal(phrases: PhraseIndex, aim: string): GoalSort | null {
  for (const [sort, pattern] of patternsIn(phrases)) {
    const found = pattern.exec(aim);
    const object = found?.[1]?.trim() || null;
    // "The mob off the pension fund" is no thing that could be won.
    const isClause = phrases.list('aims.particles').some((word) => object?.includes(` ${word} `));
    if (found && !isClause) return { sort, object };
  }
  return null;
}
