import { withAstro } from '../site/astro-child.ts';
import type { OutputOptions } from './put-out.ts';
import type { Built } from './wiki.ts';

/** Builds the wiki with its PDFs. Throws a `CampaignError`, and then leaves the last build as it was. */
export function buildCampaign(folder: string, options: OutputOptions = {}): Promise<Built> {
  // The rest of Hearsay is loaded while Astro starts on another core.
  return withAstro(async (astro) =>
    (await import('./wiki.ts')).publishWiki(astro, folder, options),
  );
}
