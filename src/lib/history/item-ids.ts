import { writeOutIds } from '../campaign/edit.ts';
import { goalEdits } from '../campaign/goals/write-out.ts';
import { CampaignError, type Problem } from '../campaign/problems.ts';
import { hidesSomething, Identities, turnOfList } from '../chronicle/identities.ts';
import { recapsThrough } from '../chronicle/stored-items.ts';
import { isCutDown } from '../chronicle/texts.ts';
import type { Chronicle, StoredItem, StoredTurn } from '../chronicle/types.ts';
import { remember } from './memory.ts';

/** Asks about each item that may or may not be one that players were told. */
export function unsureItems(identities: Identities): Problem[] {
  return [...identities.written].flatMap(([list, items]) => {
    const missing = identities.missingFrom(list).filter(({ told, deleted }) => told && !deleted);
    return items.flatMap((item): Problem[] => {
      const typed = item.value.id;
      // Outside a turn's file new words correct no story, so only what they hide can matter.
      const matters = ({ marks, secret }: StoredItem): boolean =>
        !(secret && item.value.secret) &&
        (turnOfList(list) !== undefined ||
          hidesSomething(item) ||
          isCutDown(marks.name ?? '', item.label));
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
  const { written } = new Identities(campaign, [...locked, ...turns], { hiddenItems: [], recaps });
  const items = [...written.values()]
    .flat()
    .filter(({ id, value, then }) => value.id !== id && (then?.told ?? value.id));
  const { clocks, roster } = chronicle.game;
  const readings = clocks ? goalEdits(campaign, (id) => roster.factions[id]?.goals ?? []) : [];
  const edited = writeOutIds(campaign, items, readings);
  remember(chronicle, [], recaps);
  return edited;
}

export function stopIfUnsure(identities: Identities): void {
  const unsure = unsureItems(identities);
  if (unsure.length > 0) throw new CampaignError(unsure);
}
