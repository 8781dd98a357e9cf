import { expect, test } from 'vitest';
import { act, fateTable } from './table.ts';

const SHAKE_OFF = {
  actions: [{ faction: 'reeds', action: 'overcome', against: 'guild', defender: { invokes: 0 } }],
};

test.each([
  [-1, 'failed', ['deceive'], 0],
  [0, 'cleared', [null], 0],
  [1, 'cleared', [], 0],
  [3, 'cleared', [], 1],
])('shaking off a scheme with a margin of %i', (margin, outcome, theirs, boosts) => {
  const { play, of } = fateTable();
  const scheme = play(act('scheme', { against: 'reeds', skill: 'deceive' }), [1, 0]).find('scheme');
  expect(play(SHAKE_OFF, [margin, 0]).find('overcome')).toMatchObject({
    outcome,
    cause: scheme.id,
  });
  expect(of('guild').advantages.map(({ skill }) => skill)).toEqual(theirs);
  expect(of('reeds').advantages).toHaveLength(boosts);
});

test('a faction can overcome one of its own aspects, and a tie costs stress', () => {
  const { play, of } = fateTable();
  play(act('overcome', { skill: 'rapport', removes: 2 }), [2]);
  expect(of('guild')).toMatchObject({
    aspects: [{ name: 'First' }, { name: 'Third' }],
    marked: [1],
  });
});

test('there must be something to overcome', () => {
  const { play } = fateTable();
  expect(play(SHAKE_OFF).warnings).toContain('has no hold over');
  expect(play(act('overcome', { removes: 4 })).warnings).toContain('no aspect number 4');
});
