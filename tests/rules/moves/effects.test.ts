import { describe, expect, it } from 'vitest';
import { moves } from '../../../src/rules/moves/index.ts';
import { movesTable, order, scoring } from './table.ts';

const AVERAGE = { resource: 4, influence: 4, hp: 5, traits: [] };

describe('a move for the faction itself', () => {
  it.each([
    ['recruit', [], 4, {}],
    ['recruit', [], 5, { hp: 6 }],
    ['recruit', [], 7, { hp: 6 }],
    ['recruit', [], 8, { hp: 7 }],
    ['recruit', [], 11, { hp: 8 }],
    ['recruit', ['recruiter'], 5, { hp: 7 }],
    ['recruit', ['recruiter'], 8, { hp: 8 }],
    ['gain-resources', [], 5, { resource: 5, influence: 3 }],
    ['gain-resources', [], 4, { influence: 3 }],
    ['gain-resources', ['wealthy'], 5, { resource: 6, influence: 3 }],
    ['gain-influence', [], 5, { influence: 5 }],
    ['gain-influence', [], 4, {}],
    ['gain-influence', ['backpocket-politician'], 5, { influence: 6 }],
  ])('%s with %j scoring %i leaves %j', (move, traits, score, after) => {
    const { turn, of } = movesTable({ a: { traits }, b: {} });
    turn({ orders: [order('a', move)] }, scoring(score, 4));
    expect(of('a')).toMatchObject({ ...AVERAGE, traits, ...after });
  });

  it('stops at level 8, where the next try fizzles', () => {
    const { turn, of } = movesTable({
      a: { influence: 7, traits: ['backpocket-politician'] },
      b: {},
    });
    const { told } = turn({ orders: Array(2).fill(order('a', 'gain-influence')) }, scoring(8, 7));
    expect(told).toEqual(['gain-influence gained', 'fizzle impossible']);
    expect(of('a').influence).toBe(8);
  });
});

describe('Buy Trait', () => {
  const buy = (trait) => order('a', 'buy-trait', undefined, { trait });

  it('costs a Resource and takes no roll', () => {
    const { turn, of } = movesTable({ a: {}, b: {} });
    expect(turn({ orders: [buy('gangup')] }).events).toMatchObject([
      { topic: 'gangup', rolls: [] },
    ]);
    expect(of('a')).toMatchObject({ resource: 3, traits: ['gangup'] });
  });

  it('never buys one twice, or a fourth', () => {
    const { turn, of } = movesTable({ a: { traits: ['wealthy', 'arsonist'] }, b: {} });
    const { told } = turn({ orders: ['wealthy', 'gangup', 'enforcer'].map(buy) });
    expect(told).toEqual(['fizzle impossible', 'buy-trait bought', 'fizzle impossible']);
    expect(of('a')).toMatchObject({ resource: 3, traits: ['wealthy', 'arsonist', 'gangup'] });
  });
});

describe('a blow', () => {
  it.each([
    ['destroy-resources', {}, { resource: 3 }],
    ['destroy-resources', { trait: 'wealthy' }, { traits: [] }],
    ['attack-base', {}, { hp: 4 }],
    ['political-attack', {}, { influence: 3 }],
  ])('%s %j leaves its target %j, and hostile', (move, more, after) => {
    const { turn, of, table } = movesTable({ a: {}, b: { traits: ['wealthy'] } });
    const before = { ...AVERAGE, traits: ['wealthy'] };
    const orders = [order('a', move, 'b', more)];
    turn({ orders }, scoring(3, 4));
    expect(of('b')).toMatchObject(before);
    expect(table.world.factions.b.attitudes).toEqual({});
    turn({ orders }, scoring(4, 4));
    expect(of('b')).toMatchObject({ ...before, ...after });
    expect(table.world.factions.b.attitudes).toEqual({ a: 'hostile' });
  });

  it('names the blow that it answers', () => {
    const { turn } = movesTable({ a: {}, b: {} });
    turn({ orders: [order('a', 'attack-base', 'b')] }, scoring(4, 4));
    const { events } = turn({ orders: [order('b', 'political-attack', 'a')] });
    expect(events[0].cause).toBe('1-attack-base-a-b');
  });

  it('strikes at what the attacker wants, where the target has no assets', () => {
    const salt = [{ name: 'salt', secret: false }];
    const factions = { a: { wants: salt }, b: { provides: salt } };
    const { turn } = movesTable({ a: {}, b: {} }, { factions });
    const { events } = turn({ orders: [order('a', 'destroy-resources', 'b')] });
    expect(events[0].subject).toMatchObject({ name: 'salt', list: 'wants' });
  });

  it('fizzles once there is nothing left to strike', () => {
    const { turn } = movesTable({ a: {}, b: { hp: 1 } });
    const { told } = turn({ orders: Array(2).fill(order('a', 'attack-base', 'b')) }, scoring(4, 4));
    expect(told).toEqual(['attack-base routed', 'fizzle impossible', 'disband looming']);
  });
});

describe('Gangup', () => {
  const stats = { a: { traits: ['gangup'] }, b: {}, c: {} };
  const faces = [...scoring(2, 4), ...scoring(2, 4)];

  it("adds each side's score to the other's, and each rolls once", () => {
    const orders = [order('a', 'attack-base', 'c'), order('b', 'attack-base', 'c')];
    const { events } = movesTable(stats).turn({ orders }, faces);
    expect(events).toMatchObject([
      { actor: 'a', outcome: 'won', others: ['b'] },
      { actor: 'b', outcome: 'won', others: ['a'], rolls: events[0].rolls.toReversed() },
    ]);
  });

  it('works when the holder moves second', () => {
    const orders = [order('a', 'attack-base', 'c'), order('b', 'attack-base', 'c')];
    const { told } = movesTable({ ...stats, a: {}, b: stats.a }).turn({ orders }, faces);
    expect(told).toEqual(['attack-base won', 'attack-base won']);
  });

  it('joins the holder to each other attacker, but not those to each other', () => {
    const orders = ['a', 'b', 'd'].map((faction) => order(faction, 'attack-base', 'c'));
    const { events } = movesTable({ ...stats, d: {} }).turn({ orders });
    expect(events.map(({ others }) => others)).toEqual([['b', 'd'], ['a'], ['a']]);
  });

  it.each([
    ['move', order('b', 'political-attack', 'c')],
    ['target', order('b', 'attack-base', 'a')],
  ])('adds nothing for another %s', (_, other) => {
    const { events } = movesTable(stats).turn(
      { orders: [order('a', 'attack-base', 'c'), other] },
      faces,
    );
    expect(events[0]).toMatchObject({ outcome: 'failed', others: [] });
  });
});

describe('what the GM may write', () => {
  it.each([
    ['stats', { resource: 2 }],
    ['stats', { influence: 9 }],
    ['stats', { traits: ['wealthy', 'wealthy'] }],
    ['stats', { traits: ['wealthy', 'gangup', 'arsonist', 'enforcer'] }],
    ['orders', { orders: [order('a', 'attack-base')] }],
    ['orders', { orders: [order('a', 'attack-base', 'a')] }],
    ['orders', { orders: [order('a', 'recruit', 'b')] }],
    ['orders', { orders: [order('a', 'recruit', undefined, { guess: 'recruit' })] }],
    ['orders', { orders: [order('a', 'buy-trait', undefined, { outcome: 'won' })] }],
  ])('excludes the %s %j', (schema, written) => {
    expect(moves.schemas[schema].safeParse(written).error.issues).toHaveLength(1);
  });
});
