import seedrandom from 'seedrandom';

/** Numbers from 0 up to 1 that depend on the key alone. */
export type Random = () => number;

export function randomFor(...key: readonly string[]): Random {
  return seedrandom.alea(JSON.stringify(key));
}

export function pick<Item>(chance: Random, items: readonly Item[]): Item {
  return items[Math.floor(chance() * items.length)] as Item;
}
