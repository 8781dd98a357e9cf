import { meansSecret } from '../campaign/vocabulary.ts';
import { wordsOf } from './words.ts';

interface Wording {
  readonly name: string;
  readonly text?: string;
}

/** The share of an old text that a new one must keep to be taken for it. */
const LEAST_KEPT = 1 / 3;

/** A name less the marks in it: "Orrin (GM only)" and "SECRET Orrin" are "orrin". */
function unmarkedName(name: string): string {
  const parts = name.split(/[()[\]]| [-–—] /).filter((part) => !meansSecret(part));
  return wordsOf(parts.join(' '))
    .filter((word) => !meansSecret(word))
    .join(' ');
}

/** Each run of three words. */
function phrasesIn(text = ''): Set<string> {
  const words = wordsOf(text);
  return new Set(words.slice(2).map((_, at) => words.slice(at, at + 3).join(' ')));
}

/** Pairs notes that have left a source with the new ones that have their name or much of their text. */
export function successorsOf<Old extends Wording, New extends Wording>(
  gone: readonly Old[],
  arrived: readonly New[],
): Map<Old, New> {
  const pairs = new Map<Old, New>();
  if (gone.length === 0) return pairs;
  const byName = new Map(arrived.map((one) => [unmarkedName(one.name), one]));
  byName.delete('');
  // A phrase that several notes have, such as a template's, points to none of them.
  const byPhrase = new Map<string, New | null>();
  for (const one of arrived)
    for (const phrase of phrasesIn(one.text))
      byPhrase.set(phrase, byPhrase.has(phrase) ? null : one);

  const free = new Set(arrived);
  for (const old of gone) {
    const [phrases, kept] = [phrasesIn(old.text), new Map<New, number>()];
    for (const phrase of phrases) {
      const one = byPhrase.get(phrase);
      if (one) kept.set(one, (kept.get(one) ?? 0) + 1);
    }
    const [closest, count = 0] = [...kept].sort((a, b) => b[1] - a[1])[0] ?? [];
    const alike = count > 1 && count >= phrases.size * LEAST_KEPT ? closest : undefined;
    const successor = byName.get(unmarkedName(old.name)) ?? alike;
    if (successor && free.delete(successor)) pairs.set(old, successor);
  }
  return pairs;
}
