import { expect, test } from 'vitest';
import { SYSTEMS } from '../../../src/rules/registry.ts';
import { noteOn } from '../../../src/rules/world-events.ts';
import { sitDown } from '../scripted.ts';

const FACTIONS = {
  guild: { attitudes: { reeds: 'hostile', court: 'friendly', crew: 'hostile' } },
  reeds: { attitudes: { guild: 'hostile' } },
  court: { protected: true, attitudes: { reeds: 'friendly' } },
  abbey: { since: 5 },
  choir: { attitudes: { abbey: 'hostile' } },
  crew: {
    attitudes: { guild: 'hostile' },
    stats: { fate: { allegiance: 'controlled', refresh: 2 } },
  },
};
const PLACES = { bridge: { holder: 'guild' }, ford: { holder: 'reeds' } };

function playOut(seed, factions = FACTIONS) {
  const table = sitDown({
    rules: ['fate'],
    seed,
    factions,
    places: PLACES,
    people: { wren: { member: true } },
  });
  return Array.from({ length: 24 }, () => {
    const before = table.world;
    return { before, ...table.play() };
  });
}
const RUNS = Array.from({ length: 30 }, (_, seed) => playOut(`policy ${seed}`));
const TURNS = RUNS.flat();
const EVENTS = TURNS.flatMap(({ events }) => events).filter(({ system }) => system === 'fate');

test('it makes only legal moves, each with a reason', () => {
  expect(TURNS.flatMap(({ complaints }) => complaints)).toEqual([]);
  const told = EVENTS.filter((event) => noteOn(SYSTEMS, event).notice !== 'none');
  expect(told.filter(({ reasons }) => reasons.length === 0)).toEqual([]);
  const kinds = [
    'attack',
    'compel',
    'concede',
    'conflict',
    'heal',
    'milestone',
    'overcome',
    'prepare',
    'scheme',
    'taken-out',
  ];
  expect([...new Set(told.map(({ kind }) => kind))].sort()).toEqual(kinds);
});

test('a controlled faction never attacks, and neither it nor a protected one falls', () => {
  const byCrew = EVENTS.filter(({ actor }) => actor === 'crew').map(({ kind }) => kind);
  expect(byCrew).toContain('prepare');
  expect(byCrew.filter((kind) => kind === 'attack' || kind === 'scheme')).toEqual([]);
  const statuses = TURNS.flatMap(({ world: { factions } }) => [
    factions.crew.status,
    factions.court.status,
  ]);
  expect(new Set(statuses)).toEqual(new Set(['active']));
});

test('only the hostile open conflicts', () => {
  for (const { before, events } of TURNS) {
    for (const { actor, target, day } of events.filter(({ outcome }) => outcome === 'opened')) {
      const earlier = events.filter((event) => event.day <= day).flatMap(({ changes }) => changes);
      const turned = earlier.find(({ id, stat }) => id === actor && stat === `attitudes.${target}`);
      expect([before.factions[actor]?.attitudes[target], turned?.to]).toContain('hostile');
    }
  }
});

test('a month gives a handful of things to tell, and most worlds see a place change hands', () => {
  const told =
    EVENTS.filter((event) => noteOn(SYSTEMS, event).notice !== 'none').length / TURNS.length;
  expect(told).toBeGreaterThan(1.5);
  expect(told).toBeLessThan(6);
  const moved = RUNS.filter((run) =>
    run.some(({ events }) => events.some(({ outcome }) => outcome === 'ceded')),
  );
  expect(moved.length).toBeGreaterThan(RUNS.length / 2);
});

test('rewording a secret moves no die, even to the words of a stock aspect', () => {
  const [one, two] = ['Paid by Smugglers', 'Too Proud to Ask'].map((name) => {
    const fate = {
      aspects: [{ name, secret: true }],
      stunts: [{ name, secret: true, skill: 'will' }],
    };
    const run = playOut('secrets', { ...FACTIONS, reeds: { ...FACTIONS.reeds, stats: { fate } } });
    return run.flatMap(({ events }) =>
      events.map(({ id, outcome, rolls, reasons }) => ({ id, outcome, rolls, reasons })),
    );
  });
  expect(one).toEqual(two);
});

test.each([0, 1, 50])('it copes with %i factions', (count) => {
  const ids = Array.from({ length: count }, (_, index) => `f${index}`);
  const factions = Object.fromEntries(
    ids.map((id, at) => [id, { attitudes: { [ids.at(at - 1)]: 'hostile' } }]),
  );
  const seen = new Set([null]);
  for (const { events, before, complaints } of playOut('crowd', factions)) {
    expect(complaints).toEqual([]);
    for (const { id, cause, factions: cast, actor, target } of events) {
      expect(seen.has(cause) && (!actor || actor !== target)).toBe(true);
      expect(cast.filter((each) => before.factions[each].status === 'fallen')).toEqual([]);
      seen.add(id);
    }
  }
});
