/** The `hearsay-rpg` library. See docs/library.md. */
export { CampaignError, formatProblem, type Problem } from './lib/campaign/problems.ts';
export { plainProse, plainText } from './lib/campaign/prose.ts';
export { composeEdition } from './lib/edition/compose.ts';
export type { Article, Audience, Edition, Month } from './lib/edition/index.ts';
export { buildCampaign } from './lib/publish/build.ts';
export { printCampaign, type PrintOptions } from './lib/publish/print.ts';
export type { Built, Output, OutputOptions } from './lib/publish/publish.ts';
