import type { Loader } from 'astro/loaders';
import type { Edition } from '../lib/edition/index.ts';
import { siteWhenReady } from '../lib/site/current.ts';

/** The list of the edition that each collection holds. */
const LISTS = {
  factions: 'factions',
  places: 'places',
  people: 'people',
  lore: 'lore',
  news: 'months',
  storylines: 'storylines',
} as const;

export type Collection = keyof typeof LISTS;
export type ItemOf<Name extends Collection> = Edition[(typeof LISTS)[Name]][number];

/**
 * Stores each item as JSON. Astro turns its store into source code for Rollup to parse, which for
 * the syntax trees of a thousand entries takes seconds and hundreds of megabytes.
 */
export function editionLoader(name: Collection): Loader {
  return {
    name: 'hearsay-edition',
    async load({ store }) {
      const site = await siteWhenReady();
      store.clear();
      for (const item of site?.edition[LISTS[name]] ?? []) {
        const id = 'id' in item ? item.id : String(item.turn);
        store.set({ id, data: { json: JSON.stringify(item) } });
      }
    },
  };
}
