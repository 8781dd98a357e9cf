import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll } from 'vitest';

const made = [];
afterAll(() => {
  for (const folder of made.splice(0)) rmSync(folder, { recursive: true, force: true });
});

export function writeFiles(folder, files) {
  for (const [file, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), content);
  }
}

/** A temporary folder that holds these files until the test file ends. */
export function campaignFolder(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'hearsay-test-'));
  made.push(folder);
  writeFiles(folder, files);
  return folder;
}

/** A copy of a campaign of the checkout, without what building it there has left. */
export function copyOf(campaign, name = 'copy') {
  const folder = join(campaignFolder(), name);
  cpSync(new URL(`../${campaign}`, import.meta.url), folder, {
    recursive: true,
    filter: (path) => !/[\\/]((dist|handouts)(-gm)?|\.hearsay)$/.test(path),
  });
  return folder;
}
