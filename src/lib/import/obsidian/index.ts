import { figure, LIMITS } from '../../campaign/limits.ts';
import { isSecretTitle } from '../../campaign/markdown/secrecy.ts';
import { refuse } from '../../campaign/problems.ts';
import { DiskFiles } from '../../files/index.ts';
import { ImportDraft, type Destination, type ImportResult } from '../draft.ts';
import { Matches, type SourceEntry } from '../matches.ts';
import type { Overrule } from '../record.ts';
import { counted, type ImportReport } from '../report.ts';
import { Ties } from '../ties.ts';
import { writeEntries } from '../write-entries.ts';
import { Choices, type AskAboutFolder } from './choices.ts';
import { descriptionOf } from './description.ts';
import { Images } from './images.ts';
import { holdingsOf, KeyWriter } from './keys.ts';
import { isIndex, namesKind } from './kinds.ts';
import { Links, type MatchedNote } from './links.ts';
import { boilerplateOf } from './scaffolding.ts';
import { readVault, type Note } from './vault.ts';

export interface VaultOptions extends Destination {
  readonly overrules: readonly Overrule[];
  /** Without it, a note that nothing marks or names is secret. */
  readonly ask?: AskAboutFolder;
}

const UNMARKED =
  'the vault does not mark them as public (to show them, import again with --public FOLDER, or --public . for all)';

const isPlain = (name: string): boolean =>
  name.length < 200 && !/\[\[|%%|<!--|\{\/\*|\n/.test(name);

function nameOf({ properties, title }: Note, isPerson: boolean): string {
  // A person's title is their rank.
  const [given] = properties.of('name', ...(isPerson ? [] : ['title'])).filter(isPlain);
  const bare = title.replace(/ \(([^()]+)\)$/, (aside, word: string) =>
    namesKind(word) ? '' : aside,
  );
  return given ?? (bare.replace(/\[\[|\]\]|%%|<!--|[\p{Cc}\s]+/gu, ' ').trim() || 'Untitled');
}

function entriesIn(notes: readonly Note[], choices: Choices, report: ImportReport): SourceEntry[] {
  let factions = 0;
  return notes.map((note) => {
    let kind = choices.kindOf(note);
    const { secret, why } = choices.secrecyOf(note);
    const name = nameOf(note, kind === 'people');
    if (secret) report.seen(`Secret because ${why ?? UNMARKED}`, name);
    if (kind === 'factions' && ++factions > LIMITS.factions) {
      kind = 'lore';
      report.came(`Kept as lore, since a campaign has ${LIMITS.factions} factions at most`, name);
    }
    const aliases = note.properties.of('aliases').filter((one) => isPlain(one) && one !== name);
    const { path: source, content, text } = note;
    return { source, kind, name, aliases, secret, marked: !!why, content, text };
  });
}

export async function importVault(root: string, options: VaultOptions): Promise<ImportResult> {
  const [files, draft] = [new DiskFiles(root), new ImportDraft(root, options)];
  const { report } = draft;
  const vault = readVault(files, report);
  const choices = new Choices(root, vault.notes, draft.record, options.overrules);
  const skipped = new Set(vault.notes.filter((note) => choices.skips(note)));
  const notes = vault.notes.filter((note) => {
    if (skipped.has(note)) report.left('Skipped, as you asked', note.stem);
    else if (isIndex(note) && note.body.hadCode)
      report.left('Lists that a plugin draws up', note.stem);
    else return true;
    return false;
  });
  if (notes.length === 0) {
    const reasons = report.lines().filter((line) => !/^What came|A new campaign/.test(line));
    refuse(root, ['This folder has no note to import.', ...reasons].join('\n'));
  }
  if (notes.length > LIMITS.entries) {
    const most = figure(LIMITS.entries);
    refuse(
      root,
      `A campaign can have ${most} entries at most. Leave some folders out with --skip.`,
    );
  }
  draft.sound();
  if (options.ask) await choices.askAbout(notes, options.ask);
  const images = new Images(files, vault.images, draft);
  for (const note of notes) await images.check(note);

  const matches = new Matches(draft, 'obsidian', entriesIn(notes, choices, report));
  const pages = notes.map((note): MatchedNote => {
    const match = matches.of(note.path);
    const path = [...note.folders, note.stem].join('/');
    return { note, match, path, aliases: [match.given.name, ...match.given.aliases] };
  });
  const secrets = [...skipped].filter((note) => choices.secrecyOf(note).why);
  const withheld = [...vault.unread, ...secrets.map(({ title }) => title)];
  const links = new Links(pages, withheld, matches, images);
  const context = {
    links,
    images,
    report,
    ties: new Ties(matches),
    holdings: holdingsOf(pages, links),
  };
  const boilerplate = boilerplateOf(notes, vault.templates);
  const byMatch = new Map(pages.map((page) => [page.match, page]));
  writeEntries(matches, (match) => {
    const page = byMatch.get(match) as MatchedNote;
    // The loader would hide it again for the same name or tag, unless it is told not to.
    const soundsSecret = choices.secrecyOf(page.note).overruled || isSecretTitle(match.name);
    const secret = match.given.secret || (soundsSecret ? false : undefined);
    const keys = new KeyWriter(page, context).keys();
    const description = descriptionOf(page, links, boilerplate, report);
    return { name: match.given.name, secret, ...keys, description };
  });

  const coded = notes.filter(({ body }) => body.hadCode).length;
  if (coded > 0)
    report.left(`Plugin code and the empty frames around it, in ${counted(coded, 'note')}`);
  const absent = counted(links.absent.size, 'note');
  if (links.absent.size > 0)
    report.left(`Links to ${absent} that the vault lacks. Their names are plain text`);
  return draft.save();
}
