// Compiles the renderer, if it is missing or its sources have changed.
import { execFileSync } from 'node:child_process';
import { rendererIsCurrent } from './renderer-sources.ts';

if (!rendererIsCurrent()) {
  const astro = ['node_modules/astro/astro.js', 'build', '--outDir', 'build/site-public'];
  // A test runner's variables would reach the bundle through `import.meta.env`.
  const { PATH, SystemRoot } = process.env;
  const env = { PATH, SystemRoot, HEARSAY_RENDERER_ONLY: '1', ASTRO_TELEMETRY_DISABLED: '1' };
  execFileSync(process.execPath, astro, { env, encoding: 'utf8' });
}
