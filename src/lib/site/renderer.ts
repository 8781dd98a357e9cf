import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { packagePath } from './package-files.ts';
import type { Renderer } from './types.ts';

const load = <Exports>(path: string): Promise<Exports> =>
  import(pathToFileURL(packagePath(path)).href);

export async function loadRenderer(): Promise<Renderer> {
  // Tests and `npm run hearsay` run the source, which may have changed since it was compiled.
  if (import.meta.url.endsWith('.ts')) await load('scripts/compile-site.ts');
  return load('build/site/renderer.mjs');
}

/** A stylesheet or a script, as it was bundled along with the renderer. */
export const bundled = (path: string): string =>
  readFileSync(packagePath(`build/site/${path}`), 'utf8');
