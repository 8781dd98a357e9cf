import { expect, test } from 'vitest';
import { CALENDAR, load, messages } from './loading.ts';

const SETTINGS = `title: T
rules: [intrigue, reputation]
${CALENDAR}
factions:
  - {name: Guild, goals: [{name: Buy the title, secret: true}], attitudes: {Choir: {is: hostile, secret: true}}}
  - {name: Choir, secret: true}
places: [{name: Fort / Tower, facts: {Gold: {value: none, secret: true}}}]
people:
  - {name: Ide, secrets: {the-dark-night: Hush.}, faction: {name: Guild, secret: true}}
`;
const files = (text, turn = 2) => ({ 'campaign.yaml': SETTINGS, [`turns/${turn}.yaml`]: text });
const turnOf = (text) => load(files(text)).turnFiles.get(2);
const { first } = load(files('')).calendar.spanOf(2);

test('orders come with ids and days, and their texts with links', () => {
  const { orders, texts } = turnOf(`deeds: {for: the guild, text: "Paid [[Ide]].", date: 12}
asks: {of: born-1-1, for: a barge, scale: 2, Reaction Dice: [1, 2], date: Lantern Eve}
adjust: {faction: Guild, attitudes: {Choir: Friendly}}
veto: 2-Usurp-guild-choir
intrigue: {rolls: {faction: Guild, dice: "4, 2"}}`);
  expect(orders).toMatchObject({
    deeds: [{ for: 'guild', text: 'Paid Ide.', date: first + 11, major: false }],
    adjust: [{ faction: 'guild', attitudes: { choir: 'friendly' } }],
    veto: ['2-usurp-guild-choir'],
    systems: {
      asks: [{ of: 'born-1-1', reactionDice: [1, 2], date: first + 45 }],
      intrigue: { rolls: [{ faction: 'guild', dice: [4, 2] }] },
    },
  });
  expect(texts).toEqual({
    'deeds/0': ['Paid ', { type: 'mention', ref: 'people/ide', text: 'Ide' }, '.'],
  });
});

test.each([
  ['2', { all: 2 }],
  ['yes', { all: 1 }],
  ['{Intrigue: 1}', { intrigue: 1 }],
])('reroll: %s', (typed, reroll) => {
  expect(turnOf(`reroll: ${typed}`).orders.reroll).toEqual(reroll);
});

test.each([
  ['Choir', 'factions/choir', null],
  ['"[[factions/Choir]]"', 'factions/choir', null],
  ['Ide/The Dark Night', 'people/ide', { type: 'secret', name: 'the-dark-night' }],
  ['people/Ide/faction', 'people/ide', { type: 'tie', field: 'faction', id: 'guild' }],
  ['Guild/buy the title', 'factions/guild', { type: 'item', name: 'Buy the title' }],
  ['factions/Guild/Choir', 'factions/guild', { type: 'tie', field: 'attitudes', id: 'choir' }],
  ['Fort / Tower/gold', 'places/fort-tower', { type: 'fact', name: 'Gold' }],
])('reveal: %s', (typed, ref, part) => {
  expect(turnOf(`reveal: ${typed}`).reveal).toEqual([
    { ref, part, announce: false, only: [], date: first },
  ]);
});

test("the GM's own words", () => {
  const text = [{ type: 'paragraph', children: ['Words.'] }];
  expect(
    turnOf(`reveal: {entry: Choir, announce: yes, date: 3 Sow}
news: {headline: Rain, text: Words., channel: briefing, from: Ide}
recaps: Words.
rumors: [Hearsay., {text: Lies., truth: no, date: 2}]
rewrite: {2-a: Words., 2-b: {headline: New, gossip: true, outcome: Won}}`),
  ).toMatchObject({
    reveal: [{ announce: true, date: first + 2 }],
    news: [
      { headline: ['Rain'], text, channel: 'briefing', from: 'people/ide', to: null, date: first },
    ],
    recaps: [{ title: [], text, date: first }],
    rumors: [
      { truth: 'true', date: first },
      { truth: 'false', date: first + 1 },
    ],
    rewrite: [
      { event: '2-a', headline: null, text, gossip: false, outcome: null },
      { event: '2-b', headline: ['New'], text: null, gossip: true, outcome: 'won' },
    ],
  });
});

test('orders for a system that is off are checked, and left out', () => {
  expect(turnOf('moves: {skip: true}').orders.systems).toEqual({});
  expect(messages(files('moves: {rest: Gild}'))).toEqual([
    expect.stringContaining('Warning: The moves rules are off'),
    expect.stringContaining('Did you mean "Guild"?'),
  ]);
});

test('a file past the last turn is checked', () => {
  expect(() => load(files('deeds: {for: Nobody}', 40))).toThrow('turns/40.yaml:1:14');
});

test('a lone text is what an action means to do, and it may fall due in a later turn', () => {
  const { factions, turnFiles, calendar } = load({
    'campaign.yaml': `title: T\n${CALENDAR}factions: {name: Guild, agendas: {action: dredge the harbor}}`,
    'turns/2.yaml': 'agendas: {actions: {faction: Guild, description: dig, due: 3 Thaw}}',
  });
  expect(JSON.stringify(factions[0].stats.agendas)).toContain('"name":"dredge the harbor"');
  expect(calendar.format(turnFiles.get(2).orders.systems.agendas.actions[0].due)).toBe(
    '3 Thaw 413',
  );
});
