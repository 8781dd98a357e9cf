import { expect, it } from 'vitest';
import { sum } from '../../../src/rules/dice.ts';
import { startWorld } from '../../../src/rules/gm/admit.ts';
import { createGame } from '../../../src/rules/setup.ts';
import { playTurn } from '../../../src/rules/turn.ts';

const EXAMPLE = { nation: [3, 4], capital: [5, 4], town: [3, 3], fort: [2, 1], society: [1, 3] };
const RUNS = 3000;

// The averages of 100,000 games, which are given to two decimals: hence the 0.005.
it('the example table leaves 4.20 factions after 12 turns and 3.50 after 24, within 3.5 standard errors', () => {
  const factions = Object.fromEntries(
    Object.entries(EXAMPLE).map(([id, [presence, power]]) => [
      id,
      { stats: { intrigue: { presence, power } } },
    ]),
  );
  const left = { 12: [], 24: [] };
  for (let run = 0; run < RUNS; run++) {
    const game = createGame({ rules: ['intrigue'], clocks: false, seed: `run ${run}`, factions });
    let world = startWorld(game);
    while (world.turn < 24) {
      world = playTurn(game, world).world;
      left[world.turn]?.push(
        Object.values(world.factions).filter(({ status }) => status === 'active').length,
      );
    }
  }
  for (const [turn, expected] of [
    [12, 4.2],
    [24, 3.5],
  ]) {
    const mean = sum(left[turn]) / RUNS;
    const error = Math.sqrt(sum(left[turn].map((count) => (count - mean) ** 2))) / RUNS;
    expect(Math.abs(mean - expected)).toBeLessThan(3.5 * error + 0.005);
  }
});
