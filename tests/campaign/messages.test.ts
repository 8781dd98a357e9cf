import { expect, test } from 'vitest';
import { campaignFolder } from '../campaign-folder.ts';
import { CALENDAR, messages, messagesIn } from './loading.ts';

test('every problem comes at once, each with its place', () => {
  expect(
    messages({
      'campaign.yaml': `turns: many
rules: [intrige]
genre: western
site: "javascript:alert(1)"
language: English
newsleter: The Crier
gossip: {count: 2.5}
${CALENDAR}history:
  - {date: 12 Sow, text: a}
  - {date: 12 Sowe 400}
`,
      'factions/salt-guild.yaml': `name: The Salt Guild
seat: Brinhold
leader: Brinehold
holds: [Brinehold, Atlantis]
goals:
  - Step one: buy the coast
attitudes: {Kings: angry}
color: brownish
population: 300
intrigue: {power: 0, presense: 2}
moves: {traits: [Welthy]}
`,
      'factions/others.yaml':
        '- {name: Kings, holds: Brinehold}\n- {summary: Nameless}\n- {name: Salt Guild}\n',
      'places/places.yaml': `- {name: Brinehold, in: Coast, at: [120, 5]}
- {name: Coast, in: Brinehold, summary: Flat, white and owned}
- {name: North Gate, aliases: the Gate, at: [1]}
- {name: South Gate, aliases: the Gate, summary: {a: b}}
- {name: Inn, in: Gate, secert: true}
`,
      'turns/2.yaml': `asks:
  - {of: Kings, for: a barge, scale: 6}
  - {of: Kings, scale: 1}
deeds:
  - {text: Nothing much}
  - {for: Kings, date: 3 Thaw}
  - {for: Kings, date: 46 Sow}
rewrite: {2-x: {outcome: won}}
`,
      'turns/3.yaml': 'reveal: [Kings/plot, Kings, Kngs]\nreputation: {caps: [{faction: Kings}]}',
      'turns/next.yaml': '',
      'person/maud.yaml': 'name: Maud',
      'places.yaml': '- Ford',
    }).join('\n'),
  ).toMatchSnapshot();
});

test.each([
  'name: A\nfacts:\n\tAge: 3',
  'name: A\nsummary: Motto: never again',
  'name: A\nsummary: [[B]] rules here',
  'name: A\ntags: [[B]], [[C]]',
  '{name: A, summary: Held by [[B]]}',
  'name: A\nsummary: "Never" again',
  'name: A\nsummary: "Never again\nkind: b',
  'name: A\nsummary: *Never* again',
  'name: A\nsummary: %%hush%%',
  'name: A\nsummary: !important',
  'name: A\nsummary: @home',
  'name: A\nimage: "assets\\map.png"',
  'name: A\ntags: [a, b\nkind: c',
  'name: A\n  kind: b',
  'name: A\nkind:b\ntags: c',
  'name: A\nsummary: One\nand two\nkind: b',
  '- name: A\n kind: b',
  '- name: A\nkind: b',
  'name: A\nname: B',
  'name:A',
  '<<<<<<< HEAD\nname: A\n=======\nname: B\n>>>>>>> main',
  'name: A\nsummary: The #1 inn',
])('a slip in YAML is named: %j', (text) => {
  expect(messages({ 'lore/a.yaml': text }).join('\n')).toMatchSnapshot();
});

test('what a broken file may define is not missed elsewhere', () => {
  expect(
    messages({
      'places/all.yaml': '- {name: Ford',
      'people/a.yaml': 'place: Ford\nstatus: asleep',
    }),
  ).toMatchSnapshot();
});

test('files and folders that cannot be read', () => {
  expect(messagesIn(campaignFolder({}))).toMatchSnapshot();
  expect(messagesIn('no-such-folder')).toMatchSnapshot();
  expect(
    messages({
      'lore/a.md': '---\nsecret: true\nHush.',
      'lore/b.md': Buffer.from('Caf\xe9', 'latin1'),
    }),
  ).toMatchSnapshot();
});
