import { expect, test } from 'vitest';
import { attack, fateTable } from './table.ts';

const CRUSH = attack({ shifts: 9 });
const ending = (chosen, more) => ({
  ...CRUSH,
  defeats: [{ faction: 'reeds', ending: chosen, ...more }],
});
const names = ({ aspects }) => aspects.map(({ name }) => name);

test('the victor of a young feud spares the loser, and rewrites an aspect', () => {
  const { play, of, status } = fateTable();
  const { told, find } = play(CRUSH);
  expect(told).toEqual(['conflict opened', 'attack overwhelmed', 'taken-out spared']);
  expect(find('taken-out').cause).toBe(find('conflict').id);
  expect([status('reeds'), of('reeds').conflicts]).toEqual(['active', []]);
  expect(names(of('reeds'))).toEqual(['First', 'Second', expect.not.stringMatching('Third')]);
});

test('an old feud ends in collapse, while the world can spare a faction', () => {
  const endings = [[], ['court', 'choir']].map((extra) => {
    const { play } = fateTable({}, { options: { feud: 1 }, extra });
    return [1, 2].map(() => play(CRUSH).find('taken-out').outcome);
  });
  expect(endings).toEqual([
    ['spared', 'spared'],
    ['spared', 'collapsed'],
  ]);
});

test.each([
  ['collapse', { holder: null, vacuum: true }],
  ['takeover', { holder: 'guild', vacuum: false }],
])('the GM orders a %s', (chosen, ford) => {
  const { play, status, table } = fateTable();
  play(ending(chosen));
  expect([status('reeds'), table.world.places.ford]).toEqual(['fallen', ford]);
});

test('the GM writes the terms', () => {
  const { play, of } = fateTable();
  play(ending('spare', { aspects: [{ name: 'Vassals' }] }));
  expect(names(of('reeds'))).toEqual(['Vassals']);
});

test('a protected faction is spared, unless the GM orders its collapse', () => {
  const fate = (orders) => {
    const { play, status } = fateTable(
      {},
      {
        options: { feud: 0 },
        factions: { reeds: { protected: true }, c: {}, d: {}, e: {} },
      },
    );
    play(orders);
    return status('reeds');
  };
  expect([fate(CRUSH), fate(ending('collapse'))]).toEqual(['active', 'fallen']);
});

test('a vetoed blow takes nobody out', () => {
  const { play, status } = fateTable();
  expect(
    play(ending('collapse'), [], { veto: ['1-attack-guild-reeds'] }).find('taken-out'),
  ).toBeUndefined();
  expect(status('reeds')).toBe('active');
});

test('a faction that returns has a clean sheet', () => {
  const { play, of } = fateTable();
  play(attack({ shifts: 5, boost: false }));
  play(ending('collapse'));
  play({}, [], { adjust: [{ faction: 'reeds', status: 'active' }] });
  expect(of('reeds')).toMatchObject({ marked: [], suffered: [], conflicts: [] });
});
