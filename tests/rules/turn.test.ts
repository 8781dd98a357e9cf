import { describe, expect, it } from 'vitest';
import { replay } from '../../src/rules/gm/admit.ts';
import { NO_ORDERS } from '../../src/rules/orders.ts';
import { playTurn } from '../../src/rules/turn.ts';
import { fen, SEEDS, told } from './fen.ts';

const rules = ['intrigue', 'moves', 'reputation'];
const ask = { of: 'guild', for: 'salt', scale: 1 };
const THE_20TH = 19;

describe('the days of a turn', () => {
  it('run adjustments, deeds, asks, intrigue and moves, in that order', () => {
    const date = 5;
    const { events } = fen({ rules }).play({
      moves: { skip: true, orders: [{ faction: 'guild', move: 'recruit', date }] },
      intrigue: { rolls: [{ kind: 'respect', date }] },
      asks: [{ ...ask, date }],
      deeds: [{ for: 'guild', date }],
      adjust: [{ person: 'wren', place: 'moor', date }],
    });
    expect(events.filter(({ day }) => day === date).map(({ kind }) => kind)).toEqual([
      'person',
      'deed',
      'ask',
      'respect',
      'recruit',
    ]);
  });

  it.each([
    { deeds: [{ against: 'guild', major: true, reputation: 2, date: THE_20TH }] },
    { asks: [{ ...ask, date: THE_20TH }] },
    { adjust: [{ faction: 'guild', status: 'fallen', date: THE_20TH }] },
    { intrigue: { rolls: [{}, { kind: 'new-faction', date: THE_20TH }] } },
  ])('up to the 19th are left alone by an item on the 20th: %j', (orders) => {
    for (const seed of SEEDS) {
      const [plain, added] = [
        { intrigue: { rolls: [{}] } },
        { intrigue: { rolls: [{}] }, ...orders },
      ].map((file) => fen({ rules, seed }).play(file).events);
      const early = (events) => events.filter(({ day }) => day < THE_20TH);
      expect(early(added)).toEqual(early(plain));
      expect(added).not.toEqual(plain);
    }
  });
});

describe('a turn', () => {
  it('leaves the world before it untouched, and its changes lead exactly to the next', () => {
    for (const seed of SEEDS.slice(0, 8)) {
      const table = fen({ rules, seed, options: { intrigue: { rolls: 3 } } });
      for (let turn = 1; turn <= 12; turn++) {
        const before = table.world;
        const saved = JSON.stringify(before);
        const played = table.play();
        expect(JSON.stringify(before)).toBe(saved);
        const { factions, places, people } = replay(
          before,
          played.events.flatMap(({ changes }) => changes),
        );
        expect({ ...played.world, factions, places, people }).toEqual(played.world);
        expect(playTurn(table.game, JSON.parse(saved))).toEqual(played);
      }
    }
  });

  it('does not depend on the order in which factions were written', () => {
    const [forward, backward] = [
      { x: {}, y: {} },
      { y: {}, x: {} },
    ].map((factions) => JSON.stringify(fen({ rules, factions }).play()));
    expect(forward).toBe(backward);
  });

  it('admits a late faction with its places, as news', () => {
    const table = fen({ factions: { choir: { since: 2 } }, places: { nave: { holder: 'choir' } } });
    expect(table.play().world.places.nave.holder).toBeNull();
    const played = table.play();
    expect(told(played)).toEqual(['enter faction']);
    expect(played.world.places.nave.holder).toBe('choir');
  });

  it('sets no event in a place that is not yet in play', () => {
    const table = fen({
      factions: { choir: { seat: 'nave' }, sect: { seat: 'nave', since: 2 } },
      places: { nave: { since: 3 } },
    });
    expect(table.play({ deeds: [{ for: 'choir' }] }).events[0].place).toBeNull();
    expect(table.play().events[0].place).toBeNull();
  });

  it('gives average stats for a system that is newly on, and applies edits', () => {
    const { game } = fen({ rules: ['reputation'] });
    const edit = { of: 'factions', id: 'guild', stat: 'seat', to: 'bridge' };
    expect(playTurn(game, fen().world, NO_ORDERS, [edit]).world.factions.guild).toMatchObject({
      seat: 'bridge',
      stats: { reputation: { force: 0, cunning: 0, wealth: 0, party: 9 } },
    });
  });
});

it('harm moves an attitude one step toward hostile, at most once a turn', () => {
  const factions = {
    abbey: { attitudes: { court: 'friendly' }, stats: { intrigue: { power: 9 } } },
  };
  const table = fen({ rules: ['intrigue'], factions });
  const rolls = Array(2).fill({
    kind: 'struggle',
    faction: 'court',
    against: 'abbey',
    outcome: 'won',
  });
  const attitudes = [1, 2].map(
    () => table.play({ intrigue: { rolls } }).world.factions.abbey.attitudes.court,
  );
  expect(attitudes).toEqual(['neutral', 'hostile']);
  expect(table.world.factions.court.attitudes).toEqual({});
});
