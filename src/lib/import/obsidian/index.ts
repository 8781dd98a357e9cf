import { figure, LIMITS } from '../../campaign/limits.ts';
import { isSecretTitle } from '../../campaign/markdown/secrecy.ts';
import { refuse } from '../../campaign/problems.ts';
import { DiskFiles } from '../../files/index.ts';
import { ImportDraft, type Destination, type ImportResult } from '../draft.ts';
import { Matches, type SourceEntry } from '../matches.ts';
import type { GoalSecrecy, Overrule } from '../record.ts';
import { counted, type ImportReport } from '../report.ts';
import { Ties } from '../ties.ts';
import { writeEntries } from '../write-entries.ts';
import { WIKILINK } from './body.ts';
import { linkOf } from './finder.ts';
import { Choices, type AskAboutFolder } from './choices.ts';
import { thinCrowd } from './crowd.ts';
import { descriptionOf } from './description.ts';
import { Images } from './images.ts';
import { holdingsOf, KeyWriter } from './keys.ts';
import { isIndex, namesKind } from './kinds.ts';
import { Links, type MatchedNote } from './links.ts';
import { statementsOf } from './read-back.ts';
import { boilerplateOf } from './scaffolding.ts';
import type { Statement } from './statements.ts';
import { stubsFor } from './stubs.ts';
import { readVault, type Note } from './vault.ts';

/** Do players know the goals of public factions, such as these? */
export type AskAboutGoals = (examples: readonly string[]) => Promise<GoalSecrecy>;

export interface VaultOptions extends Destination {
  readonly overrules: readonly Overrule[];
  /** Without it, a note that nothing marks or names is secret. */
  readonly ask?: AskAboutFolder;
  /** Without an answer, a goal is public only if it stands in text that players can read. */
  readonly goals?: GoalSecrecy;
  readonly askGoals?: AskAboutGoals;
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

const goalsIn = (statements: readonly Statement[] = []): string[] =>
  statements.filter(({ tie, secret }) => tie === 'goals' && !secret).map(({ value }) => value);

/** The GM is asked once, and only if some public faction has a goal that the answer decides. */
async function settleGoals(
  statements: ReadonlyMap<MatchedNote, readonly Statement[]>,
  { goals, askGoals }: VaultOptions,
  { record, report }: ImportDraft,
): Promise<void> {
  const open = [...statements].filter(([{ match }]) => match.kind === 'factions' && !match.hidden);
  const examples = open.flatMap(([{ match, note }, stated]) =>
    [...note.properties.of('goals'), ...goalsIn(stated)]
      .slice(0, 1)
      .map(
        (goal) =>
          `${match.name}: ${goal.replace(WIKILINK, (_, __, to: string) => linkOf(to).label || linkOf(to).name)}`,
      ),
  );
  record.goals = goals ?? record.goals;
  if (examples.length === 0) return;
  record.goals ??= await askGoals?.(examples.slice(0, 2));
  const said = {
    public: 'The goals of public factions, less those that you hid',
    secret: 'No goals, as you said',
    unasked:
      'Goals that stand in public text, and none from properties (to change that, import again with --goals public or --goals secret)',
  };
  report.seen(said[record.goals ?? 'unasked']);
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
  const boilerplate = boilerplateOf(notes, vault.templates);
  const notesOnly = new Links(pages, withheld, matches, images);
  const textOf = (page: MatchedNote): string => descriptionOf(page, notesOnly, boilerplate, report);
  const statements = statementsOf(pages, textOf, matches);
  await settleGoals(statements, options, draft);
  const { goals } = draft.record;
  const stubs = stubsFor(
    statements,
    [...skipped].map(({ title }) => title),
    notesOnly,
    matches,
  );
  matches.add(stubs);
  for (const { name } of stubs.filter(({ source }) => matches.of(source).state === 'new'))
    report.came('Leaders and seats that have no note, by their names alone', name);

  const links = new Links(pages, withheld, matches, images);
  const stated = { statements, directory: matches.directory };
  const context = {
    ...stated,
    goals,
    links,
    images,
    report,
    ties: new Ties(matches),
    holdings: holdingsOf(pages, links, stated),
  };
  const byMatch = new Map(pages.map((page) => [page.match, page]));
  writeEntries(matches, (match) => {
    const page = byMatch.get(match);
    if (!page) return { name: match.given.name, secret: match.given.secret || undefined };
    // The loader would hide it again for the same name or tag, unless it is told not to.
    const soundsSecret = choices.secrecyOf(page.note).overruled || isSecretTitle(match.name);
    const secret = match.given.secret || (soundsSecret ? false : undefined);
    const keys = new KeyWriter(page, context).keys();
    const hidesGoals = goals === 'secret' && match.kind === 'factions';
    const secretGoals = hidesGoals ? goalsIn(statements.get(page)) : [];
    const description = descriptionOf(page, links, boilerplate, report, secretGoals);
    return { name: match.given.name, secret, ...keys, description };
  });

  thinCrowd(matches);

  const coded = notes.filter(({ body }) => body.hadCode).length;
  if (coded > 0)
    report.left(`Plugin code and the empty frames around it, in ${counted(coded, 'note')}`);
  const absent = counted(links.absent.size, 'note');
  if (links.absent.size > 0)
    report.left(`Links to ${absent} that the vault lacks. Their names are plain text`);
  return draft.save();
}
