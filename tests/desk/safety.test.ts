import { existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { Desk } from '../../src/lib/desk/desk.ts';
import { campaignFolder } from '../campaign-folder.ts';
import { deskOn, FACTIONS, fen } from './desk.ts';

const EELS = 'factions/the-eel-catchers';
const FILE = 'factions/factions.yaml';

describe('the server', () => {
  test.each([
    ['another host name', { host: 'example.org', origin: 'http://example.org' }, 403],
    ['another site', { origin: 'https://example.org' }, 403],
    ['another port', { origin: 'http://localhost:4321' }, 403],
    ['no page', { origin: '' }, 403],
    ['the page of another campaign', { 'hearsay-desk': 'other' }, 409],
  ])('takes no change from %s', async (_, headers, status) => {
    const desk = deskOn(fen());
    const body = JSON.stringify({ id: 'people/maud' });
    expect(
      (await desk.request('/@desk/call/remove', { method: 'POST', body, headers })).status,
    ).toBe(status);
    expect(desk.text('campaign.yaml')).toContain('Maud');
  });

  test('lets no page be framed, or run a script of its own', async () => {
    const { headers } = await deskOn(fen()).request('/desk/world');
    expect(headers.get('content-security-policy')).toMatch(
      /script-src 'self'[^;]*; frame-ancestors 'none'/,
    );
    expect(headers.get('content-security-policy')).not.toContain('unsafe-inline');
  });

  test('reads and writes nothing outside the campaign', async () => {
    const outer = campaignFolder({
      'other/notes.yaml': 'name: Private\n',
      'own/campaign.yaml': 'title: T\nturns: 0\n',
    });
    const desk = deskOn(join(outer, 'own'));
    symlinkSync(join(outer, 'other'), join(outer, 'own/lore'), 'junction');
    for (const file of [
      '../other/notes.yaml',
      join(outer, 'other/notes.yaml'),
      'lore/notes.yaml',
    ]) {
      expect(await desk.call('readFile', { file })).not.toHaveProperty('result');
      await desk.call('saveFile', { file, base: 'name: Private\n', text: 'name: X\n' });
    }
    expect(await desk.edit('new/lore', { name: 'Mere' })).toHaveProperty('problems');
    expect((await desk.pick('../../../other/new.png', 'x')).status).toBe(400);
    expect(readdirSync(join(outer, 'other'))).toEqual(['notes.yaml']);
    expect(readFileSync(join(outer, 'other/notes.yaml'), 'utf8')).toBe('name: Private\n');
  });

  test.each([
    ['dist', 'build', { seen: [] }],
    ['handouts', 'print', { only: 'newsletter', gm: false }],
    ['handouts-gm', 'print', { only: 'newsletter', gm: true }],
    ['.hearsay', 'print', { only: 'newsletter', gm: false }],
  ])('puts nothing out through %s, if that is a link to elsewhere', async (link, name, input) => {
    const [desk, elsewhere] = [deskOn(fen()), campaignFolder({})];
    symlinkSync(elsewhere, join(desk.folder, link), 'junction');
    const { problems } = await desk.call(name, input);
    expect(problems).toMatchObject([{ file: link, message: expect.stringContaining('outside') }]);
    expect(readdirSync(elsewhere)).toEqual([]);
  });

  test('saves nothing over a file that is saved elsewhere while a change is checked', async () => {
    const folder = campaignFolder(fen());
    const changing = new Desk(folder).change('Edited', (files) => {
      files.write(FILE, `${files.text(FILE)}  kind: mine\n`);
      writeFileSync(join(folder, FILE), `${FACTIONS}  kind: theirs\n`);
    });
    await expect(changing).rejects.toThrow('saved by another program');
    expect(readFileSync(join(folder, FILE), 'utf8')).toContain('theirs');
  });
});

describe('a campaign with errors', () => {
  const broken = FACTIONS.replace('leader: maud', 'leader: <b>Nobody').replace(
    'seat: Highbank',
    'seat: Nowhere',
  );

  test('shows them in place of the wiki, as text, and can be mended one field at a time', async () => {
    const desk = deskOn(fen({ [FILE]: broken }));
    const page = await (await desk.request('/factions/')).text();
    expect(page).toMatch(/data-failure="[^"]*Nobody/);
    expect(page).not.toContain('<b>');
    expect((await desk.call('overview')).result.problems).toMatchObject([
      { form: EELS, path: ['leader'] },
      { form: 'factions/the-dyke-wardens', path: ['seat'] },
    ]);
    expect(await desk.edit(EELS, { leader: { name: 'Somebody' } })).toHaveProperty('problems');
    expect(await desk.edit(EELS, { leader: { name: 'Pell' } })).toHaveProperty('result');
    await desk.edit('factions/the-dyke-wardens', { seat: { name: 'Sluice' } });
    expect((await desk.call('overview')).result).toMatchObject({ sound: true, problems: [] });
  });

  test('has a file that is no YAML mended as text, but not over a later edit', async () => {
    const base = 'title: [Fen\n';
    const desk = deskOn({ 'campaign.yaml': base });
    const save = () =>
      desk.call('saveFile', { file: 'campaign.yaml', base, text: 'title: Fen\nturns: 0\n' });
    expect(await save()).toEqual({ result: null });
    expect(await save()).toEqual({ result: { theirs: 'title: Fen\nturns: 0\n' } });
  });
});

test('“Allow” answers one suspicion, and the players’ pages wait for the rest', async () => {
  const desk = deskOn(
    fen({
      'lore/lore.yaml':
        '- { name: Drowned Court, secret: true }\n- { name: Moss King, secret: true }\n- { name: Tale, summary: Of the Drowned Court and the Moss King. }\n',
    }),
  );
  const stops = async () =>
    (await desk.call('overview')).result.problems.filter((one) => one.stops);
  const [first, second] = await stops();
  expect(first).toMatchObject({ form: 'lore/tale', path: ['summary'] });
  await desk.call('allow', first.answer);
  expect(await stops()).toEqual([second]);
  expect(await (await desk.request('/@players/lore/')).text()).toContain('data-failure');
  await desk.call('allow', second.answer);
  expect((await desk.request('/@players/lore/tale/')).status).toBe(200);
  expect((await desk.request('/@players/lore/moss-king/')).status).toBe(404);
  expect((await desk.request('/lore/moss-king/')).status).toBe(200);
});

describe('undo', () => {
  test('outlasts a restart, keeps later edits, and can be undone itself', async () => {
    const first = deskOn(fen());
    await first.edit(EELS, { seat: { name: 'Sluice' } });
    await first.edit('new/lore', { name: 'Mere' });
    first.write({ [FILE]: `${first.text(FILE)}  kind: order\n` });
    const desk = deskOn(first.folder);
    const [edited, added] = (await desk.call('overview')).result.changes;
    expect([edited.label, added.label]).toEqual(['Edited The Eel Catchers', 'Added Mere']);
    await desk.call('undo', { id: edited.id, undone: true });
    await desk.call('undo', { id: added.id, undone: true });
    expect(desk.text(FILE)).toBe(`${FACTIONS}  kind: order\n`);
    expect(existsSync(join(desk.folder, 'lore/mere.yaml'))).toBe(false);
    await desk.call('undo', { id: added.id, undone: false });
    expect(desk.text('lore/mere.yaml')).toContain('name: Mere');
  });

  test('is refused over a later edit of the same line, and where it would bring an error', async () => {
    const desk = deskOn(fen());
    await desk.edit('new/places', { name: 'Old Mill' });
    await desk.edit(EELS, { seat: { name: 'Old Mill' } });
    expect((await desk.call('undo', { id: 1, undone: true })).problems[0].message).toContain(
      'no place called "Old Mill"',
    );
    const theirs = FACTIONS.replace('seat: Reedby', 'seat: Sluice');
    desk.write({ [FILE]: theirs });
    expect((await desk.call('undo', { id: 2, undone: true })).problems).toMatchObject([
      { file: FILE },
    ]);
    expect(desk.text(FILE)).toBe(theirs);
  });
});

test('a picture goes into assets/ beside any of its name, and what is no picture does not', async () => {
  const desk = deskOn(fen({ 'assets/old-map.png': 'taken' }));
  const add = async (name, content) => {
    await desk.pick(`1/${name}`, content);
    return desk.call('addAsset', { picked: `1/${name}`, kind: 'image' });
  };
  const png = await sharp({ create: { width: 9, height: 9, channels: 3, background: 'grey' } })
    .png()
    .toBuffer();
  expect(await add('Old Map.PNG', png)).toEqual({ result: 'assets/old-map-2.png' });
  expect(await add('fake.png', 'words')).toHaveProperty('problems');
  expect(readdirSync(join(desk.folder, 'assets'))).toEqual(['old-map-2.png', 'old-map.png']);
  expect(readdirSync(join(desk.folder, '.hearsay/picked'))).toEqual([]);
});
