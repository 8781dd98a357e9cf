import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { campaignFolder, writeFiles } from '../campaign-folder.ts';
import { BIN, hearsay } from '../cli/hearsay.ts';
import { fromVault, newFolder, note, openNames, snapshot } from './importing.ts';

const VAULT = {
  'Factions/Guild.md': note('leader: "[[Ann]]"'),
  'People/Ann.md': 'She leads. '.repeat(4000),
  'People/Bo.md': 'He follows.',
};
const command = (vault, into) => ['import', 'obsidian', vault, '--into', into, '--public', '.'];

/** Kills the command as it is about to write, or to move into place, a file with this in its path. */
function killedAt(call, part, vault, into) {
  const script = `const fs = process.getBuiltinModule('fs'), real = fs.${call};
    fs.${call} = (...given) => {
      if (given.slice(0, ${call === 'renameSync' ? 2 : 1}).join().includes('${part}')) process.kill(process.pid, 'SIGKILL');
      return real(...given);
    };`;
  const preload = pathToFileURL(join(campaignFolder({ 'kill.mjs': script }), 'kill.mjs')).href;
  expect(hearsay(command(vault, into), { node: ['--import', preload] }).status).not.toBe(0);
}

test.each([
  ['writeFileSync', 'people'],
  ['renameSync', 'ann.md'],
  ['renameSync', 'imports.json'],
])('an import killed at %s of %s is completed by the next', async (call, part) => {
  const whole = await fromVault(VAULT);
  const into = newFolder();
  killedAt(call, part, whole.vault, into);
  expect(snapshot(into)).not.toEqual(snapshot(whole.into));
  await fromVault(whole.vault, { into });
  expect(snapshot(into)).toEqual(snapshot(whole.into));
  writeFiles(whole.vault, { 'Factions/Guild.md': note('private: true') });
  expect(openNames(await fromVault(whole.vault, { into }))).toEqual(['Ann', 'Bo']);
});

test("a killed import neither undoes the GM's next edit nor forgets a secret", async () => {
  const { vault, into, read } = await fromVault(VAULT);
  writeFiles(vault, { 'People/Bo.md': note('private: true', 'He follows.') });
  killedAt('renameSync', 'bo.md', vault, into);
  writeFiles(into, { 'people/bo.md': read('people/bo.md').replace('follows', 'limps') });
  expect(openNames(await fromVault(vault, { into }))).toEqual(['Ann', 'Guild']);
  expect(read('people/bo.md')).toContain('limps');
});

test('what a killed import of format 1 left is completed too', async () => {
  const whole = await fromVault(VAULT);
  const into = newFolder();
  cpSync(whole.into, into, { recursive: true });
  cpSync(whole.into, join(into, '.import.hearsay-aB3dE9'), { recursive: true });
  for (const file of ['people/ann.md', '.hearsay/imports.json']) rmSync(join(into, file));
  await fromVault(whole.vault, { into });
  expect(snapshot(into)).toEqual(snapshot(whole.into));
});

test.skipIf(process.platform === 'win32')('a full disk changes nothing', async () => {
  const { vault, into } = await fromVault({ 'People/Bo.md': 'He leads.' });
  const [before, fresh] = [snapshot(into), newFolder()];
  writeFiles(vault, VAULT);
  for (const folder of [into, fresh]) {
    const words = [
      'ulimit -f 16; exec "$@"',
      'sh',
      process.execPath,
      BIN,
      ...command(vault, folder),
    ];
    const { status, stderr } = spawnSync('sh', ['-c', ...words], { encoding: 'utf8' });
    expect([status, stderr]).toEqual([
      1,
      expect.stringMatching(/will not take a file of this size/),
    ]);
  }
  expect(snapshot(into)).toEqual(before);
  expect(existsSync(fresh)).toBe(false);
});
