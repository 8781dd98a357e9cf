// What pages take from an edition's long lists. See `edition/extracts.ts`.
import { cacheByOwner } from '../art/cache.ts';
import { entryPath, extract, monthPath, pageOf, urlTo } from '../edition/index.ts';
import type { Edition, EntryKind, EntryRef, SitePath } from '../edition/index.ts';
import { storylinePath } from './routes.ts';

/** The lists of an edition that pages read as collections. */
export type ListName =
  'factions' | 'places' | 'people' | 'lore' | 'months' | 'rumors' | 'storylines' | 'timeline';

export type ListItem = Edition[ListName][number];

const lists = cacheByOwner<Map<string, ListItem>>();

/** An item with a page of its own is known by that page's path. */
function idOf(edition: Edition, item: ListItem, index: number): string {
  if ('ref' in item) return entryPath(edition, item.ref);
  if ('turn' in item) return monthPath(item.turn);
  return 'articles' in item ? storylinePath(item.id) : String(index);
}

export function itemsById(edition: Edition, list: ListName): Map<string, ListItem> {
  return lists(
    edition,
    list,
    () => new Map(edition[list].map((item, index) => [idOf(edition, item, index), item])),
  );
}

export const itemWithPage = extract('item', (edition, list: ListName, path: SitePath) =>
  itemsById(edition, list).get(path),
);

interface Link {
  readonly url: string;
  readonly name: string;
  readonly hidden: boolean;
}

const links = cacheByOwner<Link>();

export const linkTo = extract('link', (edition, ref: EntryRef) =>
  links(edition, ref, () => {
    const { name, secrecy } = pageOf(edition, ref);
    return { url: urlTo(edition, entryPath(edition, ref)), name, hidden: secrecy !== 'public' };
  }),
);

export const namesIn = extract('names', (edition, kind: EntryKind) =>
  edition[kind].map(({ ref, address, name, aliases }) => ({ ref, address, name, aliases })),
);

export const hasRelations = extract('has relations', ({ factions }) =>
  factions.some(({ relations }) => relations.length > 0),
);

export const monthName = extract(
  'month name',
  ({ months }, turn: number) => months.find((month) => month.turn === turn)?.name,
);
