import { writeOutIds } from '../campaign/edit.ts';
import { goalEdits } from '../campaign/goals/write-out.ts';
import { CampaignError, type Problem } from '../campaign/problems.ts';
import { hidesSomething, Identities, turnOfList } from '../chronicle/identities.ts';
import { hasWords } from '../chronicle/own-items.ts';
import { recapsThrough } from '../chronicle/stored-items.ts';
import { isCutDown } from '../chronicle/texts.ts';
import type { Chronicle, StoredItem, StoredTurn } from '../chronicle/types.ts';
import { remember } from './memory.ts';

/** The stored items that no written one was matched to, and whose words could be at stake. */
const unmatchedIn = (identities: Identities, list: string): StoredItem[] =>
  identities
    .missingFrom(list)
    .filter((old) => old.told && !old.deleted && !identities.wasBareOrder(list, old));

/**
 * Asks about each item that may or may not be one that players were told. The file of a turn after
 * `lastLocked` is the GM's to rewrite, so it raises no question.
 */
export function unsureItems(identities: Identities, lastLocked = Infinity): Problem[] {
  return [...identities.written].flatMap(([list, items]) => {
    if ((turnOfList(list) ?? 0) > lastLocked) return [];
    const missing = unmatchedIn(identities, list);
    return items.flatMap((item): Problem[] => {
      const typed = item.value.id;
      // Only words in a turn's file correct a story. Of any other item, only what it hides matters.
      const correctsStory =
        turnOfList(list) !== undefined && (!item.marks.order || hasWords(item.value));
      const matters = ({ marks, secret }: StoredItem): boolean =>
        !(secret && item.value.secret) &&
        (correctsStory || hidesSomething(item) || isCutDown(marks.name ?? '', item.label));
      const candidates = item.then
        ? []
        : missing.filter((old) => (typed ?? old.id) === old.id && matters(old));
      if (candidates.length === 0) return [];
      const choices = [
        ...candidates.map((old) => `id: ${old.id}   (if it is "${old.told}")`),
        `id: ${item.id}   (if it is a new one)`,
      ];
      const doubt = typed
        ? `Several items have "id: ${typed}", and Hearsay cannot tell which one is in locked history. Give this one the line that fits:`
        : `This item has no id, and Hearsay cannot tell if it is one that players were told. Give it the line that fits${item.short ? ` (a lone text becomes {${item.short}: …, id: …})` : ''}:`;
      const message = [doubt, ...choices].join('\n    ');
      const problem = { ...item.at, severity: 'warning', stops: true, message } as const;
      return [problem];
    });
  });
}

/**
 * Writes an id into each entry and item that history must find again, once `turns` are added to the
 * locked ones, and how each goal was read. Returns the files that changed.
 */
export function fixIdentities(
  chronicle: Chronicle,
  locked: readonly StoredTurn[],
  turns: readonly StoredTurn[],
): string[] {
  if (locked.length + turns.length === 0) return [];
  const { campaign, identities: before } = chronicle;
  const recaps = recapsThrough(before, locked.length);
  const after = new Identities(campaign, [...locked, ...turns], { hiddenItems: [], recaps });
  const items = [...after.written].flatMap(([list, written]) => {
    // What took a printed item's place is new, and its id says so once that turn is locked as printed.
    const replaces = (turnOfList(list) ?? 0) > locked.length && unmatchedIn(after, list).length > 0;
    return written.filter(
      ({ id, value, then }) => value.id !== id && (then?.told ?? value.id ?? replaces),
    );
  });
  const { clocks, roster } = chronicle.game;
  const readings = clocks ? goalEdits(campaign, (id) => roster.factions[id]?.goals ?? []) : [];
  const edited = writeOutIds(campaign, items, readings);
  remember(chronicle, [], recaps);
  return edited;
}

export function stopIfUnsure(identities: Identities, lastLocked: number): void {
  const unsure = unsureItems(identities, lastLocked);
  if (unsure.length > 0) throw new CampaignError(unsure);
}
