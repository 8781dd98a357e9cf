/** In groups of one size, but for the last. */
export function chunked<Item>(items: readonly Item[], size: number): Item[][] {
  return items.flatMap((_, index) => (index % size ? [] : [items.slice(index, index + size)]));
}

/** In as few groups as will do, of about one size: four are two and two, not three and one. */
export function evenlyChunked<Item>(items: readonly Item[], most: number): Item[][] {
  return chunked(items, Math.ceil(items.length / Math.ceil(items.length / most)));
}
