import { splitRef, type EntryRef } from '../../rules/ids.ts';
import type { Listing } from './directory.ts';
import { slugOf, unaccented } from './slug.ts';

/** Whether an id that came from a file's name tells no more than the entry's public names. */
function tellsNoMore(id: string, { name, aliases }: Listing): boolean {
  const names = [name, ...aliases.filter(({ secret }) => !secret).map((alias) => alias.name)];
  const slugs = names.map((each) => unaccented(slugOf(each)));
  const known = new Set([
    'the',
    ...slugs.flatMap((slug) => [slug.replaceAll('-', ''), ...slug.split('-')]),
    ...names.flatMap((each) => unaccented(each.toLowerCase()).split(/\P{L}/u)),
  ]);
  return unaccented(id)
    .split('-')
    .every((word) => known.has(word));
}

/** The last part of each page's address. Public entries choose first, so no gap shows a secret. */
export function addressesOf(
  listings: readonly (Listing & { readonly ownId: boolean })[],
): Map<EntryRef, string> {
  const wishes = listings.map((listing) => {
    const { kind, id } = splitRef(listing.ref);
    const keeps = listing.ownId || tellsNoMore(id, listing);
    const rank = (listing.hidden ? 2 : 0) + (keeps ? 0 : 1);
    return { ref: listing.ref, kind, wish: keeps ? id : slugOf(listing.name), rank };
  });
  const taken = new Set<string>();
  return new Map(
    wishes
      .sort((a, b) => a.rank - b.rank)
      .map(({ ref, kind, wish }) => {
        let address = wish;
        for (let count = 2; taken.has(`${kind}/${address}`); count++) address = `${wish}-${count}`;
        taken.add(`${kind}/${address}`);
        return [ref, address];
      }),
  );
}
