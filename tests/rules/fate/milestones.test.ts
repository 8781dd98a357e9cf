import { expect, test } from 'vitest';
import { attack, fateTable } from './table.ts';

const grow = (milestone, choices) => ({ milestone, growth: [{ faction: 'guild', ...choices }] });
const BUILD = { guild: { skills: { will: 6, provoke: 5, deceive: 5 }, stunts: [{ name: 'Old' }] } };

test('a minor comes each turn, a significant every 3 and a major every 12', () => {
  const { play } = fateTable({}, { options: { minor: 1, significant: 3, major: 12 } });
  const orders = { growth: [{ faction: 'guild' }] };
  const sizes = Array.from(
    { length: 12 },
    () => play(orders).events.find((e) => e.actor === 'guild').outcome,
  );
  const scenario = ['minor', 'minor', 'significant'];
  expect(sizes).toEqual([...scenario, ...scenario, ...scenario, 'minor', 'minor', 'major']);
});

test('a minor swaps adjacent skills, or replaces an aspect or a stunt', () => {
  const { play, of } = fateTable(BUILD);
  expect(play(grow('minor', { swap: ['will', 'rapport'] })).warnings).toContain('one rank apart');
  play(grow('minor', { swap: ['will', 'provoke'] }));
  play(grow('minor', { rewrite: { number: 1, aspect: { name: 'Bold' } } }));
  play(grow('minor', { rewrite: { number: 1, stunt: { name: 'New' } } }));
  expect(of('guild')).toMatchObject({ skills: { will: 5, provoke: 6 }, stunts: [{ name: 'New' }] });
  expect(of('guild').aspects[0].name).toBe('Bold');
  expect(() =>
    play(
      grow('minor', { swap: ['will', 'provoke'], rewrite: { number: 1, aspect: { name: 'x' } } }),
    ),
  ).toThrow('not both');
});

test('a raise must keep the columns, or is banked until it does', () => {
  const { play, of } = fateTable(BUILD);
  expect(play(grow('significant', { raise: ['provoke'] })).warnings).toContain('banked');
  expect(of('guild')).toMatchObject({ skills: { provoke: 5 }, banked: 1 });
  play(grow('significant', { raise: ['provoke', 'rapport'] }));
  expect(of('guild')).toMatchObject({ skills: { provoke: 6, rapport: 5 }, banked: 0 });
  expect(play(grow('minor', { raise: ['contacts'] })).warnings).toContain('has 0 to spend');
});

test('+5 needs nothing under it, and nothing passes +10', () => {
  const { play, of } = fateTable({ guild: { skills: { will: 10 } } });
  expect(play(grow('significant', { raise: ['will'] })).warnings).toContain('banked');
  play(grow('significant', { raise: ['rapport', 'deceive'] }));
  expect(of('guild').skills).toMatchObject({ will: 10, rapport: 5, deceive: 5 });
});

test('the policy keeps the columns for good, and banks for the players', () => {
  const { play, of } = fateTable({ reeds: { allegiance: 'controlled' } });
  for (let turn = 1; turn <= 40; turn++) {
    play({ milestone: 'significant' });
    const count = (rank) =>
      Object.values(of('guild').skills).filter((each) => each === rank).length;
    for (const rank of [6, 7, 8, 9, 10]) expect(count(rank)).toBeLessThanOrEqual(count(rank - 1));
    expect(Object.values(of('guild').skills).reduce((a, b) => a + b) + of('guild').banked).toBe(
      40 + turn,
    );
  }
  expect(of('reeds').banked).toBe(40);
});

test('a major gives a stunt, an aspect, and all that the smaller ones do', () => {
  const { play, of } = fateTable(BUILD);
  const choices = {
    stunt: { name: 'New' },
    aspect: { name: 'Grand' },
    raise: ['rapport'],
    swap: ['will', 'deceive'],
  };
  play(grow('major', choices));
  expect(of('guild')).toMatchObject({
    stunts: [{}, { name: 'New' }],
    skills: { rapport: 5, deceive: 6 },
    stress: 3,
  });
  expect(of('guild').aspects[3].name).toBe('Grand');
  expect(play(grow('significant', { stunt: { name: 'x' } })).warnings).toContain(
    'milestone: major',
  );
});

test('the durability ladder, and five aspects at most', () => {
  const { play, of } = fateTable();
  const climb = () => {
    play(grow('major', { durability: true }));
    const { stress, consequences, aspects, stunts } = of('guild');
    return [stress, consequences.join(' '), aspects.length, stunts.length];
  };
  expect([1, 2, 3, 4, 5].map(climb)).toEqual([
    [3, 'mild moderate', 4, 0],
    [4, 'mild moderate', 5, 0],
    [4, 'mild moderate severe', 5, 0],
    [5, 'mild moderate severe', 5, 0],
    [5, 'mild moderate severe', 5, 1],
  ]);
});

test('steps that a faction has are skipped', () => {
  const { play, of } = fateTable({ guild: { stress: 4, consequences: ['mild', 'moderate'] } });
  expect(play(grow('major', { durability: true })).told).toContain('milestone established');
  expect(of('guild')).toMatchObject({ stress: 4, consequences: ['mild', 'moderate', 'severe'] });
});

test('with growth off a milestone only heals', () => {
  const { play, of } = fateTable({}, { options: { growth: false } });
  const { skills, aspects } = of('reeds');
  play(attack({ shifts: 2 }));
  play({ actions: [{ faction: 'guild', action: 'peace' }], milestone: 'major' });
  expect(of('reeds')).toMatchObject({ skills, aspects, marked: [], banked: 0 });
});
