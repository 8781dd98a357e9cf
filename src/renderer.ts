// The entry of the compiled renderer. lib/site/renderer.ts loads it.
import type { SSRManifest } from 'astro';
import { App as AstroApp } from 'astro/app';
import { urlTo } from './lib/edition/index.ts';
import type { Renderer } from './lib/site/types.ts';

export function createExports(manifest: SSRManifest): Renderer {
  const streaming = false;
  const app = new AstroApp(manifest, streaming);
  return {
    async drawPage(site, path) {
      const locals: Partial<App.Locals> = { site, path };
      const request = new Request(`http://localhost${urlTo({ base: '/' }, path)}`);
      const response = await app.render(request, { locals });
      if (response.status >= 500) throw locals.failure ?? new Error(`${path} could not be drawn.`);
      return response.text();
    },
  };
}
