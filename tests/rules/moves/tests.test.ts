import { describe, expect, it } from 'vitest';
import { scoreOf } from '../../../src/rules/moves/tests.ts';
import { movesTable, order, scoring } from './table.ts';

const OURS = { resource: 4, influence: 6 };
const THEIRS = { resource: 5, influence: 3 };

describe.each([
  // Move, target, dice, DL, the outcome of a success, and the trait that adds a die.
  ['sabotage', 'b', 6, 5, 'laid', 'master-saboteur'],
  ['destroy-resources', 'b', 6, 5, 'destroyed', 'arsonist'],
  ['attack-base', 'b', 4, 5, 'won', 'enforcer'],
  ['political-attack', 'b', 6, 3, 'won', 'politically-savvy'],
  ['espionage', 'b', 4, 3, 'learned', 'spy-ring'],
  ['find-resources', 'b', 6, 5, 'found', null],
  ['recruit', undefined, 6, 7, 'gained', null],
  ['gain-resources', undefined, 6, 7, 'gained', null],
  ['gain-influence', undefined, 6, 7, 'gained', null],
])('the test for %s', (move, target, dice, dl, success, trait) => {
  const attempt = (faces, traits = []) =>
    movesTable({ a: { ...OURS, traits }, b: THEIRS }).turn(
      { orders: [order('a', move, target)] },
      faces,
    ).events[0];

  it(`rolls ${dice} dice and succeeds on ${dl}`, () => {
    const faces = scoring(dl, dice);
    expect(attempt(faces)).toMatchObject({ outcome: success, rolls: [{ for: 'a', faces }] });
  });

  it('fails one short', () => {
    expect(attempt(scoring(dl - 1, dice)).outcome).toBe('failed');
  });

  it.each(['master-saboteur', 'arsonist', 'enforcer', 'politically-savvy', 'spy-ring'])(
    'has advantage from %s only if that is its trait',
    (held) => {
      expect(attempt([], [held]).rolls[0].faces).toHaveLength(held === trait ? dice + 1 : dice);
    },
  );
});

describe('the dice', () => {
  it('score 1, 2, 3, 0, 0, 1', () => {
    expect([1, 2, 3, 4, 5, 6].map((face) => scoreOf([face]))).toEqual([1, 2, 3, 0, 0, 1]);
  });

  it.each([
    [3, [0.6852, 0.4815, 0.287]],
    [5, [0.6975, 0.5391, 0.3796]],
    [8, [0.7188, 0.5963, 0.4666]],
  ])('give the exact odds for %i of them', (dice, odds) => {
    let totals = [1];
    for (let die = 0; die < dice; die++) {
      const next = Array(totals.length + 3).fill(0);
      for (const [total, chance] of totals.entries()) {
        for (let face = 1; face <= 6; face++) next[total + scoreOf([face])] += chance / 6;
      }
      totals = next;
    }
    odds.forEach((chance, above) =>
      expect(totals.slice(dice + above).reduce((a, b) => a + b)).toBeCloseTo(chance, 4),
    );
  });

  it('agree with those odds in seeded play, within four standard errors', () => {
    const { turn } = movesTable({ a: { resource: 5 }, b: { influence: 6 } });
    const orders = Array(3).fill(order('a', 'espionage', 'b'));
    const told = Array.from({ length: 1500 }, () => turn({ orders }).told).flat();
    const share = told.filter((each) => each === 'espionage learned').length / told.length;
    expect(Math.abs(share - 0.5391)).toBeLessThan(4 * Math.sqrt(0.25 / told.length));
  });

  it('take faces from the table, and warn of the wrong number', () => {
    const { events, complaints } = movesTable({ a: {}, b: {} }).turn({
      orders: [order('a', 'recruit', undefined, { dice: [3, 3, 4, 4, 3] })],
    });
    expect(events[0].rolls).toEqual([{ for: 'a', sides: 6, faces: [3, 3, 4, 4], atTable: true }]);
    expect(complaints).toEqual([expect.stringContaining('has 4 dice for this move')]);
  });

  it('yield to an outcome that the GM chooses', () => {
    const { turn } = movesTable({ a: {}, b: {} });
    const orders = [order('a', 'attack-base', 'b', { outcome: 'won' })];
    expect(turn({ orders }, scoring(0, 4)).told).toEqual(['attack-base won']);
  });
});
