import { say, urlTo, type SitePath, type Word } from '../edition/index.ts';
import type { Site } from './types.ts';

/** Vite gives the pages their own copy of each module, so they can share nothing but a global. */
const shared = globalThis as { hearsaySite?: Site | Promise<Site> };

export function showSite(site: Site): void {
  shared.hearsaySite = site;
}

/** A build starts Astro before its site is ready. `astro check` has none at all. */
export async function siteWhenReady(): Promise<Site | undefined> {
  return await shared.hearsaySite;
}

/** The site that Astro is drawing. */
export function currentSite(): Site {
  const site = shared.hearsaySite;
  if (!site || site instanceof Promise) throw new Error('No campaign is loaded.');
  return site;
}

export function word(text: Word, slots?: Readonly<Record<string, string | number>>): string {
  return say(currentSite().edition, text, slots);
}

export function href(path: SitePath, anchor?: string): string {
  return urlTo(currentSite().edition, path, anchor);
}
