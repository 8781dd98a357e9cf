import fs from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { DiskFiles, exclusively, MemoryFiles } from '../src/lib/files/index.ts';
import { campaignFolder } from './campaign-folder.ts';

const START = { 'a.txt': 'one', 'deep/b.txt': 'two', 'deep/er/c.txt': 'three' };
const everything = (folder) => fs.readdirSync(folder, { recursive: true }).sort();
const failure = (code) => Object.assign(new Error(code), { code });

afterEach(() => {
  vi.restoreAllMocks();
});

describe.each([
  ['on the disk', () => new DiskFiles(campaignFolder(START))],
  ['in memory', () => new MemoryFiles(START)],
  ['over the disk', () => new MemoryFiles({}, new DiskFiles(campaignFolder(START)))],
])('files %s', (_, open) => {
  test('are listed, read and described', () => {
    const files = open();
    expect(files.list('.').sort()).toEqual(['a.txt', 'deep']);
    expect(files.list('nowhere')).toEqual([]);
    expect(files.text('deep/../a.txt')).toBe('one');
    expect(files.stat('deep/b.txt')).toMatchObject({ kind: 'file', size: 3, real: 'deep/b.txt' });
    expect(files.stat('.')).toMatchObject({ kind: 'folder', real: '.' });
    expect(files.stat('a.txt/b')).toBeNull();
    expect(() => files.read('b.txt')).toThrow(expect.objectContaining({ code: 'ENOENT' }));
  });

  test('are removed with their folder, which can be made again', () => {
    const files = open();
    files.remove('deep');
    expect([files.list('.'), files.has('deep/er/c.txt')]).toEqual([['a.txt'], false]);
    files.write('deep/new/d.txt', 'four');
    expect([files.list('deep'), files.text('deep/new/d.txt')]).toEqual([['new'], 'four']);
  });
});

test('an edit over the disk changes nothing until it is saved', () => {
  const disk = new DiskFiles(campaignFolder(START));
  const edit = new MemoryFiles({ 'a.txt': 'uno', 'new/d.txt': 'four' }, disk);
  edit.remove('deep/er');
  expect([disk.text('a.txt'), disk.has('new'), disk.has('deep/er')]).toEqual(['one', false, true]);
  disk.save(edit.changes);
  expect([disk.text('a.txt'), disk.has('new'), disk.has('deep/er')]).toEqual(['uno', true, false]);
});

describe('writing to the disk', () => {
  test.skipIf(process.platform === 'win32')('keeps a link, and the mode of its file', () => {
    const folder = campaignFolder(START);
    fs.chmodSync(join(folder, 'a.txt'), 0o660);
    fs.symlinkSync('a.txt', join(folder, 'link.txt'));
    new DiskFiles(folder).write('link.txt', 'uno');
    expect(fs.readlinkSync(join(folder, 'link.txt'))).toBe('a.txt');
    expect(fs.readFileSync(join(folder, 'a.txt'), 'utf8')).toBe('uno');
    expect(fs.statSync(join(folder, 'a.txt')).mode & 0o777).toBe(0o660);
  });

  test('changes nothing and leaves nothing if one file cannot be written', () => {
    const files = new DiskFiles(campaignFolder(START));
    const before = everything(files.root);
    const changes = { 'a.txt': 'uno', deep: null, 'new/d.txt': 'four', 'a.txt/e.txt': 'five' };
    expect(() => files.save(Object.entries(changes))).toThrow(
      expect.objectContaining({ path: join(files.root, 'a.txt/e.txt') }),
    );
    expect([everything(files.root), files.text('a.txt')]).toEqual([before, 'one']);
  });

  test('clears away what a killed run left, but not what a live one is writing', () => {
    const live = `.hearsay-${process.ppid}-0.tmp`;
    const folder = campaignFolder({ '.hearsay-99999999-0.tmp': 'ha', [live]: 'ha' });
    new DiskFiles(folder).write('a.txt', 'one');
    expect(everything(folder)).toEqual([live, 'a.txt']);
  });

  test('waits out a file that Windows holds for a moment', () => {
    const files = new DiskFiles(campaignFolder(START));
    vi.spyOn(process, 'platform', 'get').mockReturnValue('win32');
    const rename = vi.spyOn(fs, 'renameSync');
    for (const code of ['EPERM', 'EBUSY', 'EACCES'])
      rename.mockImplementationOnce(() => {
        throw failure(code);
      });
    files.write('a.txt', 'uno');
    expect([files.text('a.txt'), rename.mock.calls.length]).toEqual(['uno', 4]);
  });
});

describe('commands on one folder', () => {
  test('take turns, say so, and leave nothing behind', async () => {
    const folder = campaignFolder();
    const log = [];
    const run = (name) =>
      exclusively(
        folder,
        async () => {
          log.push(`${name} starts`);
          await new Promise(setImmediate);
          log.push(`${name} ends`);
        },
        () => log.push(`${name} waits`),
      );
    await Promise.all([run('a'), run('b')]);
    expect(log).toEqual(['a starts', 'b waits', 'a ends', 'b starts', 'b ends']);
    expect(everything(folder)).toEqual([]);
  });

  test('are not held up by a killed run, even if its id is in use again', async () => {
    const reused = `.hearsay-${process.ppid}-1.running`;
    const folder = campaignFolder({ '.hearsay-99999999-1.running': '', [reused]: '' });
    fs.utimesSync(join(folder, reused), 0, 0);
    expect(await exclusively(folder, () => 'done')).toBe('done');
    expect(everything(folder)).toEqual([]);
  });

  test('run in a folder that cannot be written to', async () => {
    const folder = campaignFolder();
    vi.spyOn(fs, 'writeFileSync').mockImplementation(() => {
      throw failure('EROFS');
    });
    expect(await exclusively(folder, () => 'done')).toBe('done');
  });
});
