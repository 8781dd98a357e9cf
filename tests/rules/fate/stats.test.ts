import { expect, test } from 'vitest';
import { fate } from '../../../src/rules/fate/index.ts';
import { sitDown } from '../scripted.ts';

const { stats, orders } = fate.schemas;
const faults = (schema, written) =>
  schema.safeParse(written).error?.issues.map((i) => i.message) ?? [];
const ranks = ({ skills }) => Object.values(skills).sort((a, b) => a - b);
const STARTING_RANKS = [4, 4, 4, 4, 5, 5, 5, 6, 6, 7];

test('a faction without stats has the starting build, and is average', () => {
  const table = sitDown({ rules: ['fate'], factions: { guild: {} } });
  table.play({ fate: { skip: true } });
  const guild = table.stats('guild', 'fate');
  expect(ranks(guild)).toEqual(STARTING_RANKS);
  expect(guild).toMatchObject({ stress: 3, consequences: ['mild'], refresh: 0 });
  expect(new Set(guild.aspects.map(({ name }) => name)).size).toBe(3);
  expect(guild.stunts).toHaveLength(1);
  expect(fate.strength(guild)).toBe(1);
});

test('so has a newborn, in an order of its own', () => {
  const { game } = sitDown({ rules: ['fate'] });
  const [one, two] = [1, 2].map((key) => fate.newborn(game.dice([key])));
  expect([ranks(one), one.aspects.length, one.stunts.length]).toEqual([STARTING_RANKS, 3, 1]);
  expect(one.skills).not.toEqual(two.skills);
});

test('unwritten skills are +4, and a written faction gets no stunt unasked', () => {
  const written = stats.parse({ skills: { will: 10 } });
  expect(ranks(written)).toEqual([4, 4, 4, 4, 4, 4, 4, 4, 4, 10]);
  expect(written.stunts).toEqual([]);
});

test.each([{ will: 3 }, { will: 11 }, { shoot: 5 }])('refuses the skills %o', (skills) => {
  expect(faults(stats, { skills })).toHaveLength(1);
});

test('the starting build binds only controlled factions, unless it is waived', () => {
  const big = {
    skills: { will: 9 },
    aspects: [{ name: 'a' }],
    stunts: [{ name: 'b' }, { name: 'c' }],
  };
  expect(faults(stats, big)).toEqual([]);
  expect(faults(stats, { ...big, allegiance: 'controlled' })).toEqual([
    expect.stringContaining('three aspects'),
    expect.stringContaining('skills of 7, 6, 6, 5, 5 and 5'),
    expect.stringContaining('one stunt'),
  ]);
  expect(faults(stats, { ...big, allegiance: 'controlled', waive: true })).toEqual([]);
});

test('backers pay for refresh and further stunts, of a controlled faction only', () => {
  const backed = {
    backers: [{ member: 'wren', refresh: 2, stunts: 1 }],
    stunts: [{ name: 'b' }, { name: 'c' }],
  };
  expect(stats.parse({ ...backed, allegiance: 'controlled', refresh: 1 }).refresh).toBe(3);
  expect(faults(stats, { ...backed, allegiance: 'allegiant' })[0]).toContain('controlled');
});

test.each([
  [{ action: 'attack' }, 'needs "against"'],
  [{ action: 'attack', against: 'guild' }, 'against itself'],
  [{ action: 'attack', against: 'reeds', skill: 'will' }, '"skill" does not go with'],
  [{ action: 'prepare', skill: 'shoot' }, 'can use only'],
  [{ action: 'prepare', lasting: true }, '"aspect"'],
])('refuses the order %o', (order, message) => {
  expect(faults(orders, { actions: [{ faction: 'guild', ...order }] })[0]).toContain(message);
});
