import { describe, expect, it } from 'vitest';
import {
  askOdds,
  judgeAsk,
  reactionFor,
  reactionModifier,
} from '../../../src/rules/reputation/odds.ts';
import { reputationTable } from './table.ts';

const everyRoll = (dice) =>
  dice === 0
    ? [[]]
    : everyRoll(dice - 1).flatMap((faces) =>
        Array.from({ length: 10 }, (_, face) => [...faces, face + 1]),
      );

describe('the odds of an ask', () => {
  it.each([
    [1, 0, 10, 0.9],
    [2, 3, 10, 0.71],
    [3, -2, 12, 0.119],
    [4, 4, 18, 0.5334],
  ])('at scale %i, modifier %i and reputation %i are %f', (scale, modifier, reputation, chance) => {
    expect(askOdds({ scale, modifier, reputation }).success).toBeCloseTo(chance, 10);
  });

  it.each([1, 2, 3])('at scale %i equal a count of every roll', (scale) => {
    for (const [tag, extra] of [
      [undefined, 0],
      ['helps', -1],
      ['hinders', 1],
    ]) {
      const rolls = everyRoll(Math.max(1, scale + extra));
      for (const fumble of ['ones', 'tens']) {
        for (const [reputation, modifier] of [
          [0, -3],
          [9, 0],
          [12, 11],
          [30, 8],
        ]) {
          const terms = { scale, tag, fumble, reputation, modifier };
          const verdicts = rolls.map((faces) => judgeAsk(faces, terms));
          const share = (verdict) =>
            verdicts.filter((each) => each === verdict).length / rolls.length;
          expect(askOdds(terms)).toEqual({
            success: share('granted'),
            fumble: share('fumbled'),
            dice: rolls[0].length,
          });
        }
      }
    }
  });

  it('agree with seeded play, within four standard errors', () => {
    const runs = 3000;
    const granted = Array.from({ length: runs }, (_, seed) =>
      reputationTable({ guild: { party: 10, wealth: 3 } }, { seed: `${seed}` }).ask({
        using: 'wealth',
        reaction: 'neutral',
      }),
    ).filter(({ outcome }) => outcome === 'granted');
    expect(Math.abs(granted.length / runs - 0.71)).toBeLessThan(
      4 * Math.sqrt((0.71 * 0.29) / runs),
    );
  });
});

describe('a reaction', () => {
  it('is modified by reputation, from 0 to 19', () => {
    expect(Array.from({ length: 20 }, (_, reputation) => reactionModifier(reputation))).toEqual([
      -3, -3, -3, -3, -2, -2, -1, -1, -1, 0, 0, 0, 0, 1, 1, 1, 2, 2, 3, 3,
    ]);
  });

  it.each([
    [[1, 1], 9, 'hostile'],
    [[1, 2], 9, 'negative'],
    [[1, 4], 9, 'negative'],
    [[1, 5], 9, 'neutral'],
    [[2, 6], 9, 'neutral'],
    [[3, 6], 9, 'positive'],
    [[5, 6], 9, 'positive'],
    [[6, 6], 9, 'friendly'],
    [[1, 2], 3, 'hostile'],
    [[4, 6], 18, 'friendly'],
  ])('of %j at reputation %i is %s', (faces, reputation, reaction) => {
    expect(reactionFor(faces, reputation)).toBe(reaction);
  });
});
