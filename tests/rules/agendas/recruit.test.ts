import { describe, expect, it } from 'vitest';
import { item, ofKind, realm, SEEDS } from './realm.ts';

const member = (more) => ({ member: true, place: 'hall', ...more });
const PARTY = { wren: member(), aldous: member() };

function offers(action, setup = {}, orders = {}) {
  const actions = [{ faction: 'guild', duration: 90, ...action }];
  const table = realm({ people: PARTY, ...setup, places: { moor: {} } });
  return ofKind(table.quietly({ actions, ...orders }), 'recruit');
}
const asked = (action, people) =>
  new Set(SEEDS.map((seed) => offers(action, { people, seed })[0]?.member));

describe('recruiting', () => {
  it('asks one member, against a target or for help', () => {
    expect(offers({ target: 'kings' })).toMatchObject([{ outcome: 'against', target: 'kings' }]);
    expect(offers({ how: 'trade', target: 'kings' })).toMatchObject([
      { outcome: 'help', topic: 'pact', target: null },
    ]);
  });

  it('picks among those who are active, near, and not of the enemy', () => {
    const people = {
      ...PARTY,
      far: member({ place: 'moor' }),
      held: member({ status: 'captive' }),
      foe: member({ faction: 'kings' }),
      clerk: { place: 'hall' },
    };
    expect(asked({ target: 'kings' }, people)).toEqual(new Set(['wren', 'aldous']));
  });

  it.each([
    ['a secret action', { kind: 'build', secret: true }, {}],
    ['a secret description', { description: item('buy the title', true) }, {}],
    ['a secret goal', { kind: 'goal' }, { guild: { goals: [item('rule', true)] } }],
    ['a hidden faction', { kind: 'build' }, { guild: { hidden: true } }],
    ['a hidden target', { target: 'kings' }, { kings: { hidden: true } }],
  ])('would give away %s, so nobody is asked', (_, action, factions) => {
    expect(offers(action, { factions })).toEqual([]);
  });

  it('asks whom the GM says, or nobody', () => {
    const people = { ...PARTY, far: member({ place: 'moor' }) };
    const order = (recruit) => offers({ kind: 'build' }, { people }, { recruits: [recruit] });
    expect(order({ faction: 'guild', member: 'far' })).toMatchObject([{ member: 'far' }]);
    expect(order({ faction: 'guild' })).toEqual([]);
  });
});
