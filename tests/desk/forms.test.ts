import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { FIELDS, Forms } from '../../src/lib/desk/forms/forms.ts';
import { readValue } from '../../src/lib/desk/forms/read.ts';
import { FormWriter } from '../../src/lib/desk/forms/write.ts';
import { entrySchemas } from '../../src/lib/campaign/schemas/entries.ts';
import { composeEdition } from '../../src/lib/edition/compose.ts';
import { DiskFiles } from '../../src/lib/files/index.ts';
import { SYSTEMS } from '../../src/rules/registry.ts';
import { deskOn, FACTIONS, fen } from './desk.ts';

const EELS = 'factions/the-eel-catchers';
const WARDENS = 'factions/the-dyke-wardens';
const FILE = 'factions/factions.yaml';

describe('a form', () => {
  test('has a field for every key of the loader’s schema', () => {
    for (const [kind, schema] of Object.entries(entrySchemas(SYSTEMS)))
      expect(Object.keys(FIELDS[kind].fields)).toEqual(Object.keys(schema.shape));
  });

  test('reads each short form and spelling as the loader does', async () => {
    const desk = deskOn(fen());
    expect(await desk.open(EELS)).toEqual({
      name: 'The Eel Catchers',
      leader: { name: 'Maud' },
      seat: { name: 'Reedby' },
      holds: [{ name: 'Reedby' }, { name: 'Sluice' }],
      goals: [{ name: 'take Highbank' }, { name: 'drain the mere', secret: true }],
      attitudes: [{ key: 'The Dyke Wardens', value: { is: 'hostile' } }],
    });
    expect((await desk.open(WARDENS)).color).toBe('#336699');
  });

  test.each(['harrowmere', 'mortmain'])(
    'writes every value of %s so that it reads back',
    (name) => {
      const forms = new Forms(new DiskFiles(`campaigns/${name}`));
      const turns = [...forms.turnFiles().keys()].map((turn) => `turns/${turn}`);
      for (const id of ['settings', ...turns, ...forms.entries.map(({ ref }) => ref)]) {
        const { field, values } = forms.open(id);
        const data = new FormWriter(forms.nameOf).keys(field, {}, values, null);
        expect(readValue(field, data, forms.nameOf) ?? {}, id).toEqual(values);
      }
    },
  );
});

describe('a save', () => {
  test.each([
    ['nothing', {}, '', ''],
    ['one key', { seat: { name: 'Sluice' } }, 'seat: Reedby', 'seat: Sluice'],
    [
      'a new key, in its place',
      { kind: 'guild', status: 'active', tags: [''] },
      '  leader:',
      '  kind: guild\n  leader:',
    ],
    ['a key that is emptied', { leader: { name: ' ' } }, '  leader: maud\n', ''],
    [
      'a secret tie',
      { seat: { name: 'Reedby', secret: true } },
      'seat: Reedby',
      'seat:\n    name: Reedby\n    secret: true',
    ],
    [
      'an item that is reworded while another is added',
      ({ goals }) => ({
        goals: [goals[0], { ...goals[1], name: 'flood the mere' }, { name: 'rest' }],
      }),
      'drain the mere, secret: yes } # nobody knows\n',
      'flood the mere, secret: yes } # nobody knows\n    - rest\n',
    ],
    [
      'an item that needs no keys any more',
      ({ goals }) => ({ goals: [goals[0], { name: 'drain the mere', secret: false }] }),
      '{ name: drain the mere, secret: yes }',
      'drain the mere',
    ],
    [
      'text that looks like YAML',
      { gm: 'a: b # c\n- [d]' },
      'Hostile }\n',
      'Hostile }\n  gm: |-\n    a: b # c\n    - [d]\n',
    ],
  ])('touches only %s', async (_, changes, before, after) => {
    const desk = deskOn(fen());
    expect(await desk.edit(EELS, changes)).toEqual({ result: { id: EELS } });
    expect(desk.text(FILE)).toBe(FACTIONS.replace(before, after));
  });

  test('gives lines of their own to a list that outgrows its brackets', async () => {
    const desk = deskOn(fen({ [FILE]: '- name: Guild\n  goals: [rise] # soon\n' }));
    await desk.edit('factions/guild', { goals: [{ name: 'rise', steps: [{ name: 'arm' }] }] });
    expect(desk.text(FILE)).toBe(
      '- name: Guild\n  goals: # soon\n    - name: rise\n      steps: [arm]\n',
    );
  });

  test('spells out a default only to keep the comment beside it', async () => {
    const desk = deskOn({
      'campaign.yaml': 'title: T\ngenre: space # or gothic\npaper: letter\nturns: 0\n',
    });
    await desk.edit('settings', { genre: 'fantasy', paper: 'a4' });
    expect(desk.text('campaign.yaml')).toBe('title: T\ngenre: fantasy # or gothic\nturns: 0\n');
  });

  test('keeps a note’s line ends and unknown keys, and writes its text below them', async () => {
    const desk = deskOn(
      fen({ 'lore/The Mere.md': '\uFEFF---\r\ncssclass: wide\r\n---\r\n\r\nDeep.\r\n' }),
    );
    expect(await desk.open('lore/the-mere')).toEqual({ name: 'The Mere', body: 'Deep.' });
    await desk.edit('lore/the-mere', { body: 'Deep.\n\nAnd cold.' });
    expect(desk.text('lore/The Mere.md')).toBe(
      '\uFEFF---\r\ncssclass: wide\r\n---\r\n\r\nDeep.\r\n\r\nAnd cold.\r\n',
    );
  });

  test('finds an entry in a file whose lines end in carriage returns', async () => {
    const desk = deskOn(fen({ [FILE]: FACTIONS.replaceAll('\n', '\r') }));
    await desk.edit(EELS, { seat: { name: 'Sluice' } });
    expect(desk.text(FILE)).toBe(FACTIONS.replace('seat: Reedby', 'seat: Sluice'));
  });

  test('shows an entry that a mark hides only when the GM says so', async () => {
    const desk = deskOn(fen({ 'lore/secret/pact.yaml': 'name: The Pact\n' }));
    await desk.edit('lore/pact', { kind: 'treaty' });
    expect((await desk.open('lore/pact')).secret).toBe(true);
    await desk.edit('lore/pact', { secret: false });
    expect(desk.text('lore/secret/pact.yaml')).toBe(
      'name: The Pact\nsecret: false\nkind: treaty\n',
    );
  });

  test('is refused at its field, and writes nothing, if it brings an error', async () => {
    const desk = deskOn(fen());
    const { problems } = await desk.edit(EELS, ({ goals }) => ({
      name: 'Eelers',
      goals: [goals[0], { ...goals[1], clock: '99' }],
    }));
    expect(problems).toMatchObject([{ form: EELS, path: ['goals', 1, 'clock'] }]);
    expect(desk.text(FILE)).toBe(FACTIONS);
  });

  test('drops no half of a pair', async () => {
    const secrets = [
      { value: 'x' },
      { key: 'a', value: 'y' },
      { key: 'a', value: 'z' },
      { key: 'b' },
    ];
    const { problems } = await deskOn(fen()).edit(EELS, { secrets });
    expect(problems.map(({ path }) => path)).toEqual([
      ['secrets', 0],
      ['secrets', 2],
      ['secrets', 3],
    ]);
  });
});

describe('an edit made elsewhere meanwhile', () => {
  test('is kept beside the GM’s, even in one list', async () => {
    const desk = deskOn(fen());
    const base = await desk.open(EELS);
    const theirs = `- name: Newcomers\n${FACTIONS.replace('seat: Reedby', 'seat: Sluice').replace('knows\n', 'knows\n    - rest\n')}`;
    desk.write({ [FILE]: theirs });
    const goals = [{ name: 'take Sluice' }, base.goals[1]];
    await desk.call('saveForm', { id: EELS, base, values: { ...base, goals } });
    expect(desk.text(FILE)).toBe(theirs.replace('take Highbank', 'take Sluice'));
  });

  test('is replaced only after the GM has seen it', async () => {
    const desk = deskOn(fen());
    const base = await desk.open(WARDENS);
    const save = (replacing) =>
      desk.call('saveForm', { id: WARDENS, base, values: { ...base, kind: 'mine' }, replacing });
    desk.write({ [FILE]: `${FACTIONS}  kind: theirs\n` });
    const { result } = await save();
    expect(result.clashes).toEqual([['kind']]);
    desk.write({ [FILE]: `${FACTIONS}  kind: later\n` });
    const { result: again } = await save(result.theirs);
    expect(desk.text(FILE)).toContain('kind: later');
    await save(again.theirs);
    expect(desk.text(FILE)).toBe(`${FACTIONS}  kind: mine\n`);
  });
});

describe('an entry', () => {
  test.each([
    ['places', 'places/places.yaml', '- name: Highbank\n- name: Old Mill\n'],
    ['people', 'campaign.yaml', 'people: [Maud, Pell, Old Mill]\n'],
    ['party', 'campaign.yaml', 'party:\n  members: [Old Mill]\n'],
    ['lore', 'lore/old-mill.yaml', 'lore.json\nname: Old Mill\n'],
  ])('is added among the %s', async (kind, file, ending) => {
    const desk = deskOn(fen());
    const { result } = await desk.edit(`new/${kind}`, { name: 'Old Mill' });
    expect(await desk.open(result.id)).toEqual({ name: 'Old Mill' });
    expect(desk.text(file).slice(-ending.length)).toBe(ending);
  });

  test('needs a name, and one of its own', async () => {
    const desk = deskOn(fen({ 'lore/mere.yaml': 'name: Mere\n' }));
    for (const [id, name] of [
      ['new/places', ' '],
      ['new/places', 'reedby'],
      ['new/lore', 'Mere'],
    ])
      expect((await desk.edit(id, { name, kind: 'x' })).problems).toMatchObject([
        { form: id, path: ['name'] },
      ]);
  });

  test('is followed by ties, links, goals and turns when it is renamed', async () => {
    const desk = deskOn(
      fen({ 'turns/1.yaml': 'deeds:\n  - { for: The Eel Catchers, place: Highbank } # a favor\n' }),
    );
    expect(await desk.edit(EELS, { name: 'Eelers $&' })).toEqual({
      result: { id: 'factions/eelers' },
    });
    await desk.edit('places/highbank', { name: 'Topbank' });
    const renamed = (text) =>
      text.replaceAll('The Eel Catchers', () => 'Eelers $&').replaceAll('Highbank', 'Topbank');
    expect(desk.text(FILE)).toBe(renamed(FACTIONS));
    expect(desk.text('turns/1.yaml')).toBe(
      'deeds:\n  - { for: Eelers $&, place: Topbank } # a favor\n',
    );
  });

  test('leaves no link to it readable when it is secret and removed', async () => {
    const desk = deskOn(
      fen({
        'lore/lore.yaml':
          '- { name: Moss King, secret: true }\n- name: Tale\n  summary: Of [[Moss King]].\n',
      }),
    );
    await desk.call('remove', { id: 'lore/moss-king' });
    expect(JSON.stringify(composeEdition(desk.folder).edition)).not.toContain('Moss King');
  });

  test('keeps its id through a rename once play has used it', async () => {
    const desk = deskOn(fen({ 'turns/1.yaml': 'veto: [1-agendas-the-eel-catchers-1]\n' }));
    expect(await desk.edit(EELS, { name: 'Eelers' })).toEqual({ result: { id: EELS } });
  });

  test('takes the ties to it along when it is removed, unless a turn names it', async () => {
    const desk = deskOn(
      fen({ 'lore/mere.md': 'Deep.', 'turns/1.yaml': 'deeds: [{for: The Dyke Wardens}]\n' }),
    );
    await desk.call('remove', { id: 'people/maud' });
    await desk.call('remove', { id: 'lore/mere' });
    expect((await desk.call('remove', { id: WARDENS })).problems).toMatchObject([
      { form: 'turns/1', path: ['deeds', 0, 'for'] },
    ]);
    expect(desk.text(FILE)).toBe(FACTIONS.replace('  leader: maud\n', ''));
    expect(desk.text('campaign.yaml')).toContain('people: [Pell]');
    expect(existsSync(join(desk.folder, 'lore/mere.md'))).toBe(false);
  });
});

test('the grid sets attitudes both ways, but not over one that changed meanwhile', async () => {
  const desk = deskOn(fen());
  const cells = [
    { of: EELS, toward: WARDENS, was: 'hostile' },
    { of: WARDENS, toward: EELS, was: '' },
  ];
  await desk.call('setAttitudes', { cells, is: 'friendly', secret: false });
  const set = desk.text(FILE);
  expect(set).toContain('attitudes: { The Dyke Wardens: friendly }');
  expect(set).toContain('attitudes:\n    The Eel Catchers: friendly\n');
  expect(
    (await desk.call('setAttitudes', { cells, is: null, secret: false })).problems,
  ).toHaveLength(1);
  expect(desk.text(FILE)).toBe(set);
});
