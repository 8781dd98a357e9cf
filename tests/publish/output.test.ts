import { spawnSync } from 'node:child_process';
import {
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  statSync,
  symlinkSync,
  utimesSync,
} from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { replaceOutput } from '../../src/lib/publish/output.ts';
import { campaignFolder, writeFiles } from '../campaign-folder.ts';

function setUp() {
  const home = campaignFolder({ 'camp/campaign.yaml': 'title: T', 'camp/assets/a.png': '' });
  const campaign = join(home, 'camp');
  const put = (path, files, { audience = 'players', kind = 'site', then = () => {} } = {}) =>
    replaceOutput({ path: join(home, path), campaign, audience, kind }, async (output) => {
      output.save(Object.entries(files));
      then();
    });
  return { home, put, list: (path) => readdirSync(join(home, path)).sort() };
}

it('replaces all that it wrote before, and system litter', async () => {
  const { home, put, list } = setUp();
  await put('out', { 'old/index.html': '' });
  writeFiles(home, { 'out/.DS_Store': '' });
  await put('out', { 'new.html': '' });
  expect(list('out')).toEqual(['.hearsay-output.json', 'new.html']);
  expect(list('.')).toEqual(['camp', 'out']);
});

it('keeps the date of a file that is the same, so that an upload can skip it', async () => {
  const { home, put } = setUp();
  await put('out', { 'same.html': 'one', 'changed.html': 'one' });
  for (const file of ['same', 'changed']) utimesSync(join(home, `out/${file}.html`), 1000, 1000);
  await put('out', { 'same.html': 'one', 'changed.html': 'two' });
  expect(statSync(join(home, 'out/same.html')).mtimeMs).toBe(1_000_000);
  expect(readFileSync(join(home, 'out/changed.html'), 'utf8')).toBe('two');
});

it('never writes through to the last output', async () => {
  const { home, put } = setUp();
  await put('out', { 'index.html': 'old' });
  const destination = { path: join(home, 'out'), campaign: join(home, 'camp') };
  const failing = replaceOutput({ ...destination, audience: 'players', kind: 'site' }, (output) => {
    output.write('index.html', 'old');
    output.write('index.html', 'new');
    throw new Error('stopped');
  });
  await expect(failing).rejects.toThrow('stopped');
  expect(readFileSync(join(home, 'out/index.html'), 'utf8')).toBe('old');
});

it('leaves the last output whole when the disk fills', async () => {
  const { home, put, list } = setUp();
  await put('out', { 'index.html': 'old' });
  const then = () => {
    throw Object.assign(new Error('no space'), { code: 'ENOSPC' });
  };
  await expect(put('out', { 'index.html': 'new' }, { then })).rejects.toThrow('no space');
  expect(readFileSync(join(home, 'out/index.html'), 'utf8')).toBe('old');
  expect(list('.')).toEqual(['camp', 'out']);
});

it('puts back what a killed run had set aside, and clears what it left', async () => {
  const { home, put, list } = setUp();
  const { pid } = spawnSync(process.execPath, ['-e', '']);
  await put('out', { 'index.html': 'old' });
  renameSync(join(home, 'out'), join(home, `.out.hearsay-old-${pid}`));
  mkdirSync(join(home, `.out.hearsay-new-${pid}`));
  await expect(put('out', {}, { then: () => JSON.parse('') })).rejects.toThrow(SyntaxError);
  expect(list('.')).toEqual(['camp', 'out']);
  expect(list('out')).toContain('index.html');
});

it.each([
  ['camp', 'players', /holds the campaign/],
  ['.', 'players', /holds the campaign/],
  ['link', 'players', /holds the campaign/],
  ['camp/assets', 'players', /its own files/],
  ['camp/factions/out', 'players', /its own files/],
  ['camp/campaign.yaml', 'players', /is a file/],
  ['camp/dist/gm', 'gm', /never mix/],
  ['camp/dist-gm', 'players', /never mix/],
  ['site', 'gm', /holds the players' edition/],
  ['site/gm', 'gm', /inside a folder that holds the players'/],
  ['mine', 'players', /"notes\/a.txt", which Hearsay did not put there/],
])('refuses %s for the %s', async (path, audience, message) => {
  const { home, put } = setUp();
  symlinkSync(join(home, 'camp'), join(home, 'link'), 'junction');
  writeFiles(home, { 'mine/notes/a.txt': '' });
  await put('site', { 'index.html': '' });
  const before = readdirSync(home, { recursive: true });
  await expect(put(path, { 'index.html': '' }, { audience })).rejects.toThrow(message);
  expect(readdirSync(home, { recursive: true })).toEqual(before);
});

it('refuses its own folder once the GM has added to it, even during the build', async () => {
  const { home, put, list } = setUp();
  await put('out', { 'index.html': '' });
  const then = () => writeFiles(home, { 'out/CNAME': '' });
  await expect(put('out', {}, { then })).rejects.toThrow('"CNAME"');
  expect(list('out')).toContain('CNAME');
});

it('does not let handouts replace the wiki', async () => {
  const { put } = setUp();
  await put('out', { 'index.html': '' });
  await expect(put('out', {}, { kind: 'handouts' })).rejects.toThrow('holds the wiki');
});
