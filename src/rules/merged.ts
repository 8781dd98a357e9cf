/**
 * `{ ...base, ...more }`, for what play does at every event. On Node 20, a literal that starts with
 * a spread and adds a key gets a new hidden class each time, which slows every later read of it.
 */
export function merged<Base extends object, const More extends object>(
  base: Base,
  more: More,
): Omit<Base, keyof More> & More {
  return Object.assign({}, base, more);
}
