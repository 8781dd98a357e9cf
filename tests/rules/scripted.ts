import { expect } from 'vitest';
import { startWorld } from '../../src/rules/gm/admit.ts';
import { createGame, createOrders } from '../../src/rules/setup.ts';
import { playTurn } from '../../src/rules/turn.ts';

/**
 * A game to play turn by turn. `play(orders, faces)` feeds `faces` to the rules' dice in the order
 * in which they are rolled, then goes on with seeded ones. Picks and days are always seeded.
 * The rule texts play bare unless `setup` turns `clocks` on.
 */
export function sitDown(setup) {
  const seeded = createGame({ clocks: false, ...setup });
  let script = [];
  const game = {
    ...seeded,
    dice(key) {
      const dice = seeded.dice(key);
      const roll = (sides) => {
        const face = script.shift() ?? dice.roll(sides);
        expect(face, `a scripted face of a d${sides}`).toBeLessThanOrEqual(sides);
        return face;
      };
      return { ...dice, roll };
    },
  };
  const table = {
    game,
    world: startWorld(game),
    play(orders = {}, faces = []) {
      script = [...faces];
      const played = playTurn(game, table.world, createOrders(game, orders));
      expect(script, 'scripted faces left over').toEqual([]);
      table.world = played.world;
      return played;
    },
    stats: (faction, system) => table.world.factions[faction].stats[system],
  };
  return table;
}
