import { ENTRY_KINDS, type EntryKind } from '../../../rules/ids.ts';
import { nameKey } from '../../campaign/directory.ts';
import { yesOrNo } from '../../campaign/loose/scalars.ts';
import { isSecretTitle } from '../../campaign/markdown/secrecy.ts';
import type { Overrule } from '../ledger.ts';
import { KIND_WORDS, MEANINGS } from './meanings.ts';
import { soundsHidden, soundsLikePrep, wordsOf } from './secrecy.ts';
import type { Note } from './vault.ts';

const SHOWS =
  /^(dg|is)?(publish(ed)?|public|share[d]?|visible|revealed|known|(player|players)(visible|facing|known|safe)|(visible|known)toplayers)$/;
const HIDES = /^(is)?(secret|private|hidden|hide|draft|spoilers?|unpublished|unmet|[gd]m(only)?)$/;
const AUDIENCE = /^(visibility|access|audience|privacy)$/;
/** So many notes that say they are published, where none says it is not, make publishing a choice. */
const OPTING_IN = 3;

/** Whether a property only says who may read the note. */
export function isSecrecyMark(key: string, values: readonly string[]): boolean {
  const plain = values.every((value) => typeof yesOrNo(value) === 'boolean');
  return AUDIENCE.test(key) || ((SHOWS.test(key) || HIDES.test(key)) && plain);
}

export function tagsOf({ properties }: Note): string[] {
  const tags = properties.of(...MEANINGS.tags).flatMap((value) => value.split(/,|\s(?=#)/));
  return [
    ...new Set(
      tags.map((tag) =>
        tag
          .replace(/["[\]]/g, '')
          .trim()
          .replace(/^#/, ''),
      ),
    ),
  ].filter(Boolean);
}

const typesOf = ({ properties }: Note): string[] => properties.of(...MEANINGS.type);

/** By the last word of each name, as in "Minor NPCs". */
function kindAmong(names: readonly string[], tiers = KIND_WORDS): EntryKind | undefined {
  const words = names
    .map((name) => wordsOf(name.replace(/\b(NPC|PC|POI)s\b/g, '$1')))
    .filter((name) => !name.startsWith('the '))
    .flatMap((name) => name.split(' and ').map((half) => half.split(' ').at(-1) ?? ''));
  for (const tier of tiers)
    for (const word of words)
      for (const [kind, pattern] of tier) if (pattern.test(word)) return kind;
  return undefined;
}

export const namesKind = (name: string): boolean =>
  !wordsOf(name).includes(' ') && kindAmong([name], KIND_WORDS.slice(0, 1)) !== undefined;

/** Whether a word, such as "district", says what sort of place or faction a note is. */
export const namesSort = (word: string, kind: EntryKind): boolean =>
  kind !== 'people' &&
  /^[a-z]+[^s]$/i.test(word) &&
  kindAmong([word], KIND_WORDS.slice(1)) === kind;

/** A note such as "NPCs" lists entries, and is none of them. */
export function isIndex({ stem, folders }: Note): boolean {
  const name = /^_?index$/i.test(stem) ? (folders.at(-1) ?? stem) : stem;
  return /\b(moc|dashboard)$/.test(wordsOf(name)) || (/s$|people/i.test(name) && namesKind(name));
}

function kindByProperties({ properties }: Note): EntryKind {
  const has = (...keys: readonly string[]): boolean => properties.of(...keys).length > 0;
  if (has('race', 'ancestry', 'pronouns', 'occupation', 'gender')) return 'people';
  if (has('population', 'terrain')) return 'places';
  return has('hq', 'headquarters', 'leader', 'head') ? 'factions' : 'lore';
}

const labelsOf = (note: Note): string[] => [
  ...tagsOf(note),
  ...note.properties.of(...MEANINGS.type, ...MEANINGS.subtype, 'status'),
];

function isMarked(note: Note): boolean {
  const hides = (key: string, value: string): boolean => {
    if (AUDIENCE.test(key))
      return !/^(public|players?|all|everyone|visible|party|true|yes)$/i.test(value);
    if (SHOWS.test(key)) return yesOrNo(value) !== true;
    // A sentence under "secret" is the note's secret, and does not make one of the note.
    return (
      HIDES.test(key) &&
      yesOrNo(value) !== false &&
      !(key === 'secret' && /^(?!true|yes).*\s/i.test(value))
    );
  };
  return (
    labelsOf(note).some(soundsHidden) ||
    [...note.properties].some(([key, { values }]) => values.some((value) => hides(key, value)))
  );
}

/** A person may be tagged "quest giver", and a place be called "Dun Plot", without being prep. */
function isPrep(note: Note, kind: EntryKind): boolean {
  if (kind === 'lore')
    return (
      /^\d{4}-\d\d-\d\d/.test(note.stem) ||
      [...labelsOf(note), ...note.folders, note.stem].some(soundsLikePrep)
    );
  return [...note.folders, ...tagsOf(note), note.stem].some((name) =>
    /\b(prep|planning|ideas|inbox)\b/.test(wordsOf(name)),
  );
}

const pathOf = (what: string): string =>
  nameKey(what)
    .replaceAll('\\', '/')
    .replace(/^\.?\/|\/$|\.md$/g, '') || '.';

/** Sorts notes by their type, tags and folders, unless the GM has overruled those. */
export class Sorter {
  private readonly overrules: readonly Overrule[];
  private readonly optsIn: boolean;

  constructor(notes: readonly Note[], overrules: readonly Overrule[]) {
    this.overrules = overrules;
    const answers = notes.flatMap(({ properties }) =>
      properties.of('publish', 'dgpublish').map(yesOrNo),
    );
    const gardened = notes.some(({ properties }) => properties.has('dgpublish'));
    this.optsIn =
      answers.filter((answer) => answer === true).length >= OPTING_IN &&
      (gardened || !answers.includes(false));
  }

  /** A folder, a note, a `#tag` or a type. */
  static fits(note: Note, what: string): boolean {
    const wanted = pathOf(what);
    if (wanted === '.') return true;
    const tagged = tagsOf(note).some((tag) =>
      `${nameKey(tag)}/`.startsWith(`${wanted.replace(/^#/, '')}/`),
    );
    const path = nameKey(`/${[...note.folders, note.stem].join('/')}/`);
    return (
      tagged ||
      path.includes(`/${wanted}/`) ||
      typesOf(note).some((type) => nameKey(type) === wanted)
    );
  }

  skips(note: Note): boolean {
    return this.rulings(note, 'skip').length > 0;
  }

  kindOf(note: Note): EntryKind {
    const tags = tagsOf(note).map((tag) => tag.split('/'));
    // In "#npc #faction/guild", the plain tag says what the note is.
    const plain = tags
      .filter((steps) => steps.length === 1 || /^(type|category)$/i.test(steps[0] ?? ''))
      .flat();
    const [strong, weak] = [KIND_WORDS.slice(0, 1), KIND_WORDS.slice(1)];
    const folders = note.folders.toReversed();
    const person = kindAmong(plain.filter((tag) => kindAmong([tag], strong) === 'people'));
    return (
      ENTRY_KINDS.find((kind) => kind === this.rulings(note, ...ENTRY_KINDS).at(-1)?.as) ??
      (isIndex(note) ? 'lore' : undefined) ??
      kindAmong(typesOf(note)) ??
      person ??
      kindAmong(plain, strong) ??
      kindAmong(folders, strong) ??
      kindAmong(tags.flat()) ??
      kindAmong(folders, weak) ??
      kindByProperties(note)
    );
  }

  /** Why a note is secret, in words that follow "Secret because". Null if it is public. */
  secrecyOf(note: Note, kind: EntryKind): string | null {
    const opened = this.rulings(note, 'public').map(({ what }) => pathOf(what));
    const closed = this.rulings(note, 'secret').map(({ what }) => pathOf(what));
    if (opened.some((path) => path.split('/').at(-1) === nameKey(note.stem))) return null;
    const isReopened = (path: string): boolean =>
      opened.some((inner) => path === '.' || inner.startsWith(`${path}/`));
    if (!closed.every(isReopened)) return 'you said so';
    // Opening a whole folder does not undo the marks on single notes in it.
    const folder = opened.length === 0 && note.folders.find(soundsHidden);
    if (folder) return `they are under "${folder}"`;
    if (isMarked(note)) return 'of their own properties or tags';
    if (note.doubt || opened.length > 0) return note.doubt;
    if (isSecretTitle(note.stem) || /\b[GD]M\b|[([](secret|private|spoilers?)/i.test(note.stem))
      return 'of their names';
    if (isPrep(note, kind)) return 'they look like your prep';
    return this.optsIn && note.properties.of('publish', 'dgpublish').length === 0
      ? 'other notes are marked for publishing, and these are not'
      : null;
  }

  private rulings(note: Note, ...among: readonly Overrule['as'][]): Overrule[] {
    return this.overrules.filter(({ as, what }) => among.includes(as) && Sorter.fits(note, what));
  }
}
