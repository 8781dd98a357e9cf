/**
 * A phrasebook gives each outcome a tone. In a `win` the actor gets the better of the target, in a
 * `loss` the actor tries and fails, and in a `yield` it gives way. A `quarrel` has no victor yet.
 */
const CLASHES = ['win', 'loss', 'yield', 'draw', 'quarrel'];

export function isClash(tone: string): boolean {
  return CLASHES.includes(tone);
}

export function sidesOf<Side>(
  tone: string,
  actor: Side,
  target: Side,
): { winner?: Side; loser?: Side } {
  if (tone === 'win') return { winner: actor, loser: target };
  return tone === 'loss' || tone === 'yield' ? { winner: target, loser: actor } : {};
}
