import { getCollection } from 'astro:content';
import type { Collection, ItemOf } from './loader.ts';

interface Route<Item> {
  readonly params: { readonly id: string };
  readonly props: { readonly data: Item };
}

/** A page for each item of a collection. */
export async function routesOf<Name extends Collection>(
  name: Name,
): Promise<Route<ItemOf<Name>>[]> {
  const entries = await getCollection<Collection>(name);
  return entries.map(({ id, data }) => ({
    params: { id },
    props: { data: JSON.parse(data.json) },
  }));
}
