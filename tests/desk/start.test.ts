import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { deskOn, fen } from './desk.ts';

const beginning = {
  title: 'Ash: #1',
  genre: 'space',
  tone: 'grim',
  pace: 'week',
  rules: ['moves'],
  begun: true,
};
const entriesOf = async (desk) => (await desk.call('overview')).result.entries;

test.each([
  [{ from: 'sample' }, 4],
  [{ from: 'generated', count: 3 }, 3],
  [{ from: 'nothing' }, 0],
])('an empty folder starts from %o, with the GM’s choices', async (source, count) => {
  const desk = deskOn();
  expect((await desk.request('/')).headers.get('location')).toBe('/desk/start');
  expect(await desk.call('bringIn', { beginning, source })).toMatchObject({
    result: {},
    progress: expect.any(Array),
  });
  expect(await desk.open('settings')).toMatchObject({
    title: 'Ash: #1',
    genre: 'space',
    tone: 'grim',
    turn: 'week',
    rules: ['moves'],
    turns: '0',
  });
  expect((await entriesOf(desk)).filter(({ kind }) => kind === 'factions')).toHaveLength(count);
});

test('a start can be undone, and made again', async () => {
  const desk = deskOn();
  await desk.call('bringIn', { beginning, source: { from: 'sample' } });
  await desk.call('undo', { id: 1, undone: true });
  expect((await desk.call('overview')).result.exists).toBe(false);
  await desk.call('bringIn', { beginning, source: { from: 'sample' } });
  expect(await entriesOf(desk)).not.toEqual([]);
});

test('a campaign is never started over another', async () => {
  const desk = deskOn(fen());
  expect(await desk.call('bringIn', { beginning, source: { from: 'sample' } })).toHaveProperty(
    'problems',
  );
  expect(desk.text('campaign.yaml')).toContain('title: Fen');
});

test('an import asks its questions, and writes nothing until they are answered', async () => {
  const desk = deskOn();
  for (const note of ['Factions/Guild', 'World/Towns/Ashby', 'World/Ruins/Barrow'])
    await desk.pick(`1/Vault/${note}.md`, `Of ${note.length} things.`);
  const answers = {};
  const run = async () => {
    const source = { from: 'import', what: 'obsidian', picked: '1/Vault', answers };
    return (await desk.call('bringIn', { beginning, source })).result;
  };
  const answer = (questions, folder, value) =>
    (answers[questions.find(({ words }) => words.includes(`“${folder}”`)).key] = value);
  const { questions } = await run();
  answer(questions, 'Factions', 'show');
  answer(questions, 'World', 'split');
  const { questions: inner } = await run();
  expect(existsSync(join(desk.folder, 'campaign.yaml'))).toBe(false);
  answer(inner, 'World/Towns', 'show');
  answer(inner, 'World/Ruins', 'hide');
  expect((await run()).report.join('\n')).not.toContain('--public');
  expect((await entriesOf(desk)).map(({ name, secret }) => [name, secret])).toEqual([
    ['Ashby', false],
    ['Barrow', true],
    ['Guild', false],
  ]);
  expect(existsSync(join(desk.folder, '.hearsay/picked/1'))).toBe(false);
});

test('a source that cannot be read is named as the GM knows it, and leaves no campaign', async () => {
  const desk = deskOn();
  await desk.pick('1/year.json', 'words');
  const source = { from: 'import', what: 'calendar', picked: '1/year.json', answers: {} };
  expect((await desk.call('bringIn', { beginning, source })).problems).toMatchObject([
    { file: 'year.json' },
  ]);
  expect((await desk.call('overview')).result.exists).toBe(false);
});
