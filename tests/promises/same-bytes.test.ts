import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { copyOf } from '../campaign-folder.ts';
import { hearsay } from '../cli/hearsay.ts';
import { hashes } from './files.ts';

function built(name, env) {
  const folder = copyOf('campaigns/harrowmere', name);
  const { status, err } = hearsay(['build'], { cwd: folder, env: { ...process.env, ...env } });
  expect(status, err).toBe(0);
  return folder;
}

it('folder, locale and time zone change no byte of a build, and a broken campaign leaves it alone', () => {
  const here = built('a', { TZ: 'UTC', LC_ALL: 'C' });
  const there = built('another place', { TZ: 'Pacific/Kiritimati', LC_ALL: 'tr_TR.UTF-8' });
  const output = hashes(join(here, 'dist'));
  expect(Object.keys(output)).toContain('handouts/newsletter-12.pdf');
  expect(hashes(join(there, 'dist'))).toEqual(output);

  appendFileSync(join(here, 'campaign.yaml'), '\npaperr: a4\n');
  expect(hearsay(['build', here]).status).toBe(1);
  expect(hashes(join(here, 'dist'))).toEqual(output);
});
