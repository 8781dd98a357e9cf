import { refTo, type Id } from '../../rules/ids.ts';
import type { OwnStory } from '../campaign/types.ts';
import { turnOfList, type IdentifiedItem } from '../chronicle/identities.ts';
import type { Chronicle } from '../chronicle/types.ts';

/** The party members who alone get a story or a rumor. With none, it is the table's. */
export function confidantsOf(
  { turns }: Chronicle,
  list: string,
  { id, value, then }: IdentifiedItem,
): readonly Id[] {
  const { only = [], onlyByAddress, to } = value as Partial<OwnStory>;
  // A locked issue cannot gain what it was told without.
  if (only.length === 0) return turnOfList(list) ? (then?.confidence?.only ?? []) : [];
  if (!onlyByAddress || !to) return only;
  // A hook that was locked in the paper with this very address is the table's already.
  const { issue, record } = turns[(turnOfList(list) ?? 0) - 1]?.fixed ?? {};
  const source = `${list}/${record?.inputs.items[list]?.findIndex((item) => item.id === id)}`;
  const printed = issue?.stories.find((story) => story.source === source);
  return printed?.to === refTo('people', to) ? [] : only;
}
