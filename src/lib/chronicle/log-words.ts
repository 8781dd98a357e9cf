import { PARTY, refTo, type EntryKind, type EntryRef, type Id } from '../../rules/ids.ts';
import type { EntryIndex } from './entry-index.ts';

// The rules word each sentence for one faction, and the Reed Kings are many.

export const nameOf = (entryIndex: EntryIndex, kind: EntryKind, id: Id): string =>
  id === PARTY ? 'the party' : (entryIndex.get(refTo(kind, id))?.name ?? id);

export const midSentence = (name: string): string => name.replace(/^The /, 'the ');

const IRREGULAR: Readonly<Record<string, string>> = {
  is: 'are',
  was: 'were',
  has: 'have',
  does: 'do',
  goes: 'go',
};

const pluralVerb = (word: string): string =>
  IRREGULAR[word] ?? word.replace(/ies$/, 'y').replace(/(?<=ss|sh|ch)es$|(?<!s)s$/, '');

/** A catalogue's sentence, for a subject that is plural. */
export function inPlural(means: string): string {
  return means
    .replace(/(?<=^\{\w+\} (?:\w+ly )?|, and (?:only )?)\w+s\b/g, pluralVerb)
    .replace(/\bits\b/g, 'their');
}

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
