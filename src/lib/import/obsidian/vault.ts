import { existsSync, readdirSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import { compareText } from '../../../rules/ids.ts';
import { isAsset } from '../../campaign/assets.ts';
import { LIMITS } from '../../campaign/limits.ts';
import { CampaignError, refuse } from '../../campaign/problems.ts';
import type { Account } from '../account.ts';
import { readSource } from '../source.ts';
import { Body, fitted } from './body.ts';
import { harvest } from './fields.ts';
import { isOpenProperty } from './meanings.ts';
import { readNote, type Properties } from './properties.ts';
import { markSecrets, wordsOf } from './secrecy.ts';

export interface Note {
  /** Within the vault, with forward slashes. */
  readonly path: string;
  readonly stem: string;
  readonly folders: readonly string[];
  readonly properties: Properties;
  readonly body: Body;
  /** Why a mark of secrecy in it may have been missed. */
  readonly doubt: string | null;
}

export interface Vault {
  readonly notes: readonly Note[];
  readonly templates: readonly Note[];
  readonly images: readonly string[];
  /** Notes that could not be read. Their names may be secrets. */
  readonly unread: readonly string[];
}

const LITTER = /^(\.|__MACOSX$|node_modules$)/;
const TEMPLATE = /\b(templates?|templater)$/;

export function filesIn(root: string, folder: string, account: Account): string[] {
  return readdirSync(join(root, folder), { withFileTypes: true })
    .filter(({ name }) => !LITTER.test(name))
    .sort((a, b) => compareText(a.name.normalize('NFC'), b.name.normalize('NFC')))
    .flatMap((entry) => {
      const path = posix.join(folder, entry.name);
      if (entry.isFile()) return [path];
      if (!entry.isDirectory())
        account.tell('left', 'Shortcuts to files or folders, which are never followed', path);
      else if (path.split('/').length > LIMITS.nesting)
        account.tell('left', 'Folders that lie too deep', path);
      else return filesIn(root, path, account);
      return [];
    });
}

function noteOf(path: string, text: string): Note {
  const { properties, body: typed, doubtful } = readNote(text);
  const kept = fitted(typed);
  const body = new Body(kept);
  body.blocks = harvest(markSecrets(body.blocks, body), body, properties, isOpenProperty);
  const folders = path.split('/').slice(0, -1);
  const doubt = doubtful
    ? 'their properties cannot all be read'
    : kept === typed
      ? null
      : 'they are too long for one entry, and were cut short';
  return { path, stem: posix.parse(path).name, folders, properties, body, doubt };
}

export function checkVault(root: string): void {
  if (!existsSync(root)) refuse(root, 'There is no such folder. Check the name.');
  if (!statSync(root).isDirectory()) refuse(root, "This is a file. Name the vault's folder.");
}

export function readVault(root: string, account: Account): Vault {
  const vault = {
    notes: [] as Note[],
    templates: [] as Note[],
    images: [] as string[],
    unread: [] as string[],
  };
  for (const file of filesIn(root, '.', account)) {
    const path = file.normalize('NFC');
    if (isAsset('image', file)) vault.images.push(file);
    else if (!/\.(md|markdown)$/i.test(file))
      account.tell(
        'left',
        'Files that are neither notes nor images',
        posix.extname(file).toLowerCase() || path,
      );
    else {
      try {
        const note = noteOf(path, readSource(join(root, file), 'Save it again in Obsidian.'));
        const isTemplate = [...note.folders, note.stem].some((name) =>
          TEMPLATE.test(wordsOf(name)),
        );
        const isDrawn =
          /\.excalidraw$/i.test(note.stem) ||
          note.properties.of('excalidrawplugin', 'kanbanplugin').length > 0;
        if (isTemplate || isDrawn)
          account.tell('left', isTemplate ? 'Templates' : 'Drawings and boards', note.stem);
        if (!isDrawn) vault[isTemplate ? 'templates' : 'notes'].push(note);
      } catch (error) {
        const denied = (error as NodeJS.ErrnoException).syscall !== undefined;
        if (!(error instanceof CampaignError) && !denied) throw error;
        const why =
          error instanceof CampaignError ? error.problems[0]?.message : 'It cannot be opened.';
        account.tell('left', `${path}. ${why}`);
        vault.unread.push(path);
      }
    }
  }
  return vault;
}
