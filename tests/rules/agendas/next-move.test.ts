import { describe, expect, it } from 'vitest';
import { item, ofKind, rated, realm, ruled, told } from './realm.ts';

describe('the obvious next action', () => {
  const after = (result, guild, action = { how: 'economy' }) => {
    const table = realm({ factions: { guild } });
    const { event } = table.attempt(action, [], ruled(result));
    return { event, next: table.of('guild').current };
  };

  it('is a debt that is due', () => {
    const { next } = after('success', { agendas: { debts: [{ to: 'court', due: 0 }] } });
    expect(next).toMatchObject({ kind: 'debt', target: 'court' });
  });

  it('is a second try at a blocked action', () => {
    const { event, next } = after('failure', {});
    expect(next).toMatchObject({ kind: 'build', topic: 'economy', cause: event.id, again: true });
  });

  it('is to rebuild, for a weak faction', () => {
    expect(after('half', { agendas: rated(1) }, { how: 'renown' }).next.kind).toBe('build');
  });

  it('is revenge that is still owed', () => {
    const deeds = [{ against: 'guild', for: 'kings', date: realm().first() + 3 }];
    const table = realm({ factions: { guild: { attitudes: { kings: 'hostile' } } } });
    const { events } = table.attempt({ kind: 'build' }, [], ruled('success'), { deeds });
    const cause = events.find(({ kind }) => kind === 'deed').id;
    expect(table.of('guild').current).toMatchObject({ kind: 'revenge', target: 'kings', cause });
  });
});

describe('with no action that fits', () => {
  /** The Guild has built all it can, has just met its goal, and has only hidden friends. */
  function exhaust({ guild = {}, agendas = {}, ...setup } = {}, orders = {}) {
    const attitudes = { abbey: 'friendly', court: 'friendly', kings: 'friendly' };
    const hidden = { hidden: true, agendas: { relevant: true } };
    const stats = { ...rated(5), ...agendas };
    const table = realm({
      births: false,
      ...setup,
      factions: {
        guild: { attitudes, goals: [item('corner salt')], agendas: stats, ...guild },
        ...{ abbey: hidden, court: hidden, kings: hidden },
      },
    });
    const played = table.attempt({ kind: 'goal' }, [], { ...ruled('success'), ...orders });
    const later = played.events.slice(played.events.indexOf(played.event) + 1);
    return { table, later, played };
  }
  const inHall = { people: { wren: { member: true, place: 'cellar' } } };

  it.each([
    ['they have dealt with it', { guild: { met: true } }],
    ['they are on its ground', { ...inHall, places: { cellar: { in: 'hall' } } }],
    ['the GM says so', { agendas: { relevant: true } }],
  ])('a faction goes Idle, and no event is rolled, when %s', (why, setup) => {
    const { later, table } = exhaust(setup);
    expect(later.map(told)).toEqual(['plan idle']);
    expect(later[0].reasons.join()).toContain(why);
    expect(table.world.factions.guild.status).toBe('active');
  });

  it('any other is Veiled, which rolls a random event', () => {
    const { later, table } = exhaust({}, { events: [{ dice: [5, 6] }] });
    expect(later.slice(0, 2).map(told)).toEqual(['veil withdrawn', 'shortage struck']);
    expect(later[1].cause).toBe(later[0].id);
    expect(table.world.factions.guild.status).toBe('veiled');
  });

  it('the GM can say that it no longer matters', () => {
    const { later } = exhaust({ guild: { met: true } }, { relevant: { guild: false } });
    expect(told(later[0])).toBe('veil withdrawn');
  });

  it('a Veiled faction returns when it matters again, or in time', () => {
    const wanted = exhaust().table.quietly({ relevant: { guild: true } });
    expect(told(ofKind(wanted, 'veil')[0])).toBe('veil returned');
    const { table } = exhaust();
    const months = Array.from({ length: 24 }, () => ofKind(table.play(), 'veil'));
    const back = months.findIndex((veils) => veils.some(({ actor }) => actor === 'guild'));
    expect(back).toBeGreaterThanOrEqual(2);
  });

  it('a faction that the GM veiled stays off stage', () => {
    const table = realm({ factions: { guild: { status: 'veiled', met: true } } });
    const events = Array.from({ length: 12 }, () => table.play().events).flat();
    expect(events.filter(({ factions }) => factions.includes('guild'))).toEqual([]);
  });
});
