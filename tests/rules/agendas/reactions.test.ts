import { describe, expect, it } from 'vitest';
import { actionSet, busy, item, ofKind, rated, realm, ruled } from './realm.ts';

/** The Guild builds, and the Court stands to the outcome as `sides` says. */
function provoke(sides, actions = [], factions = {}) {
  const table = realm({ factions });
  const played = table.attempt({ kind: 'build' }, [], { ...ruled('success', sides), actions });
  const outcomes = ofKind(played, 'reaction').map(({ outcome }) => outcome);
  const attitude = table.world.factions.court.attitudes.guild;
  return { table, outcomes, attitude, cause: played.event.id, now: table.of('court').current };
}

describe('the table of opinions', () => {
  it.each([
    ['busy', [busy('court')]],
    ['idle', []],
  ])('a harmed faction that is %s grows angry and seeks revenge', (_, actions) => {
    const { outcomes, attitude, now, cause } = provoke({ offends: ['court'] }, actions);
    expect([outcomes, attitude]).toEqual([['angry'], 'hostile']);
    expect(now).toMatchObject({ kind: 'revenge', target: 'guild', cause });
  });

  it('a busy faction lets an opening pass', () => {
    const { outcomes, now } = provoke({ tempts: ['court'] }, [busy('court')]);
    expect([outcomes, now.kind]).toEqual([[], 'build']);
  });

  it('an idle faction seizes an opening', () => {
    const { outcomes, now, cause } = provoke({ tempts: ['court'] });
    expect(outcomes).toEqual(['tempted']);
    expect(now).toMatchObject({ kind: 'opening', cause });
  });

  it('a busy faction that gains is pleased, and carries on', () => {
    const { outcomes, attitude, now } = provoke({ benefits: ['court'] }, [busy('court')]);
    expect([outcomes, attitude, now.kind]).toEqual([['pleased'], 'friendly', 'build']);
  });

  it('an idle faction that gains is pleased, and starts an action', () => {
    const { outcomes, attitude, now, cause } = provoke({ benefits: ['court'] });
    expect([outcomes, attitude]).toEqual([['pleased'], 'friendly']);
    expect(now).toMatchObject({ kind: 'pact', target: 'guild', cause });
  });

  it('a bystander reacts once: harm, then benefit, then opportunity', () => {
    const both = { benefits: ['court'], tempts: ['court'] };
    expect(provoke({ ...both, offends: ['court'] }).outcomes).toEqual(['angry']);
    expect(provoke(both).outcomes).toEqual(['pleased']);
  });

  it('a weak faction undermines the culprit, or seeks an ally against it', () => {
    const court = { agendas: rated(1) };
    const alone = provoke({ offends: ['court'] }, [], { court }).now;
    expect(alone).toMatchObject({ kind: 'attack', topic: 'sabotage', target: 'guild' });
    const abbey = { attitudes: { guild: 'hostile' } };
    const allied = provoke({ offends: ['court'] }, [], { court, abbey }).now;
    expect(allied).toMatchObject({ kind: 'pact', target: 'abbey' });
  });

  it('a mighty faction turns on a feeble culprit', () => {
    const sides = { court: { agendas: rated(4) }, guild: { agendas: rated(1) } };
    expect(provoke({ offends: ['court'] }, [], sides).now).toMatchObject({
      kind: 'revenge',
      target: 'guild',
    });
  });

  it('a faction that has answered a harm returns to its own agenda', () => {
    const { table } = provoke({ offends: ['court'] }, [], {
      court: { goals: [item('drain the fen')] },
    });
    const orders = { agendas: { unmoved: ['guild'], idle: ['guild', 'abbey', 'kings'] } };
    const plans = [1, 2].flatMap(() => ofKind(table.play(orders), 'plan'));
    expect(actionSet(plans.find(({ actor }) => actor === 'court')).subject.name).toBe(
      'drain the fen',
    );
  });

  it("the GM's firm action stands, and another is only put off", () => {
    const order = { faction: 'court', description: item('hold a fair'), duration: 200 };
    expect(provoke({ offends: ['court'] }, [order]).now.kind).toBe('goal');
    const { table } = provoke({ offends: ['court'] }, [{ ...order, firm: false }]);
    const agendas = { idle: ['abbey', 'guild', 'kings'], unmoved: ['abbey', 'guild', 'kings'] };
    const events = [1, 2].flatMap(() => table.play({ agendas }).events);
    const [resumed] = ofKind({ events }, 'plan').filter(({ actor }) => actor === 'court');
    expect(resumed.subject.name).toBe('hold a fair');
    expect(actionSet(resumed).due - resumed.day, 'the days that it still needed').toBe(172);
  });
});

describe('joining forces', () => {
  const offends = ['abbey', 'court'];

  it('makes one Save of two revenges', () => {
    const { table, outcomes } = provoke({ offends });
    expect(outcomes).toEqual(['angry', 'angry', 'joined']);
    const agendas = { idle: ['guild', 'kings'], saves: [{ faction: 'abbey', result: 'success' }] };
    const events = [1, 2].flatMap(() => table.play({ agendas }).events);
    const revenges = ofKind({ events }, 'revenge').filter(({ target }) => target === 'guild');
    expect(revenges[0]).toMatchObject({ actor: 'abbey', others: ['court'], outcome: 'avenged' });
    expect(revenges[0].reasons.join()).toContain('with its allies it is clearly stronger');
    expect(revenges.filter(({ cause }) => cause === revenges[0].cause)).toHaveLength(1);
  });

  it('is not for factions that are hostile to each other', () => {
    const { outcomes } = provoke({ offends }, [], { court: { attitudes: { abbey: 'hostile' } } });
    expect(outcomes).toEqual(['angry', 'angry']);
  });
});

describe('counter-moves', () => {
  const answerTo = (played) => ofKind(played, 'reaction').find(({ actor }) => actor === 'kings');

  it.each([
    ['won', 'guild', 'kings'],
    ['lost', 'kings', 'guild'],
  ])('answer an intrigue that is %s', (outcome, faction, against) => {
    const intrigue = { rolls: [{ kind: 'struggle', faction, against, outcome }] };
    const played = realm({ rules: ['agendas', 'intrigue'] }).quietly({}, [], { intrigue });
    const cause = ofKind(played, 'struggle')[0].id;
    expect(actionSet(answerTo(played))).toMatchObject({ kind: 'revenge', target: 'guild', cause });
  });

  it.each([
    [{ against: 'kings', for: 'guild' }, 'revenge'],
    [{ against: 'kings', for: 'guild', secret: true }, 'build'],
    [{ against: 'kings' }, 'build'],
    [{ for: 'kings' }, 'goal'],
  ])('answer the deed %j with %s', (deed, kind) => {
    const played = realm().play({ deeds: [deed] });
    expect(actionSet(answerTo(played))).toMatchObject({ kind, cause: played.events[0].id });
  });

  it('leave alone a faction that the GM holds unmoved', () => {
    const file = { deeds: [{ against: 'kings' }] };
    expect(answerTo(realm().quietly({ unmoved: ['kings'] }, [], file))).toBeUndefined();
  });

  it('move into the places of a faction that falls', () => {
    const table = realm({
      factions: {
        guild: { agendas: { ...rated(0), economy: 1 } },
        court: { attitudes: { guild: 'hostile' } },
      },
    });
    table.attempt({ kind: 'build' }, [1, 1]);
    expect(table.of('court').current).toMatchObject({ kind: 'opening', place: 'hall' });
  });
});
