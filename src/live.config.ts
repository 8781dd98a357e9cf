import { defineLiveCollection } from 'astro:content';
import { collectionOf } from './content/collections.ts';

export const collections = {
  factions: defineLiveCollection(collectionOf('factions')),
  places: defineLiveCollection(collectionOf('places')),
  people: defineLiveCollection(collectionOf('people')),
  lore: defineLiveCollection(collectionOf('lore')),
  months: defineLiveCollection(collectionOf('months')),
  rumors: defineLiveCollection(collectionOf('rumors')),
  storylines: defineLiveCollection(collectionOf('storylines')),
  timeline: defineLiveCollection(collectionOf('timeline')),
};
