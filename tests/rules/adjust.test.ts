import { describe, expect, it } from 'vitest';
import { PARTY } from '../../src/rules/ids.ts';
import { adjustmentSchema } from '../../src/rules/orders.ts';
import { fen, told } from './fen.ts';

const adjusting = (adjust, setup = {}) =>
  fen({ rules: ['intrigue'], ...setup }).play({ adjust, intrigue: { skip: true } });

describe('a stat', () => {
  const power = (amount, setup) =>
    adjusting([{ faction: 'guild', stat: 'intrigue.power', ...amount }], setup);

  it.each([
    [{ by: 2 }, 5, 'up'],
    [{ to: 1 }, 1, 'down'],
    [{ to: 3 }, 3, 'level'],
    [{ by: 100 }, 100, 'up'],
  ])('moved %j from 3 is %i', (amount, after, outcome) => {
    const played = power(amount);
    expect(played.world.factions.guild.stats.intrigue.power).toBe(after);
    expect(told(played)).toEqual([`adjust ${outcome}`]);
  });

  it('brought to 0 fells a faction, unless it is protected', () => {
    expect(power({ by: -9 }).world.factions.guild.status).toBe('fallen');
    expect(
      power({ by: -9 }, { factions: { guild: { protected: true } } }).world.factions.guild,
    ).toMatchObject({
      status: 'active',
      stats: { intrigue: { power: 1 } },
    });
  });

  it.each(['moves.hp', 'intrigue.might', 'intrigue.constructor', 'power', 'intrigue.power.x.y'])(
    'called %s is an error that lists the choices',
    (stat) => {
      expect(adjusting([{ faction: 'guild', stat, by: 1 }])).toMatchObject({
        events: [],
        complaints: [
          {
            severity: 'error',
            order: ['adjust', 0, 'stat'],
            message: expect.stringContaining('intrigue.presence, intrigue.power'),
          },
        ],
      });
    },
  );
});

describe('a place', () => {
  it.each([
    [{ faction: 'kings', gains: ['bridge'] }, 'taken', 'kings'],
    [{ faction: 'kings', gains: ['moor'] }, 'claimed', 'kings'],
    [{ faction: 'guild', loses: ['bridge'] }, 'abandoned', null],
    [{ party: true, gains: ['bridge'] }, 'party-gains', PARTY],
  ])('in %j is %s', (adjustment, outcome, holder) => {
    const { events, world } = adjusting([adjustment]);
    expect(events).toMatchObject([{ outcome }]);
    expect(world.places[events[0].place].holder).toBe(holder);
  });

  it('cannot be lost by a faction that does not hold it', () => {
    expect(adjusting([{ faction: 'kings', loses: ['bridge'] }])).toMatchObject({
      events: [],
      complaints: [{ message: expect.stringContaining('does not hold') }],
    });
  });
});

describe('a faction', () => {
  it('takes new attitudes, a leader and a seat', () => {
    const { world } = adjusting([
      { faction: 'guild', attitudes: { kings: 'friendly' }, leader: 'wren', seat: 'bridge' },
    ]);
    expect(world.factions.guild).toMatchObject({
      attitudes: { kings: 'friendly' },
      leader: 'wren',
      seat: 'bridge',
    });
    expect(world.factions.kings.attitudes.guild).toBe('hostile');
  });

  it('falls on an order even if protected, and its victor takes all but protected places', () => {
    const { world } = adjusting([{ faction: 'guild', status: 'fallen', victor: 'kings' }], {
      factions: { guild: { protected: true } },
      places: { bridge: { holder: 'guild', protected: true } },
    });
    expect(world.factions.guild.status).toBe('fallen');
    expect(world.places).toMatchObject({
      brinehold: { holder: 'kings' },
      bridge: { holder: null, vacuum: false },
    });
  });

  it('that has fallen takes no adjustment until it returns to its seat', () => {
    const { world, complaints } = adjusting([
      { faction: 'guild', stat: 'intrigue.power', to: 0 },
      { faction: 'guild', gains: ['moor'] },
      { faction: 'guild', status: 'active' },
    ]);
    expect(complaints).toMatchObject([{ order: ['adjust', 1] }]);
    expect(world.factions.guild).toMatchObject({
      status: 'active',
      stats: { intrigue: { power: 1 } },
    });
    expect(world.places).toMatchObject({
      brinehold: { holder: 'guild' },
      bridge: { vacuum: true },
    });
  });

  it('that is not yet in play is an error', () => {
    const played = adjusting([{ faction: 'choir', status: 'veiled' }], {
      factions: { choir: { since: 3 } },
    });
    expect(played).toMatchObject({ events: [], complaints: [{ severity: 'error' }] });
  });
});

describe('a person', () => {
  it.each([
    [{ status: 'captive', place: 'holt' }, 'captive'],
    [{ faction: 'kings' }, 'joins'],
    [{ role: 'pilot' }, 'role'],
    [{ place: 'moor' }, 'moves'],
  ])('takes %j', (change, outcome) => {
    const played = adjusting([{ person: 'wren', ...change }]);
    expect(told(played)).toEqual([`person ${outcome}`]);
    expect(played.world.people.wren).toMatchObject(change);
  });

  it('must be active to lead', () => {
    const played = adjusting([
      { person: 'wren', status: 'dead' },
      { faction: 'kings', leader: 'wren' },
    ]);
    expect(played.world.factions.kings.leader).toBeNull();
    expect(played.complaints).toMatchObject([{ severity: 'error' }]);
  });
});

it.each([
  [{ stat: 'intrigue.power', by: 1 }, 'needs a "faction"'],
  [{ faction: 'guild' }, 'changes nothing'],
  [{ faction: 'guild', stat: 'intrigue.power' }, 'either "by" or "to"'],
  [{ faction: 'guild', role: 'pilot' }, 'does not go with'],
  [{ faction: 'guild', status: 'dead' }, 'status is one of'],
  [{ faction: 'guild', status: 'veiled', victor: 'kings' }, '"victor" goes with'],
  [{ faction: 'guild', status: 'fallen', victor: 'guild' }, 'its own victor'],
])('%j is refused as written', (adjustment, message) => {
  expect(adjustmentSchema.safeParse(adjustment).error?.issues[0].message).toContain(message);
});
