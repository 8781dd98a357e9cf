import { randomBytes } from 'node:crypto';
import { basename, resolve } from 'node:path';
import { editYaml, type Edit } from '../campaign/editor/index.ts';
import { loadCampaign } from '../campaign/load.ts';
import { refuse } from '../campaign/problems.ts';
import type { Genre, Tone } from '../campaign/types.ts';
import { filesAt, type FilesOrPath } from '../files/index.ts';
import { writeSchemas } from './schemas.ts';
import { template, yamlText } from './templates.ts';
import { startTurnFile } from './turn-file.ts';

export interface Beginning {
  readonly title: string;
  readonly genre: Genre;
  readonly rules: readonly string[];
  /** The table has a past of its own, so no month is played before the GM asks for one. */
  readonly begun: boolean;
  readonly tone?: Tone;
  /** How long a turn lasts, as `turn` in the settings. */
  readonly pace?: string;
  /** False leaves out the example world. */
  readonly sample?: boolean;
}

const KINDS = ['factions', 'places', 'people'];
const IGNORED = [
  '/dist/',
  '/dist-gm/',
  '/handouts/',
  '/handouts-gm/',
  '/.*.hearsay-*/',
  '/node_modules/',
];
const WORKFLOW = '.github/workflows/hearsay.yml';

export function hasCampaign(location: FilesOrPath): boolean {
  return filesAt(location)
    .list('.')
    .some((name) => /^campaign\.ya?ml$/i.test(name));
}

/** "tin-marches" as "Tin Marches". */
export function titleFrom(folder: string): string {
  const words = basename(resolve(folder)).replace(/[-_]+/g, ' ').trim();
  return words.replace(/(?<=^| )\p{Ll}/gu, (letter) => letter.toUpperCase()) || 'My Campaign';
}

/** Adds to the GM's own list, if there is one. */
export function ignoreOutput(location: FilesOrPath): void {
  const files = filesAt(location);
  // Latin-1 gives every byte back as it was.
  const before = files.has('.gitignore') ? files.read('.gitignore').toString('latin1') : '';
  const missing = IGNORED.filter((line) => !before.split(/\r?\n/).includes(line));
  const after = before.replace(/[^\n]$/, '$&\n') + missing.map((line) => `${line}\n`).join('');
  files.write('.gitignore', Buffer.from(after, 'latin1'));
}

/** Writes a campaign that builds as it is, and returns the files worth opening. */
export function startCampaign(
  location: FilesOrPath,
  { title, genre, rules, begun, tone = 'plain', pace = 'month', sample = true }: Beginning,
): string[] {
  const folder = filesAt(location);
  if (hasCampaign(folder))
    refuse(
      folder.root,
      'There is a campaign here already, so nothing was written. To start another, name a new folder.',
    );
  // The example world names its own entries, so it comes whole or not at all.
  const bare =
    sample &&
    [...KINDS, 'lore', 'turns'].every(
      (kind) =>
        (folder.stat(kind)?.kind ?? 'folder') === 'folder' && folder.list(kind).length === 0,
    );
  const settings = template('starter/campaign.yaml', {
    title: yamlText(title),
    seed: `seed-${randomBytes(4).toString('hex')}`,
    genre,
    rules: rules.join(', '),
    turns: begun ? '0' : '3',
  });
  const kinds = bare ? KINDS : [];
  for (const kind of kinds)
    folder.write(`${kind}/${kind}.yaml`, template(`starter/${genre}/${kind}.yaml`));
  const text = bare ? `${settings}\n${template(`starter/${genre}/settings.yaml`)}` : settings;
  const edits: Edit[] = [{ op: 'set', path: ['tone'], value: tone }];
  // The template has the usual pace only as a comment.
  const paced = pace === 'month' ? text : text.replace('# turn:', 'turn:');
  if (paced !== text) edits.push({ op: 'set', path: ['turn'], value: pace });
  folder.write('campaign.yaml', editYaml('campaign.yaml', paced, edits));
  writeSchemas(folder);
  ignoreOutput(folder);
  const turnFile = bare ? [startTurnFile(loadCampaign(folder).campaign, 1)] : [];
  return ['campaign.yaml', ...kinds.map((kind) => `${kind}/${kind}.yaml`), ...turnFile];
}

export function addPagesWorkflow(location: FilesOrPath): string {
  const files = filesAt(location);
  if (files.has(WORKFLOW))
    refuse(WORKFLOW, 'This workflow is there already, and was left as it is.');
  files.write(WORKFLOW, template('github-pages.yml', { node: process.versions.node }));
  return WORKFLOW;
}
