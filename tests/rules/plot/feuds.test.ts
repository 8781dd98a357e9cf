import { describe, expect, it } from 'vitest';
import { march, told } from './march.ts';

const SIDES = ['duke', 'crown'];
const FOES = {
  duke: { attitudes: { crown: 'hostile' } },
  crown: { attitudes: { duke: 'hostile' } },
};
const blow = (faction = 'duke', against = 'crown') => ({
  intrigue: { rolls: [{ kind: 'struggle', faction, against, outcome: 'won' }] },
});
const QUIET = { intrigue: { skip: true } };
const mighty = { stats: { intrigue: { presence: 20, power: 20 } } };
const quarrel = () =>
  march([], {
    rules: ['intrigue'],
    factions: { duke: { ...FOES.duke, ...mighty }, crown: { ...FOES.crown, ...mighty } },
  });

describe('a feud', () => {
  it('over a person gives them to the victor', () => {
    const table = march();
    expect(table.play({ feuds: [{ factions: SIDES, stake: 'gareth' }] }).complaints).toEqual([]);
    table.play({ feuds: [{ factions: SIDES, victor: 'duke' }] });
    expect(table.world.people.gareth).toMatchObject({ status: 'captive', captor: 'duke' });
  });

  it('begins with a blow between enemies, and is won with its stake by the side far ahead', () => {
    const table = quarrel();
    table.play(blow());
    expect(table.feud()).toMatchObject({ sides: SIDES, stake: { place: 'ford' }, ending: null });
    table.until(({ kind, outcome }) => kind === 'feud' && outcome === 'won', blow());
    expect([table.feud().victor, table.world.places.ford.holder]).toEqual(['duke', 'duke']);
  });

  it('ends when it has gone quiet, and a later blow of the table is a broken peace', () => {
    const table = quarrel();
    table.play(blow());
    table.until(({ outcome }) => outcome === 'terms', QUIET);
    expect(told(table.play(blow('crown', 'duke')))).toContain('feud rekindled');
    expect(table.feud()).toMatchObject({ sides: ['crown', 'duke'], ending: null });
  });

  it.each(['agendas', 'moves', 'fate'])('is not started again by the policy of %s', (system) => {
    const options = system === 'agendas' ? {} : { [system]: { temper: 'savage' } };
    const table = march([], { rules: [system], options, factions: FOES, births: false });
    table.play({ feuds: [{ factions: SIDES }, { factions: SIDES, ends: 'exhaustion' }] });
    const events = Array.from({ length: 10 }, () => table.play().events).flat();
    const between = events.filter(
      ({ actor, target, harmed }) =>
        SIDES.includes(actor) && SIDES.includes(target) && harmed.includes(target),
    );
    expect([between, table.feud().ending]).toEqual([[], 'exhaustion']);
  });

  it('is declared, staked and ended by a turn file', () => {
    const table = march();
    table.play({ feuds: [{ factions: SIDES }] });
    table.play({ feuds: [{ factions: SIDES, stake: 'castle' }] });
    expect(table.world.factions.crown.attitudes.duke).toBe('hostile');
    table.play({ feuds: [{ factions: SIDES, victor: 'duke' }] });
    expect([table.feud().ending, table.world.places.castle.holder]).toEqual(['victory', 'duke']);
    expect(
      table.play({ feuds: [{ factions: SIDES, ends: 'terms' }] }).complaints[0].message,
    ).toContain('no feud');
  });

  it('costs its stake when one side concedes under fate', () => {
    const table = march([], { rules: ['fate'], factions: FOES });
    const act = (faction, action, against, more) => ({
      fate: { skip: true, actions: [{ faction, action, against, ...more }] },
    });
    table.play({
      feuds: [{ factions: SIDES, stake: 'hold' }],
      ...act('crown', 'attack', 'duke', { shifts: -1 }),
    });
    table.play(act('duke', 'concede', 'crown'));
    expect([table.feud().victor, table.world.places.hold.holder]).toEqual(['crown', 'crown']);
  });
});

describe('people', () => {
  it('are harmed by heavy defeats, but never killed, and never if protected or of the party', () => {
    const fates = new Set();
    for (let seed = 0; seed < 25; seed++) {
      const people = {
        maud: { faction: 'crown', protected: true },
        wren: { member: true, faction: 'crown' },
      };
      const table = march([], {
        rules: ['intrigue'],
        seed: `${seed}`,
        people,
        factions: { crown: mighty },
      });
      const rolls = Array(6).fill({
        kind: 'aggression',
        faction: 'duke',
        against: 'crown',
        outcome: 'won',
      });
      for (const { kind, person, outcome } of table.play({ intrigue: { rolls } }).events) {
        if (kind === 'casualty') fates.add(`${person} ${outcome}`);
      }
    }
    expect([...fates].sort()).toEqual(['gareth captured', 'gareth turned', 'gareth wounded']);
  });

  it.each([
    ['by the GM', [{ adjust: [{ person: 'gareth', status: 'active' }] }]],
    ['by terms', [{ feuds: [{ factions: SIDES }, { factions: SIDES, ends: 'terms' }] }]],
    ["by the captor's fall", [{ adjust: [{ faction: 'duke', status: 'fallen' }] }]],
  ])('are freed %s', (_, [orders]) => {
    const table = march();
    table.play({ adjust: [{ person: 'gareth', status: 'captive', captor: 'duke' }] });
    table.play(orders);
    expect(table.world.people.gareth).toMatchObject({ status: 'active', captor: null });
  });

  it('are rescued in time from a capture that the dice made', () => {
    const table = march([{ name: 'exact tribute', against: 'crown', costs: 'captive' }]);
    table.climax();
    table.until(({ outcome }) => outcome === 'rescued');
    expect(table.world.people.gareth.status).toBe('active');
  });
});

it('factions born in play leave the stage, so that the cast stays under twice its size', () => {
  const table = march([], { rules: ['intrigue'] });
  const births = { intrigue: { rolls: [{ kind: 'new-faction' }] } };
  const sizes = Array.from({ length: 10 }, () => {
    table.play(births);
    return Object.values(table.world.factions).filter(({ status }) => status === 'active').length;
  });
  expect(Math.max(...sizes)).toBe(5);
});
