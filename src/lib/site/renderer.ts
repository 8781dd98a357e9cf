import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { packagePath } from './package-files.ts';
import type { Renderer } from './types.ts';

const load = <Exports>(path: string): Promise<Exports> =>
  import(pathToFileURL(packagePath(path)).href);

/** Tests and `npm run hearsay` run the source, which may have changed since it was compiled. */
export async function compileRendererIfStale(): Promise<void> {
  if (import.meta.url.endsWith('.ts')) await load('scripts/compile-site.ts');
}

let renderer: Promise<Renderer> | undefined;

export const drawPage: Renderer['drawPage'] = async (site, path) =>
  (await (renderer ??= load('build/site/renderer.mjs'))).drawPage(site, path);

/** A stylesheet or a script, as it was bundled along with the renderer. */
export const bundled = (path: string): string =>
  readFileSync(packagePath(`build/site/${path}`), 'utf8');
