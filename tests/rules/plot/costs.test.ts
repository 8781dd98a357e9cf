import { describe, expect, it } from 'vitest';
import { adjustmentSchema } from '../../../src/rules/orders.ts';
import { march } from './march.ts';

const asset = (name, secret = false) => ({ name, secret });
const throne = { name: 'seize the throne', against: 'crown', place: 'castle', costs: 'rule' };

function after(goal, setup, before = {}) {
  const table = march([{ name: 'win', against: 'crown', ...goal }], setup);
  table.play(before);
  table.climax();
  return table.world;
}

describe('a last step', () => {
  const factions = { crown: { assets: [asset('spies', true), asset('guard'), asset('mint')] } };
  const landless = { factions, places: { ford: {} } };
  const lost = (world) => world.factions.crown.lostAssets?.map(({ name }) => name);

  it('costs the asset that the goal is after, and harms nobody', () => {
    const world = after({ costs: 'asset', asset: 2 }, { factions });
    expect(lost(world)).toEqual(['mint']);
    expect([world.people.maud.status, world.people.gareth.status]).toEqual(['active', 'active']);
  });

  it('that is after no asset costs a lesser place, or else the first public asset', () => {
    expect(after({ costs: 'asset' }, { factions }).places.ford.holder).toBe('duke');
    expect(lost(after({ costs: 'asset' }, landless))).toEqual(['guard']);
  });

  it('in trade buys a follower, and leaves the leader be', () => {
    const { people } = after({ costs: 'trade' }, landless);
    expect([people.gareth.faction, people.maud.status]).toEqual(['duke', 'active']);
  });
});

describe('no queen reigns on after a bid for her throne', () => {
  it('that has a "then"', () => {
    const then = [adjustmentSchema.parse({ place: 'castle', status: 'rejoicing' })];
    expect(after({ ...throne, then }).people.maud.status).toBe('deposed');
  });

  it('when another has taken her capital', () => {
    const taken = { adjust: [{ faction: 'abbey', gains: ['castle'] }] };
    expect(after(throne, {}, taken).people.maud.status).toBe('deposed');
  });

  it('that names no ruler, for its last step waits', () => {
    const table = march([{ name: 'seize the throne', costs: 'rule', clock: 1 }]);
    for (let turn = 0; turn < 8; turn++) table.play();
    expect(table.goal()).toMatchObject({ status: 'open', next: null });
  });
});
