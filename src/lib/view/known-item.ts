import type { Item } from '../../rules/fields.ts';
import type { EntryRef } from '../../rules/ids.ts';
import type { KnowledgeAt } from './knowledge-at.ts';
import type { KnownItem } from './types.ts';

export function knownItem(owner: EntryRef, list: string, index: number, name: string): KnownItem {
  return { type: 'item', owner, list, index, name, text: name };
}

/** Those of an entry's list that are no secret. */
export function knownItems(
  { secrets }: KnowledgeAt,
  owner: EntryRef,
  list: string,
  items: readonly Item[],
): KnownItem[] {
  return items.flatMap((item, index) =>
    secrets.item(owner, item) ? [] : [knownItem(owner, list, index, item.name)],
  );
}
