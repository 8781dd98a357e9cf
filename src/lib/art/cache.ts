import { cached } from '../edition/index.ts';

const MOST_REMEMBERED = 500;

/** Remembers a function of plain words and numbers, for the last few hundred that it was given. */
export function cachedByArguments<Args extends (string | number)[], Value>(
  make: (...args: Args) => Value,
): (...args: Args) => Value {
  const cache = new Map<string, Value>();
  return (...args) => {
    if (cache.size > MOST_REMEMBERED) cache.clear();
    return cached(cache, args.join('\0'), () => make(...args));
  };
}

/** A cache whose values last only as long as their owner, which is usually an edition. */
export function cacheByOwner<Value>(): (owner: object, key: unknown, make: () => Value) => Value {
  const caches = new WeakMap<object, Map<unknown, Value>>();
  return (owner, key, make) => {
    const cache = cached(caches, owner, () => new Map<unknown, Value>());
    return cached(cache, key, make);
  };
}
