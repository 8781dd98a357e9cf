import { ENTRY_KINDS, type EntryKind } from '../../../rules/ids.ts';
import { nameKey } from '../../campaign/directory.ts';
import { refuse } from '../../campaign/problems.ts';
import { didYouMean, quoted } from '../../campaign/suggest.ts';
import type { ImportRecord, Overrule } from '../record.ts';
import { kindOf } from './kinds.ts';
import { isMarkedPublic, marksOn, pathKeyOf, type Mark } from './marks.ts';
import type { Note } from './vault.ts';

/** May players read these notes? With `canSplit`, the GM can ask to go through the subfolders. */
export type AskAboutFolder = (question: {
  readonly folder: string;
  readonly notes: readonly string[];
  readonly canSplit: boolean;
}) => Promise<'show' | 'hide' | 'split'>;

const keyOf = (what: string): string =>
  nameKey(what)
    .replaceAll('\\', '/')
    .replace(/^\.?\/|\/$|\.md$/g, '') || '.';

const idOf = ({ on, why }: Mark): string => `${on} ${why}`;

/** For a note in A/B: `A/`, `A/B/` and `A/B/*`. */
const folderKeysOf = ({ folders }: Note): string[] => [
  ...folders.map((_, at) => `${folders.slice(0, at + 1).join('/')}/`),
  [...folders, '*'].join('/'),
];

/** `what` is a folder, a note, a tag or a type. */
function fits(note: Note, what: string): boolean {
  const wanted = keyOf(what);
  return (
    wanted === '.' ||
    `${pathKeyOf(note)}/`.includes(`/${wanted}/`) ||
    note.tags.some((tag) => `${nameKey(tag)}/`.startsWith(`${wanted.replace(/^#/, '')}/`)) ||
    note.properties.of('type').some((type) => nameKey(type) === wanted)
  );
}

/** What the GM has said about a vault's notes, in this import and in earlier ones. */
export class Choices {
  private readonly notes: readonly Note[];
  private readonly record: ImportRecord;
  private readonly marks = new Map<Note, Mark[]>();

  constructor(
    root: string,
    notes: readonly Note[],
    record: ImportRecord,
    flags: readonly Overrule[],
  ) {
    [this.notes, this.record] = [notes, record];
    for (const { as, what } of flags) {
      if (notes.length === 0 || notes.some((note) => fits(note, what))) continue;
      const names = new Set(notes.flatMap(({ folders, stem }) => [...folders, stem]));
      const advice = didYouMean(what, names, 'Name a folder, a note, a tag or a type.');
      refuse(root, `No note fits --${as} ${quoted(what)}, so nothing was imported. ${advice}`);
    }
    const hides = ({ as }: Overrule): boolean => as === 'secret' || as === 'public';
    const undoes = (one: Overrule, old: Overrule): boolean =>
      keyOf(one.what) === keyOf(old.what) && (hides(one) === hides(old) || old.as === 'skip');
    const earlier = record.overrules.filter((old) => !flags.some((one) => undoes(one, old)));
    const given = flags.map(({ as, what }): Overrule => ({ as, what }));
    record.overrules = [...earlier, ...given];
    for (const note of notes) this.marks.set(note, marksOn(note, this.kindOf(note)));
    for (const flag of record.overrules.filter(({ as }) => as === 'public')) {
      const named = this.marksNamedBy(flag.what).map(idOf);
      flag.despite = [...new Set(named)].filter(
        (id) => given.includes(flag) || flag.despite?.includes(id),
      );
    }
  }

  skips(note: Note): boolean {
    return this.flagsFor(note, 'skip').length > 0;
  }

  kindOf(note: Note): EntryKind {
    const { as } = this.flagsFor(note, ...ENTRY_KINDS).at(-1) ?? {};
    return ENTRY_KINDS.find((kind) => kind === as) ?? kindOf(note);
  }

  /** `why` follows "Secret because". A note is `overruled` if the GM has set its marks aside. */
  secrecyOf(note: Note): { secret: boolean; why?: string; overruled?: boolean } {
    const opened = this.flagsFor(note, 'public');
    const isNarrower = (inner: string, outer: string): boolean =>
      outer === '.' || inner.startsWith(`${outer}/`) || this.pathNamedBy(inner) === pathKeyOf(note);
    const isReopened = (outer: string): boolean =>
      opened.some(({ what }) => keyOf(what) !== outer && isNarrower(keyOf(what), outer));
    if (!this.flagsFor(note, 'secret').every(({ what }) => isReopened(keyOf(what))))
      return { secret: true, why: 'you said so' };
    const marks = this.marks.get(note) ?? [];
    const mark = marks.find((one) => !opened.some(({ despite }) => despite?.includes(idOf(one))));
    if (mark) return { secret: true, why: mark.why };
    const isShown = opened.length > 0 || isMarkedPublic(note) || this.answerFor(note) === true;
    return { secret: !isShown, overruled: marks.length > 0 };
  }

  /** Asks, from the top down, about the notes that nothing has decided. */
  async askAbout(notes: readonly Note[], ask: AskAboutFolder, depth = 0): Promise<void> {
    const groups = new Map<string, Note[]>();
    for (const note of notes) {
      const { secret, why } = this.secrecyOf(note);
      if (!secret || why || this.answerFor(note) !== undefined) continue;
      const key = folderKeysOf(note)[depth] ?? '';
      if (!groups.get(key)?.push(note)) groups.set(key, [note]);
    }
    for (const [key, group] of groups) {
      const folder = key.replace(/\/?\*?$/, '');
      const canSplit = group.some(({ folders }) => folders.length > depth + 1);
      const answer = await ask({ folder, notes: group.map(({ title }) => title), canSplit });
      if (answer === 'split' && canSplit) await this.askAbout(group, ask, depth + 1);
      else this.record.folders[key] = answer === 'show';
    }
  }

  private answerFor(note: Note): boolean | undefined {
    const answers = folderKeysOf(note).map((key) => this.record.folders[key]);
    return answers.findLast((answer) => answer !== undefined);
  }

  /** The one folder or note that a flag names. A name that several bear names none of them. */
  private pathNamedBy(what: string): string | undefined {
    const wanted = `/${keyOf(what)}`;
    const paths = new Set(
      this.notes.map(pathKeyOf).flatMap((path) => {
        const at = path.indexOf(`${wanted}/`);
        return at >= 0 ? path.slice(0, at + wanted.length + 1) : path.endsWith(wanted) ? path : [];
      }),
    );
    return [`${wanted}/`, wanted, ...(paths.size === 1 ? paths : [])].find((path) =>
      paths.has(path),
    );
  }

  /** A folder or a tag has only its own mark. A note has all that hide it. */
  private marksNamedBy(what: string): Mark[] {
    const path = this.pathNamedBy(what);
    return [...this.marks].flatMap(([note, marks]) =>
      marks.filter(({ on }) => [on, pathKeyOf(note)].includes(path ?? keyOf(what))),
    );
  }

  private flagsFor(note: Note, ...among: readonly Overrule['as'][]): Overrule[] {
    return this.record.overrules.filter(({ as, what }) => among.includes(as) && fits(note, what));
  }
}
