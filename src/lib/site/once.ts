/** Remembers what `make` gives for each object, for as long as that object lives. */
export function oncePer<Key extends object, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const made = new WeakMap<Key, Value>();
  return (key) => (made.has(key) ? made : made.set(key, make(key))).get(key) as Value;
}
