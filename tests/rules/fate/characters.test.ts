import { expect, test } from 'vitest';
import { fateTable, PARTY } from './table.ts';

const wren = (order, more) => ({ characters: [{ person: 'wren', ...order }], ...more });

test('a character creates an advantage that the faction holds', () => {
  const { play, of } = fateTable({}, PARTY);
  expect(play(wren({ for: 'guild' }), [-2]).told).toEqual(['assist failed']);
  const { find } = play(
    wren({ for: 'guild', against: 'reeds', rank: 4, skill: 'deceive' }),
    [3, 0],
  );
  expect(find('assist')).toMatchObject({
    outcome: 'helped',
    actor: null,
    person: 'wren',
    member: 'wren',
  });
  expect(of('guild').advantages).toMatchObject([{ against: 'reeds', invokes: 2 }]);
});

test('a character can attack, with their own skill and invokes, and is never attacked', () => {
  const { play, of } = fateTable({}, PARTY);
  expect(play(wren({ against: 'reeds' }), [0, 0]).told).toEqual(['strike repelled']);
  expect(play(wren({ against: 'reeds', invokes: 1 }), [1, 0]).told).toEqual(['strike hit']);
  expect(of('reeds')).toMatchObject({ marked: [2], conflicts: [] });
  const revenge = play({ actions: [{ faction: 'reeds', action: 'attack', against: 'wren' }] });
  expect([revenge.told, revenge.complaints.length]).toEqual([[], 1]);
});

test('a controlled faction lends its aspects from its own points', () => {
  const { play, of } = fateTable({ guild: { allegiance: 'controlled', refresh: 3 } }, PARTY);
  play(wren({ against: 'reeds', backed: 'guild', invokes: 2 }), [0, 0]);
  expect([of('reeds').marked, of('guild').points]).toEqual([[3], 1]);
  expect(play(wren({ against: 'reeds', backed: 'abbey' })).warnings).toContain(
    'only a controlled faction',
  );
});

test.each([
  [[], 'toppled', 'fallen'],
  [[{ faction: 'reeds', ending: 'spare' }], 'hit', 'active'],
])('a hit that cannot be absorbed, with defeats %j', (defeats, outcome, after) => {
  const { play, status } = fateTable({}, PARTY);
  const { told } = play(wren({ against: 'reeds', shifts: 6 }, { defeats }));
  expect([told, status('reeds')]).toEqual([[`strike ${outcome}`], after]);
});

test('the dead do nothing', () => {
  const { play } = fateTable({}, { people: { wren: { status: 'dead' } } });
  expect(play(wren({ for: 'guild' })).warnings).toContain('is not active');
});

test.each([
  [false, 0],
  [true, 1],
])('with the deeds option %s, a deed gives %i boosts', (deeds, boosts) => {
  const { play, of } = fateTable({}, { options: { deeds } });
  play({}, [], { deeds: [{ for: 'guild' }] });
  expect(of('guild').advantages).toHaveLength(boosts);
});

test.each([
  ['mild', 2, 6],
  ['moderate', 4, 8],
  ['severe', 6, 10],
])('a character heals a %s consequence (a hit of %i) by reaching +%i', (severity, shifts, rank) => {
  const { play, of } = fateTable({ reeds: { consequences: [severity] } }, PARTY);
  play(wren({ against: 'reeds', shifts, defender: { box: 0 } }));
  const heal = wren({ for: 'reeds', action: 'heal', rank, aspect: { name: 'On the Mend' } });
  play(heal, [-1]);
  expect(of('reeds').suffered).toMatchObject([{ wait: null }]);
  expect(play(heal, [0]).told).toContain('assist healed');
  expect(of('reeds').suffered).toMatchObject([{ severity, name: { name: 'On the Mend' } }]);
  expect(play(heal).warnings).toContain('has no consequence to heal');
});

test('a character who attacks with style may trade a shift for a boost', () => {
  const { play, of } = fateTable({}, PARTY);
  play(wren({ against: 'reeds', shifts: 3, boost: true }));
  expect(of('reeds').marked).toEqual([2]);
});
