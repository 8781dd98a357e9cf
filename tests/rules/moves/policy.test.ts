import { describe, expect, it } from 'vitest';
import { startWorld } from '../../../src/rules/gm/admit.ts';
import { SYSTEMS } from '../../../src/rules/registry.ts';
import { noteOn } from '../../../src/rules/world-events.ts';
import { createGame } from '../../../src/rules/setup.ts';
import { strengthOf } from '../../../src/rules/world-query.ts';
import { playTurn } from '../../../src/rules/turn.ts';
import { movesTable } from './table.ts';

const seeds = (count) => Array.from({ length: count }, (_, index) => `seed ${index}`);
const BLOWS = ['attack-base', 'political-attack', 'destroy-resources', 'sabotage'];

/** The first moves of faction `a`, over many seeds. */
const openings = (stats, setup) =>
  seeds(80)
    .flatMap(
      (seed) =>
        movesTable(stats, { ...setup, seed }).turn({ rest: ['b', 'c'], skip: false }).events,
    )
    .filter(({ actor, kind }) => actor === 'a' && kind !== 'foiled');

describe('a faction without orders', () => {
  const factions = { a: { attitudes: { b: 'hostile', c: 'friendly' } } };
  const stats = { a: {}, b: {}, c: {} };
  const blows = (events) => events.filter(({ kind }) => BLOWS.includes(kind));

  it('moves against its enemy, never its friend, and says why', () => {
    const events = openings(stats, { factions });
    expect(new Set(events.map(({ target }) => target))).toEqual(new Set([null, 'b']));
    expect(new Set(blows(events).map(({ reasons }) => reasons[0]))).toEqual(
      new Set(['It is hostile to [[factions/b]].']),
    );
  });

  it('rebuilds before it attacks', () => {
    const events = openings({ ...stats, a: { hp: 2 } }, { factions });
    expect(events[0].kind).toBe('recruit');
    expect(blows(events)).toEqual([]);
  });

  it('turns on whoever provides what it wants', () => {
    const salt = [{ name: 'salt', secret: false }];
    const events = openings(stats, { factions: { a: { wants: salt }, c: { provides: salt } } });
    expect(new Set(events.map(({ target }) => target))).toEqual(new Set([null, 'c']));
  });

  it('strikes more often as the temper rises', () => {
    const [calm, restless, savage] = ['calm', 'restless', 'savage'].map(
      (temper) => blows(openings(stats, { factions, options: { moves: { temper } } })).length,
    );
    expect(calm).toBeLessThan(restless);
    expect(restless).toBeLessThan(savage);
  });
});

describe('a world left to itself for 24 turns', () => {
  const faction = (resource, influence, hp, attitudes = {}) => ({
    attitudes,
    stats: { moves: { resource, influence, hp } },
  });
  const six = {
    guild: faction(6, 4, 5, { kings: 'hostile', court: 'friendly' }),
    kings: faction(3, 5, 8, { guild: 'hostile' }),
    court: { protected: true },
    abbey: {},
    choir: faction(4, 4, 5, { abbey: 'hostile' }),
    wardens: faction(5, 3, 4),
  };
  const eight = {
    ...six,
    hunt: faction(7, 6, 7, { choir: 'hostile' }),
    poor: faction(3, 3, 3, { hunt: 'hostile' }),
  };

  it.each([
    ['six', six],
    ['eight', eight],
  ])('stays alive and eventful with %s factions', (_, factions) => {
    const runs = seeds(100).map((seed) => {
      const game = createGame({ rules: ['moves', 'reputation'], clocks: false, seed, factions });
      let world = startWorld(game);
      let stories = 0;
      for (let turn = 0; turn < 24; turn++) {
        const played = playTurn(game, world);
        stories += played.events.filter(
          (event) => noteOn(SYSTEMS, event).notice === 'story',
        ).length;
        world = played.world;
      }
      const strength = (id) => strengthOf(world.factions[id], game.systems);
      const ids = Object.keys(factions).sort((a, b) => strength(b) - strength(a));
      const active = ids.filter((id) => world.factions[id].status === 'active').length;
      return { top: ids[0], active, fell: active < ids.length, stories };
    });
    const share = (test) => runs.filter(test).length / runs.length;
    expect(share(({ active }) => active >= 3)).toBeGreaterThanOrEqual(0.9);
    expect(share(({ fell }) => fell)).toBeGreaterThanOrEqual(0.5);
    for (const id in factions) expect(share(({ top }) => top === id)).toBeLessThanOrEqual(0.7);
    expect(share(({ stories }) => stories >= 24)).toBeGreaterThanOrEqual(0.8);
  });
});
