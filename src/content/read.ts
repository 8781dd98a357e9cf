import { getLiveCollection, getLiveEntry } from 'astro:content';
import type { Edition } from '../lib/edition/index.ts';
import type { CollectionName, ItemOf } from './collections.ts';
import { SCHEMAS } from './schemas.ts';

/** The edition, with each list as its collection gives it. */
export async function readCollections(edition: Edition): Promise<Edition> {
  const lists = (Object.keys(SCHEMAS) as CollectionName[]).map(async (name) => {
    const { entries, error } = await getLiveCollection(name, { edition });
    if (!entries) throw error;
    return [name, entries.map(({ data }) => data)];
  });
  return { ...edition, ...Object.fromEntries(await Promise.all(lists)) };
}

/** The item whose page is being drawn. */
export async function itemAt<Name extends CollectionName>(
  { edition, path }: App.Locals,
  name: Name,
): Promise<ItemOf<Name>> {
  const { entry, error } = await getLiveEntry<CollectionName>(name, { edition, id: path });
  if (!entry) throw error;
  return entry.data as ItemOf<Name>;
}
