import { expect, test } from 'vitest';
import { deskOn, fen } from './desk.ts';

test('the desk says what each faction lacks, and puts the unpicked in the background', async () => {
  const desk = deskOn(fen());
  const members = async () => (await desk.call('cast')).result.members;
  expect((await members()).map(({ lacks }) => lacks)).toEqual([['goals', 'leader'], []]);
  await desk.call('pickCast', { playing: ['factions/the-eel-catchers'] });
  expect((await members()).map(({ takesTurns }) => takesTurns)).toEqual([false, true]);
});

test("an import at the desk asks about a vault's goals", async () => {
  const desk = deskOn(fen());
  await desk.pick(
    '1/Vault/Factions/Guild.md',
    '---\npublish: true\ngoal: dig a well\n---\nDiggers.',
  );
  const run = async (answers) =>
    (
      await desk.call('bringIn', {
        source: { from: 'import', what: 'obsidian', picked: '1/Vault', answers },
      })
    ).result;
  expect((await run({})).questions.map(({ key }) => key)).toEqual(['goals']);
  expect((await run({ goals: 'public' })).report).toContain('Which factions can play');
  expect(desk.text('factions/guild.md')).toContain('goals: [dig a well]');
});
