import { describe, expect, it } from 'vitest';
import { adjustmentSchema } from '../../../src/rules/orders.ts';
import { HIT, march, MISS, told } from './march.ts';

const take = (place, more) => ({
  name: 'take it',
  kind: 'take',
  target: `places/${place}`,
  ...more,
});
const aimed = (kind, target, more) => ({ name: kind, kind, target, ...more });
const step = (name, then = []) => ({
  name,
  hasOmen: true,
  then: then.map((each) => adjustmentSchema.parse(each)),
});

function after(goal, setup) {
  const table = march([goal], setup);
  const played = table.climax();
  return { ...table.world, status: table.goal().status, played };
}

describe('the last step of a goal', () => {
  it('takes a place, a seat too', () => {
    const { places, factions, status } = after(take('castle'));
    expect([status, places.castle.holder, factions.crown.seat]).toEqual([
      'achieved',
      'duke',
      'ford',
    ]);
  });

  it('destroys a faction', () => {
    const { factions, places } = after(aimed('destroy', 'factions/crown'), {
      factions: { crown: { goals: [{ ...take('nowhere'), clock: 1 }] } },
    });
    expect([factions.crown.status, places.castle.holder]).toEqual(['fallen', 'duke']);
  });

  it.each([
    ['maud', false, 'deposed', 'gareth'],
    ['gareth', false, 'missing', 'maud'],
    ['maud', true, 'dead', 'gareth'],
  ])('destroys %s, and kills only if told to (%s)', (person, kills, fate, leader) => {
    const { people, factions } = after(aimed('destroy', `people/${person}`, { kills }));
    expect([people[person].status, factions.crown.leader]).toEqual([fate, leader]);
  });

  it('wins a faction or a person', () => {
    const { factions } = after(aimed('win', 'factions/abbey'));
    expect([factions.abbey.attitudes.duke, factions.duke.attitudes.abbey]).toEqual([
      'friendly',
      'friendly',
    ]);
    expect(after(aimed('win', 'people/gareth')).people.gareth.faction).toBe('duke');
  });

  it('of a bid for the throne leaves no queen reigning', () => {
    const { people, places, factions } = after({
      name: 'seize the throne',
      against: 'crown',
      costs: 'rule',
    });
    expect([people.maud.status, places.castle.holder, factions.crown.parent]).toEqual([
      'deposed',
      'duke',
      'duke',
    ]);
  });

  it('of any other costs its opponent a captive, or what the GM wrote instead', () => {
    const goal = { name: 'exact tribute', against: 'crown', costs: 'captive' };
    expect(after(goal).people.gareth).toMatchObject({ status: 'captive', captor: 'duke' });
    const { people, places } = after({
      ...goal,
      then: step('', [{ faction: 'crown', loses: ['ford'] }]).then,
    });
    expect([people.gareth.status, places.ford.holder]).toEqual(['active', null]);
  });

  it.each([
    [take('ford'), { places: { ford: { holder: 'crown', protected: true } } }],
    [aimed('destroy', 'factions/crown'), { factions: { crown: { protected: true } } }],
    [
      aimed('destroy', 'people/maud', { kills: true }),
      { people: { maud: { faction: 'crown', protected: true } } },
    ],
    [aimed('win', 'people/wren'), {}],
  ])('is withstood by what is protected: %o', (goal, setup) => {
    const { played, status } = after(goal, setup);
    const climax = played.events.find(({ kind }) => kind === 'climax');
    expect([climax.outcome, status]).toEqual(['withstood', 'failed']);
    expect(climax.changes.filter(({ stat }) => !stat.startsWith('goals.'))).toEqual([]);
  });

  it('is announced in an earlier turn than it falls in', () => {
    const table = march([take('ford')]);
    expect(told(table.play({ adjust: [{ faction: 'duke', clock: 3 }] }))).toContain(
      'clock looming',
    );
    expect(table.game.calendar.turnOf(table.goal().next)).toBeGreaterThan(1);
  });

  it('loses a step when it is beaten off, and the goal the second time', () => {
    const table = march([take('ford')], {
      people: { corvin: { faction: 'duke', protected: true } },
    });
    table.climax(MISS);
    expect(table.goal()).toMatchObject({ status: 'open', filled: 2 });
    table.climax(MISS);
    expect(table.goal().status).toBe('failed');
  });

  it('can be vetoed, and is then announced afresh', () => {
    const table = march([take('ford')]);
    table.climax(HIT, { veto: ['climax-duke-crown'] });
    expect([table.goal().status, table.goal().filled, table.world.places.ford.holder]).toEqual([
      'open',
      3,
      'crown',
    ]);
    expect(told(table.play())).toContain('clock looming');
  });

  it.each([
    ['win the licence', 'failed'],
    ['build a fleet', 'open'],
    ['mend the walls of its city', 'open'],
  ])('to %s leaves a goal in the same words %s', (name, status) => {
    const table = march([{ name }], { factions: { abbey: { goals: [{ name, due: 100_000 }] } } });
    table.climax();
    expect([table.goal().status, table.goal('abbey').status]).toEqual(['achieved', status]);
  });

  it("ends a rival's race for the place, and the loser's standing goal, and leads to the next", () => {
    const table = march([take('ford'), { name: 'build a fleet' }], {
      factions: {
        abbey: { goals: [take('ford', { due: 100_000 })] },
        crown: {
          goals: [
            { name: 'wait', due: 100_000, clock: 1 },
            { name: 'keep the ford', standing: true, place: 'ford' },
          ],
        },
      },
    });
    const { events } = table.climax();
    expect(events.find(({ outcome }) => outcome === 'failed')).toMatchObject({
      actor: 'abbey',
      topic: 'forestalled',
    });
    expect([table.goal('crown', 2).status, table.goal('duke', 2).pursued]).toEqual([
      'failed',
      true,
    ]);
  });
});

describe('a clock', () => {
  it.each([
    ['intrigue', 2],
    ['moves', 1],
    ['fate', 2],
    ['agendas', 1],
    ['reputation', 1],
  ])('is filled by the dice of %s', (system, rolls) => {
    const table = march([take('ford')], { rules: [system] });
    const isStep = ({ kind, actor }) => kind === 'step' && actor === 'duke';
    const event = table.until(isStep).events.find(isStep);
    expect(event.rolls.map((roll) => roll.system)).toEqual(
      Array(rolls).fill(system === 'reputation' ? undefined : system),
    );
  });

  it("is set back by its opponent's blow, and by nobody else's", () => {
    const struck = (faction) => {
      const table = march([take('ford', { due: 300, clock: 4 })], { rules: ['intrigue'] });
      const rolls = [{ kind: 'struggle', faction, against: 'duke', outcome: 'won', date: 5 }];
      table.play({ adjust: [{ faction: 'duke', clock: 2 }], intrigue: { rolls } });
      return table.goal().filled;
    };
    expect([struck('crown'), struck('abbey')]).toEqual([1, 2]);
  });

  it('is moved by deeds, up to the end', () => {
    const table = march([take('ford', { due: 900 })]);
    const filled = (deed) => table.play({ deeds: [deed] }) && table.goal().filled;
    expect([
      filled({ for: 'duke' }),
      filled({ for: 'duke', major: true }),
      filled({ for: 'duke', advance: 2 }),
      filled({ against: 'duke', setback: 2 }),
      filled({ for: 'duke', advance: 3 }),
    ]).toEqual([0, 1, 3, 1, 4]);
    expect(table.world.places.ford.holder).toBe('duke');
  });

  it('refuses an order that it cannot carry out', () => {
    const refusal = (orders, setup) =>
      march([take('ford')], setup).play(orders).complaints[0].message;
    expect(refusal({ adjust: [{ faction: 'duke', clock: 5 }] })).toContain('from 0 to 4');
    expect(refusal({ adjust: [{ faction: 'duke', clock: 1, goal: 'fly' }] })).toContain(
      'Choose from "take it"',
    );
    expect(refusal({ deeds: [{ against: 'duke', setback: 1 }] })).toContain('is empty');
    expect(refusal({ deeds: [{ for: 'duke', advance: 1 }] }, { clocks: false })).toContain(
      '"clocks" is false',
    );
  });

  it('ends when the goal comes true by other means', () => {
    const table = march([take('ford')]);
    expect(told(table.play({ adjust: [{ faction: 'duke', gains: ['ford'] }] }))).toContain(
      'goal fulfilled',
    );
  });

  it('is never filled for a standing goal, whose faction takes up one that fits', () => {
    const table = march([{ name: 'keep the peace', standing: true }], {
      factions: { duke: { attitudes: { crown: 'hostile' } } },
    });
    table.until(({ outcome }) => outcome === 'begun');
    expect(table.goal()).toMatchObject({ status: 'open', filled: 0 });
    expect(table.world.factions.duke.goals['@adopted']).toMatchObject({
      kind: 'take',
      target: 'places/ford',
    });
  });
});

describe('a scripted, secret goal', () => {
  const rite = {
    name: 'wake it',
    secret: true,
    clock: 3,
    due: 180,
    steps: [step('taint', [{ place: 'ford', status: 'tainted' }]), step('empty'), step('sing')],
    then: step('', [{ person: 'gareth', status: 'dead' }]).then,
  };
  const play = (table, turns) => Array.from({ length: turns }, () => table.play().events).flat();

  it('keeps to its date without dice, and shows only its omens and its "then"', () => {
    const events = play(march([rite]), 7);
    expect(events.filter(({ kind }) => kind === 'omen').map(({ day }) => day)).toEqual([
      60, 120, 180,
    ]);
    expect(events.flatMap(({ rolls }) => rolls)).toEqual([]);
    const open = events.filter(({ secret, subject }) => !secret && subject?.name === 'wake it');
    expect(open).toEqual([]);
    expect(
      events
        .filter(({ system }) => system === 'world')
        .map(({ outcome, secret }) => [outcome, secret]),
    ).toEqual([
      ['changed', false],
      ['dead', false],
    ]);
  });

  it('is pushed back by a setback, and gives no omen twice', () => {
    const table = march([rite]);
    const events = [
      ...play(table, 3),
      ...table.play({ deeds: [{ against: 'duke', setback: 1 }] }).events,
      ...play(table, 5),
    ];
    expect(events.find(({ kind, actor }) => kind === 'climax' && actor === 'duke').day).toBe(240);
    expect(events.filter(({ kind }) => kind === 'omen')).toHaveLength(3);
  });

  it('goes before an earlier goal when its date draws near', () => {
    const table = march([{ name: 'build a fleet', clock: 24 }, rite]);
    expect(play(table, 7).find(({ kind }) => kind === 'climax')).toMatchObject({
      day: 180,
      outcome: 'achieved',
    });
    expect(table.goal().pursued).toBe(true);
  });
});

it('a faction seeks no pact with one that it openly has a goal against', () => {
  const courts = (goal) => {
    const table = march([goal], {
      rules: ['agendas'],
      factions: { duke: { attitudes: { crown: 'friendly' } } },
    });
    const { events } = table.play({ agendas: { rolls: [{ faction: 'duke', table: 3 }] } });
    return events.find(({ kind, actor }) => kind === 'plan' && actor === 'duke').topic === 'pact';
  };
  expect([courts(take('ford')), courts({ name: 'build a fleet' })]).toEqual([false, true]);
});
