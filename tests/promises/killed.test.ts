import { cpSync } from 'node:fs';
import { expect, it } from 'vitest';
import { composeEdition } from '../../src/lib/edition/compose.ts';
import { campaignFolder } from '../campaign-folder.ts';
import { hearsay, ok } from '../cli/hearsay.ts';
import { hashes } from './files.ts';

/** Kills the process when it is about to put its nth file in place, or to remove one. */
const killer = (nth, file = '.') => `data:text/javascript,
  import fs from 'node:fs';
  import { syncBuiltinESMExports } from 'node:module';
  let left = ${nth};
  for (const name of ['renameSync', 'rmSync']) {
    const real = fs[name];
    fs[name] = (...args) => {
      const counts = args.join().match('${file}') && !args.join().match('schemas|running');
      if (counts && --left === 0) process.kill(process.pid, 'SIGKILL');
      return real(...args);
    };
  }
  syncBuiltinESMExports();`;

const original = campaignFolder({
  'campaign.yaml':
    'title: T # mine\nturns: 2\nrules: [intrigue]\nfactions: [Ash, {name: Elm, secret: true}]\n',
  'people/all.yaml': '- name: Ada # hers\n',
});
const copy = () => {
  const folder = campaignFolder();
  cpSync(original, folder, { recursive: true });
  return folder;
};
const kept = (folder) => Object.entries(hashes(folder));

it('next, and the lock within it, can be killed at any step and run again', () => {
  ok('print', original, '--only', 'newsletter', '--out', campaignFolder());
  const { months } = composeEdition(original).edition;
  const whole = copy();
  ok('next', whole);
  let step = 1;
  for (; ; step++) {
    const folder = copy();
    if (!hearsay(['next', folder], { node: ['--import', killer(step)] }).signal) break;
    const after = composeEdition(folder).edition.months;
    expect(after.map(({ articles }) => articles)).toEqual(months.map(({ articles }) => articles));
    ok('next', folder);
    expect(kept(folder).filter(([file]) => !file.includes('printed'))).toEqual(kept(whole));
  }
  // Two files get ids, two turns are locked, a printing goes, a turn file starts, "turns" moves on.
  expect(step).toBeGreaterThan(7);
});

it('a build that is killed before it is whole leaves the last one', () => {
  const folder = copy();
  ok('print', folder);
  const before = hashes(`${folder}/handouts`);
  const run = hearsay(['print', folder, '--only', 'sheet'], {
    node: ['--import', killer(1, '-old-')],
  });
  expect(run.signal).toBe('SIGKILL');
  expect(hashes(`${folder}/handouts`)).toEqual(before);
});
