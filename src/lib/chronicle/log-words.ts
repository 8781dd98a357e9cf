import { midSentence, pluralVerb } from '../../rules/english.ts';
import { PARTY, refTo, type EntryKind, type EntryRef, type Id } from '../../rules/ids.ts';
import type { EntryIndex } from './entry-index.ts';

export const nameOf = (entryIndex: EntryIndex, kind: EntryKind, id: Id): string =>
  id === PARTY ? 'the party' : (entryIndex.get(refTo(kind, id))?.name ?? id);

/** Puts names for the `[[kind/id]]` marks that the rules leave in reasons, plans and complaints. */
export function spell(entryIndex: EntryIndex, text: string): string {
  return text.replace(
    /\[\[(\w+\/([^\]]+))\]\]( \w+s\b)?/g,
    (_, ref: EntryRef, id: Id, next = '', at: number) => {
      const entry = entryIndex.get(ref);
      const name = entry?.name ?? id;
      const before = text.slice(0, at);
      const opens = /(^|[.!?] )$/.test(before);
      const many = entry && 'plural' in entry && entry.plural && (opens || / as $/.test(before));
      return (opens ? name : midSentence(name)) + (many ? next.replace(/\w+/, pluralVerb) : next);
    },
  );
}
