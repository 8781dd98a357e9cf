import { execFileSync, execSync } from 'node:child_process';
import { join } from 'node:path';
import type { Comparison } from './report.ts';
import { timed } from './stopwatch.ts';
import { copyOfSample, emptyFolder, hearsay, ROOT } from './workspace.ts';

const RELEASE = '66ac969';
const FORECAST = ['forecast', '--runs', '1000', '--turns', '12'];

/** Takes the release from git's history. Installing its packages also compiles it. */
export function compileRelease(): string {
  const folder = emptyFolder();
  execFileSync('git', ['clone', '--quiet', '--no-checkout', ROOT, folder]);
  execFileSync('git', ['checkout', '--quiet', RELEASE], { cwd: folder });
  execSync('npm ci --no-audit --no-fund', { cwd: folder, stdio: 'pipe' });
  return folder;
}

/** Both play the release's own sample, which both can read. */
export function forecastAgainst(release: string): Comparison {
  const campaign = (): string => copyOfSample('harrowmere', release);
  return {
    what: `forecast, 1,000 futures of 12 turns / ${RELEASE}`,
    ours: () => hearsay(campaign(), ...FORECAST),
    baseline: () =>
      timed(process.execPath, [join(release, 'bin/hearsay.js'), ...FORECAST], campaign()),
    most: 0.5,
  };
}
