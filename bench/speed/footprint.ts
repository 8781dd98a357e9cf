import { execSync } from 'node:child_process';
import { lstatSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setSetting } from '../../src/lib/campaign/edit.ts';
import { row } from './report.ts';
import { copyOfSample, emptyFolder, hearsay, ROOT } from './workspace.ts';

const contentsOf = (folder: string): string[] =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => join(folder, name));

export async function filesOfSamples(): Promise<void> {
  for (const name of ['tavrin-gate', 'harrowmere']) {
    const folder = copyOfSample(name);
    setSetting(folder, 'turns', 36);
    await hearsay(folder, 'build');
    const { length } = contentsOf(join(folder, 'dist')).filter((path) => lstatSync(path).isFile());
    row(`The wiki of ${name} at 36 turns`, `${length} files`, length < 500, 'under 500');
  }
}

/** Counts whole blocks of the disk, as `du` does. */
export function installedSize(): void {
  const folder = emptyFolder();
  const npm = (words: string): unknown => execSync(`npm ${words}`, { cwd: folder, stdio: 'pipe' });
  npm(`pack "${ROOT}"`);
  const [tarball] = readdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{}');
  npm(`install --no-audit --no-fund ./${tarball}`);
  const blocks = contentsOf(join(folder, 'node_modules')).map((path) => lstatSync(path).blocks);
  const megabytes = (blocks.reduce((sum, each) => sum + each) * 512) / 1e6;
  row('The installed package', `${megabytes.toFixed(0)} MB`, megabytes < 120, 'under 120');
}
