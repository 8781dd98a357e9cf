import type { Item } from '../../rules/fields.ts';
import type { EntryRef } from '../../rules/ids.ts';
import { ITEM_LISTS } from '../campaign/items.ts';
import type { Inline } from '../campaign/prose.ts';
import type { Slot } from '../chronicle/issue.ts';
import { listKey } from '../chronicle/secret-parts.ts';
import type { ChronicleTurn } from '../chronicle/types.ts';
import { clipped, upperFirst, wordName } from '../view/naming.ts';
import type { KnowledgeAt } from '../view/knowledge-at.ts';

/** Where a slot stands. */
export interface Setting extends Pick<ChronicleTurn, 'turn' | 'fixed'> {
  /** Entries that this story must not name, though others may. */
  readonly masked?: readonly EntryRef[];
}

type ItemSlot = Extract<Slot, { type: 'item' }>;

export function itemsOf(knownAt: KnowledgeAt, owner: EntryRef, list: string): readonly Item[] {
  const lists = (knownAt.entry(owner) ?? {}) as Readonly<
    Record<string, readonly Item[] | undefined>
  >;
  return (ITEM_LISTS.includes(list) && lists[list]) || [];
}

/** An item that was reworded or removed stays as it was told. One that was made secret does not. */
function isHidden(
  { owner, list, index, name }: ItemSlot,
  now: KnowledgeAt,
  { turn, fixed, masked = [] }: Setting,
): boolean {
  if (masked.includes(owner)) return true;
  if (!now.isPublic(owner) || now.secrets.item(owner, { name, secret: false })) return true;
  if (!ITEM_LISTS.includes(list)) return now.secrets.orderedItem(name, turn);
  const items = itemsOf(now, owner, list);
  const heir = items[index];
  if (!fixed || !heir || items.some((item) => item.name === name)) return false;
  // A secret in its place is the same item in other words, unless an older one has slid there.
  const then = fixed.record.inputs.secretParts[listKey(owner, list)] ?? 0;
  return now.secrets.item(owner, heir) && items.filter(({ secret }) => secret).length > then;
}

function wordItem(slot: ItemSlot, now: KnowledgeAt, setting: Setting): string {
  const { list, name, text } = slot;
  if (!isHidden(slot, now, setting)) return text;
  const { goal, role, thing } = now.vantage.standIns;
  const standIn = list === 'roles' ? role : list === 'goals' || list === 'actions' ? goal : thing;
  return text === upperFirst(name) && text !== name ? upperFirst(standIn) : standIn;
}

/** Words a campaign noun as the players know it today. */
export function wordSlot(
  slot: Exclude<Slot, { type: 'quoted' }>,
  now: KnowledgeAt,
  setting: Setting,
): Inline {
  if (slot.type === 'item') return wordItem(slot, now, setting);
  const noun = setting.masked?.includes(slot.ref) ? now.mask(slot.ref) : now.noun(slot.ref);
  if (slot.type === 'agree') {
    // A correction to "plural" shows through, and so does a cover of another number.
    return noun.plural ? slot.many : slot.one;
  }
  // A newcomer with a like name must not reword a story that is already told.
  const short = noun.short ?? (noun.ref && clipped(noun.name));
  const text = wordName({ ...noun, short }, slot);
  return noun.ref && !slot.plain ? { type: 'mention', ref: noun.ref, text, labelled: true } : text;
}
