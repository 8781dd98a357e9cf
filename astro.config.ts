import { resolve } from 'node:path';
import { defineConfig } from 'astro/config';
import { composeEdition } from './src/lib/edition/compose.ts';
import { siteHandouts } from './src/lib/print/handouts.ts';
import { printHandout } from './src/lib/print/print.ts';
import { ASTRO_SETTINGS } from './src/lib/site/astro-root.ts';
import { building, previewing } from './src/lib/site/integration.ts';
import type { SiteSource } from './src/lib/site/preview.ts';

// For `astro dev` and `astro build` in a checkout. The `hearsay` command does not read this file.
const folder = resolve(process.env.HEARSAY_CAMPAIGN ?? 'campaigns/harrowmere');

const source: SiteSource = {
  folder,
  compose: () => composeEdition(folder).edition,
  handoutsOf: siteHandouts,
  async handout(edition, file) {
    const handout = siteHandouts(edition).find((one) => one.file === file);
    return handout ? (await printHandout(edition, folder, handout)).data : null;
  },
};

export default defineConfig({
  ...ASTRO_SETTINGS,
  integrations: [previewing(source), building(source)],
});
