import type { EntryKind } from '../../../rules/ids.ts';
import { nameKey } from '../../campaign/directory.ts';
import { answerIn, keyMarking, markingOf } from '../../campaign/vocabulary.ts';
import { kindAmong, namesKindOrSort } from './kinds.ts';
import type { Note } from './vault.ts';
import {
  findWords,
  hasSecretWord,
  isOnList,
  isSecretName,
  switchOf,
  unnumbered,
} from '../words.ts';

/** A reason to take a note for secret. */
export interface Mark {
  /** The folder `/a/b/`, the note `/a/b` or the `#tag` that bears it. */
  readonly on: string;
  /** In words that follow "Secret because". */
  readonly why: string;
}

const PREP = 'they look like your prep';

export const pathKeyOf = ({ folders, stem }: Note): string =>
  nameKey(`/${[...folders, stem].join('/')}`);

/** "Secret Cults" and "GM Tips" do, and "Hidden Valley" does not. */
export const looksSecret = (name: string): boolean =>
  isSecretName(name) ||
  markingOf(unnumbered(name)) === 'likely' ||
  (hasSecretWord(name) && (kindAmong([name]) ?? findWords('prep', name)) !== undefined);

/** `players: no` does. `is_player: no` says what someone is, and `has secrets: no` hides nothing. */
const barsPlayers = (label: string, value: string): boolean =>
  answerIn(value) === false &&
  !hasSecretWord(label) &&
  markingOf(label) !== 'likely' &&
  !/^is[\W_]?player$/i.test(label) &&
  !kindAmong([label], [{ people: 'people' }]);

function hides([label = '', value = 'yes']: readonly string[]): boolean {
  const marking = keyMarking(label, value);
  if (marking === 'unsure')
    return barsPlayers(label, value) || (switchOf(label) !== null && !value.includes('[['));
  // A sentence under "secret" is the note's secret, and does not make one of the note.
  const isBrief = value.split(/\s+/).length < 4;
  return marking === 'secret' || (marking === 'notes' && isBrief && switchOf(label) === 'hides');
}

/** "Players" and "Handouts" only say what is filed there, and `met` what has happened. */
function shows([label = '', value = 'yes']: readonly string[]): boolean {
  if (keyMarking(label, value) !== 'public' || namesKindOrSort(label)) return false;
  return [label, value].some((one) => markingOf(one) === 'public' || /publish/i.test(one));
}

/** Each property with its value. The tag `#visibility/gm` is one too. */
const pairsOf = ({ properties, tags }: Note): string[][] => [
  ...[...properties.values()].flatMap(({ label, values }) => values.map((one) => [label, one])),
  ...tags.map((tag) => tag.split('/')).filter(([key = '', value]) => value && switchOf(key)),
];

const saysPublic = (note: Note): boolean =>
  [...pairsOf(note), ...note.tags.map((tag) => (tag.includes('/') ? [] : [tag]))].some(shows);

/** Whether the vault marks a note as the players'. */
export const isMarkedPublic = (note: Note): boolean =>
  saysPublic(note) || note.published || note.folders.some((folder) => shows([unnumbered(folder)]));

/** What marks a note as secret, and unless it says that it is public, what makes it look so. */
export function marksOn(note: Note, kind: EntryKind): Mark[] {
  const { folders, tags, stem, doubt, properties, withheld } = note;
  const [self, mayGuess, marks] = [pathKeyOf(note), !saysPublic(note), [] as Mark[]];
  const mark = (on: string, why: string): number => marks.push({ on, why });
  const isSecret = mayGuess ? looksSecret : isSecretName;
  const prepIn = (name: string): string | undefined =>
    findWords('planning', name) ?? (kind === 'lore' ? findWords('prep', name) : undefined);

  for (const [at, folder] of folders.entries()) {
    const on = nameKey(`/${folders.slice(0, at + 1).join('/')}/`);
    if (isSecret(folder)) mark(on, `they are under "${folder}"`);
    else if (mayGuess && (prepIn(folder) || isOnList('prep', folder))) mark(on, PREP);
  }
  for (const tag of tags)
    if (tag.split('/').some(isSecret)) mark(`#${nameKey(tag)}`, `they are tagged #${tag}`);
  const labels = properties.of('type', 'subtype', 'status');
  for (const [label] of pairsOf(note).filter(hides))
    mark(self, `of what they say under "${label}"`);
  for (const label of labels.filter(isSecret)) mark(self, `they are called "${label}"`);
  if (doubt) mark(self, doubt);
  if (withheld) {
    const on = withheld.on === note.path ? self : nameKey(`/${withheld.on}/`);
    mark(on, `the vault's own settings (${withheld.by}) leave them unpublished`);
  }
  const isNamedSecret = markingOf(stem) === 'secret' || (mayGuess && markingOf(stem) === 'likely');
  if (isNamedSecret) mark(self, 'of their names');
  // "Session 4" under "Sessions" says no more than its folder, and is shown if that is.
  const filed = folders.map((folder) => prepIn(folder)?.slice(0, 4));
  const isPrep = (name: string): boolean =>
    mayGuess && !!prepIn(name) && !filed.includes(prepIn(name)?.slice(0, 4));
  for (const tag of tags.filter(isPrep)) mark(`#${nameKey(tag)}`, PREP);
  const isDaily =
    mayGuess && kind === 'lore' && /^\d{4}-\d\d-\d\d/.test(stem) && !filed.some(Boolean);
  if (isDaily || [...labels, stem].some(isPrep)) mark(self, PREP);
  return marks;
}
