import { posix } from 'node:path';
import { compareText } from '../../../rules/ids.ts';
import { isAsset } from '../../campaign/assets.ts';
import { copyFinder } from '../../campaign/copies.ts';
import { LIMITS } from '../../campaign/limits.ts';
import { CampaignError, refuse } from '../../campaign/problems.ts';
import { answerIn } from '../../campaign/vocabulary.ts';
import type { Files } from '../../files/index.ts';
import { hashOf } from '../record.ts';
import type { ImportReport } from '../report.ts';
import { readSource } from '../source.ts';
import { namesKindOrSort } from './kinds.ts';
import { Body, cutToFit } from './body.ts';
import { moveFields } from './fields.ts';
import { titleOf } from './names.ts';
import { Publishing, type Withheld } from './publishing.ts';
import { looksSecret } from './marks.ts';
import { readNote, type Properties } from './properties.ts';
import { hasHidingTag, markSecrets, TAG } from './secret-sections.ts';
import { isOnList, unnumbered } from '../words.ts';

export interface Note {
  /** Within the vault, with forward slashes. */
  readonly path: string;
  readonly stem: string;
  /** Its stem, or its folder's name if that is "index", or its heading if that is a slug. */
  readonly title: string;
  readonly folders: readonly string[];
  readonly properties: Properties;
  readonly tags: readonly string[];
  readonly body: Body;
  /** A hash of its text, if it has any. */
  readonly content?: string;
  readonly text: string;
  /** Why a mark of secrecy in it may have been missed. */
  readonly doubt: string | null;
  /** What the vault's own publishing settings say of it. */
  readonly published: boolean;
  readonly withheld: Withheld | undefined;
}

export interface Vault {
  readonly notes: Note[];
  readonly templates: Note[];
  readonly images: string[];
  /** The names of notes that could not be read, which may be secrets. */
  readonly unread: string[];
}

const LITTER = /^(\.|__MACOSX$|node_modules$)/;

function filesIn(files: Files, folder: string, report: ImportReport): string[] {
  return files
    .list(folder)
    .filter((name) => !LITTER.test(name))
    .sort((a, b) => compareText(a.normalize('NFC'), b.normalize('NFC')))
    .flatMap((name) => {
      const path = posix.join(folder, name);
      const { kind, real } = files.stat(path) ?? {};
      if (kind === 'other' || real?.normalize('NFC') !== path.normalize('NFC'))
        report.left('Shortcuts to files or folders, which are never followed', path);
      else if (kind === 'file') return [path];
      else if (path.split('/').length > LIMITS.nesting)
        report.left('Folders that lie too deep', path);
      else return filesIn(files, path, report);
      return [];
    });
}

function noteOf(path: string, text: string, publishing: Publishing): Note {
  const { properties, body: typed, doubtful } = readNote(text);
  const kept = cutToFit(typed);
  const body = new Body(kept);
  body.blocks = moveFields(markSecrets(body.blocks, body), body, properties);
  const [folders, stem] = [path.split('/').slice(0, -1), posix.parse(path).name];
  const title = titleOf(/^_?index$/i.test(stem) ? (folders.at(-1) ?? stem) : stem, body);
  // As for the loader, a tag in the opening paragraph can mark the whole note.
  const opening = /^\s*(?:# .*\s*)?((?:(?![-*+>|] |#+ |\d+\.).+\n?)*)/.exec(kept)?.[1] ?? '';
  const marks = opening.match(TAG)?.filter(hasHidingTag) ?? [];
  const typedTags = [...properties.of('tags'), ...marks].flatMap((tag) => tag.split(/,|\s(?=#)/));
  const tags = [
    ...new Set(typedTags.map((tag) => tag.replace(/["[\]]|^[\s"[]*#/g, '').trim())),
  ].filter(Boolean);
  const cut = kept === typed ? null : 'they are too long for one entry, and were cut short';
  const doubt = doubtful ? 'their properties cannot all be read' : cut;
  const content = typed.trim() ? hashOf(typed.trim()) : undefined;
  const { explicitBy } = publishing;
  const isLetOut = !explicitBy || properties.of('publish').some(answerIn);
  const withheld =
    publishing.withheld(path) ?? (isLetOut ? undefined : { by: explicitBy, on: path });
  const published = publishing.publishes(path);
  return {
    published,
    withheld,
    path,
    stem,
    title,
    folders,
    properties,
    tags,
    body,
    content,
    text: kept,
    doubt,
  };
}

/** "Faction Template", "Template - Faction" and "Plantilla de facción" are. */
function namesTemplate(name: string): boolean {
  const words = unnumbered(name).split(' ');
  const [first = '', last = ''] = [words[0], words.at(-1)];
  return isOnList('template', last) || (isOnList('template', first) && namesKindOrSort(last));
}

function addNote(note: Note, vault: Vault, publishing: Publishing, report: ImportReport): void {
  const { folders, stem, properties } = note;
  if (/\.excalidraw$/i.test(stem) || properties.of('excalidrawplugin', 'kanbanplugin').length > 0)
    report.left('Drawings and boards', stem);
  else if ([...folders, stem].some(namesTemplate) || publishing.isTemplate(note.path)) {
    report.left('Templates', stem);
    vault.templates.push(note);
  } else vault.notes.push(note);
}

export function readVault(files: Files, report: ImportReport): Vault {
  const { kind } =
    files.stat('.') ?? refuse(files.root, 'There is no such folder. Check the name.');
  if (kind !== 'folder') refuse(files.root, "This is a file. Name the vault's folder.");
  const vault: Vault = { notes: [], templates: [], images: [], unread: [] };
  const all = filesIn(files, '.', report);
  const publishing = new Publishing(files);
  const copyOf = copyFinder(all);
  for (const file of all) {
    const path = file.normalize('NFC');
    try {
      // An image in a secret folder is kept from players by that, and secret notes may show it.
      const isKeptBack =
        publishing.withheld(path) && !path.split('/').slice(0, -1).some(looksSecret);
      if (isAsset('image', file) && isKeptBack)
        report.left("Images that the vault's own settings leave unpublished", path);
      else if (isAsset('image', file)) vault.images.push(file);
      // A stale copy may lack a mark of secrecy that its note has since been given.
      else if (copyOf(file)?.mark === 'plain')
        report.left('Copies that a sync tool or file manager made', path);
      else if (/\.(md|markdown)$/i.test(file))
        addNote(
          noteOf(path, readSource(file, 'Save it again in Obsidian.', files), publishing),
          vault,
          publishing,
          report,
        );
      else
        report.left(
          'Files that are neither notes nor images',
          posix.extname(file).toLowerCase() || path,
        );
    } catch (error) {
      const isRefused = error instanceof CampaignError;
      if (!isRefused && !(error as NodeJS.ErrnoException).syscall) throw error;
      report.left(`${path}. ${isRefused ? error.problems[0]?.message : 'It cannot be opened.'}`);
      vault.unread.push(posix.parse(path).name);
    }
  }
  return vault;
}
