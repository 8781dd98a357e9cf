import fc from 'fast-check';
import { expect, it } from 'vitest';
import { applyChange, draftOf, readStat, same } from '../../src/rules/changes.ts';
import { seededDice } from '../../src/rules/dice.ts';
import { startWorld } from '../../src/rules/gm/admit.ts';
import { PRIZES } from '../../src/rules/plot/types.ts';
import { SYSTEMS } from '../../src/rules/registry.ts';
import { createGame, createOrders } from '../../src/rules/setup.ts';
import { playTurn } from '../../src/rules/turn.ts';
import { noteOn } from '../../src/rules/world-events.ts';
import { ATTITUDES, FACTION_STATUSES } from '../../src/rules/world.ts';

const SETS = SYSTEMS.reduce((sets, { id }) => [...sets, ...sets.map((set) => [...set, id])], [[]])
  .slice(1)
  .map((rules) => [rules.join('+'), rules]);

/** Every set meets each of these: the fewest and most factions, the turns to play, and how often. */
const SIZES = [
  [0, 0, 2, 1],
  [1, 2, 6, 2],
  [3, 8, 10, 2],
  [9, 49, 2, 1],
  [50, 50, 2, 1],
];

/** A turn that loops passes this at once; one that ends stays far below it. */
const EVENTS_FOR_EACH_FACTION = 60;

let achieved = 0;

const item = (name) => ({ name, secret: false });
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const saved = (world) => JSON.parse(JSON.stringify(world));

/** Short clocks and near dates, so that a few turns reach many a last step. */
function inventGoal(dice, ids, own, index) {
  const other = dice.pick(ids);
  const aims = [
    { kind: 'take', target: `places/${other}-${dice.pick(['seat', 'farm'])}` },
    { kind: dice.pick(['destroy', 'win']), target: `factions/${other}` },
    {
      kind: dice.pick(['destroy', 'win']),
      target: `people/${other}-chief`,
      kills: dice.chance(0.5),
    },
    { against: other, costs: dice.pick(PRIZES), place: `${other}-farm` },
    { against: other, standing: true, place: `${own}-farm` },
  ];
  const aim = other === own ? {} : dice.pick(aims);
  const due = !aim.standing && dice.chance(0.4) ? dice.between(5, 120) : null;
  return {
    name: `goal ${index}`,
    secret: dice.chance(0.2),
    clock: dice.between(1, 3),
    due,
    ...aim,
  };
}

function inventSetup(rules, size, seed) {
  const dice = seededDice(seed)(['setup']);
  const ids = times(size, (index) => `faction-${index}`);
  const sketch = (id) => ({
    since: dice.chance(0.1) ? 2 : 1,
    status: dice.chance(0.1) ? dice.pick(FACTION_STATUSES) : 'active',
    protected: dice.chance(0.15),
    hidden: dice.chance(0.15),
    seat: dice.chance(0.8) ? `${id}-seat` : null,
    leader: dice.chance(0.7) ? `${id}-chief` : null,
    goals: times(dice.between(0, 2), (index) => inventGoal(dice, ids, id, index)),
    assets: times(dice.between(0, 2), (index) => item(`asset ${index}`)),
    wants: [item(dice.pick(['salt', 'eels', 'iron']))],
    provides: [item(dice.pick(['salt', 'eels', 'iron']))],
    attitudes: Object.fromEntries(
      times(3, () => [dice.pick(ids), dice.pick(ATTITUDES)]).filter(([other]) => other !== id),
    ),
    stats: { intrigue: { presence: dice.between(1, 5), power: dice.between(1, 5) } },
  });
  const each = (suffix, make) => Object.fromEntries(ids.map((id) => [id + suffix, make(id)]));
  return {
    rules,
    seed,
    births: dice.chance(0.8),
    factions: each('', sketch),
    places: {
      ...each('-seat', (holder) => ({ holder })),
      ...each('-farm', (holder) => ({ holder, protected: dice.chance(0.2) })),
    },
    people: {
      ...each('-chief', (faction) => ({ faction, protected: dice.chance(0.15) })),
      wren: { member: true },
    },
  };
}

/** Deeds and adjustments for any faction in play, the veiled and the fallen too. */
function inventFile(game, world, seed) {
  const dice = seededDice(seed)(['file', world.turn]);
  const ids = Object.keys(world.factions);
  if (ids.length === 0) return {};
  const { first, last } = game.calendar.spanOf(world.turn + 1);
  const stats = game.systems.flatMap(({ id, adjustable }) =>
    Object.keys(adjustable).map((stat) => `${id}.${stat}`),
  );
  const deeds = times(dice.between(0, 2), () => ({
    [dice.pick(['for', 'against'])]: dice.pick(ids),
    major: dice.chance(0.5),
    secret: dice.chance(0.2),
    reputation: dice.between(-3, 3),
    date: dice.between(first, last),
  }));
  const adjustments = [
    (faction) => ({ faction, stat: dice.pick(stats), by: dice.between(-6, 6) }),
    (faction) => ({ faction, status: dice.pick(FACTION_STATUSES) }),
    (faction) => ({ faction, gains: [dice.pick(Object.keys(world.places))] }),
    () => ({ person: dice.pick(Object.keys(world.people)), status: 'dead' }),
    (faction) => ({ faction, clock: dice.between(0, 1) }),
  ].filter((_, index) => index !== 2 || Object.keys(world.places).length > 0);
  const adjust = times(dice.between(0, 3), () => ({
    ...dice.pick(adjustments)(dice.pick(ids)),
    date: dice.between(first, last),
  }));
  const feuds = times(dice.between(0, 1), () => ({
    factions: [dice.pick(ids), dice.pick(ids)],
    ...dice.pick([{}, { ends: 'terms' }]),
  })).filter(({ factions: [one, other] }) => one !== other);
  if (dice.chance(0.5)) return { deeds, adjust, feuds };
  const { events } = playTurn(game, world, createOrders(game, { deeds, adjust, feuds }));
  const veto = events.filter(() => dice.chance(0.2)).map(({ id }) => id);
  return { deeds, adjust, feuds, veto };
}

function statsOutOfRange({ systems }, world) {
  return Object.entries(world.factions).flatMap(([faction, { stats }]) =>
    systems.flatMap(({ id, adjustable }) =>
      Object.entries(adjustable).flatMap(([stat, { min, max }]) => {
        const value = stat.split('.').reduce((within, key) => within[key], stats[id]);
        const fits = Number.isInteger(value) && value >= min && value <= max;
        return fits ? [] : `${faction} has ${id}.${stat} ${value}`;
      }),
    ),
  );
}

/** Whether the world is as a goal that has just been achieved says. */
function hasComeTrue(state, faction, { kind, target, kills, costs, against }, event) {
  const [table, id] = target?.split('/') ?? [];
  const aimed = state[table]?.[id];
  if (kind === 'take') return aimed.holder === faction;
  if (kind === 'win')
    return (
      (aimed.faction ?? faction) === faction &&
      (aimed.attitudes?.[faction] ?? 'friendly') === 'friendly'
    );
  if (kind === 'destroy') {
    const fates =
      table === 'factions' ? ['fallen'] : kills ? ['dead'] : ['dead', 'deposed', 'missing'];
    return fates.includes(aimed.status);
  }
  const ruler = costs === 'rule' && against && state.factions[event.target];
  return !ruler || ruler.parent === faction;
}

/** What the plot must never do in one event. `state` is the world just after it. */
function plotFaultsIn({ roster }, state, event) {
  const faults = [];
  for (const { of, id, stat, from, to } of event.changes) {
    const guarded = roster[of][id]?.protected || roster[of][id]?.member;
    const harmful =
      stat === 'status' || (of === 'people' && stat === 'faction') || (stat === 'holder' && to);
    if (event.system === 'plot' && guarded && harmful) faults.push(`${event.id} touches ${id}`);
    const killed = event.system === 'plot' && stat === 'status' && to === 'dead';
    if (killed && !state.factions[event.actor].goals[event.subject.id].kills)
      faults.push(`${event.id} kills`);
    if (!stat.startsWith('goals.') || from === null || from.id === '@adopted') continue;
    if (from.status !== 'open' && to?.status !== from.status)
      faults.push(`${event.id} undoes a goal's record`);
    if (from.status !== 'open' || to?.status !== 'achieved') continue;
    if (to.standing || !hasComeTrue(state, id, to, event)) faults.push(`${event.id} is not true`);
    achieved++;
  }
  return faults;
}

/** Walks a turn's events from the state before it. `seen` holds the ids of all earlier events. */
function faultsIn(game, before, { events, world }, seen) {
  const state = draftOf(before);
  const faults = [];
  for (const event of events) {
    const { id, system, kind, outcome, cause } = event;
    const { means, roles } = noteOn(SYSTEMS, event);
    if (means === `${kind}: ${outcome}.`) faults.push(`${id} has no outcome "${outcome}"`);
    const lacking = roles.filter((role) => event[role] === null || event[role].length === 0);
    if (lacking.length > 0) faults.push(`${id} (${outcome}) lacks its ${lacking.join(', ')}`);
    if (seen.has(id)) faults.push(`${id} is not the first of its id`);
    if (cause && !seen.has(cause)) faults.push(`${id} is caused by no earlier event`);
    seen.add(id);
    const restored = system === 'world' && kind === 'status' ? event.actor : null;
    for (const faction of event.factions) {
      const fallen = state.factions[faction]?.status === 'fallen' && faction !== restored;
      if (fallen) faults.push(`${id} (${system}) names ${faction}, which has fallen`);
    }
    for (const change of event.changes) {
      const found = readStat(state, change.of, change.id, change.stat);
      const entering = change.from === null && !Object.hasOwn(before[change.of], change.id);
      if (!same(found, change.from) && !entering) faults.push(`${id} misreads ${change.stat}`);
      applyChange(state, change);
    }
    faults.push(...plotFaultsIn(game, state, event));
  }
  for (const table of ['factions', 'places', 'people']) {
    if (!same(state[table], world[table])) faults.push(`the changes do not give the ${table}`);
  }
  const most = EVENTS_FOR_EACH_FACTION * (Object.keys(world.factions).length + 1);
  return events.length > most ? [...faults, `${events.length} events`] : faults;
}

function playAndCheck(rules, size, turns, seed) {
  const setup = inventSetup(rules, size, seed);
  const game = createGame(setup);
  const seen = new Set();
  let world = startWorld(game);
  for (let turn = 1; turn <= turns; turn++) {
    const file = createOrders(game, inventFile(game, world, seed));
    const played = playTurn(game, world, file);
    expect([
      ...faultsIn(game, world, played, seen),
      ...statsOutOfRange(game, played.world),
    ]).toEqual([]);
    if (turn % 2 === 0) {
      const resumed = playTurn(createGame(setup), saved(world), file);
      expect(same(resumed, played), `turn ${turn}, resumed from a saved state`).toBe(true);
    }
    world = played.world;
  }
}

it('there are 31 sets of systems', () => {
  expect(SETS).toHaveLength(31);
});

it.each(SETS.map((set, index) => [...set, index]))(
  '%s keeps the world sound',
  (_, rules, index) => {
    for (const [min, max, turns, numRuns] of SIZES) {
      const property = fc.property(fc.integer({ min, max }), fc.nat(), (size, seed) =>
        playAndCheck(rules, size, turns, `${seed}`),
      );
      fc.assert(property, { seed: index * 100 + min, numRuns, endOnFailure: true });
    }
  },
  120_000,
);

it('those runs achieved goals enough to show that they come true', () => {
  expect(achieved).toBeGreaterThan(200);
});
