import { expect, test } from 'vitest';
import { fateTable, PARTY } from './table.ts';

const support = (...orders) => ({
  support: orders.map((order) => ({ faction: 'guild', ...order })),
});

function backed() {
  const table = fateTable({}, PARTY);
  const { told } = table.play(
    support(
      { allegiance: 'controlled', member: 'wren', refresh: 2 },
      { member: 'aldous', refresh: 1, stunt: { name: 'Clerks' } },
    ),
  );
  expect(told).toEqual(['support controlled', 'support invested', 'support invested']);
  return table;
}

test('members invest refresh as refresh or stunts, one for one', () => {
  expect(backed().of('guild')).toMatchObject({
    refresh: 3,
    points: 3,
    stunts: [{ name: 'Clerks' }],
  });
});

test('only in a controlled faction', () => {
  expect(fateTable({}, PARTY).play(support({ member: 'wren', refresh: 1 })).warnings).toContain(
    'that it controls',
  );
});

test('withdrawing pays back, once, what was not turned into stunts', () => {
  const { play, of } = backed();
  expect(play(support({ withdraw: true })).find('support').reasons).toEqual([
    'Fate points paid back to [[people/wren]]: 2.',
    'Fate points paid back to [[people/aldous]]: 1.',
  ]);
  expect(of('guild')).toMatchObject({ allegiance: 'hostile', refresh: 0, points: 0, stunts: [{}] });
  expect(play(support({ withdraw: true })).warnings).toContain('no support to withdraw');
});

test('a faction that is no longer controlled has no points, but can still be withdrawn from', () => {
  const { play, of } = backed();
  play(support({ allegiance: 'allegiant' }));
  play();
  expect(of('guild').points).toBe(0);
  expect(play(support({ withdraw: true })).told).toEqual(['support withdrawn']);
  expect(of('guild').allegiance).toBe('allegiant');
});

test('so can one that has fallen, which the event does not name', () => {
  const { play } = backed();
  const { find } = play(support({ withdraw: true }), [], {
    adjust: [{ faction: 'guild', status: 'fallen' }],
  });
  expect(find('support')).toMatchObject({ outcome: 'reclaimed', factions: [] });
});
