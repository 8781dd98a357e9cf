import { describe, expect, it } from 'vitest';
import { seededDice } from '../../src/rules/dice.ts';

const DRAWS = 12_000;

/** The first draw of many streams, as play mostly uses them, within four standard errors. */
function expectShares(draw, shares) {
  const source = seededDice('shares');
  const drawn = Array.from({ length: DRAWS }, (_, turn) => `${draw(source([turn, 'system']))}`);
  expect(new Set(drawn)).toEqual(new Set(Object.keys(shares)));
  for (const [value, share] of Object.entries(shares)) {
    const seen = drawn.filter((each) => each === value).length / DRAWS;
    expect(Math.abs(seen - share)).toBeLessThan(4 * Math.sqrt((share * (1 - share)) / DRAWS));
  }
}

const evenly = (values) => Object.fromEntries(values.map((value) => [value, 1 / values.length]));

describe('a stream', () => {
  const faces = (seed, key) => {
    const dice = seededDice(seed)(key);
    return Array.from({ length: 12 }, () => dice.roll(20)).join();
  };

  it('depends on its seed and key, and on nothing else', () => {
    expect(faces('eel', [1, 'a'])).toBe(faces('eel', [1, 'a']));
    const different = [
      faces('eel', [1, 'a']),
      faces('pie', [1, 'a']),
      faces('eel', ['1a']),
      faces('eel', [2, 'a']),
    ];
    expect(new Set(different).size).toBe(4);
  });

  it('rolls fair dice', () => expectShares((dice) => dice.roll(6), evenly([1, 2, 3, 4, 5, 6])));
  it('includes both ends of a range', () =>
    expectShares((dice) => dice.between(-1, 1), evenly([-1, 0, 1])));
  it('keeps to a chance', () =>
    expectShares((dice) => dice.chance(0.2), { true: 0.2, false: 0.8 }));
});

describe('a pick', () => {
  const ids = ['born-1-1', 'born-1-2', 'born-2-1', 'a', 'b'];

  it('is even, among ids that are nearly alike', () =>
    expectShares((dice) => dice.pick(ids), evenly(ids)));

  it('follows weights, and never takes a weight of 0', () => {
    expectShares((dice) => dice.pickWeighted([0, 1, 3], (weight) => weight), { 1: 0.25, 3: 0.75 });
  });

  it('keeps its winner when a loser is taken away, in any order', () => {
    for (let turn = 0; turn < 100; turn++) {
      const pick = (choices) => seededDice('eel')([turn]).pick(choices);
      const winner = pick(ids);
      for (const loser of ids.filter((id) => id !== winner)) {
        expect(pick(ids.filter((id) => id !== loser).reverse())).toBe(winner);
      }
    }
  });

  it('needs something to pick from', () => {
    expect(() => seededDice('eel')([]).pick([])).toThrow('nothing to pick');
  });
});
