import { writeOutIds } from '../campaign/edit.ts';
import { CampaignError, type Problem } from '../campaign/problems.ts';
import type { Campaign } from '../campaign/types.ts';
import { hidesSomething, Identities, turnOfList } from '../chronicle/identities.ts';
import { isCutDown } from '../chronicle/texts.ts';
import type { StoredItem, StoredTurn } from '../chronicle/types.ts';

/** Asks about each item that may or may not be one that players were told. */
export function unsureItems(identities: Identities): Problem[] {
  return [...identities.written].flatMap(([list, items]) => {
    const missing = identities.missingFrom(list).filter(({ told, deleted }) => told && !deleted);
    return items.flatMap((item): Problem[] => {
      const typed = item.value.id;
      // Outside a turn's file new words correct no story, so only what they hide can matter.
      const matters = ({ marks }: StoredItem): boolean =>
        turnOfList(list) !== undefined ||
        hidesSomething(item) ||
        isCutDown(marks.name ?? '', item.label);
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
 * Writes an id into each entry and item that these turns, from turn 1 on, must find again.
 * Returns the files that changed.
 */
export function fixIdentities(campaign: Campaign, turns: readonly StoredTurn[]): string[] {
  if (turns.length === 0) return [];
  const identities = new Identities(campaign, turns);
  const items = [...identities.written.values()]
    .flat()
    .filter(({ id, value, then }) => value.id !== id && (then?.told ?? value.id));
  return writeOutIds(campaign, items);
}

export function stopIfUnsure(identities: Identities): void {
  const unsure = unsureItems(identities);
  if (unsure.length > 0) throw new CampaignError(unsure);
}
