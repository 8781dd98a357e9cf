import type { Item } from '../../rules/fields.ts';
import type { Inline } from '../campaign/prose.ts';
import type { Slot } from '../chronicle/issue.ts';
import { clipped, upperFirst, wordName } from './naming.ts';
import type { Sight } from './sight.ts';

/** An item that was reworded or removed stays as it was told. One that was made secret does not. */
function wordItem(slot: Extract<Slot, { type: 'item' }>, now: Sight): string {
  const { owner, list, index, name, text } = slot;
  const lists = (now.entry(owner) ?? {}) as Readonly<Record<string, readonly Item[] | undefined>>;
  const items = Array.isArray(lists[list]) ? lists[list] : [];
  const item = items.find((each) => each.name === name) ?? items[index] ?? { name, secret: false };
  const secret = now.secrets.item(owner, item) || now.secrets.item(owner, { name, secret: false });
  if (now.isPublic(owner) && !secret) return text;
  const { goal, thing } = now.vantage.strangers;
  const standIn = list === 'goals' || list === 'actions' ? goal : thing;
  return text === upperFirst(name) && text !== name ? upperFirst(standIn) : standIn;
}

/** Words a campaign noun as the players know it today. */
export function wordSlot(slot: Exclude<Slot, { type: 'quoted' }>, now: Sight): Inline {
  if (slot.type === 'item') return wordItem(slot, now);
  const noun = now.noun(slot.ref);
  if (slot.type === 'agree') {
    // A correction to "plural" shows through, and so does a cover of another number.
    return noun.plural ? slot.many : slot.one;
  }
  // A newcomer with a like name must not reword a story that is already told.
  const short = noun.short ?? (noun.ref && clipped(noun.name));
  const text = wordName({ ...noun, short }, slot);
  return noun.ref && !slot.plain ? { type: 'mention', ref: noun.ref, text, labelled: true } : text;
}
