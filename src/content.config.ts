import { defineCollection } from 'astro:content';
import { editionLoader } from './content/loader.ts';

// They have no schemas, because a campaign is checked before its edition is composed.
export const collections = {
  factions: defineCollection({ loader: editionLoader('factions') }),
  places: defineCollection({ loader: editionLoader('places') }),
  people: defineCollection({ loader: editionLoader('people') }),
  lore: defineCollection({ loader: editionLoader('lore') }),
  news: defineCollection({ loader: editionLoader('news') }),
  storylines: defineCollection({ loader: editionLoader('storylines') }),
};
