import { expect, test } from 'vitest';
import { act, attack, fateTable, PARTY } from './table.ts';

const pool = ({ conflicts }) => conflicts[0].pool;
const STILL = { defender: { invokes: 0 }, boost: false };
const CONTROLLED = { allegiance: 'controlled', refresh: 5 };

test('the GM has a point for each party member and controlled faction', () => {
  const { play, of } = fateTable({ abbey: CONTROLLED }, PARTY);
  play(attack({ outcome: 'fail' }));
  expect([pool(of('guild')), pool(of('reeds'))]).toEqual([3, 3]);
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

test('an allegiant faction needs a player to pay, which gives the GM a point once', () => {
  const { play, of } = fateTable({ guild: { allegiance: 'allegiant' } }, PARTY);
  expect(play(attack({ ...STILL, invokes: 1 }), [0, 1]).warnings).toContain('"payer"');
  play(attack({ ...STILL, invokes: 2, payer: 'wren' }), [0, 1]);
  expect([of('reeds').marked, pool(of('guild'))]).toEqual([[3], 3]);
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
