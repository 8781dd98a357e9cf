import { describe, expect, it } from 'vitest';
import { sitDown } from '../scripted.ts';

/** Factions from [Presence, Power]. `a` holds a seat and a mill, and so does `b`. */
function intrigueTable(scores, { factions = {}, places = {}, ...setup } = {}) {
  const ids = Object.keys(scores);
  const table = sitDown({
    rules: ['intrigue'],
    ...setup,
    factions: Object.fromEntries(
      Object.entries(scores).map(([id, [presence, power]]) => [
        id,
        { seat: `${id}-seat`, ...factions[id], stats: { intrigue: { presence, power } } },
      ]),
    ),
    places: {
      ...Object.fromEntries(
        ids.flatMap((holder) =>
          ['seat', 'mill'].map((place) => [`${holder}-${place}`, { holder }]),
        ),
      ),
      ...places,
    },
  });
  return {
    play: table.play,
    /** One roll in which `a` acts, against `b` if the row needs a second faction. */
    roll(faces, given = {}) {
      const paired = given.kind
        ? ['struggle', 'usurp', 'aggression'].includes(given.kind)
        : !given.table || (given.table > 8 && given.table < 20);
      const order = { faction: 'a', ...(paired && { against: ids[1] }), ...given };
      return table.play({ intrigue: { rolls: [order] } }, faces).events[0];
    },
    scores: (id) => Object.values(table.stats(id, 'intrigue')),
    faction: (id) => table.world.factions[id],
    place: (id) => table.world.places[id],
  };
}

it('the d20 reads as the printed table', () => {
  const kinds = Array.from(
    { length: 20 },
    (_, face) => intrigueTable({ a: [3, 3], b: [3, 3] }).play({}, [face + 1]).events[0].kind,
  );
  const rows = {
    consolidate: 2,
    respect: 2,
    undermine: 2,
    reinforce: 2,
    struggle: 3,
    usurp: 4,
    aggression: 4,
    'new-faction': 1,
  };
  expect(kinds).toEqual(Object.entries(rows).flatMap(([kind, faces]) => Array(faces).fill(kind)));
});

it('an order that names two sides gets a row with two, or is told that it has none', () => {
  const pair = () => intrigueTable({ a: [3, 3], b: [3, 3] });
  expect(pair().roll([1, 20, 9])).toMatchObject({ kind: 'struggle', actor: 'a', target: 'b' });
  const { complaints, events } = pair().play({ intrigue: { rolls: [{ table: 1, against: 'b' }] } });
  expect(complaints[0].message).toContain('no second faction');
  expect(events).toEqual([]);
});

describe('a row for one faction of Presence 2 and Power 4', () => {
  it.each([
    [1, 5, 'gained', [2, 5]],
    [1, 4, 'failed', [2, 4]],
    [3, 3, 'gained', [3, 4]],
    [3, 2, 'failed', [2, 4]],
    [5, 5, 'weakened', [2, 3]],
    [5, 4, 'held', [2, 4]],
    [7, 5, 'gained', [2, 5]],
    [7, 4, 'failed', [2, 4]],
  ])('d20 %i, d6 %i: %s, leaving %j', (d20, d6, outcome, after) => {
    const game = intrigueTable({ a: [2, 4] });
    expect(game.roll([d20, d6]).outcome).toBe(outcome);
    expect(game.scores('a')).toEqual(after);
  });

  it('picks either of two equal scores, and has no ceiling', () => {
    const results = Array.from({ length: 20 }, (_, seed) => {
      const game = intrigueTable({ a: [6, 6] }, { seed: `${seed}` });
      game.roll([7, 6]);
      return game.scores('a').join();
    });
    expect(new Set(results)).toEqual(new Set(['7,6', '6,7']));
  });
});

describe('a contest of [2, 4] against [5, 3]', () => {
  it.each([
    ['struggle', [9, 3, 3], 'won', [2, 4], [4, 3]],
    ['struggle', [9, 1, 3], 'lost', [2, 3], [5, 3]],
    ['struggle', [9, 2, 3], 'draw', [2, 3], [4, 3]],
    ['usurp', [12, 5, 1], 'won', [3, 4], [4, 3]],
    ['usurp', [12, 3, 1], 'lost', [2, 3], [5, 4]],
    ['usurp', [12, 4, 1], 'draw', [2, 3], [4, 3]],
    ['aggression', [16, 5, 3], 'won', [2, 5], [5, 2]],
    ['aggression', [16, 3, 3], 'lost', [1, 4], [6, 3]],
    ['aggression', [16, 4, 3], 'draw', [1, 4], [5, 2]],
  ])('%s on %j is %s', (kind, faces, outcome, ours, theirs) => {
    const game = intrigueTable({ a: [2, 4], b: [5, 3] });
    expect(game.roll(faces)).toMatchObject({ id: `1-${kind}-a-b`, outcome });
    expect([game.scores('a'), game.scores('b')]).toEqual([ours, theirs]);
    const usurper = kind === 'usurp' && { won: 'a', lost: 'b' }[outcome];
    const holders = ['a-mill', 'b-mill', 'a-seat', 'b-seat'].map((id) => game.place(id).holder);
    expect(holders).toEqual([usurper || 'a', usurper || 'b', 'a', 'b']);
  });

  it('never takes a protected place', () => {
    const game = intrigueTable(
      { a: [2, 4], b: [5, 3] },
      { places: { 'b-mill': { holder: 'b', protected: true } } },
    );
    game.roll([12, 6, 1]);
    expect(['b-mill', 'b-seat'].map((id) => game.place(id).holder)).toEqual(['b', 'b']);
  });
});

describe('a faction brought to 0', () => {
  it.each([
    ['usurp', [12, 6, 1], 'a'],
    ['aggression', [16, 6, 1], 'a'],
    ['struggle', [9, 6, 1], null],
    ['a drawn usurp', [12, 1, 3], null],
    ['a drawn aggression', [16, 1, 3], null],
  ])('by %s on %j leaves its seat to %s', (_, faces, holder) => {
    const game = intrigueTable({ a: [3, 3], b: [1, 1] });
    game.roll(faces);
    expect(game.faction('b').status).toBe('fallen');
    expect(game.place('b-seat')).toEqual({ holder, vacuum: !holder });
  });

  it('stops at 1 if protected', () => {
    const game = intrigueTable({ a: [3, 3], b: [1, 1] }, { factions: { b: { protected: true } } });
    game.roll([16, 6, 1]);
    expect([game.faction('b').status, game.scores('b')]).toEqual(['active', [1, 1]]);
  });

  it('leaves a vacuum in which the next faction arises, with 1d3 for each score', () => {
    const game = intrigueTable({ a: [1, 1] }, { places: { moor: {} } });
    game.roll([5, 6]);
    const [born] = game.play({}, [20, 2, 3]).events;
    expect(born).toMatchObject({
      outcome: 'born',
      target: 'born-2-1',
      place: expect.stringMatching(/^a-/),
    });
    expect(game.scores('born-2-1')).toEqual([2, 3]);
    expect(game.faction('born-2-1').leader).toBe('born-2-1-leader');
    expect(game.place(born.place)).toEqual({ holder: 'born-2-1', vacuum: false });
  });
});

it.each([
  [{}, {}, 1],
  [{ a: [3, 3] }, {}, 9],
  [{ a: [3, 3] }, { births: false }, 20],
])('nothing changes among %j with %j on a %i', (scores, setup, face) => {
  expect(intrigueTable(scores, setup).play({}, [face]).events).toMatchObject([
    { outcome: 'idle', changes: [] },
  ]);
});

describe('orders', () => {
  const pair = (setup) => intrigueTable({ a: [5, 5], b: [5, 5] }, setup);

  it.each([
    [{}, {}, 1],
    [{ rolls: 3 }, {}, 3],
    [{}, { deeds: [{ for: 'a', major: true }, { for: 'a' }] }, 2],
    [{}, { intrigue: { skip: true } }, 0],
    [{}, { intrigue: { skip: true }, deeds: [{ for: 'a', major: true }] }, 0],
    [{}, { intrigue: { rolls: [{}, {}] } }, 2],
  ])('with options %j and %j make %i rolls', (intrigue, orders, count) => {
    const { events } = pair({ options: { intrigue } }).play(orders);
    expect(events.filter(({ system }) => system === 'intrigue')).toHaveLength(count);
  });

  it('take dice from the table', () => {
    const { outcome, rolls } = pair().roll([], { table: 13, dice: [4, 2] });
    expect(outcome).toBe('won');
    expect(rolls.map(({ faces, atTable }) => atTable && faces)).toEqual([[13], [4], [2]]);
  });

  it.each([
    ['aggression', 'lost', 'lost'],
    ['respect', 'won', 'gained'],
    ['undermine', 'won', 'held'],
    ['undermine', 'lost', 'weakened'],
  ])('make %s %s', (kind, outcome, result) => {
    expect(pair().roll([], { kind, outcome })).toMatchObject({ kind, outcome: result });
  });

  it('skip a roll for a fallen faction, or for one against itself', () => {
    const rolls = [{ faction: 'b' }, { faction: 'a', against: 'a' }];
    const { events, complaints } = pair({ factions: { b: { status: 'fallen' } } }).play({
      intrigue: { rolls },
    });
    expect([events.length, complaints.length]).toEqual([0, 2]);
  });
});
