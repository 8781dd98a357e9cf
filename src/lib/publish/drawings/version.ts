import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { packagePath } from '../../site/package-files.ts';

function stampOf(path: string): string {
  const { size, mtimeMs, ctimeMs } = statSync(path);
  return `${path} ${size} ${mtimeMs} ${ctimeMs}`;
}

/** Changes when any file in the folder does. */
export function stampsIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    return entry.isDirectory() ? stampsIn(path) : stampOf(path);
  });
}

function libraryStamps(): string[] {
  const manifest = packagePath('package.json');
  const homes = createRequire(manifest).resolve.paths('library') ?? [];
  const names = Object.keys(JSON.parse(readFileSync(manifest, 'utf8')).dependencies);
  const installed = names.flatMap(
    (name) => homes.map((home) => join(home, name, 'package.json')).find(existsSync) ?? [],
  );
  return [manifest, ...installed].map(stampOf);
}

/** Tests and `npm run hearsay` run the source, and everything else what is compiled from it. */
export const runsFromSource = import.meta.url.endsWith('.ts');

let version: string | undefined;

/** Tells one install of Hearsay from another, and a checkout from itself after an edit. */
export function codeVersion(): string {
  return (version ??= [
    process.version,
    ...stampsIn(packagePath(runsFromSource ? 'src' : 'build')),
    ...libraryStamps(),
  ].join('\n'));
}
