import { readFileSync } from 'node:fs';
import type { Renderer } from './types.ts';

/** A file of the package. This one is as deep under `build/` as it is under `src/`. */
export const packageFile = (path: string): URL => new URL(`../../../${path}`, import.meta.url);

export async function loadRenderer(): Promise<Renderer> {
  // Tests and `npm run hearsay` run the source, which may have changed since it was compiled.
  if (import.meta.url.endsWith('.ts')) await import(packageFile('scripts/compile-site.ts').href);
  return import(packageFile('build/site/renderer.mjs').href);
}

/** A stylesheet or a script, as it was bundled along with the renderer. */
export const bundled = (path: string): string =>
  readFileSync(packageFile(`build/site/${path}`), 'utf8');
