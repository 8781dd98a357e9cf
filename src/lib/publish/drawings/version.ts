import { existsSync, lstatSync, readdirSync, readFileSync, realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { packagePath } from '../../site/package-files.ts';

/** Changes when the file does, or any in the folder. Links are not followed. */
export function stampsIn(path: string): string[] {
  const stats = lstatSync(path);
  if (stats.isDirectory()) return readdirSync(path).flatMap((name) => stampsIn(join(path, name)));
  return [`${path} ${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}`];
}

function libraryStamps(): string[] {
  const manifest = packagePath('package.json');
  const homes = createRequire(manifest).resolve.paths('library') ?? [];
  const names = Object.keys(JSON.parse(readFileSync(manifest, 'utf8')).dependencies);
  const installed = names.flatMap(
    (name) => homes.map((home) => join(home, name, 'package.json')).find(existsSync) ?? [],
  );
  return [manifest, ...installed].flatMap(stampsIn);
}

/** Tests and `npm run hearsay` run the source, and everything else what is compiled from it. */
export const runsFromSource = import.meta.url.endsWith('.ts');

let version: string | undefined;

/** Tells one install of Hearsay from another, and a checkout from itself after an edit. */
export function codeVersion(): string {
  return (version ??= [
    process.version,
    ...stampsIn(realpathSync(packagePath(runsFromSource ? 'src' : 'build'))),
    ...libraryStamps(),
  ].join('\n'));
}
