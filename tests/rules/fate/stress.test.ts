import { expect, test } from 'vitest';
import { act, ALL_SLOTS, attack, fateTable, PARTY } from './table.ts';

const hit = (shifts, defender) => attack({ shifts, boost: false, defender });
const taken = ({ marked, suffered }) => [marked, suffered.map(({ severity }) => severity)];

test.each([
  [1, [1], []],
  [3, [3], []],
  [4, [2], ['mild']],
  [6, [2], ['moderate']],
  [8, [2], ['severe']],
  [10, [2], ['mild', 'severe']],
  [15, [3], ALL_SLOTS],
])('a hit of %i spares consequences first, and high boxes next', (shifts, ...sheet) => {
  const { play, of } = fateTable({ reeds: { consequences: ALL_SLOTS } });
  play(hit(shifts));
  expect(taken(of('reeds'))).toEqual(sheet);
});

test('one box at most: a start-up cannot absorb 6', () => {
  expect(fateTable().play(hit(6)).told).toContain('attack overwhelmed');
});

test('a hit rolls up past used boxes, and into a consequence', () => {
  const { play, of } = fateTable();
  for (const shifts of [2, 2, 2]) play(hit(shifts));
  expect(taken(of('reeds'))).toEqual([[2, 3], ['mild']]);
});

test('the GM may choose how, if that is enough', () => {
  const { play, of } = fateTable({ reeds: { consequences: ALL_SLOTS } });
  expect(play(hit(2, { box: 0, takes: ['moderate'] })).warnings).toBe('');
  expect(play(hit(3, { box: 1, takes: [] })).warnings).toContain('cannot absorb a hit of 3');
  expect(taken(of('reeds'))).toEqual([[3], ['moderate']]);
});

test('stress stays until a minor milestone clears the highest box', () => {
  const { play, of } = fateTable();
  for (const shifts of [1, 3]) play(hit(shifts));
  play(act('peace'));
  expect(of('reeds').marked).toEqual([1, 3]);
  play({ milestone: 'minor' });
  expect(of('reeds').marked).toEqual([1]);
});

test.each(['minor', 'major'])(
  'no box clears at a %s milestone in an open conflict',
  (milestone) => {
    const { play, of } = fateTable();
    play({ ...hit(1), milestone });
    play({ ...hit(1), milestone });
    play({ milestone });
    expect(of('reeds').marked).toEqual([1, 2]);
    play({ ...act('peace'), milestone });
    expect(of('reeds').marked).toEqual([1]);
  },
);

test('a box that was marked in this turn stays, and an older one clears', () => {
  const { play, of } = fateTable({}, { ...PARTY, options: { minor: 1 } });
  const strike = (shifts) => ({ characters: [{ person: 'wren', against: 'reeds', shifts }] });
  play(strike(1));
  expect(of('reeds').marked).toEqual([1]);
  play(strike(3));
  expect(of('reeds').marked).toEqual([3]);
  play();
  expect(of('reeds').marked).toEqual([]);
});
