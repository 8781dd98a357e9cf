import type { LiveLoader } from 'astro/loaders';
import { z as astroZod, type ZodType } from 'astro/zod';
import type { Edition, SitePath } from '../lib/edition/index.ts';
import { itemsById, itemWithPage, type ListItem, type ListName } from '../lib/site/extracts.ts';
import { SCHEMAS } from './schemas.ts';

type Item = Readonly<ListItem>;
type Loader = LiveLoader<Item, { edition: Edition; id: SitePath }, { edition: Edition }>;

/** Each collection is one list of the edition: the campaign's YAML as one audience may see it. */
export function collectionOf(name: ListName): { loader: Loader; schema: ZodType<Item> } {
  return {
    loader: {
      name,
      async loadCollection({ filter }) {
        const items = filter ? [...itemsById(filter.edition, name)] : [];
        return { entries: items.map(([id, data]) => ({ id, data })) };
      },
      async loadEntry({ filter: { edition, id } }) {
        const data = itemWithPage(edition, name, id);
        return data && { id, data };
      },
    },
    // Astro takes only Zod 3, and checks asynchronously, which is slow for so many small parts.
    schema: astroZod.custom<Item>().superRefine((item, context) => {
      for (const { path, message } of SCHEMAS[name].safeParse(item).error?.issues ?? [])
        context.addIssue({ code: 'custom', path: path.map(String), message });
    }),
  };
}
