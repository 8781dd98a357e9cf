import type { GameEvent, Subject } from '../../rules/events.ts';
import { objectsIn, plainText, type Inline } from '../campaign/prose.ts';
import type { Recap } from '../campaign/types.ts';
import { turnOfList, type IdentifiedItem, type Identities } from './identities.ts';
import type { Issue } from './issue.ts';
import { wordingOf } from './match-items.ts';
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
  words.replace(/\s+/g, ' ').replace(/(?<=^.{50}\S*) .+/u, '…');

/**
 * The lists that a turn must store: its own file's, each that history has drawn on, and the recaps
 * of earlier turns that have changed since they were stored.
 */
export function storedItemsOf(
  identities: Identities,
  { turn, events }: { readonly turn: number; readonly events: readonly GameEvent[] },
  issue: Issue,
): Inputs['items'] {
  const places = quotedIn(issue).map(({ source }) => splitSource(source));
  const told = new Set([
    ...places.map(({ list, index }) => `${list} ${index}`),
    ...namedIn(events, issue).map(({ list, name }) => `${list} ${name}`),
  ]);
  const lists = [...new Set([...identities.written.keys(), ...identities.stored.keys()])].sort();
  const stored = lists.flatMap((list): [string, StoredItem[]][] => {
    const [home, items] = [turnOfList(list), identities.itemsIn(list)];
    const recaps = list.endsWith('/recaps');
    const unstored = (item: IdentifiedItem): boolean =>
      !item.then || wordingOf(item) !== wordingOf(item.then);
    if (home && home !== turn && !(recaps && home < turn && items.some(unstored))) return [];
    const always = home !== undefined || /^factions\/.+\/goals$/.test(list);
    const present = items.map(({ id, marks, label, value, then }, index): StoredItem => {
      const used = always || then?.told || told.has(`${list} ${marks.name ?? index}`);
      return {
        id,
        marks,
        ...(value.secret && { secret: true }),
        ...(used && { told: opening(label) || '…' }),
        ...(recaps && { recap: value as Recap }),
      };
    });
    const deleted = identities.missingFrom(list).filter((item) => !item.deleted && !home);
    const all = [...present, ...deleted.map((item) => ({ ...item, deleted: true as const }))];
    return all.some((item) => item.told) ? [[list, all]] : [];
  });
  return Object.fromEntries(stored);
}
