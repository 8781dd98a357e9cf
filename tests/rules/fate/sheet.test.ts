import { expect, test } from 'vitest';
import { fate } from '../../../src/rules/fate/index.ts';
import { contextOf, worldQuery } from '../../../src/rules/game.ts';
import { act, ALL_SLOTS, attack, fateTable } from './table.ts';

const contextAt = ({ game, world }) => contextOf(game, worldQuery(game, world), 'fate');
const rowsOf = (table, id) => fate.describe(contextAt(table), id).flatMap(({ rows }) => rows);
const open = (table, id) => rowsOf(table, id).filter(({ gmOnly }) => !gmOnly);

test('the sheet has boxes and slots to mark, and words for the figures', () => {
  const { play, table } = fateTable({
    reeds: { consequences: ALL_SLOTS, skills: { will: 7, rapport: 5, deceive: 5 } },
  });
  play(attack({ shifts: 4, boost: false, defender: { trouble: 'debt' } }));
  const row = (label) => open(table, 'reeds').find((each) => each.label[0] === label);
  expect(row('Stress').boxes.map(({ marked }) => marked)).toEqual([false, true, false]);
  expect(row('Stress').words).toBe('shaken');
  expect(row('Skills').words).toBe('Epic Will; Superb Deceive, Rapport');
  expect(row('Consequences').slots).toEqual([
    { label: 'Mild', text: ['Deep in debt'] },
    { label: 'Moderate', text: null },
    { label: 'Severe', text: null },
  ]);
});

test('advantages, conflicts and secret stunts change only the GM rows', () => {
  const stunts = [{ name: 'Moles', secret: true, skill: 'deceive' }];
  const { play, table } = fateTable({ guild: { stunts } });
  const before = open(fateTable().table, 'guild');
  play(act('scheme', { against: 'abbey', outcome: 'style' }));
  play(attack({ outcome: 'fail' }));
  expect(open(table, 'guild')).toEqual(before);
  expect(rowsOf(table, 'guild').filter(({ gmOnly }) => gmOnly)).toHaveLength(3);
  expect(fate.plans(contextAt(table), 'guild')).toEqual([
    {
      what: 'Fight out its conflict with [[factions/reeds]]',
      due: table.game.calendar.spanOf(5).last,
    },
    { what: 'Use its hold over [[factions/abbey]]', due: null },
  ]);
});
