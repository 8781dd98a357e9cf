import { expect, test } from 'vitest';
import { ALL_SLOTS, attack, fateTable } from './table.ts';

function wounded(severity, stats = {}) {
  const table = fateTable({
    reeds: { consequences: ALL_SLOTS, ...stats },
    abbey: { skills: { rapport: 8 } },
  });
  table.play(attack({ shifts: 1, defender: { box: 0, takes: [severity], trouble: 'scandal' } }));
  const state = () => {
    const [wound] = table.of('reeds').suffered;
    return !wound ? 'gone' : wound.wait === null ? 'open' : 'renamed';
  };
  const through = (...milestones) =>
    milestones.map((milestone) => table.play({ milestone }) && state());
  return { ...table, state, through };
}
const heal = (faction, more) => ({ actions: [{ faction, action: 'heal', for: 'reeds', ...more }] });

test.each([
  ['mild', -2],
  ['moderate', 0],
  ['severe', 2],
])('a %s consequence is healed by +8 and dice of %i, at a minor cost', (severity, dice) => {
  const { play, state, of } = wounded(severity);
  expect([play(heal('abbey'), [dice - 1]).told, state()]).toEqual([['heal failed'], 'open']);
  expect([play(heal('abbey'), [dice]).told[0], state()]).toEqual(['heal helped', 'renamed']);
  expect(of('abbey').marked).toEqual([1]);
});

test('a faction heals itself only with a stunt', () => {
  expect(wounded('mild').play(heal('reeds')).warnings).toContain('cannot heal itself');
  const { play } = wounded('mild', { stunts: [{ name: 'Almoners', heals: true }] });
  expect(play(heal('reeds'), [3]).told[0]).toBe('heal recovering');
});

test('there must be such a consequence', () => {
  expect(wounded('mild').play(heal('abbey', { consequence: 'severe' })).warnings).toContain(
    'no severe consequence',
  );
});

test.each([
  ['mild', ['none'], ['gone']],
  [
    'moderate',
    ['minor', 'significant', 'minor', 'significant'],
    ['renamed', 'renamed', 'renamed', 'gone'],
  ],
  ['severe', ['major', 'significant', 'major'], ['renamed', 'renamed', 'gone']],
])(
  'once renamed, a %s one waits a whole session, scenario or arc',
  (severity, milestones, states) => {
    const { play, through, of } = wounded(severity);
    play(heal('abbey', { outcome: 'succeed', aspect: { name: 'Forgiven' } }));
    expect(of('reeds').suffered[0].name.name).toBe('Forgiven');
    expect(through(...milestones)).toEqual(states);
  },
);

test.each([
  ['mild', ['minor', 'significant', 'minor'], ['open', 'renamed', 'gone']],
  ['mild', ['major', 'none'], ['renamed', 'gone']],
  [
    'moderate',
    ['significant', 'major', 'minor', 'significant'],
    ['open', 'renamed', 'renamed', 'gone'],
  ],
  ['severe', ['major', 'major'], ['open', 'open']],
])('left alone, a %s one goes through %j', (severity, milestones, states) => {
  expect(wounded(severity).through(...milestones)).toEqual(states);
});
