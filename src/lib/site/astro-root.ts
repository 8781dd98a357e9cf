import * as fs from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { AstroInlineConfig, AstroUserConfig } from 'astro';
import { packagePath } from './package-files.ts';

/** Astro is to report nothing to its makers, and ask them nothing. */
export const ASTRO_ENV = { ASTRO_TELEMETRY_DISABLED: '1', ASTRO_DISABLE_UPDATE_CHECK: 'true' };

/** Astro needs no `base`: it writes no link of its own. */
export const ASTRO_SETTINGS = {
  devToolbar: { enabled: false },
  markdown: { syntaxHighlight: false },
  vite: {
    css: { postcss: {} },
    optimizeDeps: { noDiscovery: true },
    // The bundle runs once and is thrown away, so making it smaller is time lost.
    build: { rollupOptions: { treeshake: false } },
  },
} satisfies AstroUserConfig;

/** `cp` would carry over the modes of a read-only install, and the copy could not be removed. */
export function copyFolder(from: string, to: string): void {
  fs.mkdirSync(to, { recursive: true });
  for (const entry of fs.readdirSync(from, { withFileTypes: true })) {
    const [source, copy] = [join(from, entry.name), join(to, entry.name)];
    if (entry.isDirectory()) copyFolder(source, copy);
    else fs.writeFileSync(copy, fs.readFileSync(source));
  }
}

export interface AstroRoot {
  readonly root: string;
  readonly config: AstroInlineConfig;
  remove(): void;
}

/** A temporary Astro project: Astro writes beside its sources, and the install may be read-only. */
export function createAstroRoot(): AstroRoot {
  const root = fs.mkdtempSync(join(fs.realpathSync(tmpdir()), 'hearsay-site-'));
  const remove = (): void => fs.rmSync(root, { recursive: true, force: true });
  try {
    const astro = dirname(createRequire(import.meta.url).resolve('astro/package.json'));
    copyFolder(packagePath('src'), join(root, 'src'));
    fs.symlinkSync(dirname(astro), join(root, 'node_modules'), 'junction');
    fs.writeFileSync(join(root, 'package.json'), '{"type":"module"}');
    fs.writeFileSync(join(root, 'tsconfig.json'), '{}');
  } catch (error) {
    remove();
    throw error;
  }
  const config: AstroInlineConfig = {
    ...ASTRO_SETTINGS,
    root,
    configFile: false,
    logLevel: 'silent',
    cacheDir: join(root, 'cache/astro'),
    vite: { ...ASTRO_SETTINGS.vite, cacheDir: join(root, 'cache/vite'), logLevel: 'silent' },
  };
  return { root, config, remove };
}
