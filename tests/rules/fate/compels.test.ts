import { expect, test } from 'vitest';
import { act, attack, fateTable, PARTY } from './table.ts';

test('a compel earns a controlled faction a point, and refusing costs one', () => {
  const { play, of } = fateTable({ guild: { allegiance: 'controlled' } });
  const { subject } = play(act('compel', { number: 2 })).find('compel');
  expect(subject).toMatchObject({
    name: 'Second',
    owner: 'factions/guild',
    list: 'aspects',
    index: 1,
  });
  expect(of('guild').points).toBe(1);
  expect(play(act('compel', { refuse: true })).told).toEqual(['compel refused']);
  expect(of('guild').points).toBe(0);
  const broke = play(act('compel', { refuse: true }));
  expect([broke.told, broke.warnings]).toEqual([
    ['compel accepted'],
    expect.stringContaining('no fate point'),
  ]);
});

test("a hostile faction's point goes to the GM, and in a conflict the foe gets a boost", () => {
  const { play, of } = fateTable({}, PARTY);
  play(act('compel'));
  play(attack({ outcome: 'fail' }));
  expect(of('guild')).toMatchObject({ points: 0, conflicts: [{ pool: 3 }] });
  play(act('compel'));
  expect(of('reeds')).toMatchObject({
    conflicts: [{ pool: 4 }],
    advantages: [{ against: 'guild' }],
  });
});

test('a secret aspect is compelled only when ordered, and makes no news', () => {
  const { play } = fateTable({
    guild: { aspects: [{ name: 'Spies', secret: true }, { name: 'Proud' }] },
  });
  const picked = [1, 2, 3, 4, 5, 6].map(() => play(act('compel')).find('compel').subject.name);
  expect(new Set(picked)).toEqual(new Set(['Proud']));
  expect(play(act('compel', { number: 1 })).find('compel').secret).toBe(true);
});
