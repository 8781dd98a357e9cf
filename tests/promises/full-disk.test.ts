import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { expect, it } from 'vitest';
import { reviewCampaign } from '../../src/lib/edition/review.ts';
import { lockTurns } from '../../src/lib/history/lock.ts';
import { campaignFolder, writeFiles } from '../campaign-folder.ts';
import { BIN } from '../cli/hearsay.ts';
import { hashes } from './files.ts';

const PADDING = '# A note to myself.\n'.repeat(200);
const HEAD = 'title: T\nturns: 1\nrules: [intrigue, reputation]\n';
const CALENDAR = {
  static_data: {
    year_data: { global_week: ['Day'], timespans: [{ name: 'Melt', type: 'month', length: 30 }] },
  },
  dynamic_data: { year: 1, timespan: 0, day: 1 },
};
const FILES = {
  'campaign.yaml': `${HEAD}${PADDING}factions: [Ash, Oak, {name: Elm, secret: true}]\n`,
  'table.csv': `name,description\nYew,${'Old. '.repeat(800)}\n`,
  'vault/Yew.md': 'Old. '.repeat(800),
  'year.json': JSON.stringify(CALENDAR),
};

/** With this limit the system takes the first 512 or 1024 bytes of a file, and refuses the rest. */
const withLittleRoom = (args, cwd) =>
  spawnSync('sh', ['-c', 'ulimit -f 1 && exec "$@"', 'sh', process.execPath, BIN, ...args], {
    cwd,
    encoding: 'utf8',
  });

const lock = (folder) => lockTurns(reviewCampaign(folder));
const doubt = (folder) =>
  writeFiles(folder, {
    'lore/a.md': 'Ask about Elm today.',
    'allowed.yaml': `- {allow: A, in: B}\n${PADDING}`,
  });
const state = (folder) => [readdirSync(folder, { recursive: true }).sort(), hashes(folder)];

it
  .skipIf(process.platform === 'win32')
  .each([
    ['lock'],
    ['next'],
    ['next', lock],
    ['unlock --from 1', lock],
    ['allow', doubt],
    ['news'],
    ['print --only newsletter'],
    ['build'],
    ['init new --yes'],
    ['import csv table.csv --into .'],
    ['import csv table.csv --into new'],
    ['import obsidian vault --into . --public .'],
    ['import obsidian vault --into new'],
    ['import calendar year.json --into .'],
    ['generate factions 3'],
    ['ask Ash help --scale 1'],
  ])('%s changes nothing when a write falls short', (command, prepare = () => {}) => {
  const folder = campaignFolder(FILES);
  prepare(folder);
  const before = state(folder);
  const { status, stdout, stderr } = withLittleRoom(command.split(' '), folder);
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toMatch(/\S {2}The disk will not take a file of this size/);
  expect(stderr).not.toContain('.hearsay-');
  expect(state(folder)).toEqual(before);
});
