import { describe, expect, it } from 'vitest';
import { contextOf, worldQuery } from '../../../src/rules/game.ts';
import { moves } from '../../../src/rules/moves/index.ts';
import { movesTable, order, scoring } from './table.ts';

// With equal stats, a acts before b.
const pair = (setup) => movesTable({ a: {}, b: {} }, setup);
const WIN = scoring(5, 4);
const LOSE = scoring(0, 4);
const sabotage = (by, against, guess) => order(by, 'sabotage', against, { guess });

describe('Sabotage', () => {
  it('cancels one move that it names', () => {
    const orders = [sabotage('a', 'b', 'recruit'), order('b', 'recruit'), order('b', 'recruit')];
    const { told, events } = pair().turn({ orders }, [...WIN, ...WIN]);
    expect(told).toEqual(['sabotage laid', 'foiled wrecked', 'recruit gained']);
    expect(events[1]).toMatchObject({ actor: 'a', harmed: ['b'], cause: events[0].id });
  });

  it('is wasted on a wrong guess', () => {
    const { turn } = pair();
    const orders = [sabotage('a', 'b', 'gain-influence'), order('b', 'recruit')];
    expect(turn({ orders }, [...WIN, ...WIN]).told).toEqual([
      'sabotage misjudged',
      'recruit gained',
    ]);
    expect(turn({ orders: [order('b', 'gain-influence')] }, WIN).told).toEqual([
      'gain-influence gained',
    ]);
  });

  it('carries to the next turn against a faction that has acted, and no further', () => {
    const recruit = { orders: [order('a', 'recruit')] };
    for (const [wait, result] of [
      [0, 'foiled wrecked'],
      [1, 'recruit gained'],
    ]) {
      const { turn } = pair();
      turn({ orders: [sabotage('b', 'a', 'recruit')] }, WIN);
      if (wait) turn();
      expect(turn(recruit, wait ? WIN : []).told).toEqual([result]);
    }
  });

  it('lets the move go ahead if its wrecking is vetoed', () => {
    const orders = [sabotage('a', 'b', 'recruit'), order('b', 'recruit')];
    const { turn, of } = pair();
    turn({ orders }, [...WIN, ...WIN], { veto: ['1-foiled-a-b'] });
    expect(of('b')).toMatchObject({ hp: 6, traps: [] });
  });

  it('yields to an outcome that the GM chooses', () => {
    const orders = [
      sabotage('a', 'b', 'recruit'),
      order('b', 'recruit', undefined, { outcome: 'won' }),
    ];
    expect(pair().turn({ orders }, WIN).told).toEqual(['sabotage laid', 'recruit gained']);
  });

  it('shows on the sheet for the GM alone', () => {
    const { turn, table } = pair();
    const rows = (faction) => {
      const context = contextOf(table.game, worldQuery(table.game, table.world), 'moves');
      return moves.describe(context, faction).flatMap((block) => block.rows);
    };
    const before = [...rows('a'), ...rows('b')];
    turn({ orders: [sabotage('b', 'a', 'recruit'), order('b', 'find-resources', 'a')] }, [
      ...WIN,
      ...WIN,
    ]);
    const after = [...rows('a'), ...rows('b')];
    expect(after.filter(({ gmOnly }) => !gmOnly)).toEqual(before);
    expect(after).toHaveLength(before.length + 2);
  });
});

describe('Espionage', () => {
  it.each([
    ['makes a later guess right', WIN, 'foiled wrecked'],
    ['shows nothing if it fails', LOSE, 'buy-trait bought'],
  ])('%s', (_, spying, result) => {
    const orders = [order('a', 'espionage', 'b'), sabotage('a', 'b'), order('b', 'buy-trait')];
    expect(
      pair()
        .turn({ orders }, [...spying, ...WIN])
        .told.at(-1),
    ).toBe(result);
  });

  it("shows next turn's plan of a faction that has acted", () => {
    const { turn } = pair();
    turn({ orders: [order('b', 'espionage', 'a'), sabotage('b', 'a')] }, [...WIN, ...WIN]);
    expect(turn({ orders: [order('a', 'buy-trait')] }).told).toEqual(['foiled wrecked']);
  });

  it('is reported to a party member who leads the spies', () => {
    const { turn } = pair({
      factions: { a: { leader: 'wren' } },
      people: { wren: { member: true } },
    });
    const { events } = turn({ orders: [order('a', 'espionage', 'b'), order('b', 'recruit')] }, WIN);
    expect(events.filter(({ outcome }) => outcome === 'spied')).toMatchObject([
      { member: 'wren', target: 'b', topic: 'recruit' },
    ]);
  });
});

describe('Find Resources', () => {
  it('gives advantage on the next Sabotage of that target only', () => {
    const { turn } = movesTable({ a: {}, b: {}, c: {} });
    turn({ orders: [order('a', 'find-resources', 'b')] }, WIN);
    const { events } = turn({ orders: ['c', 'b', 'b'].map((target) => sabotage('a', target)) });
    expect(events.map(({ rolls }) => rolls[0].faces.length)).toEqual([4, 5, 4]);
  });
});
