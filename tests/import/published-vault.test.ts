import { join } from 'node:path';
import { expect, test } from 'vitest';
import { campaignFolder } from '../campaign-folder.ts';
import { fromVault, note, openNames } from './importing.ts';

test('a slug gives way to its heading, and indexes and templates are no factions', async () => {
  const { names, read } = await fromVault({
    'factions/salt-ring.md': '# ⚓ The Salt Ring\n\nFoes of [[house-of-reeds]].',
    'factions/house-of-reeds.md': '# Overview\n\nOld.',
    'factions/eelers/index.md': '# Eelers of the Fen\n\nWet.',
    'factions/Baden-Baden.md': '# A spa\n\nWarm.',
    'factions/The Order.md': '# Something else\n\nStern.',
    'factions/index.md': '# Powers of the Fen\n\nAll of them.',
    'factions/The Black List.md': 'Feared.',
    'factions/The People.md': 'Many.',
    'factions/README.md': 'So far.',
    'factions/List of Factions.md': 'Many.',
    'factions/Template - Faction.md': 'Fill in.',
    'factions/forms/blank.md': 'Fill in.',
    'Fraktionen/Fraktionen.md': 'Alle.',
    '.obsidian/templates.json': '{"folder": "factions/forms"}',
  });
  expect(names('factions')).toEqual([
    'Baden-Baden',
    'Eelers of the Fen',
    'House of Reeds',
    'The Black List',
    'The Order',
    'The People',
    'The Salt Ring',
  ]);
  expect(read('factions/the-salt-ring.md')).toContain('Foes of [[House of Reeds]].');
});

const NOTES = { 'Town.md': note('publish: true', 'A'), 'Inn.md': 'B', 'Later/Fort.md': 'C' };
const quartz = (body) => `export default { baseUrl: "https://a.example", ${body} }`;

test.each([
  ['quartz.config.ts', quartz('ignorePatterns: ["Later", // "Inn.md",\n \'x\']'), ['Inn', 'Town']],
  ['quartz.config.ts', quartz('filters: [Plugin.ExplicitPublish()]'), ['Town']],
  ['quartz.config.yaml', 'configuration:\n  ignorePatterns: ["**/F*.md"]', ['Inn', 'Town']],
  ['.obsidian/publish.json', '{"excluded": ["Later"]}', ['Inn', 'Town']],
  ['.export-ignore', '*.md\n!Inn.md', ['Inn']],
  ['_config.yml', 'exclude: [Later/]', ['Inn', 'Town']],
])('what %s leaves unpublished is secret', async (file, text, open) => {
  expect(openNames(await fromVault({ ...NOTES, [file]: text }))).toEqual(open);
});

test("a Quartz site's settings count from its top and from its content folder, until the GM names the folder", async () => {
  const site = campaignFolder({
    ...Object.fromEntries(Object.entries(NOTES).map(([path, text]) => [`content/${path}`, text])),
    'docs/Hosting.md': 'D',
    'quartz.config.ts': quartz('ignorePatterns: ["Later"]'),
  });
  for (const vault of [site, join(site, 'content')])
    expect(openNames(await fromVault(vault))).toEqual(['Inn', 'Town']);
  const overrules = [{ as: 'public', what: 'Later' }];
  expect(openNames(await fromVault(site, { overrules }))).toEqual(['Fort', 'Town']);
});

test('settings that cannot be read stop the import', async () => {
  const files = { ...NOTES, 'quartz.config.ts': quartz('ignorePatterns: mine') };
  await expect(fromVault(files)).rejects.toThrow(/not a plain list/);
});

test('a word for the players with a no hides a note, and a no about something else does not', async () => {
  const hiding = [
    'players: no',
    'Player: false',
    'for_players: no',
    'players can see: no',
    'show players: false',
    'jugadores: no',
    'Spieler: nein',
    'joueurs: non',
  ];
  const other = [
    'players: yes',
    'player: Anna',
    'is_player: false',
    'player character: no',
    'has secrets: no',
  ];
  const notes = (heads, name) =>
    heads.map((head, at) => [`${name} ${at}.md`, note(head, 'Words.')]);
  const files = Object.fromEntries([...notes(hiding, 'Vault'), ...notes(other, 'Yard')]);
  expect(openNames(await fromVault(files))).toEqual(other.map((_, at) => `Yard ${at}`));
});
