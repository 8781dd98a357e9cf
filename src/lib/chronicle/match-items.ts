import type { StoredItem } from './record-types.ts';

/** What an item is matched by, in a stored turn or in the GM's files. */
type Traits = Pick<StoredItem, 'marks' | 'secret'> & { readonly id?: string | undefined };

/** Items with the same key may be the same item. */
type KeyOf = (item: Traits) => string | undefined;

export const wordingOf = ({ marks }: Traits): string => Object.entries(marks).sort().join();
const wordingAndSecrecy = (item: Traits): string => `${wordingOf(item)} ${Boolean(item.secret)}`;

const alike = (items: readonly Traits[], keyOf: KeyOf): boolean =>
  new Set(items.map(keyOf)).size === 1;

function grouped<Item extends Traits>(items: Iterable<Item>, keyOf: KeyOf): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (key && !groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

/**
 * Finds the stored item that each written one is: by its id, or else by its whole wording, or else
 * by a part such as its headline. Only items with the same wording are told apart by their
 * order. Where two different items would fit, neither is taken.
 */
export function matchItems<Written extends Traits>(
  stored: readonly StoredItem[],
  written: readonly Written[],
): Map<Written, StoredItem> {
  const matches = new Map<Written, StoredItem>();
  const unmatched = new Set(stored);
  const matchBy = (keyOf: KeyOf, among: readonly Written[]): void => {
    const candidates = grouped(
      among.filter((item) => !matches.has(item)),
      keyOf,
    );
    for (const [key, olds] of grouped(unmatched, keyOf)) {
      const news = candidates.get(key) ?? [];
      const twins = olds.length === news.length && alike([...olds, ...news], wordingOf);
      if (!twins && ![olds, news].every((items) => alike(items, wordingAndSecrecy))) continue;
      for (const [index, old] of olds.entries()) {
        const item = news[index];
        if (item && unmatched.delete(old)) matches.set(item, old);
      }
    }
  };
  const ids = new Set<string | undefined>(stored.map(({ id }) => id));
  const parts = [...new Set(stored.flatMap(({ marks }) => Object.keys(marks)))].sort();
  const byPart = parts.map(
    (part): KeyOf =>
      (item) =>
        item.marks[part],
  );

  // An item that was copied with its id is told from the original by its words.
  const claiming = written.filter(({ id }) => ids.has(id));
  for (const keyOf of [wordingOf, () => 'any', ...byPart])
    matchBy((item) => keyOf(item) && `${item.id} ${keyOf(item)}`, claiming);
  const others = written.filter(({ id }) => !ids.has(id));
  for (const keyOf of [wordingOf, wordingAndSecrecy, wordingOf]) matchBy(keyOf, others);
  const unnamed = others.filter(({ id }) => id === undefined);
  for (const keyOf of byPart) matchBy(keyOf, unnamed);
  return matches;
}
