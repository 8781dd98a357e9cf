import { describe, expect, it } from 'vitest';
import { askSchema } from '../../../src/rules/reputation/ask-order.ts';
import { reputationTable } from './table.ts';

const guild = (stats = {}, setup = {}) => reputationTable({ guild: stats }, setup);
const NEUTRAL = [3, 4];

describe('contact', () => {
  it('fails when the GM says so, or the faction is veiled', () => {
    const veiled = { factions: { guild: { status: 'veiled' } } };
    expect(guild().ask({ contact: false })).toMatchObject({ outcome: 'unreached', rolls: [] });
    expect(guild({}, veiled).ask({}).outcome).toBe('unreached');
    expect(guild({}, veiled).ask({ contact: true }, [...NEUTRAL, 2, 2]).outcome).toBe('granted');
  });

  it('cannot be made with the fallen, or by an outsider', () => {
    const asks = [{ of: 'guild', for: 'salt', scale: 1, by: 'maud' }];
    const fallen = guild({}, { factions: { guild: { status: 'fallen' } } });
    expect(fallen.play({ asks })).toMatchObject({
      events: [],
      complaints: [{ severity: 'warning' }],
    });
    expect(guild().play({ asks })).toMatchObject({
      events: [],
      complaints: [{ severity: 'error' }],
    });
  });
});

describe('the roll', () => {
  it('is not reached, at no cost, below a neutral reaction', () => {
    const game = guild();
    expect(game.ask({}, [2, 3])).toMatchObject({
      outcome: 'rebuffed',
      rolls: [{ for: 'reaction' }],
    });
    expect(game.of('guild').party).toBe(9);
  });

  it.each([
    [9, [10], 'unreached'],
    [9, [9, 3, 4, 2, 2], 'granted'],
    [12, [12, 3, 4, 2, 2], 'granted'],
    [25, [20], 'unreached'],
  ])('after a hard contact at reputation %i, with dice %j, is %s', (party, faces, outcome) => {
    expect(guild({ party }).ask({ contact: 'hard' }, faces).outcome).toBe(outcome);
  });

  it.each([
    [{}, NEUTRAL, 9],
    [{}, [4, 5], 10],
    [{}, [6, 6], 11],
    [{ using: 'wealth' }, NEUTRAL, 12],
    [{ using: 'force' }, NEUTRAL, 7],
    [{ using: 'cunning', modifier: -2 }, NEUTRAL, 8],
    [{ using: 'wealth', modifier: 6 }, [6, 6], 17],
  ])('of %j after a reaction of %j succeeds up to %i', (ask, reaction, target) => {
    const outcome = (total) =>
      guild({ force: -2, cunning: 1, wealth: 3 }).ask(ask, [
        ...reaction,
        Math.floor(total / 2),
        Math.ceil(total / 2),
      ]).outcome;
    expect([outcome(target), outcome(target + 1)]).toEqual(['granted', 'refused']);
  });

  it('holds a penalty to 8', () => {
    expect(guild({ party: 12 }).ask({ modifier: -15 }, [...NEUTRAL, 2, 2]).outcome).toBe('granted');
  });

  it.each([
    [1, undefined, 1],
    [4, undefined, 4],
    [3, 'helps', 2],
    [1, 'helps', 1],
    [4, 'hinders', 5],
  ])('at scale %i with a tag that %s takes %i d10s', (scale, tag, dice) => {
    const { sides, faces } = guild().ask({ scale, tag }, NEUTRAL).rolls[1];
    expect([sides, faces.length]).toEqual([10, dice]);
  });

  it('takes dice from the table as having had a hearing', () => {
    expect(guild().ask({ dice: [4, 5] })).toMatchObject({
      outcome: 'granted',
      rolls: [{ faces: [4, 5], atTable: true }],
    });
  });

  it('yields to an outcome that the GM chooses', () => {
    expect(guild().ask({ outcome: 'granted' }, [10, 10]).outcome).toBe('granted');
  });
});

describe('a fumble', () => {
  it.each([
    ['ones', 1, 'fumbled', 6],
    ['ones', 10, 'refused', 9],
    ['tens', 1, 'granted', 9],
    ['tens', 10, 'fumbled', 6],
  ])('on %s: all %is is %s, and leaves %i', (fumble, face, outcome, left) => {
    const game = guild({}, { options: { fumble } });
    expect(game.ask({ scale: 3, tag: 'helps' }, [...NEUTRAL, face, face]).outcome).toBe(outcome);
    expect(game.of('guild').party).toBe(left);
  });

  it('takes reputation no lower than 0', () => {
    const game = guild({ party: 1 });
    game.ask({ dice: [1, 1] });
    expect(game.of('guild').party).toBe(0);
  });
});

describe('spending', () => {
  it.each([
    [{ spend: true }, 7],
    [{ cost: 5 }, 4],
    [{ spend: true, reactionDice: [1, 2] }, 7],
    [{ spend: true, contact: 'hard', reaction: 'hostile' }, 7],
  ])('%j replaces the whole check, and leaves %i', (ask, left) => {
    const game = guild();
    expect(game.ask(ask)).toMatchObject({ outcome: 'spent', rolls: [] });
    expect(game.of('guild').party).toBe(left);
  });

  it('is rolled instead, with a warning, if it costs too much', () => {
    const asks = [{ of: 'guild', for: 'salt', scale: 2, spend: true, reaction: 'neutral' }];
    expect(guild({ party: 1 }).play({ asks }, [5, 5])).toMatchObject({
      events: [{ outcome: 'refused' }],
      complaints: [{ message: expect.stringContaining('only 1 to spend') }],
    });
  });

  it.each([
    [false, 10],
    [true, 6],
  ])('on a loan is settled by a mission: failed %s leaves %i', (failed, left) => {
    const game = guild();
    const { id } = game.ask({ scale: 3, loan: 4 });
    expect(game.deal({ missions: [{ faction: 'guild', failed }] }).events[0].cause).toBe(id);
    expect(game.of('guild')).toMatchObject({ party: left, loans: [] });
  });
});

it.each([{ scale: 5 }, { dice: [3] }, { dice: [3, 11] }, { spend: true, dice: [3, 3] }])(
  'an ask with %j is refused as written',
  (fault) => {
    expect(
      askSchema.safeParse({ of: 'guild', for: 'salt', scale: 2, ...fault }).error.issues,
    ).toHaveLength(1);
  },
);
