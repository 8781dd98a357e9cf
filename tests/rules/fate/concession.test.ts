import { expect, test } from 'vitest';
import { attack, fateTable } from './table.ts';

const giveIn = (more) => ({ faction: 'reeds', action: 'concede', ...more });

test('conceding comes before the roll, even against the initiative', () => {
  const { play, of, holder } = fateTable();
  const { told } = play({ actions: [...attack().actions, giveIn()] });
  expect(told).toEqual(['conflict opened', 'concede yielded']);
  expect([of('reeds').points, of('guild').conflicts, holder('ford')]).toEqual([1, [], 'reeds']);
});

test('it earns a point more for each consequence of that conflict alone', () => {
  const { play, of } = fateTable({ reeds: { consequences: ['mild', 'mild', 'mild'] } });
  play({
    actions: [{ faction: 'abbey', action: 'attack', against: 'reeds', shifts: 4, boost: false }],
  });
  play(attack({ shifts: 7, boost: false }));
  play({ actions: [giveIn({ against: 'guild' })] });
  expect(of('reeds').points).toBe(3);
});

test.each([
  [{}, 'ceded', 'guild', ''],
  [{ cedes: false }, 'yielded', 'reeds', ''],
  [{ place: 'ford' }, 'ceded', 'guild', ''],
])('a side that has been hit concedes with %o', (terms, outcome, holds, warning) => {
  const { play, holder } = fateTable();
  play(attack({ shifts: 1 }));
  const { told, warnings } = play({ actions: [giveIn(terms)] });
  expect([told, holder('ford'), holder('reeds-seat')]).toEqual([
    [`concede ${outcome}`],
    holds,
    'reeds',
  ]);
  expect(warnings).toEqual(warning ? expect.stringContaining(warning) : '');
});

test('a concession gives up the seat that the GM names, and is refused for a place not held', () => {
  const { play, holder } = fateTable();
  play(attack({ shifts: 1 }));
  expect(play({ actions: [giveIn({ place: 'guild-seat' })] }).warnings).toContain('does not hold');
  play({ actions: [giveIn({ place: 'reeds-seat' })] });
  expect([holder('reeds-seat'), holder('ford')]).toEqual(['guild', 'reeds']);
});

test('enough can be rescued to build another faction', () => {
  const { play, status, of } = fateTable({ reeds: { allegiance: 'controlled', refresh: 2 } });
  play({ actions: [...attack().actions, giveIn({ rebuild: true })] });
  expect([status('reeds'), status('born-1-1')]).toEqual(['fallen', 'active']);
  expect(of('born-1-1')).toMatchObject({ allegiance: 'controlled', refresh: 2, points: 3 });
  expect(of('reeds').refresh).toBe(0);
});

test('with births off it merely concedes', () => {
  const { play, status } = fateTable({}, { births: false });
  const { warnings } = play({ actions: [...attack().actions, giveIn({ rebuild: true })] });
  expect([status('reeds'), warnings]).toEqual([
    'active',
    expect.stringContaining('No new faction'),
  ]);
});

test('the policy concedes when the next attack may well be the last', () => {
  const { play } = fateTable({ guild: { skills: { provoke: 9 } } });
  play(attack({ shifts: 3, boost: false }));
  const { reasons, actor } = play({ ...attack(), skip: false }).find('concede');
  expect([actor, reasons[0]]).toEqual([
    'reeds',
    'The next attack had a 58% chance to take it out.',
  ]);
});
