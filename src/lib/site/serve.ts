import { resolve } from 'node:path';
import { ASTRO_ENV, createAstroRoot } from './astro-root.ts';
import { previewing } from './integration.ts';
import type { SiteSource } from './preview.ts';

export interface ServeOptions extends SiteSource {
  /** If it is taken, the next free one is used. 0 is any. */
  readonly port: number;
}

export interface Serving {
  readonly url: string;
  close(): Promise<void>;
}

/** A live preview on localhost. Astro allows one to a process. */
export async function serveSite(options: ServeOptions): Promise<Serving> {
  Object.assign(process.env, ASTRO_ENV);
  const { dev } = await import('astro');
  const { config, remove } = createAstroRoot();
  process.once('exit', remove);
  const server = await dev({
    ...config,
    server: { host: '127.0.0.1', port: options.port },
    integrations: [previewing({ ...options, folder: resolve(options.folder) })],
    vite: { ...config.vite, server: { watch: null } },
  });
  return {
    url: `http://localhost:${server.address.port}/`,
    async close() {
      await server.stop();
      process.off('exit', remove);
      remove();
    },
  };
}
