import type { Loader } from 'astro/loaders';
import type { Edition } from '../lib/edition/index.ts';
import { siteWhenReady } from '../lib/site/current.ts';

/** Fills a collection with one list of the edition, which was checked when it was composed. */
export function editionLoader<Item extends object>(
  listOf: (edition: Edition) => readonly Item[],
  idOf: (item: Item) => string,
): Loader {
  return {
    name: 'hearsay-edition',
    async load({ store }) {
      const site = await siteWhenReady();
      store.clear();
      for (const item of site ? listOf(site.edition) : []) {
        store.set({ id: idOf(item), data: item as Record<string, unknown> });
      }
    },
  };
}
