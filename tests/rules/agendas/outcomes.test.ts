import { describe, expect, it } from 'vitest';
import { totalOf } from '../../../src/rules/agendas/fortunes.ts';
import { busy, item, rated, realm, ruled, SEEDS, told } from './realm.ts';

function succeed(action, setup) {
  const table = realm(setup);
  const { event, complaints } = table.attempt(action, [], ruled('success'));
  const totals = ['guild', 'kings'].map((id) => totalOf(table.of(id)));
  return { table, event, refusal: complaints[0]?.message, totals, ...table.world };
}
const attack = (how, setup) => succeed({ how, target: 'kings' }, setup);
const pact = attack;

describe('a success', () => {
  it.each([
    ['conquer', 'attack conquered', [9, 7]],
    ['sabotage', 'attack sabotaged', [8, 7]],
    ['subjugate', 'attack subjugated', [9, 7]],
    ['destroy', 'attack ravaged', [8, 6]],
    ['supplant', 'attack supplanted', [9, 7]],
    ['friendship', 'pact allied', [9, 8]],
    ['alliance', 'pact allied', [9, 8]],
    ['exploitation', 'pact exploited', [9, 8]],
    ['trade', 'pact traded', [9, 9]],
    ['vassalage', 'pact protected', [9, 8]],
  ])('at %s is "%s"', (how, outcome, expected) => {
    const { event, totals } = attack(how);
    expect([told(event), totals]).toEqual([outcome, expected]);
  });

  it('in conquest takes a place, and is refused where only a seat or a protected one is left', () => {
    expect(attack('conquer').places.bridge.holder).toBe('guild');
    const safe = attack('conquer', { places: { bridge: { holder: 'kings', protected: true } } });
    expect(safe.refusal).toContain('unless you name it');
    expect([safe.places.bridge.holder, safe.places.holt.holder]).toEqual(['kings', 'kings']);
  });

  it('in conquest takes the place that the GM names, be it a seat, or is refused', () => {
    const { places, factions } = succeed({ how: 'conquer', target: 'kings', place: 'holt' });
    expect([places.holt.holder, places.bridge.holder, factions.kings.seat]).toEqual([
      'guild',
      'kings',
      'bridge',
    ]);
    const wrong = succeed({ how: 'conquer', target: 'kings', place: 'hall' });
    expect([wrong.refusal, wrong.places.bridge.holder]).toEqual([
      expect.stringContaining('does not hold'),
      'kings',
    ]);
  });

  it('in destruction ends a faction at the brink, unless it is protected', () => {
    const frail = { agendas: rated(1) };
    const { factions, places } = attack('destroy', { factions: { kings: frail } });
    expect([factions.kings.status, places.holt.holder]).toEqual(['fallen', 'guild']);
    const last = { agendas: { ...rated(0), economy: 1 }, protected: true };
    const spared = attack('destroy', { factions: { kings: last } });
    expect([spared.factions.kings.status, spared.totals[1]]).toEqual(['active', 1]);
  });

  it('makes vassals, but never of a faction above the actor', () => {
    expect(attack('subjugate').factions.kings.parent).toBe('guild');
    expect(pact('vassalage').factions.kings.parent).toBe('guild');
    const under = { factions: { guild: { parent: 'court' }, court: { parent: 'kings' } } };
    expect(attack('subjugate', under).factions.kings.parent).toBeNull();
    expect(pact('vassalage', under).refusal).toContain('is the master of');
  });

  it("offends a victim's allies, and gives its enemies an opening", () => {
    const factions = {
      abbey: { attitudes: { kings: 'friendly' } },
      kings: { attitudes: { abbey: 'friendly' } },
      court: { attitudes: { kings: 'hostile' } },
    };
    const { event } = attack('conquer', { factions });
    expect([event.harmed, event.openings]).toEqual([['kings', 'abbey'], ['court']]);
  });

  it('makes allies friendly, and the exploited indebted', () => {
    const { guild, kings } = pact('alliance').factions;
    expect([guild.attitudes.kings, kings.attitudes.guild]).toEqual(['friendly', 'friendly']);
    const { table, event } = pact('exploitation');
    expect(table.of('kings').debts).toMatchObject([{ to: 'guild', cause: event.id }]);
  });

  it('founds a subfaction, or is refused when births are off', () => {
    const { event, factions } = succeed({ subfaction: true });
    expect(factions[event.target]).toMatchObject({ parent: 'guild', status: 'active' });
    expect(factions[event.target].stats.agendas.current).toBeTruthy();
    expect(succeed({ subfaction: true }, { births: false }).refusal).toContain('No new faction');
  });

  it("at the GM's own action names it as the subject", () => {
    const { event } = succeed({ description: item('dredge the harbor') });
    expect(told(event)).toBe('goal advanced');
    expect(event.subject).toMatchObject({ name: 'dredge the harbor', list: 'actions' });
  });

  it('claims an empty place, and repays a debt', () => {
    const moor = succeed({ kind: 'opening', place: 'moor' }, { places: { moor: {} } });
    expect([moor.event.outcome, moor.places.moor.holder]).toEqual(['claimed', 'guild']);
    const factions = { guild: { agendas: { debts: [{ to: 'kings' }, { to: 'court' }] } } };
    const { table, event } = succeed({ kind: 'debt', target: 'kings' }, { factions });
    expect([event.outcome, table.of('guild').debts.length]).toEqual(['repaid', 1]);
  });

  it('is one step in each other system, even when it is double', () => {
    const table = realm({ rules: ['agendas', 'intrigue'] });
    const file = { intrigue: { skip: true } };
    table.attempt({ how: 'supplant', target: 'kings' }, [6, 6], {}, file);
    expect(table.stats('guild', 'intrigue')).toEqual({ presence: 4, power: 3 });
    expect(table.stats('kings', 'intrigue')).toEqual({ presence: 2, power: 3 });
    expect(totalOf(table.of('kings'))).toBe(6);
  });
});

describe('anything less', () => {
  const foe = { attitudes: { guild: 'hostile' } };

  it('half a success stings, and moves nothing', () => {
    const table = realm();
    const { event } = table.attempt({ how: 'conquer', target: 'kings' }, [], ruled('half'));
    expect([event.outcome, event.harmed]).toEqual(['partial', ['kings']]);
    expect([totalOf(table.of('kings')), table.world.places.bridge.holder]).toEqual([8, 'kings']);
  });

  it('a Failure is blamed on an opposed faction, idle if possible', () => {
    const blamed = (seed, actions, more) =>
      realm({ seed, factions: { abbey: foe, court: foe } }).attempt({ kind: 'build' }, [], {
        ...ruled('failure', more),
        actions,
      }).event.others[0];
    const all = (...how) => new Set(SEEDS.map((seed) => blamed(seed, ...how)));
    expect(all([busy('abbey')])).toEqual(new Set(['court']));
    expect(all([busy('abbey'), busy('court')])).toEqual(new Set(['abbey', 'court']));
    expect(all([], { blame: 'kings' })).toEqual(new Set(['kings']));
  });

  it('a Failure never exposes a hidden faction', () => {
    const table = realm({ factions: { abbey: { ...foe, hidden: true } } });
    expect(table.attempt({ kind: 'build' }, [], ruled('failure')).event.others).toEqual([]);
  });

  it('a Fumble is a disaster that others react to', () => {
    const table = realm({ factions: { court: foe } });
    const { event } = table.attempt({ kind: 'build' }, [1, 1]);
    expect([event.harmed, event.openings]).toEqual([['guild'], ['court']]);
    expect([totalOf(table.of('guild')), table.of('guild').stability]).toEqual([7, 1]);
    expect(table.of('court').current).toMatchObject({ kind: 'opening', cause: event.id });
  });
});
