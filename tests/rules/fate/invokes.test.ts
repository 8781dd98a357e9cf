import { expect, test } from 'vitest';
import { fate } from '../../../src/rules/fate/index.ts';
import { act, attack, fateTable, PARTY } from './table.ts';

const pool = ({ conflicts }) => conflicts[0].pool;
const STILL = { defender: { invokes: 0 }, boost: false };
const CONTROLLED = { allegiance: 'controlled', refresh: 5 };

test.each([
  ['the party', {}, {}, 2],
  ['those who are present', {}, { present: ['wren'] }, 1],
  ['a controlled faction that is in it', { reeds: CONTROLLED }, {}, 3],
  ['no controlled faction that is not', { abbey: CONTROLLED }, {}, 2],
])("a conflict's pool counts %s", (_, stats, order, points) => {
  const { play, of } = fateTable(stats, PARTY);
  play(attack({ outcome: 'fail', ...order }));
  expect([pool(of('guild')), pool(of('reeds'))]).toEqual([points, points]);
});

test("the GM has a pool against a character's attack, afresh in each scene", () => {
  const { play, of } = fateTable({}, PARTY);
  const strike = { person: 'wren', against: 'reeds', rank: 6, defender: { invokes: 3 } };
  const { warnings } = play({ characters: [strike, strike] }, [3, 0, 4, -1]);
  expect(of('reeds')).toMatchObject({ marked: [1, 3], suffered: [], points: 0 });
  expect(warnings).toContain('cannot make 1 of these invokes');
});

test('the GM has a pool for a roll outside a conflict, and to refuse a compel', () => {
  const { play, of } = fateTable({}, PARTY);
  expect(play(act('prepare', { invokes: 2 }), [-1]).told).toEqual(['prepare ready']);
  expect(play(act('compel', { refuse: true })).told).toEqual(['compel refused']);
  expect(of('guild').points).toBe(0);
});

test('an absent character who pays gives the GM a point, once', () => {
  const { play, of } = fateTable({ guild: { allegiance: 'allegiant' } }, PARTY);
  play(attack({ ...STILL, present: [], invokes: 2, payer: 'wren' }), [-4, 0]);
  play(attack({ ...STILL, invokes: 1, payer: 'wren' }), [-4, 0]);
  expect(pool(of('guild'))).toBe(1);
});

test('a conflict that version 1 stored goes on with its pool', () => {
  const conflict = { foe: 'reeds', since: 1, pool: 2, taken: 0, shifts: 3, last: '1-attack' };
  expect(fate.migrate({ points: 1, conflicts: [{ ...conflict, payers: ['wren'] }] }, 1)).toEqual({
    points: 1,
    conflicts: [{ ...conflict, absent: [] }],
  });
});

test("a hostile faction pays for +2 from the GM's pool, while it lasts", () => {
  const { play, of } = fateTable({}, PARTY);
  const { warnings } = play(attack({ ...STILL, invokes: 3 }), [-1, 0]);
  expect([of('reeds').marked, pool(of('reeds'))]).toEqual([[3], 0]);
  expect(warnings).toContain('cannot make 1 of these invokes');
});

test('a reroll replaces the dice', () => {
  const { play, of } = fateTable({}, PARTY);
  play(attack({ ...STILL, rerolls: 1 }), [-4, 0, 2]);
  expect([of('reeds').marked, pool(of('reeds'))]).toEqual([[2], 1]);
});

test('a controlled faction pays from its own points, once for each aspect, and is topped up', () => {
  const { play, of } = fateTable({ guild: CONTROLLED }, PARTY);
  play(attack({ ...STILL, invokes: 4 }), [-3, 0]);
  expect([of('reeds').marked, of('guild').points, pool(of('guild'))]).toEqual([[3], 2, 3]);
  play();
  expect(of('guild').points).toBe(5);
});

test('points above refresh are kept', () => {
  const { play, of } = fateTable({ guild: CONTROLLED });
  play(act('compel'));
  play();
  expect(of('guild').points).toBe(6);
});

test('an allegiant faction needs a player to pay, who is in the GM’s pool already', () => {
  const { play, of } = fateTable({ guild: { allegiance: 'allegiant' } }, PARTY);
  expect(play(attack({ ...STILL, invokes: 1 }), [0, 1]).warnings).toContain('"payer"');
  play(attack({ ...STILL, invokes: 2, payer: 'wren' }), [0, 1]);
  expect([of('reeds').marked, pool(of('guild'))]).toEqual([[3], 2]);
  expect(play(attack({ payer: 'maud' })).warnings).toContain('not a member of the party');
});

test('free invokes stack, and a boost goes when it is used', () => {
  const { play, of } = fateTable();
  play(act('prepare', { outcome: 'style', skill: 'resources' }));
  play(act('prepare', { outcome: 'tie', invokes: 0 }));
  play(attack({ ...STILL, invokes: 3 }), [-4, 0]);
  expect(of('reeds').marked).toEqual([2]);
  expect(of('guild').advantages).toMatchObject([{ skill: 'resources', invokes: 0 }]);
});

test.each([
  ['pays to turn a miss into a hit', [-1, 0], [1], 1],
  ['does not pay when that would not do', [-2, 0], [], 2],
  ['rerolls dreadful dice', [-4, 0, 1], [1], 1],
  ['pays to ward off a consequence', [4, 0], [2], 1],
  ['pays all it has to stay standing', [4, -2], [2], 0],
])('the policy %s', (_, totals, marked, left) => {
  const { play, of } = fateTable({}, PARTY);
  play(attack({ boost: false }), totals);
  expect([of('reeds').marked, pool(of('reeds'))]).toEqual([marked, left]);
});
