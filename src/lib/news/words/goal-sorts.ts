import { perPhrasebook, type PhraseIndex } from '../phrases/phrase-index.ts';
import type { Facts } from './facts.ts';
import { Writer } from './writer.ts';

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

const patternsIn = perPhrasebook((phrases) =>
  phrases.keysUnder(BRANCH).flatMap((key) =>
    phrases
      .list(key)
      .filter(isSound)
      .map((typed) => {
        // Most patterns are ruled out by their first word, and so are never compiled.
        const [openers = ''] = /^[\p{L}/-]+(?= |$)/u.exec(typed.toLowerCase()) ?? [];
        let pattern: RegExp | undefined;
        return {
          sort: key.slice(BRANCH.length + 1),
          openers: openers ? openers.split('/') : null,
          match: (aim: string) => (pattern ??= patternOf(typed)).exec(aim),
        };
      }),
  ),
);

/** By the first pattern that the words begin with. `aim` follows "means to". */
export function sortOfGoal(phrases: PhraseIndex, aim: string): GoalSort | null {
  const [opener = ''] = /^[\p{L}-]+/u.exec(aim.toLowerCase()) ?? [];
  for (const { sort, openers, match } of patternsIn(phrases)) {
    const found = (openers?.includes(opener) ?? true) && match(aim);
    if (!found) continue;
    const object = found[1]?.trim() || null;
    // "The mob off the pension fund" is no thing that could be won.
    const isClause = phrases.list('aims.particles').some((word) => object?.includes(` ${word} `));
    if (!isClause) return { sort, object };
  }
  return null;
}

/** Those that serve only where no other does. */
export const generalScenes = perPhrasebook((phrases) =>
  phrases.list('aims.general-scenes').map((name) => `scenes.${name}`),
);

const allScenes = perPhrasebook((phrases) =>
  phrases
    .keysUnder('scenes')
    .flatMap((key) => /^(scenes\.[^.]+)\.for$/.exec(key)?.[1] ?? [])
    .sort((a, b) => generalScenes(phrases).indexOf(a) - generalScenes(phrases).indexOf(b)),
);

/** Those whose `for` holds of a goal's facts, the most particular first. */
export function scenesFitting(phrases: PhraseIndex, facts: Facts): string[] {
  const writer = new Writer(phrases, { branches: [], facts, seed: '', round: 0 });
  return allScenes(phrases).filter((scene) => writer.has(scene, 'for'));
}
