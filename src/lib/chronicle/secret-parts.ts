import { refTo, type EntryRef, type Id } from '../../rules/ids.ts';
import {
  TIE_KINDS,
  type AnyEntry,
  type Campaign,
  type Tie,
  type TieField,
} from '../campaign/types.ts';

export interface SecretTie {
  readonly owner: EntryRef;
  readonly field: TieField;
  readonly id: Id;
  readonly other: EntryRef;
}

const entriesOf = ({ factions, places, people }: Campaign): AnyEntry[] => [
  ...factions,
  ...places,
  ...people,
];

/** Every tie that the GM has marked secret, revealed or not. */
export function secretTies(campaign: Campaign): SecretTie[] {
  const fields = Object.keys(TIE_KINDS) as TieField[];
  const found: SecretTie[] = [];
  for (const entry of entriesOf(campaign)) {
    for (const field of fields) {
      const ties = (entry as Partial<Record<TieField, Tie | Tie[] | null>>)[field] ?? [];
      for (const { id, secret } of Array.isArray(ties) ? ties : [ties])
        if (secret) found.push({ owner: entry.ref, field, id, other: refTo(TIE_KINDS[field], id) });
    }
  }
  return found;
}

export const tieKey = ({ owner, field, id }: SecretTie): string => `${owner} ${field} ${id}`;
