import { existsSync, renameSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { campaignFolder, writeFiles } from '../campaign-folder.ts';
import { fromTable, fromVault, newFolder, note, snapshot } from './importing.ts';

const VAULT = {
  'Factions/Guild.md': note('leader: "[[Ann]]"\nholds: [Port]', 'Old words.'),
  'Factions/Crown.md': 'It rules.',
  'People/Ann.md': 'She leads the [[Guild]].',
  'Places/Port.md': 'Wet.',
};

function edit({ into, read }, file, from, to) {
  writeFiles(into, { [file]: read(file).replace(from, to) });
}

test('a new campaign has no past, the source is untouched, and a second import changes nothing', async () => {
  const vault = campaignFolder(VAULT);
  const before = snapshot(vault);
  const { into, campaign } = await fromVault(vault);
  const first = snapshot(into);
  expect(campaign.settings.turns).toBe(0);
  expect((await fromVault(vault, { into })).account).toContain('Nothing new');
  expect(snapshot(into)).toEqual(first);
  expect(snapshot((await fromVault(vault)).into)).toEqual(first);
  expect(snapshot(vault)).toEqual(before);
});

test.each([
  ['Ann (GM only).md', 'Nothing is as it was.'],
  ['GM/The Spy.md', 'She keeps the toll bridge at night, and sells what she hears.'],
])('a note that is reworded and hidden as %s takes its entry with it', async (file, text) => {
  const others = { 'Port.md': 'Ships lie here through the winter.' };
  const { into } = await fromVault({ ...others, 'Ann.md': 'She keeps the toll bridge by day.' });
  const { seen, names } = await fromVault({ [file]: text }, { into });
  expect(seen()).not.toMatch(/Ann|toll bridge/);
  expect(seen()).toContain('Ships lie here');
  expect(names('lore')).toHaveLength(2);
});

test('a vault keeps innocent headings and ranks, and hides what its tables and lists mark', async () => {
  const { seen } = await fromVault({
    'A.md': 'Hills.\n\n## Hidden Valley\nSheep graze.',
    'B.md': '| Rank | Name |\n|-|-|\n| Private | Hobbs |',
    'C.md': '| Name | Secret? |\n|-|-|\n| HUSH | yes |\n| Inn | no |',
    'D.md': 'A town.\n\n- GM notes:\n- HUSH',
    'E.md': 'A mill.\n\nHUSH. ^secret\n\n> HUSH\n\n^gm',
  });
  expect(seen()).not.toContain('HUSH');
  for (const words of ['Sheep graze', 'Hobbs', 'Inn', 'A mill']) expect(seen()).toContain(words);
});

test('a campaign inside its source is refused, by any path', async () => {
  const vault = campaignFolder(VAULT);
  const shortcut = join(campaignFolder(), 'shortcut');
  symlinkSync(vault, shortcut);
  for (const into of [vault, join(vault, 'a/b'), join(shortcut, 'a')])
    await expect(fromVault(vault, { into })).rejects.toThrow(/lies inside/);
  expect(existsSync(join(vault, 'a'))).toBe(false);
});

test("the GM's edits stay, and the source's other changes come in", async () => {
  const first = await fromVault(VAULT);
  edit(first, 'factions/guild.md', 'Old words.', 'My words.');
  edit(first, 'places/port.md', 'name: Port', 'name: Port # mine\nkind: harbor');
  writeFiles(first.vault, {
    'Factions/Guild.md': note('leader: "[[Ann]]"\nhq: Port', 'New words.'),
    'Factions/Crown.md': note('holds: [Port]', 'It rules.'),
    'Places/Port.md': 'Very wet.',
    'People/Bo.md': 'New.',
  });
  const { read, entry, account, names } = await fromVault(first.vault, first);
  expect(read('factions/guild.md')).toMatch(/seat: Port[^]*My words/);
  expect(read('places/port.md')).toMatch(/# mine\nkind: harbor[^]*Very wet/);
  expect(entry('factions', 'crown').holds).toMatchObject([{ id: 'port' }]);
  expect(names('people')).toEqual(['Ann', 'Bo']);
  expect(account).toContain('factions/guild.md (description)');
});

test('what the GM deleted or hid stays so', async () => {
  const first = await fromVault(VAULT);
  rmSync(join(first.into, 'factions/crown.md'));
  edit(first, 'places/port.md', 'name: Port', 'name: Port\nsecret: true');
  writeFiles(first.vault, {
    'Places/Port.md': 'Very wet.',
    'People/Bo.md': 'Serves the [[Crown]].',
  });
  await fromVault(first.vault, first);
  const { names, entry, problems } = await fromVault(first.vault, first);
  expect(names('factions')).toEqual(['Guild']);
  expect(entry('places', 'port').secrecy).toBe('secret');
  expect(problems).toEqual([]);
});

test('a note that moves into a secret folder is hidden, even if it was edited', async () => {
  const first = await fromVault({ ...VAULT, 'Secret NPCs/Zed.md': '' });
  edit(first, 'people/ann.md', 'She leads', 'She runs');
  renameSync(join(first.vault, 'People/Ann.md'), join(first.vault, 'Secret NPCs/Ann.md'));
  const { names, seen, read } = await fromVault(first.vault, first);
  expect(names('people')).toEqual(['Ann', 'Zed']);
  expect(read('people/ann.md')).toContain('She runs');
  expect(seen()).not.toMatch(/\bAnn\b/);
});

test('a flag moves an entry that was not edited to another kind', async () => {
  const first = await fromVault(VAULT);
  const { names } = await fromVault(first.vault, {
    ...first,
    overrules: [{ as: 'lore', what: 'Crown' }],
  });
  expect([names('factions'), names('lore')]).toEqual([['Guild'], ['Crown']]);
});

test("the GM's own entries and holdings come first", async () => {
  const own = {
    'campaign.yaml': 'title: Mine\nparty: {holds: [Port]}\nplaces: [Port]\n',
    'people/a.yaml': 'name: Ann\n',
  };
  const { into, names, entry } = await fromVault(VAULT, { into: campaignFolder(own) });
  expect(snapshot(into)).toMatchObject(own);
  expect([names('people'), names('places')]).toEqual([['Ann'], ['Port']]);
  expect(entry('factions', 'guild')).toMatchObject({ leader: { id: 'a' }, holds: [] });
});

test('a table adds stats to what a vault brought, and each can come again', async () => {
  const { vault, into } = await fromVault(VAULT);
  fromTable('Name,Power\nGuild,4', into);
  writeFiles(vault, { 'Factions/Guild.md': 'New words.' });
  await fromVault(vault, { into });
  const { entry, read } = fromTable('Name,Power\nGuild,5', into);
  expect(entry('factions', 'guild').stats.intrigue.power).toBe(5);
  expect(read('factions/guild.md')).toContain('New words.');
});

test('an import that fails leaves nothing behind', async () => {
  const [fresh, broken] = [
    newFolder(),
    campaignFolder({ 'campaign.yaml': 'title: A\nturns: many\n' }),
  ];
  await expect(fromVault({ 'a.txt': '' }, { into: fresh })).rejects.toThrow(/no note/);
  expect(existsSync(fresh)).toBe(false);
  await expect(fromVault(VAULT, { into: broken })).rejects.toThrow(/Nothing was imported/);
  expect(Object.keys(snapshot(broken))).toEqual(['campaign.yaml']);
});
