import { getCollection, type CollectionEntry, type CollectionKey } from 'astro:content';

interface Route<Key extends CollectionKey> {
  readonly params: { readonly id: string };
  readonly props: { readonly data: CollectionEntry<Key>['data'] };
}

/** A page for each entry of a collection. */
export async function routesOf<Key extends CollectionKey>(key: Key): Promise<Route<Key>[]> {
  const entries: CollectionEntry<Key>[] = await getCollection(key);
  return entries.map(({ id, data }) => ({ params: { id }, props: { data } }));
}
