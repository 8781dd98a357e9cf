// Astro compiles the pages into a renderer in build/site/, which draws any campaign. `astro build`
// goes on to draw one into dist/, where scripts/compile-site.ts stops at the renderer.
import process from 'node:process';
import mdx from '@astrojs/mdx';
import { defineConfig, passthroughImageService } from 'astro/config';
import { register } from 'tsx/esm/api';

register();
const { compileRenderer, showCampaign } = await import('./scripts/astro-integrations.ts');

export default defineConfig({
  integrations: [
    mdx(),
    compileRenderer(),
    showCampaign(process.env.HEARSAY_CAMPAIGN ?? 'campaigns/tavrin-gate'),
  ],
  experimental: { liveContentCollections: true },
  cacheDir: '.astro/cache',
  image: { service: passthroughImageService() },
  markdown: { syntaxHighlight: false },
});
