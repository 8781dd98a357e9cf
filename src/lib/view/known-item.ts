import type { EntryRef } from '../../rules/ids.ts';
import type { KnownItem } from './types.ts';

export function knownItem(owner: EntryRef, list: string, index: number, name: string): KnownItem {
  return { type: 'item', owner, list, index, name, text: name };
}
