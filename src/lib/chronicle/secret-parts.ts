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
  return entriesOf(campaign).flatMap((entry) =>
    fields.flatMap((field) =>
      [(entry as Partial<Record<TieField, Tie | readonly Tie[] | null>>)[field] ?? []]
        .flat()
        .filter(({ secret }) => secret)
        .map(({ id }) => ({ owner: entry.ref, field, id, other: refTo(TIE_KINDS[field], id) })),
    ),
  );
}

export const tieKey = ({ owner, field, id }: SecretTie): string => `${owner} ${field} ${id}`;
