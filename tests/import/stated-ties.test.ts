import { expect, test } from 'vitest';
import { importVault } from '../../src/lib/import/obsidian/index.ts';
import { setCast } from '../../src/lib/start/cast.ts';
import { campaignFolder, writeFiles } from '../campaign-folder.ts';
import { ALL, fromVault, newFolder, note, outcome } from './importing.ts';

const WORLD = {
  'People/Ann Reed.md': 'A pilot.',
  'People/Bo.md': 'A clerk.',
  'Places/Weir.md': 'Wet.',
  'Places/Mill.md': 'Dusty.',
  'Factions/Crown.md': 'Far off.',
  'Factions/Monks.md': 'Quiet.',
};
const mark = ({ secret }, words) => (secret ? `${words} (secret)` : words);
const tiesOf = ({ leader, seat, goals, attitudes }) => [
  ...[leader, seat].flatMap((tie) => (tie ? mark(tie, tie.id) : [])),
  ...attitudes.map((tie) => mark(tie, `${tie.id} ${tie.is}`)),
  ...goals.map((goal) => mark(goal, goal.name)),
];
const ALL_TIES = ['ann-reed', 'weir', 'crown hostile', 'monks friendly'];

const FORMS = {
  bold: [
    '**Leader:** [[Ann Reed]], a pilot\n**Headquarters**: Weir\n**Allies:** [[Monks]] | **Enemies:** the Crown (bitterly)\n**Goal:** Take the [[Mill]].',
    [...ALL_TIES, 'Take the Mill'],
  ],
  infobox: [
    '> [!infobox]\n> | | |\n> |-|-|\n> | Leader | Captain Ann Reed |\n> | **HQ** | [[Weir]] |\n> | Rivals | [[Crown]] |\n> | Allies | [[Monks]] |',
    ALL_TIES,
  ],
  sections: [
    '## Leadership\n- [[Ann Reed]] — elected\n- [[Bo]]\n## Headquarters\nA loft above the [[Weir]].\n## 🎯 Goals\n- Take the Mill\n  - by night\n- To own every boat on the river by buying out the old families\n## Allies\n- [[Monks]]: they fear the [[Crown]]\n## Enemies\n### [[Crown]]\nIt pays the [[Monks]].',
    [...ALL_TIES, 'Take the Mill', 'own every boat on the river'],
  ],
  stances: [
    '## Relations\n| Faction | Stance |\n|-|-|\n| [[Crown]] | Hostile |\n| [[Monks]] | Allied |',
    ['crown hostile', 'monks friendly'],
  ],
  labels: [
    '**Goals:**\n- Rule the river\n\n**Enemies**\n\n- Crown',
    ['crown hostile', 'Rule the river'],
  ],
  others: [
    '**Leader:** a nephew of [[Bo]]\n**Allies:** [[Crown]] (formerly)\n**Seat:** Unknown\n## Members\n### Bo\n**Goal:** Retire rich',
    [],
  ],
  hidden: [
    '%%\n**Leader:** [[Ann Reed]]\n%%\n\n**Allies:** [[Monks]] (secretly)\n\n> [!gm]\n> **Seat:** [[Weir]]\n\n## Goals\n- Trade %% ZZ and cheat %%\n## Secrets\n**Enemies:** [[Crown]]\n### Goals\n- ZZ drown them',
    [...ALL_TIES.map((tie) => `${tie} (secret)`), 'Trade', 'ZZ drown them (secret)'],
  ],
  spanish: [
    '**Líder:** Ann Reed\n**Sede:** Weir\n## Enemigos\n- Crown\n## Aliados\n- Monks',
    ALL_TIES,
  ],
  french: [
    '**Chef :** Ann Reed\n**Siège :** Weir\n**Ennemis :** Crown\n**Alliés :** Monks',
    ALL_TIES,
  ],
  german: [note('Anführer: Ann Reed\nSitz: Weir\nFeinde: Crown\nVerbündete: Monks'), ALL_TIES],
  portuguese: ['Chefe: Ann Reed\nCovil: Weir\nInimigos: Crown\nAlianças: Monks', ALL_TIES],
  italian: ['- Capo: Ann Reed\n- Covo: Weir\n- Nemici: Crown\n- Alleati: Monks', ALL_TIES],
  polish: ['Przywódca:: Ann Reed\nSiedziba:: Weir\nWrogowie:: Crown\nSojusznicy:: Monks', ALL_TIES],
  russian: [
    '**Глава:** Ann Reed\n**Штаб-квартира:** Weir\n**Враги:** Crown\n**Союзники:** Monks',
    ALL_TIES,
  ],
};

test('ties are read from where people write them, and are as secret as their words', async () => {
  const notes = Object.entries(FORMS).map(([name, [text]], at) => [
    `Factions/Band ${at} ${name.slice(0, 2)}.md`,
    text,
  ]);
  const { entry, seen } = await fromVault({ ...WORLD, ...Object.fromEntries(notes) });
  for (const [at, [name, [, ties]]] of Object.entries(FORMS).entries())
    expect.soft(tiesOf(entry('factions', `band-${at}-${name.slice(0, 2)}`)), name).toEqual(ties);
  expect(seen()).not.toContain('ZZ');
});

test('a leader or seat without a note becomes an entry, for as long as players may know of it', async () => {
  const first = await fromVault({
    'Factions/Eelers.md': note('hq: "[[Eel House]]"', '**Leader:** Old Mother Quill'),
    'Factions/Secret/Knives.md': '**Leader:** Zed Zane',
  });
  expect(tiesOf(first.entry('factions', 'eelers'))).toEqual(['old-mother-quill', 'eel-house']);
  expect(first.names('people')).toEqual(['Old Mother Quill']);
  expect((await fromVault(first.vault, first)).account).toContain('Nothing new');
  writeFiles(first.vault, {
    'Factions/Eelers.md': note('hq: "[[Eel House]]"', '%% **Leader:** Old Mother Quill %%'),
    'Places/Eel House.md': 'It smells.',
  });
  const again = await fromVault(first.vault, first);
  expect(again.names('places')).toEqual(['Eel House']);
  expect(again.seen()).toContain('It smells');
  expect(again.seen()).not.toMatch(/quill/i);
});

test('the GM is asked about goals once, and no answer shows more than the page does', async () => {
  const vault = campaignFolder({
    'Factions/Eelers.md': note(
      'goal: corner the salt',
      'Fishers.\n## Goals\n- Dam the river\n- Secretly poison the well',
    ),
  });
  const into = newFolder();
  const run = async (options) =>
    outcome(into, await importVault(vault, { into, overrules: ALL, ...options }));
  const open = ({ campaign }) =>
    campaign.factions[0].goals.flatMap(({ name, secret }) => (secret ? [] : name));
  expect(open(await run({}))).toEqual(['Dam the river']);
  const asked = [];
  const askGoals = async (examples) => asked.push(examples) && 'public';
  await run({ askGoals });
  const shown = await run({ askGoals });
  expect(open(shown)).toEqual(['corner the salt', 'Dam the river']);
  expect(asked).toHaveLength(1);
  const file = 'factions/eelers.md';
  writeFiles(into, {
    [file]: shown.read(file).replace('- corner the salt', '- corner the salt\n  - sing'),
  });
  const hidden = await run({ goals: 'secret' });
  expect(open(hidden)).toEqual(['sing']);
  expect(hidden.seen()).not.toMatch(/dam the river|corner the salt/i);
});

test('of a crowd, a few take turns, and a later import leaves the choice alone', async () => {
  const bands = [...'ABCDEFGHIJKLM'].map((letter) => [`Factions/Band ${letter}.md`, 'A band.']);
  const first = await fromVault({
    ...Object.fromEntries(bands),
    'Factions/Yews.md': '**Enemies:** Zealots',
    'Factions/Zealots.md': '**Goal:** Burn the wood',
  });
  const playing = ({ campaign }) => campaign.factions.filter(({ background }) => !background);
  expect(
    playing(first)
      .map(({ name }) => name)
      .slice(-2),
  ).toEqual(['Yews', 'Zealots']);
  expect(playing(first)).toHaveLength(7);
  expect(first.account).toContain('In the background');
  setCast(
    first.campaign,
    first.campaign.factions.map(({ ref }) => ref),
  );
  expect(playing(await fromVault(first.vault, first))).toHaveLength(15);
});
