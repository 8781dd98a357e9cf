import { describe, expect, it } from 'vitest';
import { totalOf } from '../../../src/rules/agendas/fortunes.ts';
import { actionSet, busy, item, realm, SEEDS, told } from './realm.ts';

/** Rolls one random event late in the month, with scripted dice. */
function befall(faces, setup = {}, actions = [busy('guild')], given = {}) {
  const table = realm(setup);
  const events = [{ date: table.first() + 28, ...given }];
  const played = table.quietly({ actions, events }, faces);
  const event = played.events.find(({ order }) => order?.[1] === 'events');
  return { table, event, played };
}
const stats = (byFaction) => ({
  factions: Object.fromEntries(Object.entries(byFaction).map(([id, agendas]) => [id, { agendas }])),
});

describe('the table of random events', () => {
  it.each([
    [[1, 1], 'development'],
    [[1, 2], 'desire'],
    [[2, 2], 'desire'],
    [[2, 3], 'upstart'],
    [[3, 3], 'upstart'],
    [[3, 4], 'upstart'],
    [[4, 4], 'upstart'],
    [[4, 5], 'upstart'],
    [[5, 5], 'crisis'],
    [[5, 6], 'shortage'],
    [[6, 6, 5, 6], 'shortage'],
  ])('%j is %s', (faces, kind) => {
    expect(befall(faces).event.kind).toBe(kind);
  });

  it.each([
    [1, 1, 'technology', 'abbey', 'common'],
    [2, 3, 'technology', 'abbey', 'common'],
    [3, 4, 'culture', 'court', 'niche'],
    [4, 2, 'culture', 'court', 'common'],
    [5, 5, 'economy', 'kings', 'niche'],
    [6, 6, 'economy', 'kings', 'niche'],
  ])('a development on %i and %i is in %s', (field, why, topic, actor, outcome) => {
    const advantages = [item('first'), item('second')];
    const setup = stats({
      abbey: { technology: 4, advantages },
      court: { culture: 4, advantages },
      kings: { economy: 4, advantages },
    });
    const { table, event } = befall([1, 1, field, why], setup);
    expect(event).toMatchObject({ topic, actor, outcome, subject: item('first') });
    expect([table.of(actor)[topic], table.of(actor).lost]).toEqual([3, 1]);
    expect(table.of(event.target)[topic]).toBe(4);
  });

  it('a new desire wakes the least interesting idle faction, and offends another', () => {
    const setup = stats({ guild: { interest: 0 }, court: { interest: 1 } });
    const { table, event } = befall([1, 2, 2], setup);
    expect([event.actor, actionSet(event).kind]).toEqual(['court', 'build']);
    expect(table.of(event.target).current).toMatchObject({ kind: 'revenge', target: 'court' });
  });

  it('a new faction fulfils a rolled move at once, and frightens another', () => {
    const { table, event, played } = befall([3, 4, 1]);
    const first = played.events.find(({ kind }) => kind === 'attack');
    expect(first).toMatchObject({ actor: event.target, cause: event.id, day: event.day });
    expect([first.rolls, first.harmed[0]]).toEqual([[], event.others[0]]);
    expect(table.world.factions[event.others[0]].attitudes[event.target]).toBe('hostile');
  });

  it("a crisis ends the most ambitious faction's action, and hurts half of all", () => {
    for (const seed of SEEDS.slice(0, 10)) {
      const setup = {
        ...stats({ abbey: { ambition: 5 }, court: { ambition: 4 }, moot: {} }),
        seed,
      };
      const { table, event } = befall([5, 5], setup, [busy('guild'), busy('court')]);
      expect([event.actor, actionSet(event), event.others.length]).toEqual(['court', null, 3]);
      expect(event.harmed.map((id) => totalOf(table.of(id)))).toEqual([7, 7, 7, 7]);
    }
  });

  it('a shortage takes the chief advantage of the least stable faction', () => {
    const setup = stats({ kings: { stability: 0, advantages: [item('eels'), item('punts')] } });
    const { table, event } = befall([5, 6], setup);
    expect(event).toMatchObject({ actor: 'kings', subject: item('eels') });
    expect(totalOf(table.of('kings'))).toBe(7);
  });

  it('rolls again for a row without a candidate', () => {
    const everyone = ['abbey', 'court', 'guild', 'kings'].map(busy);
    expect(befall([1, 1, 3, 4, 5, 6], { births: false }).event.rolls).toHaveLength(3);
    expect(told(befall([1, 2, 5, 6], {}, everyone).event)).toBe('shortage struck');
    expect(told(befall([5, 5, 5, 6], {}, []).event)).toBe('shortage struck');
  });

  it("takes the GM's dice and faction", () => {
    const { event } = befall([], {}, [], { dice: [1, 1], details: [6, 1], faction: 'abbey' });
    expect(event).toMatchObject({ actor: 'abbey', topic: 'economy', outcome: 'common' });
  });
});
