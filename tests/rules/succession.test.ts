import { expect, it } from 'vitest';
import { fen, told } from './fen.ts';

const people = {
  clerk: { faction: 'guild' },
  ghost: { faction: 'guild', status: 'dead' },
  mole: { faction: 'guild', covert: true },
  shade: { faction: 'guild', hidden: true },
  wren: { faction: 'guild', member: true },
};
const losing = (change, setup) => fen(setup).play({ adjust: [{ person: 'maud', ...change }] });

it.each([{ status: 'dead' }, { status: 'retired' }, { leaves: true }, { faction: 'kings' }])(
  'a leader lost to %j is succeeded by an active, known member outside the party',
  (change) => {
    const { events, world } = losing(change, { people });
    expect(events[1]).toMatchObject({ outcome: 'succeeds', person: 'clerk', cause: events[0].id });
    expect(world.factions.guild.leader).toBe('clerk');
  },
);

it.each(['missing', 'captive'])('a %s leader is waited for', (status) => {
  expect(losing({ status }, { people }).world.factions.guild.leader).toBe('maud');
});

it('without an heir, someone new steps up at the seat', () => {
  const { world } = losing({ status: 'dead' });
  expect(world.factions.guild.leader).toBe('born-1-heir-1');
  expect(world.people['born-1-heir-1']).toMatchObject({ faction: 'guild', place: 'brinehold' });
  expect(world.born['born-1-heir-1']).toEqual({ turn: 1, of: 'guild' });
});

it('a secret death makes a secret succession', () => {
  expect(losing({ status: 'dead', secret: true }).events[1].secret).toBe(true);
});

it('a fallen faction needs no heir', () => {
  const factions = { guild: { leader: 'maud', status: 'fallen' } };
  expect(told(losing({ status: 'dead' }, { factions }))).toEqual(['person dead']);
});

it('a leader appointed elsewhere is succeeded at home', () => {
  const { world } = fen({ people }).play({ adjust: [{ faction: 'kings', leader: 'maud' }] });
  expect([world.factions.kings.leader, world.factions.guild.leader]).toEqual(['maud', 'clerk']);
});

it('a party member who gives up the lead is succeeded, if nobody led before them', () => {
  const factions = { guild: { leader: 'wren' } };
  const members = [{ member: 'wren', faction: 'guild', leaves: true }];
  const { world } = fen({ rules: ['moves'], factions }).play({ moves: { skip: true, members } });
  expect(world.factions.guild.leader).toBe('maud');
});
