// Builds every campaign in a folder, unchanged, in both editions, and crawls the result.
import assert from 'node:assert/strict';
import { cpSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildCampaign, composeEdition, printCampaign } from '../src/index.ts';
import { brokenLinks } from '../tests/site/crawl.ts';

const [source = ''] = process.argv.slice(2);
const work = mkdtempSync(join(tmpdir(), 'hearsay-ci-'));
process.once('exit', () => rmSync(work, { recursive: true, force: true }));

for (const name of readdirSync(source)) {
  const folder = join(work, name);
  cpSync(join(source, name), folder, { recursive: true });
  for (const audience of ['players', 'gm'] as const) {
    const gm = audience === 'gm';
    const { out } = await buildCampaign(folder, { gm });
    assert.deepEqual(brokenLinks(out, composeEdition(folder, { audience }).edition.base), []);
    const { handouts } = await printCampaign(folder, { gm });
    console.log(`${name}, ${audience}: no broken link, ${handouts.length} handouts`);
  }
}
