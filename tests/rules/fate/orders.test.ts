import { expect, test } from 'vitest';
import { seededDice } from '../../../src/rules/dice.ts';
import { replay } from '../../../src/rules/gm/admit.ts';
import { playTurn } from '../../../src/rules/turn.ts';
import { createOrders } from '../../../src/rules/setup.ts';
import { fateTable, PARTY } from './table.ts';

const IDS = ['guild', 'reeds', 'abbey', 'court', 'choir'];

/** A turn file that passes the schema, with no regard for whether it makes sense. */
function anyOrders(dice, { first, last }) {
  const pick = (...choices) => dice.pick(choices);
  const some = (make) =>
    Array.from({ length: dice.between(0, 3) }, () => {
      const faction = dice.pick(IDS);
      const other = dice.pick(IDS.filter((id) => id !== faction));
      return { ...make(faction, other), date: pick(first, dice.between(first, last), last) };
    });
  const roll = () =>
    pick({}, { invokes: 2, payer: 'wren' }, { rerolls: 1 }, { shifts: dice.between(-4, 8) });
  const action = (faction, against) => ({
    faction,
    ...pick(
      { action: 'attack', against, ...roll() },
      { action: 'attack', against, defender: { box: 2, invokes: 1 } },
      { action: pick('scheme', 'overcome'), against, ...roll() },
      { action: 'overcome', removes: 1 },
      { action: 'heal', for: against, ...roll() },
      { action: 'compel', refuse: dice.chance(0.5) },
      { action: 'concede', rebuild: dice.chance(0.3) },
      { action: pick('peace', 'pass', 'prepare') },
    ),
  });
  const support = (faction) => ({
    faction,
    ...pick(
      { withdraw: true },
      { allegiance: 'allegiant' },
      { allegiance: 'controlled', member: 'wren', refresh: 1 },
    ),
  });
  const character = (against, other) => ({
    person: 'wren',
    against,
    ...pick({}, { for: other }, { backed: other }),
    ...roll(),
  });
  return {
    adjust: some((faction) => ({
      faction,
      status: pick('active', 'active', 'active', 'veiled', 'fallen'),
    })),
    fate: {
      actions: [...some(action), ...some(action)],
      characters: some(character),
      support: some(support),
      defeats: [{ faction: dice.pick(IDS), ending: pick('collapse', 'takeover', 'spare') }],
      milestone: pick('none', 'minor', 'significant', 'major'),
    },
  };
}

function expectSound(stats, id, world) {
  const { marked, stress, suffered, consequences, points, conflicts, aspects } = stats;
  expect(marked).toEqual([...new Set(marked)].filter((box) => box >= 1 && box <= stress));
  expect(suffered.length).toBeLessThanOrEqual(consequences.length);
  expect(aspects.length).toBeLessThanOrEqual(5);
  expect(Math.min(points, ...conflicts.map(({ pool }) => pool))).toBeGreaterThanOrEqual(0);
  for (const { foe, pool } of conflicts) {
    expect(world.factions[foe].stats.fate.conflicts).toContainEqual(
      expect.objectContaining({ foe: id, pool }),
    );
  }
}

test.each([1, 2, 3, 4])('any orders and vetoes leave the world sound (seed %i)', (seed) => {
  const dice = seededDice('orders')([seed]);
  const { table } = fateTable(
    {},
    { ...PARTY, extra: IDS.slice(3), factions: { court: { protected: true } } },
  );
  const { game } = table;
  const seen = new Set([null]);
  let { world } = table;
  for (let turn = 1; turn <= 40; turn++) {
    const orders = anyOrders(dice, game.calendar.spanOf(turn));
    const trial = playTurn(game, world, createOrders(game, orders));
    const veto = trial.events
      .filter(({ kind }) => kind !== 'refresh' && dice.chance(0.1))
      .map(({ id }) => id);
    const played = playTurn(game, world, createOrders(game, { ...orders, veto }));
    for (const event of played.events) {
      const { id, cause, system, factions, changes, vetoed } = event;
      expect(seen).toContain(cause);
      if (!vetoed) seen.add(id);
      const offStage = factions.filter(
        (each) => world.factions[each] && world.factions[each].status !== 'active',
      );
      if (system === 'fate') expect(offStage, id).toEqual([]);
      world = replay(world, changes);
    }
    expect(world.factions).toEqual(played.world.factions);
    world = JSON.parse(JSON.stringify(played.world));
    for (const [id, { stats }] of Object.entries(world.factions))
      expectSound(stats.fate, id, world);
  }
});
