import { expect, test } from 'vitest';
import { sitDown } from './scripted.ts';

const table = (rule) =>
  sitDown({
    rules: [rule],
    factions: { guild: { seat: 'hall' }, reeds: { seat: 'fen' } },
    places: {
      hall: { holder: 'guild' },
      fen: { holder: 'reeds' },
      ford: { holder: 'reeds' },
      heath: {},
      fort: { since: 4 },
    },
    people: { wren: { member: true } },
  });
const sides = { faction: 'guild', against: 'reeds' };
const usurp = (more) => ({
  intrigue: { rolls: [{ kind: 'usurp', outcome: 'won', ...sides, ...more }] },
});

test.each([
  ['intrigue', 'rolls', { kind: 'struggle', ...sides }],
  ['intrigue', 'rolls', { kind: 'usurp', outcome: 'won', ...sides }],
  ['moves', 'orders', { move: 'attack-base', outcome: 'won', ...sides }],
  ['moves', 'members', { member: 'wren', faction: 'guild' }],
  ['fate', 'actions', { action: 'attack', ...sides }],
  ['fate', 'characters', { person: 'wren', against: 'reeds' }],
  ['reputation', 'missions', { faction: 'guild', reputation: 1 }],
])('an order among %s %s happens at its place: %j', (rule, list, order) => {
  const { events, complaints } = table(rule).play({
    [rule]: { [list]: [{ ...order, place: 'heath' }] },
  });
  const places = events.filter((event) => event.order?.[1] === list).map(({ place }) => place);
  expect([[...new Set(places)], complaints]).toEqual([['heath'], []]);
});

test('an ordered Usurp takes the place that it names, a seat too', () => {
  const { places } = table('intrigue').play(usurp({ place: 'fen' })).world;
  expect([places.fen.holder, places.ford.holder]).toEqual(['guild', 'reeds']);
});

test('a place that is not yet in play is refused', () => {
  expect(table('intrigue').play(usurp({ place: 'fort' })).complaints).toMatchObject([
    { severity: 'error', message: expect.stringContaining('is not in play') },
  ]);
});

test('so is one that is not the place that the outcome is about', () => {
  const agendas = {
    actions: [{ faction: 'guild', how: 'conquer', target: 'reeds', place: 'ford', duration: 1 }],
    saves: [{ faction: 'guild', result: 'success', place: 'heath' }],
  };
  expect(table('agendas').play({ agendas }).complaints).toMatchObject([
    { severity: 'error', order: ['agendas', 'saves', 0, 'place'] },
  ]);
});

test('the GM is told of a text whose order never comes to pass', () => {
  const defeats = [{ faction: 'reeds', ending: 'spare', text: 'They knelt.' }];
  expect(table('fate').play({ fate: { skip: true, defeats } }).complaints).toMatchObject([
    { order: ['fate', 'defeats', 0], message: expect.stringContaining('"text" is not told') },
  ]);
});
