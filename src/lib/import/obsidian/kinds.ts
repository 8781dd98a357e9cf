import type { EntryKind } from '../../../rules/ids.ts';
import type { Note } from './vault.ts';
import { findWords, isOnList, unnumbered } from '../words.ts';

/** By the list of `vocabulary/import.yaml` that stands for it. */
type Kinds = Readonly<Record<string, EntryKind>>;
const KINDS: Kinds = { people: 'people', factions: 'factions', places: 'places', lore: 'lore' };
const SORTS: Kinds = { personSorts: 'people', factionSorts: 'factions', placeSorts: 'places' };

const kindOfWord = (word: string, kinds: Kinds, language?: string): EntryKind | undefined =>
  Object.entries(kinds).find(([list]) => isOnList(list, word, language))?.[1];

/** By a name's last word, as in "Minor NPCs", or else its first, as in "Lugares de interés". */
export function kindAmong(names: readonly string[], tiers = [KINDS, SORTS]): EntryKind | undefined {
  const words = names
    .map(unnumbered)
    .filter((name) => !name.startsWith('the '))
    .flatMap((name) => name.split(' and '))
    .flatMap((name) => {
      const [first = '', ...rest] = name.split(' ');
      const isEnglish = kindOfWord(first, { ...KINDS, ...SORTS }, 'en');
      return rest.length > 0 && isEnglish ? rest.slice(-1) : [...rest.slice(-1), first];
    });
  return tiers.flatMap((kinds) => words.map((word) => kindOfWord(word, kinds))).find(Boolean);
}

/** Whether a name is one word for a kind of entry, such as "NPC". */
export const namesKind = (name: string, tiers = [KINDS]): boolean =>
  !unnumbered(name).includes(' ') && kindAmong([name], tiers) !== undefined;

export const namesKindOrSort = (name: string): boolean => namesKind(name, [KINDS, SORTS]);

/** Whether a word, such as "district", says what sort of place or faction a note is. */
export const namesSort = (word: string, kind: EntryKind): boolean =>
  kind !== 'people' && /^[a-z]+[^s]$/i.test(word) && kindOfWord(word, SORTS, 'en') === kind;

/** A note such as "NPCs" lists entries, and is none of them. */
export function isIndex({ stem, folders, title, properties, tags }: Note): boolean {
  const folder = unnumbered(folders.at(-1) ?? '');
  const isListing = (name: string): boolean => isOnList('listing', name) || isOnList('index', name);
  // In English, one "Villain" or "Guild" may be an entry.
  const isPlural = (word: string, tier: Kinds): boolean =>
    (kindOfWord(word, tier) ?? 'lore') !== 'lore' &&
    (/(s|people)$/.test(word) || !kindOfWord(word, tier, 'en'));
  function lists(name: string): boolean {
    const last = findWords('index', name);
    if (last && name.endsWith(last)) return true;
    const words = name.split(' ').filter((word) => !isOnList('filler', word));
    const rest = words.filter((word) => !isListing(word));
    const isSaid = rest.length < words.length;
    if (isSaid) return rest.length === 0 || (rest.length === 1 && !!kindAmong(rest));
    // "Faction 3" and "The People" are entries.
    return (
      !/\d$|^the\b/i.test(stem) &&
      rest.length === 1 &&
      (isPlural(rest[0] ?? '', KINDS) || (name === folder && isPlural(name, SORTS)))
    );
  }
  const file = /^_?index$/i.test(stem) && folder ? folder : unnumbered(stem);
  return (
    lists(file) ||
    lists(unnumbered(title)) ||
    [...properties.of('type'), ...tags].some((one) => /^(moc|index)$/i.test(one))
  );
}

function kindByProperties({ properties }: Note): EntryKind {
  const has = (...keys: readonly string[]): boolean => keys.some((key) => properties.has(key));
  if (has('race', 'ancestry', 'pronouns', 'occupation', 'gender')) return 'people';
  if (has('population', 'terrain')) return 'places';
  return has('hq', 'headquarters', 'leader', 'head') ? 'factions' : 'lore';
}

/** Sorts a note by its type, then its tags, then its folders. */
export function kindOf(note: Note): EntryKind {
  const tags = note.tags.map((tag) => tag.split('/'));
  // In "#npc #faction/guild", the plain tag says what the note is.
  const plain = tags
    .filter((steps) => steps.length === 1 || /^(type|category)$/i.test(steps[0] ?? ''))
    .flat();
  const folders = note.folders.toReversed();
  if (isIndex(note)) return 'lore';
  return (
    kindAmong(note.properties.of('type')) ??
    kindAmong(plain, [{ people: 'people' }, KINDS]) ??
    kindAmong(folders, [KINDS]) ??
    kindAmong(tags.flat()) ??
    kindAmong(folders, [SORTS]) ??
    kindByProperties(note)
  );
}
