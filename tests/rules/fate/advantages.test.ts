import { expect, test } from 'vitest';
import { act, fateTable } from './table.ts';

const LIES = act('scheme', { against: 'reeds', skill: 'deceive' });

test.each([
  [-1, 'foiled', []],
  [0, 'boost', [{ skill: null, invokes: 1 }]],
  [2, 'worked', [{ skill: 'deceive', invokes: 1, against: 'reeds' }]],
  [3, 'worked', [{ skill: 'deceive', invokes: 2 }]],
])('a scheme with a margin of %i', (margin, outcome, advantages) => {
  const { play, of } = fateTable({ reeds: { skills: { investigate: 5, will: 9 } } });
  expect(play(LIES, [margin, -1]).told).toEqual([`scheme ${outcome}`]);
  expect(of('guild').advantages).toMatchObject(advantages);
});

test.each([
  [-1, 'failed'],
  [0, 'boost'],
  [1, 'ready'],
])('preparing at +6 against the difficulty, with dice of %i', (dice, outcome) => {
  const { play } = fateTable({ guild: { skills: { technology: 6 } } });
  expect(play(act('prepare', { skill: 'technology' }), [dice]).told).toEqual([
    `prepare ${outcome}`,
  ]);
});

test('an invention can become a faction aspect, up to five', () => {
  const { play, of } = fateTable();
  const invent = act('prepare', { difficulty: 0, aspect: { name: 'Engines' }, lasting: true });
  expect([1, 2, 3].map(() => play(invent, [0]).complaints.length)).toEqual([0, 0, 1]);
  expect(
    of('guild')
      .aspects.map(({ name }) => name)
      .slice(3),
  ).toEqual(['Engines', 'Engines']);
});

test('a boost lasts through the next turn, and an advantage through three', () => {
  const { play, of } = fateTable();
  play({ actions: ['succeed', 'tie'].flatMap((outcome) => act('prepare', { outcome }).actions) });
  const held = [2, 3, 4, 5].map(() => play() && of('guild').advantages.length);
  expect(held).toEqual([2, 1, 1, 0]);
});
