import { expect, test } from 'vitest';
import { fromVault, note } from './importing.ts';

const HIDDEN_NOTES = {
  'A.md': note('publish: false'),
  'B.md': note('dg-publish: false'),
  'C.md': note('Private: yes'),
  'D.md': note('visibility: gm'),
  'E.md': note('tags: [npc, gm-only]'),
  'F.md': 'Words.\n\n#secret',
  'F2.md': '%% #npc #private %%\nWords.',
  'G.md': note('draft: true'),
  'H.md': '---\nprivate: true\nWords, and no end to the properties.',
  'I.md': note('name: I\n  private: true'),
  'J.md': 'secret:: true',
  'K.md': note('type: session'),
  'DM Stuff/NPCs/L.md': 'Words.',
  '03b_SecretFactions/M.md': 'Words.',
  '_private/N.md': 'Words.',
  'Session Prep/O.md': 'Words.',
  'Session 12.md': 'Words.',
  'GM Notes.md': 'Words.',
  '2024-03-01.md': 'Words.',
};
const OPEN_NOTES = {
  'People/Secretary Pym.md': note('publish: true\nprivate: false\ntags: [quest-giver]'),
  'People/Colon.md': note('motto: Onward: always\nsecret: He is a ZZ-vampire.'),
  'Places/Hidden Vale.md': 'Words.',
};

test('private, unpublished, doubtful and prep notes arrive secret', async () => {
  const { campaign, seen } = await fromVault({ ...HIDDEN_NOTES, ...OPEN_NOTES });
  const all = ['factions', 'places', 'people', 'lore'].flatMap((kind) => campaign[kind]);
  expect(all).toHaveLength(22);
  expect(all.filter(({ secrecy }) => secrecy === 'public').map(({ name }) => name)).toEqual([
    'Hidden Vale',
    'Colon',
    'Secretary Pym',
  ]);
  expect(seen()).not.toContain('ZZ-');
});

test('where notes opt in to publishing, the others are secret', async () => {
  const published = note('dg-publish: true');
  const { campaign } = await fromVault(
    {
      'A.md': published,
      'B.md': published,
      'C.md': published,
      'D.md': 'Words.',
    },
    { overrules: [] },
  );
  expect(campaign.lore.map(({ secrecy }) => secrecy)).toEqual([
    'public',
    'public',
    'public',
    'secret',
  ]);
});

test('--public opens a folder, but not a note in it that is marked', async () => {
  const files = {
    'Secrets/A.md': 'Words.',
    'Secrets/B.md': note('private: true'),
    'Secrets/C.md': 'Words.',
  };
  const overrules = [
    { as: 'secret', what: 'C' },
    { as: 'public', what: 'Secrets' },
  ];
  expect(
    (await fromVault(files, { overrules })).campaign.lore.map(({ secrecy }) => secrecy),
  ).toEqual(['public', 'secret', 'secret']);
});

const PASSAGES = [
  '## GM Notes (Collapsible)\nZZ\n### More\nZZ\n## Open\nOPEN',
  '## Plot Hooks\n- ZZ\n## Open\nOPEN',
  'OPEN\n\n**GM Notes:** `INPUT[text:gm]`\n\nZZ',
  'OPEN\n\nGM Notes\n---\nZZ',
  'OPEN\n\nSecrets\n===\nZZ',
  '> [!secret]\nZZ on a line without its mark\n\nOPEN',
  '> [!warning]- DM only\n> ZZ\n\nOPEN',
  '```ad-secret\nZZ\n```\nOPEN',
  'OPEN %% ZZ\n\nfaction:: ZZ\n%%',
  'OPEN <!-- ZZ %% ZZ --> <span class="secret">ZZ</span>',
  'OPEN\n## Secrets\nrace:: ZZ',
  'OPEN. He serves [[The Grey Hand|friends]]. ZZ is what he does for them.',
  'OPEN. The Grey Hand pays him in ZZ.',
  'OPEN. ZZ is paid by the Grey\nHand each month.',
  '- OPEN\n- Owes [[Secret Cults/Absent One]]\n  - ZZ\n- Secret: ZZ\n  - ZZ',
  '- OPEN\n  > [!secret]\n  > ZZ',
  'OPEN\n\nZZ is a spy #secret',
  'OPEN\n\nThe PCs will find ZZ here.',
  '| Who | What | GM notes |\n|-|-|-|\n| Al | OPEN | ZZ |\n| [[The Grey Hand]] | ZZ | |',
  '## Ties to the Grey Hand\nZZ\n## Open\nOPEN',
  'OPEN\n\n![[The Grey Hand]] ZZ',
  'OPEN ||Hm. ZZ serves the Grey Hand|| and rows.',
  'OPEN\n\n>!ZZ!<',
  'OPEN\n\n::: secret\nrace:: ZZ\n:::',
  '::: gm\nZZ\n:::\n\nOPEN',
  'OPEN (GM: ZZ. And more.)',
  'OPEN\n\n- ZZ lies. (GM only)\n- ZZ too (secret)',
  'OPEN\n\nrace:: ZZ (GM only)',
  'OPEN\n\n<details><summary>Spoilers</summary>\n\nrace:: ZZ\n\n</details>',
  '## Secrets of the Deep (public)\nOPEN\n## Секреты\nrace:: ZZ',
  '## Ganchos de aventura\nZZ\n## Notes\nZZ\n## Vida\nOPEN',
  'OPEN\n\n> [!secreto]\n> ZZ',
  'OPEN\n\n- a\n  - hidden talent:: ZZ',
  'OPEN. He pays ZZ to [[The Grey Hnad]].',
  'OPEN. ZZ answers to GREY HAND.',
  'OPEN\n\nHe is really ZZ, aged `=this.trueage`.',
];

test('only the GM reads the passages that are marked, or that speak of secrets or of the game', async () => {
  const numbered = PASSAGES.map((text, n) => [
    `People/P${n}.md`,
    text.replace(/OPEN|ZZ/g, `$&${n}x`),
  ]);
  const { seen, problems } = await fromVault({
    ...Object.fromEntries(numbered),
    'Secret Factions/The Grey Hand.md': 'Hush.',
  });
  const [players, gm] = [seen(), seen('gm')];
  expect(PASSAGES.filter((_, n) => players.includes(`ZZ${n}x`))).toEqual([]);
  expect(
    PASSAGES.filter((_, n) => !players.includes(`OPEN${n}x`) || !gm.includes(`ZZ${n}x`)),
  ).toEqual([]);
  expect(players).not.toMatch(/Grey Hand|Absent One|friends|Hush/);
  expect(problems.filter(({ hides }) => !hides)).toEqual([]);
});

test('no property gives a secret away', async () => {
  const { seen, entry, problems } = await fromVault({
    'People/Ann.md': note(
      'faction: "[[The Grey Hand]]"\naliases: [The Whisperer]\nsummary: Agent of the Grey Hand\ntags: [ZZ-traitor]\nrole: ZZ-main villain',
    ),
    'Factions/Guild.md': note(
      'leader: "[[Ann]] (secretly)"\nallies: ["[[The Grey Hand]]"]\nhq: "[[GM/Places/The Pit]]"\ngoals: [ZZ-rule]',
    ),
    'GM/Factions/The Grey Hand.md': '',
    'GM/People/The Whisperer.md': '',
  });
  expect(entry('people', 'ann').faction).toEqual({ id: 'the-grey-hand', secret: true });
  expect(entry('factions', 'guild').leader).toBeNull();
  expect(seen()).not.toMatch(/Grey|Whisperer|Pit|secretly|ZZ-/);
  expect(problems).toEqual([]);
});
