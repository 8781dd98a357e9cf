import { expect, test } from 'vitest';
import { ALL_SLOTS, attack, fateTable } from './table.ts';

const boosts = ({ advantages }) => advantages.filter(({ skill }) => !skill).length;

test('Provoke meets Will, and the shifts become stress', () => {
  const { play, of } = fateTable({
    guild: { skills: { provoke: 7 } },
    reeds: { skills: { will: 5 } },
  });
  const { told, find } = play(attack(), [1, 1]);
  expect(told).toEqual(['conflict opened', 'attack shaken']);
  expect(of('reeds').marked).toEqual([2]);
  expect(find('attack')).toMatchObject({ cause: find('conflict').id, harmed: ['reeds'] });
  expect(find('attack').rolls.map((roll) => [roll.for, roll.modifier])).toEqual([
    ['guild', 7],
    ['reeds', 5],
  ]);
});

test.each([
  ['a miss earns nothing', [0, 2], 0, 0],
  ['a tie earns a boost', [1, 1], 1, 0],
  ['a defence with style earns a boost', [0, 3], 0, 1],
])('%s', (_, totals, ours, theirs) => {
  const { play, of } = fateTable();
  expect(play(attack(), totals).told.at(-1)).toBe('attack repelled');
  expect([boosts(of('guild')), boosts(of('reeds')), of('reeds').marked]).toEqual([
    ours,
    theirs,
    [],
  ]);
});

test.each([
  [true, [2], 1],
  [false, [3], 0],
  [undefined, [3], 0],
])('style with boost: %s', (boost, marked, earned) => {
  const { play, of } = fateTable();
  play(attack({ boost }), [3, 0]);
  expect([of('reeds').marked, boosts(of('guild'))]).toEqual([marked, earned]);
});

test('the policy trades a shift that would be wasted', () => {
  const { play, of } = fateTable({ reeds: { stress: 1, consequences: ['moderate'] } });
  play(attack(), [4, 0]);
  expect([of('reeds').suffered.length, boosts(of('guild'))]).toEqual([1, 1]);
});

test('a consequence gives the attacker a free invoke, once', () => {
  const { play, of } = fateTable({ reeds: { consequences: ALL_SLOTS } });
  const defender = { trouble: 'debt', aspect: { name: 'Pawned Boats' } };
  expect(play(attack({ defender }), [4, 0]).find('attack')).toMatchObject({
    outcome: 'hurt',
    topic: 'debt',
  });
  expect(of('reeds').suffered).toMatchObject([
    { opening: 'guild', name: { name: 'Pawned Boats' } },
  ]);
  expect(play(attack(), [0, 1]).told).toEqual(['attack shaken']);
  expect(play(attack(), [0, 1]).told).toEqual(['attack repelled']);
});

test('dice from the table are used as given, and an outcome outranks them', () => {
  const { play, of } = fateTable();
  const given = { dice: [1, 1, 0, -1], defender: { dice: [0, 0, 0, 0] } };
  expect(play(attack(given)).find('attack').rolls[0]).toMatchObject({
    faces: [3, 3, 2, 1],
    atTable: true,
  });
  expect(of('reeds').marked).toEqual([1]);
  expect(play(attack({ ...given, outcome: 'fail' })).told).toEqual(['attack repelled']);
});

test.each([
  ['a bonus to attack', { skill: 'provoke', action: 'attack' }, 6],
  ['a bonus of its own size', { skill: 'provoke', bonus: 1 }, 5],
  ['a bonus to another action', { skill: 'provoke', action: 'overcome' }, 4],
  ['a swap', { skill: 'education', replaces: 'provoke' }, 7],
  ['text alone', { text: 'Feared.' }, 4],
])('a stunt that is %s', (_, stunt, modifier) => {
  const { play } = fateTable({
    guild: { skills: { education: 7 }, stunts: [{ name: 'x', ...stunt }] },
  });
  expect(play(attack({ outcome: 'fail' })).find('attack').rolls[0].modifier).toBe(modifier);
});
