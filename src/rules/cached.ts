/** A `Map` or a `WeakMap`. */
type Cache<Key, Value> = Pick<Map<Key, Value>, 'has' | 'get'> & {
  set(key: Key, value: Value): unknown;
};

export function cached<Key, Value>(cache: Cache<Key, Value>, key: Key, make: () => Value): Value {
  const known = cache.get(key);
  if (known !== undefined) return known;
  if (!cache.has(key)) cache.set(key, make());
  return cache.get(key) as Value;
}
