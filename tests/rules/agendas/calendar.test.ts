import { describe, expect, it } from 'vitest';
import { playTurn } from '../../../src/rules/turn.ts';
import { actionSet, busy, item, ofKind, realm, SEEDS, told } from './realm.ts';

const written = (action) => realm({ factions: { guild: { agendas: { action } } } });
const HARBOR = { description: item('dredge the harbor'), duration: 40 };

describe('actions on the calendar', () => {
  it("a faction's written action falls due after its duration", () => {
    const table = written({ ...HARBOR, firm: true });
    const start = table.first();
    const events = [1, 2].flatMap(() => table.play().events);
    const done = events.find(({ kind, actor }) => kind === 'goal' && actor === 'guild');
    expect([done.day - start, done.subject.name]).toEqual([40, 'dredge the harbor']);
  });

  it('a deed on the first day does not lose it', () => {
    const table = written(HARBOR);
    const { events } = table.play({ deeds: [{ against: 'guild' }] });
    const angry = events.find(({ outcome }) => outcome === 'angry');
    const shelved = angry.changes.find(({ stat }) => stat === 'agendas.shelved');
    expect(shelved.to.subject.name).toBe('dredge the harbor');
  });

  it('a later edit restarts it, but a rewording does not', () => {
    const table = written({ ...HARBOR, duration: 400, firm: true });
    table.play();
    const restarts = (edit) => {
      const to = { ...table.of('guild').action, ...edit };
      const amendment = { of: 'factions', id: 'guild', stat: 'agendas.action', to };
      const played = playTurn(table.game, table.world, undefined, [amendment]);
      return ofKind(played, 'plan').some(({ actor }) => actor === 'guild');
    };
    expect([restarts({ duration: 5 }), restarts({ description: item('dig') })]).toEqual([
      true,
      false,
    ]);
  });

  it.each([10, 45])('actions due together after %i days go in the order set', (days) => {
    const table = realm();
    const due = table.first() + days;
    const order = ['kings', 'abbey', 'guild', 'court'];
    const actions = order.map((faction) => ({ faction, kind: 'build', due }));
    const events = [table.play({ agendas: { actions } }), table.play()].flatMap((p) => p.events);
    const builds = ofKind({ events }, 'build').filter(({ day }) => day === due);
    expect(builds.map(({ actor }) => actor)).toEqual(order);
  });

  it('new actions take as long as the options say', () => {
    const table = realm({ options: { agendas: { shortest: 20, longest: 24 } } });
    table.play();
    const plans = Array.from({ length: 12 }, () => ofKind(table.play(), 'plan')).flat();
    const lengths = plans
      .filter(({ outcome }) => outcome === 'begun')
      .map((event) => actionSet(event).due - event.day);
    expect(new Set(lengths)).toEqual(new Set([20, 21, 22, 23, 24]));
  });

  it('the first month has news', () => {
    for (const seed of SEEDS) {
      expect(
        realm({ seed })
          .play()
          .events.some(({ rolls }) => rolls[0]?.faces.length === 2),
      ).toBe(true);
    }
  });

  it('an action against a faction that falls is dropped', () => {
    const table = realm();
    const adjust = [{ faction: 'kings', status: 'fallen', date: table.first() + 5 }];
    const actions = [{ faction: 'guild', target: 'kings', duration: 9 }];
    const { events } = table.quietly({ actions }, [], { adjust });
    const after = events.filter(({ day }) => day === adjust[0].date);
    expect(after.map(told)).toEqual(['status fallen', 'plan dropped', 'plan begun']);
  });

  it('a vetoed action is spent, and changes nothing else', () => {
    const table = realm();
    const veto = ['1-attack-guild-kings'];
    const { event } = table.attempt({ how: 'conquer', target: 'kings' }, [6, 6], {}, { veto });
    expect(event.changes.map(({ stat }) => stat)).toEqual(['agendas.current']);
    expect(table.of('guild').current.set[0]).toBe(1);
    expect(table.of('guild').current.due).toBeGreaterThan(event.day);
    expect(table.of('kings').current).toBeFalsy();
  });

  it('a faction that enters late or returns takes up an action', () => {
    const table = realm({ factions: { moot: { since: 2 }, kings: { status: 'fallen' } } });
    table.play();
    const adjust = [{ faction: 'kings', status: 'active', date: table.first() + 9 }];
    const actors = ofKind(table.play({ adjust }), 'plan').map(({ actor }) => actor);
    expect(actors).toEqual(expect.arrayContaining(['moot', 'kings']));
  });

  it('a busy faction keeps its date when it alters its action', () => {
    const table = realm();
    const deeds = [{ against: 'kings', date: table.first() + 1 }];
    const played = table.quietly({ actions: [{ ...busy('kings'), duration: 8 }] }, [], { deeds });
    expect(actionSet(ofKind(played, 'reaction')[0]).due).toBe(deeds[0].date + 7);
  });
});
