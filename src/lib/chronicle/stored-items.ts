import type { GameEvent, Subject } from '../../rules/events.ts';
import { objectsIn, plainText, type Inline } from '../campaign/prose.ts';
import type { OwnStory, Recap, Rumor } from '../campaign/types.ts';
import { turnOfList, type IdentifiedItem, type Identities } from './identities.ts';
import type { Issue } from './issue.ts';
import { splitSource } from './own-items.ts';
import type { Inputs, StoredItem } from './types.ts';

/** The sources of the texts that an issue quotes, with their words where a slot holds them. */
export function quotedIn(issue: Issue): { source: string; words: string }[] {
  return objectsIn<{ source: unknown; children: Inline[] }>(issue).flatMap(
    ({ source, children }) =>
      typeof source === 'string' ? { source, words: plainText(children ?? []) } : [],
  );
}

/** The public goals, assets and the like that a turn's events or stories name. */
export function namedIn(
  events: readonly GameEvent[],
  issue: Issue,
): { list: string; name: string }[] {
  return objectsIn<Subject>([events, issue]).flatMap(({ owner, list, name, secret }) =>
    owner && name && !secret ? { list: `${owner}/${list}`, name } : [],
  );
}

/** Enough of a text for a message to say which one it means. */
export const opening = (words: string): string =>
  words.replace(/\s+/g, ' ').replace(/^(.{60}).+/u, '$1…') || '…';

function stored({ id, marks, label, value, texts }: IdentifiedItem, told: boolean): StoredItem {
  return {
    id,
    marks,
    ...(value.secret && { secret: true }),
    ...(told && { told: opening(label) }),
    ...(told && value.only?.length && { confidence: value as OwnStory | Rumor }),
    ...(texts.recaps && { recap: value as Recap }),
  };
}

/** The recaps of the turns up to `through`, those that were deleted included. */
export function recapsThrough(identities: Identities, through: number): Inputs['items'] {
  const lists = identities.lists
    .filter((list) => list.endsWith('/recaps') && Number(turnOfList(list)) <= through)
    .map((list): [string, StoredItem[]] => [
      list,
      [
        ...identities.itemsIn(list).map((item) => stored(item, true)),
        ...identities.missingFrom(list),
      ],
    ]);
  return Object.fromEntries(lists.filter(([, items]) => items.length > 0));
}

/** The lists that a turn must store: its own file's, and each other that history has drawn on. */
export function storedItemsOf(
  identities: Identities,
  { turn, events }: { readonly turn: number; readonly events: readonly GameEvent[] },
  issue: Issue,
): Inputs['items'] {
  const ownFile = `turns/${turn}/`;
  const places = quotedIn(issue).map(({ source }) => splitSource(source));
  const told = new Set([
    ...places.map(({ list, index }) => `${list} ${index}`),
    ...namedIn(events, issue).map(({ list, name }) => `${list} ${name}`),
  ]);
  const lists = identities.lists.flatMap((list): [string, StoredItem[]][] => {
    if (list.startsWith('turns/') && !list.startsWith(ownFile)) return [];
    const home = turnOfList(list);
    const present = identities.itemsIn(list).map((item, index) => {
      const named = told.has(`${list} ${item.marks.name ?? index}`);
      return stored(item, Boolean(home ?? item.then?.told) || named || item.inPlay === true);
    });
    const deleted = identities.missingFrom(list).filter((item) => !item.deleted && !home);
    const all = [...present, ...deleted.map((item) => ({ ...item, deleted: true as const }))];
    return all.some((item) => item.told) ? [[list, all]] : [];
  });
  return Object.fromEntries(lists);
}
