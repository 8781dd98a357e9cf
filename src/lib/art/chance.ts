import seedrandom from 'seedrandom';

/** Numbers from 0 up to 1 that depend on the key alone. */
export type Chance = () => number;

export function chanceFor(...key: readonly string[]): Chance {
  return seedrandom.alea(JSON.stringify(key));
}

export function pick<Item>(chance: Chance, items: readonly Item[]): Item {
  return items[Math.floor(chance() * items.length)] as Item;
}
