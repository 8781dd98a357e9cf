import { branchesOf, type PhraseIndex } from '../phrases/phrase-index.ts';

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

/** The `tone`, `weight` or `ceiling` of an outcome, or else of the nearest branch above it that has one. */
export function settingOf(
  phrases: PhraseIndex,
  branch: string,
  name: 'tone' | 'weight' | 'ceiling',
): string {
  const values = branchesOf(branch).map((each) => phrases.word(`${each}.${name}`));
  return values.find(Boolean) ?? '';
}
