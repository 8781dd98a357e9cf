import { expect, test } from 'vitest';
import { fromTable } from './importing.ts';

const ROWS = [
  ['Faction', 'Presence', 'Power', 'Leader', 'Seat'],
  ['Tolls, Old and New', '3', '4', 'Åsa Vey', 'Pass'],
  ['Tinners', '5', '1', '', 'Stannary'],
];
const saved = (separator = ',', rows = ROWS, end = '\n') =>
  rows
    .map((cells) =>
      cells
        .map((cell) => (cell.includes(separator.trim() || separator) ? `"${cell}"` : cell))
        .join(separator),
    )
    .join(end);

test.each([
  ['commas', saved()],
  ['semicolons, CRLF and a byte-order mark', `\uFEFF${saved(';', ROWS, '\r\n')}\r\n`],
  ['tabs and CR', saved('\t', ROWS, '\r')],
  ['a sep= line', `sep=;\n${saved(';')}`],
  ['spaces', saved(' , ')],
  ['titles', `Factions,,,,\n"Spring, year 3",,,,\n,,,,\n${saved()}`],
  [
    'empty rows and columns',
    saved(
      ',',
      ROWS.map((row) => ['', ...row, '']),
      '\n,,,,,,\n\n',
    ),
  ],
  ['a total and a remark', `${saved()}\nTotal,8,5,,\nNote: as of spring`],
  ['repeated headings', saved(',', [ROWS[0], ROWS[1], ROWS[0], ROWS[2]])],
  [
    'other headings and numbers',
    saved(';')
      .replace('Faction;Presence;Power', 'NAME:;presence (1-5);POWER')
      .replace('3;4', '3,0;+4'),
  ],
  [
    'a faction to a column',
    saved(
      ',',
      ROWS[0].map((_, at) => ROWS.map((row) => row[at])),
    ),
  ],
  [
    'Markdown',
    ROWS.map((row) => `| ${row.join(' | ')} |`)
      .toSpliced(1, 0, '|---|---|---|---|---|')
      .join('\n'),
  ],
  ['a fence around it', `\`\`\`\n${saved()}\n\`\`\``],
  [
    'marks and exponents',
    saved().replace('Tinners,5', '**Tinners**,5.00E+00').replace('Pass', '[[Pass]]'),
  ],
  ['decomposed accents', saved().normalize('NFD')],
])('a table saved with %s reads the same', (_, text) => {
  const { campaign, names, problems } = fromTable(text);
  expect(campaign.factions).toMatchObject([
    {
      name: 'Tinners',
      leader: null,
      seat: { id: 'stannary' },
      facts: [],
      stats: { intrigue: { presence: 5, power: 1 } },
    },
    {
      name: 'Tolls, Old and New',
      leader: { id: 'åsa-vey' },
      stats: { intrigue: { presence: 3, power: 4 } },
    },
  ]);
  expect([names('people'), names('places'), problems]).toEqual([
    ['Åsa Vey'],
    ['Pass', 'Stannary'],
    [],
  ]);
});

test("any system's stats can be columns", () => {
  const { campaign } = fromTable(
    'Name,Resource,Influence,HP,Will,Resources,Aspects,Agendas technology,Cunning,Reputation\nA,4,5,6,7,5,"Old, and proud; Broke",2,−2,12',
  );
  expect(campaign.factions[0].stats).toMatchObject({
    moves: { resource: 4, influence: 5, hp: 6 },
    fate: {
      skills: { will: 7, resources: 5 },
      aspects: [{ name: 'Old, and proud' }, { name: 'Broke' }],
    },
    agendas: { technology: 2 },
    reputation: { cunning: -2, party: 12 },
  });
  expect(campaign.settings.rules.toSorted()).toEqual(['agendas', 'fate', 'moves', 'reputation']);
});

test('secret rows, notes and unknown columns are for the GM', () => {
  const { seen, entry, account } = fromTable(
    'Name,Secret?,Leader,Seat,Rivals,Notes,Culture,Force,Goal (secret)\nGuild,,Al,Port,"ZZ-Hand, ZZ-Nobody",ZZ-broke,ZZ-elvish,9,ZZ-rule\nZZ-Hand,x,ZZ-Bo,Port,,,,,',
  );
  expect(entry('factions', 'guild').attitudes).toMatchObject([{ id: 'zz-hand', is: 'hostile' }]);
  expect(entry('places', 'port').secrecy).toBe('public');
  expect(seen()).not.toContain('ZZ-');
  expect(seen('gm')).toMatch(/ZZ-elvish/);
  expect(account).toContain('Force "9" on line 2');
});

test.each([
  ['a comma in a name', 'Name,Power\nOld, and New,4', /t.csv:2 .*more cells/],
  [
    'cells that have shifted',
    'Name,Presence,Power,Seat\nA,1,2,\nOld, and New,4,5',
    /t.csv:3 .*"and New" is not a whole number/,
  ],
  ['a fraction', 'Name;Power\nA;1,5', /"1,5" is not a whole number/],
  ['one name twice', 'Name,Power\nA,1\na,2', /on line 2 too/],
  ['one column twice', 'Name,Power,power\nA,1,2', /mean the same/],
  ['a row without a name', 'Name,Power,Seat\n,1,Port', /no name/],
  ['an open quote', 'Name,Power\n"A,1\nB,2', /t.csv:2 .*quotes/],
  ['no headings', 'A,1\nB,2', /no row of headings/],
  ['no rows', 'Name,Power\n', /no faction/],
  ['the bytes of a workbook', Buffer.from('PK\x03\x04\0\0\xe9', 'latin1'), /CSV UTF-8/],
])('a table with %s is refused, with the cause', (_, text, cause) => {
  expect(() => fromTable(text)).toThrow(cause);
});
