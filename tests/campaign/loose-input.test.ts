import { expect, test } from 'vitest';
import { loadCampaign } from '../../src/lib/campaign/load.ts';
import { campaignFolder } from '../campaign-folder.ts';
import { dataOf, load } from './loading.ts';

const CLEAN = {
  'campaign.yaml': `title: Fen
turns: 3
rules: [intrigue, moves]
paper: letter
places:
  - {name: Łódź, kind: town, at: [10, 20.5]}
  - {name: Café, kind: town}
people:
  - {name: Maud, status: dead}
`,
  'factions/court.md': `---
name: The Margrave's Court
seat: Café
holds: [Łódź, Café]
goals: [rule]
color: "#8b0000"
protected: true
intrigue: {power: 3}
---
One.

Two.
`,
  'factions/kings.yaml': "name: Kings\nattitudes: {The Margrave's Court: hostile}\n",
  'turns/1.yaml': 'moves:\n  orders: [{faction: Kings, move: buy-trait}]\n',
};

const each = (change) => (files) =>
  Object.fromEntries(Object.entries(files).map(([file, text]) => [file, change(text)]));
const typed = (from, to) => each((text) => text.replace(from, to));
const renamed = (change) => (files) =>
  Object.fromEntries(Object.entries(files).map(([file, text]) => [change(file), text]));
const beside = (more) => (files) => ({ ...files, ...more });

test.each(
  Object.entries({
    'keys in capitals': typed(/\b[a-z]+:/g, (key) => key.toUpperCase()),
    'choices in any case': typed(/hostile|dead|letter|intrigue/g, (word) => word.toUpperCase()),
    'a choice with a space': typed('buy-trait', 'Buy Trait'),
    'a choice with an underscore': typed('buy-trait', 'buy_trait'),
    'no-break spaces': typed(/: |^ +/gm, (run) => run.replaceAll(' ', '\u00a0')),
    'no-break spaces in names': typed(/The /g, 'The\u00a0'),
    'a control character': typed('One.', 'One\u001b.'),
    CRLF: typed(/\n/g, '\r\n'),
    'a byte-order mark': each((text) => `\uFEFF${text}`),
    'spaces at the ends of lines': typed(/\n/g, '  \n'),
    'empty lines at the top': each((text) => `\n\n${text}`),
    'document marks': each((text) => (text.startsWith('---') ? text : `---\n${text}---\n`)),
    '.yml': renamed((file) => file.replace('.yaml', '.yml')),
    'folders in capitals, at any depth': renamed((file) =>
      file.replace('factions/', 'Factions/north/old/'),
    ),
    'a padded turn number': renamed((file) => file.replace('1.', '01.')),
    'one value for a list': typed('[rule]', 'rule'),
    'one map for a list': typed(/\[(\{faction.*\})\]/, '$1'),
    'a list for one value': typed('seat: Café', 'seat: [Café]'),
    'lists without brackets': typed(/\[(intrigue, moves|Łódź, Café)\]/, '$1'),
    'a number in quotes': typed(/: 3/, ': "3"'),
    'a number with a plus': typed(/: 3/, ': +3'),
    yes: typed('true', 'Yes'),
    no: typed('name: Kings', 'name: Kings\nsecret: no'),
    'empty values': typed(
      'name: Kings',
      'name: Kings\nleader:\ngoals: ~\nfacts:\ntags: [""]\ngm: null\nmoves:',
    ),
    'a decomposed accent': each((text) => text.normalize('NFD')),
    'a curly apostrophe': typed("{The Margrave's", '{margrave’s'),
    'unquoted links': typed(
      /seat: Café\nholds: .*/,
      'seat: [[Café]]\nholds: [[[Łódź]], [[Café|it]]]',
    ),
    'a color without quotes': typed('"#8b0000"', '#8B0000'),
    'a color by name': typed('"#8b0000"', 'Dark Red'),
    'attitudes as a list': typed(/attitudes: \{(.*)\}/, 'attitudes:\n  - $1'),
    'a merge key': typed('{name: Café, kind: town}', '{<<: {name: X, Kind: town}, name: Café}'),
    'an anchor': typed(/kind: town(.*\n.*)kind: town/, 'kind: &kind town$1kind: *kind'),
    'empty files': beside({ 'lore/a.yaml': '', 'lore/b.md': '\n', 'people/c.yaml': '# later\n' }),
    litter: beside({
      '.DS_Store': '\0',
      'factions/._kings.yaml': '\0',
      'factions/kings.yaml~': 'name: Kings',
      'factions/kings.yaml.bak': 'name: Kings',
      'factions/#kings.yaml#': 'name: Kings',
      'factions/~$kings.yaml': '\0',
      'factions/Thumbs.db': '\0',
      'factions/.trash/old.md': 'Old.',
      'turns/README.md': 'Notes.',
      'chronicle/1.yaml': '{',
    }),
  }),
)('%s: the same campaign', (_, change) => {
  const files = change(CLEAN);
  expect(files).not.toEqual(CLEAN);
  const { campaign, problems } = loadCampaign(campaignFolder(files));
  expect(problems).toEqual([]);
  expect(dataOf(campaign)).toEqual(dataOf(load(CLEAN)));
});

test('the clean campaign is read as written', () => {
  const { factions, places, turnFiles } = load(CLEAN);
  expect(factions[0]).toMatchObject({
    id: 'court',
    seat: { id: 'café', secret: false },
    holds: [{ id: 'łódź' }, { id: 'café' }],
    goals: [{ name: 'rule', secret: false }],
    plural: false,
    idFromName: false,
    stats: { intrigue: { presence: 3, power: 3 } },
  });
  expect(factions[1]).toMatchObject({
    plural: true,
    attitudes: [{ id: 'court', is: 'hostile', secret: false }],
  });
  expect(places[1].at).toEqual([10, 20.5]);
  expect(turnFiles.get(1).orders.systems.moves.orders).toEqual([
    { faction: 'kings', move: 'buy-trait' },
  ]);
  expect(factions[0].locate(['holds', 1])).toEqual({
    file: 'factions/court.md',
    line: 4,
    column: 15,
  });
});

test('names stay as they were typed', () => {
  const names = ['007', '1.50', '1984', '1e3', 'constructor', 'No', 'Null', '__proto__', 'true'];
  const { factions, settings } = load(
    `seed: 0x10\nfactions: [${names.map((name) => `{name: ${name}}`)}]`,
  );
  expect(factions.map(({ name }) => name)).toEqual(names);
  expect(settings.seed).toBe('0x10');
});

test('an old name still finds the entry whose id came from it', () => {
  const { people } =
    load(`factions: [{name: Brine Company, id: the-salt-guild}, {name: Throne, id: margraves-court}]
people: [{name: A, faction: Salt Guild}, {name: B, faction: The Margrave’s Court}]`);
  expect(people.map(({ faction }) => faction.id)).toEqual(['the-salt-guild', 'margraves-court']);
});
