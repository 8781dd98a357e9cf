import { renameSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { campaignFolder, writeFiles } from '../campaign-folder.ts';
import { ok } from '../cli/hearsay.ts';
import { ALL, fromTable, fromVault, note, openNames } from './importing.ts';

const open = (...names) => ({ overrules: names.map((what) => ({ as: 'public', what })) });
const again = ({ vault, into }, more = {}) => fromVault(vault, { into, overrules: [], ...more });
const edit = ({ into, read }, file, from, to) =>
  writeFiles(into, { [file]: read(file).replace(from, to) });

test('players get only what the vault marks as theirs', async () => {
  const theirs = {
    'A.md': note('publish: true'),
    'B.md': note('share: yes'),
    'C.md': note('visibility: player-safe'),
    'D.md': note('público: sí'),
    'E.md': '#player-facing\n\nWords.',
    'F.md': note('tags: [visibility/public]'),
    '01 Public/G.md': '',
    'Sessions/H.md': note('dg-publish: true'),
  };
  const others = {
    'NPCs/Z1.md': 'Words.',
    'Handouts/Z2.md': '',
    'Players/Z3.md': note('pc: true\ntags: [player]'),
    'Public Factions/Z4.md': note('met: true\ntags: [building/public]'),
    'GM/Z5.md': note('publish: true'),
    'Z6 (conflicted copy 2024-03-01).md': note('publish: true'),
    'Z6.md': note('publish: true\nprivate: true'),
    '01 Public/Plots/Z7.md': '',
  };
  const found = await fromVault({ ...theirs, ...others }, open());
  expect(openNames(found)).toEqual([...'ABCDEFGH']);
  expect(found.account).toMatch(/--public \. for all\): Z2, Z1, Z3 and Z4/);
});

test('the whole vault is less what looks secret, and is sorted, in every language', async () => {
  const folders = {
    people: [
      'Minor NPCs',
      'Personajes',
      'Personnages',
      'NSCs',
      'Personagens',
      'PNG',
      'Postacie',
      'Персонажи',
    ],
    factions: [
      'Guilds',
      'Facciones',
      'Guildes',
      'Fraktionen',
      'Facções',
      'Fazioni',
      'Frakcje',
      'Фракции',
    ],
    places: [
      'Cities/Hidden Valley',
      'Lugares de interés',
      'Lieux',
      '2 Orte',
      'Locais',
      'Luoghi',
      'Miejsca',
      'Локации',
    ],
    hidden: [
      'Secret Cults',
      'Aventuras/PNJ',
      'Notes du MJ',
      'Abenteuer',
      'Segredos',
      'Missioni',
      'Tylko dla MG',
      'Сессии',
    ],
  };
  const files = Object.entries(folders).flatMap(([kind, all]) =>
    all.map((folder, n) => [`${folder}/${kind}${n}.md`.replace(/hidden(?=\d)/, 'ZZ'), '']),
  );
  const found = await fromVault({
    ...Object.fromEntries(files),
    'Guilds/README.md': 'All of them.',
    'ZZ8.md': '#3e/dm-only\n\nWords.',
    'ZZ9.md': 'Words #🔒private and more.',
  });
  for (const kind of ['people', 'factions', 'places'])
    expect(found.names(kind).filter((name) => name.toLowerCase().startsWith(kind))).toHaveLength(8);
  expect(found.names('lore')).toContain('README');
  expect(openNames(found)).toHaveLength(25);
  expect(found.seen()).not.toContain('ZZ');
});

const VAULT = {
  'NPCs/Ann.md': 'She rows the ferry. She drowned the last ferryman.',
  'NPCs/NPCs.md': note('private: true'),
  'NPCs/Secrets/Bo.md': '',
  'NPCs/Secrets/GM/Cy.md': '',
  'GM/NPCs/Di.md': '',
  'Sessions/Session 1.md': '',
  'Sessions/Plot twists.md': '',
  'Tin.md': '',
};

test.each([
  ['NPCs', ['Ann']],
  ['NPCs/Secrets', ['Bo']],
  ['Cy', ['Cy']],
  ['Sessions', ['Session 1']],
  ['.', ['Ann', 'Tin']],
])('--public %s opens no secret that it does not name', async (what, names) => {
  const first = await fromVault(VAULT, open(what));
  expect([openNames(first), openNames(await again(first))]).toEqual([names, names]);
});

test('the GM is asked folder by folder, and once', async () => {
  const answers = { World: 'split', 'World/Towns': 'show', NPCs: 'show' };
  const asked = [];
  const ask = async ({ folder, notes, canSplit }) => {
    asked.push(`${folder}: ${notes}`);
    return answers[folder] === 'split' && !canSplit ? 'hide' : (answers[folder] ?? 'hide');
  };
  const world = { 'World/Towns/Port.md': '', 'World/Lairs/Pit.md': '', 'World/Sun.md': '' };
  const first = await fromVault({ ...VAULT, ...world }, { ...open(), ask });
  expect(asked.splice(0)).toEqual([
    'NPCs: Ann',
    ': Tin',
    'World: Pit,Sun,Port',
    'World/Lairs: Pit',
    'World: Sun',
    'World/Towns: Port',
  ]);
  writeFiles(first.vault, { 'World/Towns/Ford.md': '', 'World/Seas/Deep.md': '' });
  expect(openNames(await again(first, { ask }))).toEqual(['Ann', 'Ford', 'Port']);
  expect(asked).toEqual(['World: Deep', 'World/Seas: Deep']);
});

test("the GM's choices last until the source newly marks a secret", async () => {
  const files = { 'A.md': '', 'B.md': note('draft: true'), 'C.md': '', 'D.md': 'Some words.' };
  const first = await fromVault(files, open('A', 'B', 'D'));
  edit(first, 'lore/c.md', 'secret: true', 'secret: false');
  expect(openNames(await again(first))).toEqual([...'ABCD']);
  const marked = note('draft: true\nprivate: true');
  writeFiles(first.vault, { 'A.md': marked, 'B.md': marked, 'C.md': marked });
  renameSync(join(first.vault, 'D.md'), join(first.vault, 'The Truth (GM only).md'));
  const hidden = await again(first);
  expect(openNames(hidden)).toEqual([]);
  expect(hidden.account).toContain('hidden by this import: A, B, C and The Truth');
  edit(first, 'lore/c.md', 'secret: true', 'secret: false');
  expect(openNames(await again(first))).toEqual(['C']);
});

test('a sentence that the source newly hides is hidden in a text that the GM edited', async () => {
  const first = await fromVault(VAULT);
  edit(first, 'people/ann.md', 'rows', 'poles');
  writeFiles(first.vault, {
    'NPCs/Ann.md': 'She rows the ferry. %%She drowned the last ferryman.%%',
  });
  const seen = (await again(first)).seen();
  expect([seen.includes('poles'), seen.includes('drowned')]).toEqual([true, false]);
});

test('what format 1 showed without being asked is hidden, until --public names it', async () => {
  const entry = {
    importer: 'obsidian',
    source: 'Tin.md',
    name: 'Tin',
    ref: 'lore/tin',
    file: 'lore/tin.md',
  };
  const into = campaignFolder({
    'campaign.yaml': 'title: Old\n',
    'lore/tin.md': '---\nname: Tin\n---\n\nMy words.\n',
    '.hearsay/imports.json': JSON.stringify({
      entries: [{ ...entry, keys: {} }],
      images: {},
      overrules: [],
    }),
  });
  const first = await fromVault({ 'Tin.md': '' }, { into, overrules: [] });
  expect(first.account).toContain('hidden by this import: Tin');
  expect((await again(first, { overrules: ALL })).seen()).toContain('My words.');
});

test('the ids that locking writes are no edits, and stay', async () => {
  const first = await fromVault({ 'Factions/Guild.md': note('goals: [rule]') });
  edit(first, 'factions/guild.md', '{name: rule,', '{name: rule, id: g1,');
  writeFiles(first.vault, { 'Factions/Guild.md': note('goals: [grow, rule]') });
  expect((await again(first)).read('factions/guild.md')).toMatch(/grow[^]*rule.*id: g1/);
});

test.each([
  ['Status', 'active', 'Secret'],
  ['Tags', 'old', '"old, #gm-only"'],
  ['Revealed', 'yes', 'no'],
  ['Bekannt', 'ja', ''],
  ['Oculto', '', 'sí'],
  ['Visibility', 'players', 'GM'],
  ['GM only', 'no', 'x'],
])('a table marks a secret under %s', (heading, shown, hidden) => {
  const rows = `Name,Known for,Secrets,${heading}\nGuild,ale,ZZ-debt,${shown}\nZZ-Hand,,,${hidden}`;
  const found = fromTable(rows);
  expect(openNames(found)).toEqual(['Guild']);
  expect(found.seen()).not.toContain('ZZ-');
});

test('a cell with a secret aside is for the GM', () => {
  const { seen } = fromTable('Name,Leader,Goals\nGuild,ZZ-Al (secret),grow; ZZ-rule (GM only)');
  expect([/ZZ-/.test(seen()), /ZZ-Al/.test(seen('gm'))]).toEqual([false, true]);
});

test('an import that leaves a stop says so, with the command that lifts it', () => {
  const vault = campaignFolder({ 'Places/Port.md': '' });
  const into = campaignFolder({ 'campaign.yaml': 'title: A\nsummary: We sail from Port.\n' });
  const { out, err } = ok('import', 'obsidian', vault, '--into', into);
  expect(err).toMatch(/campaign.yaml:2.*"Port"/);
  expect(out).toContain(`run: hearsay allow ${into}`);
});

test('a default import builds as it is, and names no note that players lack', async () => {
  const text =
    'Soggy. Boats go to [[La Isla Negra]].\n\nIsla Negra is far.\n\nAsk [[Zed]].\n\n## History\nOld.';
  const { problems, seen } = await fromVault(
    {
      'Places/Port.md': note('publish: true\nruler: Zed', text),
      'Places/La Isla Negra.md': '',
      'History.md': '',
      'Drafts/Zed.md': '',
    },
    { overrules: [{ as: 'skip', what: 'Drafts' }] },
  );
  expect(problems.filter(({ stops }) => stops)).toEqual([]);
  expect([/Soggy/.test(seen()), /Negra|Zed/.test(seen())]).toEqual([true, false]);
});
