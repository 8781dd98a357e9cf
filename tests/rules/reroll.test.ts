import { expect, it } from 'vitest';
import { fen, SEEDS } from './fen.ts';

/** What one system does in turn 1, over many seeds. */
const eventsOf = (system, reroll) =>
  SEEDS.map((seed) =>
    fen({ rules: ['intrigue', 'reputation'], seed })
      .play({ reroll, asks: [{ of: 'guild', for: 'salt', scale: 3 }] })
      .events.filter((event) => event.system === system),
  );

it('rerolling one system draws its dice afresh, and leaves the others alone', () => {
  expect(eventsOf('intrigue', { intrigue: 1 })).not.toEqual(eventsOf('intrigue', {}));
  expect(eventsOf('reputation', { intrigue: 1 })).toEqual(eventsOf('reputation', {}));
});

it('rerolling the turn draws every system afresh', () => {
  for (const system of ['intrigue', 'reputation']) {
    expect(eventsOf(system, { all: 1 })).not.toEqual(eventsOf(system, {}));
  }
});

it('each count is a draw of its own, and the same one every time', () => {
  expect(eventsOf('intrigue', { intrigue: 2 })).not.toEqual(eventsOf('intrigue', { intrigue: 1 }));
  expect(eventsOf('intrigue', { intrigue: 2 })).toEqual(eventsOf('intrigue', { intrigue: 2 }));
});

it("a reroll leaves the next turn's dice alone", () => {
  const next = (reroll, seed) => {
    const table = fen({ rules: ['intrigue'], seed });
    table.play({ reroll });
    return table.play().events[0].rolls[0];
  };
  for (const seed of SEEDS) expect(next({ all: 1 }, seed)).toEqual(next({}, seed));
});
