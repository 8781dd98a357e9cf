import type { LiveLoader } from 'astro/loaders';
import { z as astroZod, type ZodType } from 'astro/zod';
import { cacheByOwner } from '../lib/art/cache.ts';
import { entryPath, monthPath, type Edition, type SitePath } from '../lib/edition/index.ts';
import { storylinePath } from '../lib/site/routes.ts';
import { SCHEMAS } from './schemas.ts';

/** Each collection is one list of the edition: the campaign's YAML as one audience may see it. */
export type CollectionName = keyof typeof SCHEMAS;
export type ItemOf<Name extends CollectionName> = Edition[Name][number];
type Item = Readonly<ItemOf<CollectionName>>;
type Entry = { id: string; data: Item };
type Loader = LiveLoader<Item, { edition: Edition; id: SitePath }, { edition: Edition }>;

const entries = cacheByOwner<Entry[]>();

/** An item with a page of its own is known by that page's path. */
function idOf(edition: Edition, item: Item, index: number): string {
  if ('ref' in item) return entryPath(edition, item.ref);
  if ('turn' in item) return monthPath(item.turn);
  return 'articles' in item ? storylinePath(item.id) : String(index);
}

export function collectionOf(name: CollectionName): { loader: Loader; schema: ZodType<Item> } {
  const entriesIn = (edition: Edition): Entry[] =>
    entries(edition, name, () =>
      edition[name].map((data, at) => ({ id: idOf(edition, data, at), data })),
    );
  return {
    loader: {
      name,
      loadCollection: async ({ filter }) => ({ entries: filter ? entriesIn(filter.edition) : [] }),
      loadEntry: async ({ filter }) => entriesIn(filter.edition).find(({ id }) => id === filter.id),
    },
    // Astro takes only Zod 3, and checks asynchronously, which is slow for so many small parts.
    schema: astroZod.custom<Item>().superRefine((item, context) => {
      for (const { path, message } of SCHEMAS[name].safeParse(item).error?.issues ?? [])
        context.addIssue({ code: 'custom', path: path.map(String), message });
    }),
  };
}
