import { expect, it } from 'vitest';
import { worldQuery } from '../../src/rules/game.ts';
import { startWorld } from '../../src/rules/gm/admit.ts';
import { SYSTEMS } from '../../src/rules/registry.ts';
import { createGame, createOrders } from '../../src/rules/setup.ts';
import { playTurn } from '../../src/rules/turn.ts';

const listsOf = (world) => ({
  active: world.active(),
  feuds: world.feuds(),
  holdings: world.factions().map((id) => world.holdings(id)),
  places: world.places(),
  people: world.people(),
});

it('the lists that a turn keeps are true after every event, vetoed or not', () => {
  const check = ({ world }) =>
    expect(listsOf(world)).toEqual(listsOf(worldQuery(game, world.state)));
  const systems = SYSTEMS.map((system) => ({
    ...system,
    answer(turn, event) {
      check(turn);
      system.answer?.(turn, event);
    },
  }));
  const game = createGame({
    systems,
    rules: ['agendas', 'intrigue'],
    factions: {
      guild: { seat: 'quay', attitudes: { kings: 'hostile' } },
      kings: { seat: 'holt', attitudes: { guild: 'hostile' } },
      abbey: { since: 3 },
    },
    places: { quay: { holder: 'guild' }, bridge: { holder: 'guild' }, holt: { holder: 'kings' } },
  });
  const intrigue = { rolls: [{ kind: 'new-faction' }, { kind: 'usurp' }] };
  const struck = new Set();
  let world = startWorld(game);
  while (world.turn < 6) {
    const played = playTurn(game, world, createOrders(game, { intrigue }));
    for (const { id, changes } of played.events) {
      const stats = changes.flatMap(({ stat }) => /^(status|holder|feuds)/.exec(stat)?.[1] ?? []);
      if (stats.length > 0) playTurn(game, world, createOrders(game, { intrigue, veto: [id] }));
      for (const stat of stats) struck.add(stat);
    }
    world = played.world;
  }
  expect([...struck].sort()).toEqual(['feuds', 'holder', 'status']);
});
