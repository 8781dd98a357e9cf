import { cacheByOwner } from '../art/cache.ts';
import type { Edition, EntryRef } from '../edition/index.ts';
import { namesIn } from './extracts.ts';
import { termsIn } from './search-terms.ts';

interface Name {
  readonly ref: EntryRef;
  readonly terms: readonly string[];
  /** A lone word is a name only with its capital: the Hand, and not a hand. */
  readonly capital: boolean;
}

const startsWithCapital = (text: string): boolean => /^\p{Lu}/u.test(text);
const names = cacheByOwner<Map<string, Name[]>>();

/** By their first term, the longest first. */
function namesOf(edition: Edition): Map<string, Name[]> {
  const entries = [...namesIn(edition, 'factions'), ...namesIn(edition, 'places')];
  const all = entries.flatMap(({ ref, name, aliases }) =>
    [name, ...aliases.map(({ text }) => text)].map((whole): Name => {
      const bare = whole.replace(/^the\s+/i, '');
      const terms = termsIn(bare).map(({ term }) => term);
      // The last character of a script without spaces pairs with whatever follows the name.
      if (terms.length > 1 && !/\P{L}/u.test(bare)) terms.pop();
      return { ref, terms, capital: terms.length === 1 && startsWithCapital(bare) };
    }),
  );
  const byFirst = new Map<string, Name[]>();
  for (const name of all.sort((a, b) => b.terms.length - a.terms.length)) {
    const [first = ''] = name.terms;
    if (!byFirst.get(first)?.push(name)) byFirst.set(first, [name]);
  }
  return byFirst;
}

/** The factions and places that a text calls by a name or an alias, with or without a link. */
export function namedIn(edition: Edition, text: string): EntryRef[] {
  const byFirst = names(edition, 'all', () => namesOf(edition));
  const words = termsIn(text);
  const found: EntryRef[] = [];
  let next = 0;
  for (const [at, { term, start }] of words.entries()) {
    const fitting = (at < next ? [] : (byFirst.get(term) ?? [])).filter(
      ({ terms, capital }) =>
        terms.every((each, step) => words[at + step]?.term === each) &&
        (!capital || startsWithCapital(text.slice(start))),
    );
    const longest = fitting[0]?.terms.length ?? 0;
    found.push(...fitting.flatMap(({ ref, terms }) => (terms.length === longest ? ref : [])));
    next = Math.max(next, at + longest);
  }
  return found;
}
