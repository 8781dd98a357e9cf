import { expect, test } from 'vitest';
import { act, attack, fateTable } from './table.ts';

const miss = { action: 'attack', outcome: 'fail' };
const BOTH = {
  actions: [
    { faction: 'guild', against: 'reeds', ...miss },
    { faction: 'reeds', against: 'guild', ...miss },
  ],
};
const attackers = ({ events }) =>
  events.filter(({ kind }) => kind === 'attack').map(({ actor }) => actor);

test.each([
  ['Bureaucracy', { bureaucracy: 5, investigate: 9 }, { bureaucracy: 6 }, 'reeds'],
  ['then Investigate', { rapport: 9 }, { investigate: 5 }, 'reeds'],
  ['then Rapport', {}, { rapport: 5 }, 'reeds'],
  ['then id', {}, {}, 'guild'],
])('initiative goes by %s', (_, ours, theirs, first) => {
  const { play } = fateTable({ guild: { skills: ours }, reeds: { skills: theirs } });
  const order = attackers(play(BOTH));
  expect([order[0], order.length]).toEqual([first, 2]);
});

test('each turn of a conflict has one exchange, and each blow follows from the last', () => {
  const tough = { stress: 12 };
  const factions = { guild: { attitudes: { reeds: 'hostile' } } };
  const { play } = fateTable({ guild: tough, reeds: tough }, { factions });
  const last = play(BOTH).events.at(-1);
  const moves = play({ skip: false }).events.filter(
    ({ actor, kind }) => actor !== 'abbey' && kind !== 'refresh',
  );
  expect(moves.map(({ actor }) => actor)).toEqual(['guild', 'reeds']);
  expect(moves[0].cause).toBe(last.id);
});

test('peace ends it, with what each held over the other', () => {
  const { play, of } = fateTable();
  play(attack({ outcome: 'tie' }));
  expect(play(act('peace')).told).toEqual(['conflict ended']);
  expect(of('guild')).toMatchObject({
    conflicts: [],
    advantages: [],
    feuds: [{ foe: 'reeds', since: 1 }],
  });
  expect(play(act('peace')).warnings).toContain('is in no conflict');
});

test.each(['fallen', 'veiled'])('it is broken off when a side is %s', (status) => {
  const { play, of } = fateTable();
  play(attack({ outcome: 'tie' }));
  const { warnings, told } = play(attack(), [], { adjust: [{ faction: 'reeds', status }] });
  expect([told, of('guild').conflicts, of('reeds').conflicts]).toEqual([[], [], []]);
  expect(warnings).toContain('is not active');
});

test('a vetoed opening is spent: no exchange, and no other action', () => {
  const { play, of } = fateTable();
  const { events } = play({ ...attack(), skip: false }, [], { veto: ['1-conflict-guild-reeds'] });
  expect(events.filter(({ actor }) => actor === 'guild')).toMatchObject([{ vetoed: true }]);
  expect(of('guild')).toMatchObject({ conflicts: [], resting: 3 });
});

test('an order late in the month leaves the days before it alone', () => {
  const months = [false, true].map((ordered) => {
    const factions = { guild: { attitudes: { reeds: 'hostile' } } };
    const { play, table } = fateTable({}, { factions });
    play(BOTH);
    const date = table.game.calendar.spanOf(2).last;
    const { events } = play({ ...(ordered ? attack({ date }) : {}), skip: false });
    return events.filter(({ day }) => day < date);
  });
  expect(months[0].length).toBeGreaterThan(1);
  expect(months[1]).toEqual(months[0]);
});
