import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { loadCampaign } from '../../src/lib/campaign/load.ts';
import { composeEdition } from '../../src/lib/edition/compose.ts';
import { importTable } from '../../src/lib/import/csv/index.ts';
import { importVault } from '../../src/lib/import/obsidian/index.ts';
import { campaignFolder } from '../campaign-folder.ts';

export const newFolder = () => join(campaignFolder(), 'world');

/** What an import left behind. Throws if the campaign has an error. */
export function outcome(into, { lines }) {
  const { campaign, problems } = loadCampaign(into);
  return {
    into,
    campaign,
    problems,
    account: lines.join('\n'),
    names: (kind) => campaign[kind].map(({ name }) => name),
    entry: (kind, id) => campaign[kind].find((entry) => entry.id === id),
    read: (file) => readFileSync(join(into, file), 'utf8'),
    /** All that players get, or the GM, as one text. */
    seen: (audience = 'players') => JSON.stringify(composeEdition(into, { audience }).edition),
  };
}

export const ALL = [{ as: 'public', what: '.' }];

/** Imports the whole vault as public, unless `overrules` says something else. */
export async function fromVault(files, { into = newFolder(), overrules = ALL, ask } = {}) {
  const vault = typeof files === 'string' ? files : campaignFolder(files);
  return { vault, ...outcome(into, await importVault(vault, { into, overrules, ask })) };
}

export function fromTable(text, into = newFolder()) {
  return outcome(into, importTable(join(campaignFolder({ 't.csv': text }), 't.csv'), { into }));
}

/** The names of the entries that players know of. */
export const openNames = ({ campaign }) =>
  ['factions', 'places', 'people', 'lore']
    .flatMap((kind) => campaign[kind])
    .flatMap(({ name, secrecy }) => (secrecy === 'public' ? name : []))
    .sort();

export function snapshot(folder) {
  return Object.fromEntries(
    readdirSync(folder, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => join(entry.parentPath, entry.name))
      .map((path) => [relative(folder, path), readFileSync(path, 'latin1')]),
  );
}

export const note = (head, body = '') => `---\n${head}\n---\n${body}\n`;
