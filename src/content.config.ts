import { z } from 'astro/zod';
import { defineCollection } from 'astro:content';
import { editionLoader } from './content/loader.ts';
import type { FactionPage, LorePage, PersonPage, PlacePage } from './lib/edition/index.ts';
import type { Month, Storyline } from './lib/edition/index.ts';

const byId = ({ id }: { readonly id: string }): string => id;

export const collections = {
  factions: defineCollection({
    loader: editionLoader(({ factions }) => factions, byId),
    schema: z.custom<FactionPage>(),
  }),
  places: defineCollection({
    loader: editionLoader(({ places }) => places, byId),
    schema: z.custom<PlacePage>(),
  }),
  people: defineCollection({
    loader: editionLoader(({ people }) => people, byId),
    schema: z.custom<PersonPage>(),
  }),
  lore: defineCollection({
    loader: editionLoader(({ lore }) => lore, byId),
    schema: z.custom<LorePage>(),
  }),
  news: defineCollection({
    loader: editionLoader(
      ({ months }) => months,
      ({ turn }) => String(turn),
    ),
    schema: z.custom<Month>(),
  }),
  storylines: defineCollection({
    loader: editionLoader(({ storylines }) => storylines, byId),
    schema: z.custom<Storyline>(),
  }),
};
