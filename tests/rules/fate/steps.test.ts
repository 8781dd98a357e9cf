import { expect, test } from 'vitest';
import { fate } from '../../../src/rules/fate/index.ts';
import { playTurn } from '../../../src/rules/turn.ts';
import { attack, fateTable } from './table.ts';

/** The guild after another system has dealt it these steps. */
function after(steps, factions = {}) {
  const { table } = fateTable({}, { factions });
  const other = {
    ...fate,
    id: 'other',
    answer: undefined,
    schedule(turn) {
      for (const step of steps) turn.play('step', {}, (scene) => scene[step]('guild') ?? 'done');
    },
  };
  const game = { ...table.game, systems: [{ ...fate, schedule() {} }, other] };
  const { status, stats } = playTurn(game, table.world).world.factions.guild;
  return { status, ...stats.fate };
}
const losses = (count) => Array(count).fill('weaken');

test('losses fill the boxes, then the slots, then bring the faction down', () => {
  expect(after(losses(2))).toMatchObject({ marked: [1, 2], suffered: [] });
  expect(after(losses(4))).toMatchObject({ status: 'active', suffered: [{ severity: 'mild' }] });
  expect(fate.strength(after(losses(4)))).toBe(0);
  expect(after(losses(5)).status).toBe('fallen');
  expect(after(losses(9), { guild: { protected: true } }).status).toBe('active');
});

test('a gain clears the highest box, or else gives one boost', () => {
  expect(after([...losses(2), 'strengthen'])).toMatchObject({ marked: [1], advantages: [] });
  expect(after(['strengthen', 'strengthen']).advantages).toHaveLength(1);
});

test('adjustments stay in range, and a box that is taken away loses its mark', () => {
  const { play, of } = fateTable();
  play(attack({ shifts: 3, boost: false }));
  const adjust = [
    { faction: 'reeds', stat: 'fate.skills.will', by: 20 },
    { faction: 'reeds', stat: 'fate.stress', to: 2 },
  ];
  play({}, [], { adjust });
  expect(of('reeds')).toMatchObject({ skills: { will: 10 }, stress: 2, marked: [] });
});
