import { describe, expect, it } from 'vitest';
import { movesTable, order, scoring } from './table.ts';

const people = {
  wren: { member: true, physical: 2, mental: 3 },
  ash: { member: true },
  maud: { faction: 'a' },
};
const party = (members, { theirs = {}, leader = 'maud' } = {}) =>
  movesTable(
    { a: { members }, b: { influence: 3, members: theirs } },
    { people, factions: { a: { leader } } },
  );
const aiding = { orders: [order('a', 'espionage', 'b')], aid: [{ member: 'wren', faction: 'a' }] };
// The faction scores 1 against DL 3, so it all rests on Wren's three dice.
const aid = (game, won, then = []) =>
  game.turn(aiding, [...scoring(1, 4), ...scoring(won ? 2 : 1, 3), ...then]);
const wren = (game) => game.of('a').members.find(({ member }) => member === 'wren');

describe('a member', () => {
  it("is told their own faction's plan, and nobody else is", () => {
    const { events } = party({ wren: {} }).turn({
      orders: [order('a', 'attack-base', 'b'), order('b', 'recruit')],
    });
    expect(events.filter(({ kind }) => kind === 'confide')).toMatchObject([
      { actor: 'a', member: 'wren', topic: 'attack-base', target: 'b' },
    ]);
  });

  it('adds a roll of their higher attribute, and earns favor by a success', () => {
    const game = party({ wren: {} });
    const move = aid(game, true).events.find(({ kind }) => kind === 'espionage');
    expect(move).toMatchObject({ outcome: 'learned', member: 'wren' });
    expect(move.rolls[1]).toMatchObject({ for: 'wren', faces: [2, 4, 4] });
    expect(wren(game).favor).toBe(1);
  });

  it('aids one move of a faction in a turn', () => {
    const { events, complaints } = party({ wren: {} }).turn({
      orders: [...aiding.orders, ...aiding.orders],
      aid: [...aiding.aid, ...aiding.aid],
    });
    expect(events.filter(({ kind }) => kind === 'favor')).toHaveLength(1);
    expect(complaints).toEqual([expect.stringContaining('only one move')]);
  });

  it('cannot aid a faction that they do not belong to', () => {
    expect(party({}).turn(aiding).complaints).toEqual([expect.stringContaining('does not belong')]);
  });

  it.each([
    [2, [0, 0, 0, 0, 0, 0], [2, 1, 1, 0, 0, 0]],
    [1, [0, 1, 0, 0], [1, 2, 2, 1]],
  ])(
    'loses favor for every second failure in a row: from %i, %j gives %j',
    (favor, results, after) => {
      const game = party({ wren: { favor } });
      const favors = results.map((won) => aid(game, won) && wren(game).favor);
      expect(favors).toEqual(after);
    },
  );

  it.each([
    ['underling', 'overling'],
    ['overling', 'boss'],
  ])('rises from %s to %s on five favor', (rank, next) => {
    const game = party({ wren: { rank, favor: 4 } });
    expect(aid(game, true).told.at(-1)).toBe('rank promoted');
    expect(wren(game)).toMatchObject({ rank: next, favor: 0 });
  });
});

describe('the Leader', () => {
  const boss = { wren: { rank: 'boss', favor: 4 } };
  const leaderOf = (game) => game.table.world.factions.a.leader;

  it('is the first Boss to reach five favor, and hands the post back on leaving', () => {
    const game = party(boss);
    expect(aid(game, true).events.at(-1)).toMatchObject({ outcome: 'leads', person: 'maud' });
    expect(leaderOf(game)).toBe('wren');
    game.turn({ members: [{ member: 'wren', faction: 'a', leaves: true }] });
    expect([leaderOf(game), wren(game)]).toEqual(['maud', undefined]);
  });

  it('cannot be overthrown by a Boss', () => {
    const game = party(boss, { leader: 'ash' });
    aid(game, true);
    expect([leaderOf(game), wren(game).rank]).toEqual(['ash', 'boss']);
  });

  it.each([
    ['boss', 'wren'],
    ['overling', 'ash'],
  ])('steps down only for a Boss: naming one of rank %s leaves %s in charge', (rank, leader) => {
    const game = party({ wren: { rank } }, { leader: 'ash' });
    const { complaints } = game.turn({
      members: [{ member: 'ash', faction: 'a', successor: 'wren' }],
    });
    expect(leaderOf(game)).toBe(leader);
    if (rank === 'boss')
      expect(game.of('a').members[0]).toMatchObject({ member: 'ash', rank: 'boss' });
    else expect(complaints).toEqual([expect.stringContaining('is not a Boss')]);
  });

  it('is missed when they give no orders', () => {
    const game = party({}, { leader: 'wren' });
    expect(game.turn({ skip: false }).complaints).toEqual([expect.stringContaining('no orders')]);
    expect(game.turn({ skip: false, orders: [order('a', 'recruit')] }).complaints).toEqual([]);
  });
});

describe('aid against a faction of their own', () => {
  const torn = () => party({ wren: {} }, { theirs: { wren: {} } });

  it('goes unnoticed if it works', () => {
    expect(aid(torn(), true).told.at(-1)).toBe('favor earned');
  });

  // The DL is the betrayed faction's Prime, 4.
  it.each([
    ['explained', [scoring(4, 3)], 1],
    ['fled', [scoring(3, 3), scoring(4, 2)], 0],
    ['fled', [scoring(3, 3), scoring(3, 2), scoring(4, 2)], 0],
    ['beaten', [scoring(3, 3), scoring(3, 2), scoring(3, 2)], 0],
  ])('ends %s after Mental, Physical and a fight of %j', (outcome, rolls, members) => {
    const game = torn();
    const caught = aid(game, false, rolls.flat()).events.at(-1);
    expect(caught).toMatchObject({ kind: 'betrayal', actor: 'b', outcome });
    expect(caught.rolls.map(({ faces }) => faces)).toEqual(rolls);
    expect(game.of('b').members).toHaveLength(members);
  });
});
