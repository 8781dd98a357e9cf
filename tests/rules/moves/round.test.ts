import { describe, expect, it } from 'vitest';
import { movesTable, order, scoring, setting } from './table.ts';

describe('the order of a turn', () => {
  it('goes by Prime, then the other attribute, then id', () => {
    const stats = {
      a: {},
      b: {},
      c: { resource: 3, influence: 6 },
      d: { resource: 6, influence: 5 },
    };
    const orders = Object.keys(stats).map((faction) => order(faction, 'recruit'));
    expect(
      movesTable(stats)
        .turn({ orders })
        .events.map(({ actor }) => actor),
    ).toEqual(['d', 'c', 'a', 'b']);
  });

  it('is fixed after upkeep', () => {
    const { turn } = movesTable({ a: { influence: 5 }, b: {} });
    const orders = [order('a', 'recruit'), order('b', 'recruit')];
    const { events } = turn({ orders }, [], setting('a', { resource: 2 }));
    expect(events.filter(({ kind }) => kind === 'recruit').map(({ actor }) => actor)).toEqual([
      'b',
      'a',
    ]);
  });

  it('has every plan declared before any move', () => {
    const { events } = movesTable({ a: {}, b: {}, c: {} }).table.play();
    expect(events.map(({ kind }) => kind === 'plan')).toEqual([
      true,
      true,
      true,
      ...Array(9).fill(false),
    ]);
  });

  it("gives a dated order the place of the faction's last move", () => {
    const made = (orders) =>
      movesTable({ a: {}, b: {} })
        .turn({ skip: false, rest: ['b'], orders })
        .events.map(({ id, day, rolls }) => ({ id, day, rolls }));
    expect(made([order('a', 'buy-trait', undefined, { date: 30 })])).toEqual([
      ...made([]).slice(0, 2),
      { id: '1-buy-trait-a', day: 30, rolls: [] },
    ]);
  });

  it('refuses a fourth move', () => {
    const { events, complaints } = movesTable({ a: {}, b: {} }).turn({
      orders: Array(4).fill(order('a', 'recruit')),
    });
    expect(events).toHaveLength(3);
    expect(complaints).toEqual([expect.stringContaining('only three moves')]);
  });

  it('warns of a lone faction, which makes only untargeted moves', () => {
    const { events, complaints } = movesTable({ a: {} }).turn({ skip: false });
    expect(events.map(({ target }) => target)).toEqual([null, null, null]);
    expect(complaints).toEqual([expect.stringContaining('need two factions')]);
  });
});

describe('upkeep', () => {
  it.each([
    [3, 4],
    [2, 3],
  ])('on Resource %i leaves Influence %i', (resource, influence) => {
    const { turn, of } = movesTable({ a: {}, b: {} });
    turn({}, [], setting('a', { resource }));
    expect(of('a')).toMatchObject({ influence, hp: 5 });
  });

  it.each([
    [5, 'desertion held', 5],
    [4, 'desertion deserted', 4],
  ])('on Influence 2 calls for a Normal Test: %i is %s', (score, result, hp) => {
    const { turn, of } = movesTable({ a: {}, b: {} });
    expect(turn({}, scoring(score, 4), setting('a', { influence: 2 })).told.at(-1)).toBe(result);
    expect(of('a').hp).toBe(hp);
  });

  it('takes the Resource penalty before the save', () => {
    const { turn } = movesTable({ a: { influence: 3 }, b: {} });
    const { told } = turn(
      { saves: [{ faction: 'a', dice: [1, 1] }] },
      [],
      setting('a', { resource: 2 }),
    );
    expect(told.slice(1)).toEqual(['upkeep slipped', 'desertion deserted']);
  });

  it('warns of a save that is not needed', () => {
    const { complaints } = movesTable({ a: {}, b: {} }).turn({ saves: [{ faction: 'a' }] });
    expect(complaints).toEqual([expect.stringContaining('makes no save')]);
  });
});

describe('a faction on 0 HP', () => {
  const stats = { a: { hp: 0 }, b: {} };

  it('disbands at the end of a second turn, and leaves a vacuum', () => {
    const { turn, table } = movesTable(stats, { places: { mill: { holder: 'a' } } });
    expect([turn().told, turn().told]).toEqual([['disband looming'], ['disband disbanded']]);
    expect(table.world.factions.a.status).toBe('fallen');
    expect(table.world.places.mill).toEqual({ holder: null, vacuum: true });
  });

  it('starts the count again if it recruits', () => {
    const { turn } = movesTable(stats);
    turn();
    expect(turn({ orders: [order('a', 'recruit')] }, scoring(5, 4)).told).toEqual([
      'recruit gained',
    ]);
    expect(turn({}, [], setting('a', { hp: 0 })).told.at(-1)).toBe('disband looming');
  });

  it('lasts another turn if it recruits and is knocked back', () => {
    const { turn } = movesTable(stats);
    turn();
    const orders = [order('a', 'recruit'), order('b', 'attack-base', 'a')];
    expect(turn({ orders }, [...scoring(5, 4), ...scoring(4, 4)]).told).toEqual([
      'recruit gained',
      'attack-base routed',
      'disband looming',
    ]);
    expect(turn().told).toEqual(['disband disbanded']);
  });

  it('stops at the brink if protected', () => {
    const { turn, table } = movesTable(stats, { factions: { a: { protected: true } } });
    turn();
    expect(turn().told).toEqual(['disband spared']);
    expect(table.world.factions.a.status).toBe('active');
  });

  it('comes back with a follower when the GM restores it', () => {
    const { turn, of } = movesTable(stats);
    turn();
    turn();
    turn({}, [], { adjust: [{ faction: 'a', status: 'active' }] });
    expect(of('a')).toMatchObject({ hp: 1, emptied: null });
  });
});
