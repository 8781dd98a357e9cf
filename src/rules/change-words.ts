/** Lines for the GM's log on one change of a stat. Name entries with `named`. */
export type ChangeWords = (from: unknown, to: unknown) => string[];

const figure = (value: unknown): string => String(value ?? 'none').replace('-', '−');

/** "Label 2 → 3" */
export function numberWords(label: string): ChangeWords {
  return (from, to) => {
    if (figure(from) === figure(to)) return [];
    return [from === null ? `${label} ${figure(to)}` : `${label} ${figure(from)} → ${figure(to)}`];
  };
}

/** For numbers that are kept together by key. */
export function groupWords(label: (key: string) => string): ChangeWords {
  return (from, to) =>
    Object.entries(to ?? {}).flatMap(([key, value]) =>
      numberWords(label(key))(Object(from)[key] ?? null, value),
    );
}

/** `added` and `removed` go before each item that joins or leaves the list. */
export function listWords<Item>(
  added: string,
  removed: string,
  say: (item: Item) => string,
): ChangeWords {
  return (from, to) => {
    const [before = [], after = []] = [from, to].map((list) => ((list ?? []) as Item[]).map(say));
    return [
      ...after.filter((item) => !before.includes(item)).map((item) => `${added} ${item}`),
      ...before.filter((item) => !after.includes(item)).map((item) => `${removed} ${item}`),
    ];
  };
}
