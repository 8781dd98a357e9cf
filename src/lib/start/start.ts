import { randomBytes } from 'node:crypto';
import { appendFileSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { loadCampaign } from '../campaign/load.ts';
import { refuse } from '../campaign/problems.ts';
import type { Genre } from '../campaign/types.ts';
import { writeSchemas } from './schemas.ts';
import { template, writeNew, yamlText } from './templates.ts';
import { startTurnFile } from './turn-file.ts';

export interface Beginning {
  readonly title: string;
  readonly genre: Genre;
  readonly rules: readonly string[];
  /** The table has a past of its own, so no month is played before the GM asks for one. */
  readonly begun: boolean;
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

export function hasCampaign(folder: string): boolean {
  return existsSync(folder) && readdirSync(folder).some((name) => /^campaign\.ya?ml$/i.test(name));
}

/** "tin-marches" as "Tin Marches". */
export function titleFrom(folder: string): string {
  return basename(resolve(folder))
    .replace(/[-_]+/g, ' ')
    .trim()
    .replace(/(?<=^| )\p{Ll}/gu, (letter) => letter.toUpperCase());
}

/** Adds to the GM's own list, if there is one. */
export function ignoreOutput(folder: string): void {
  const path = join(folder, '.gitignore');
  const before = existsSync(path) ? readFileSync(path, 'utf8') : '';
  const missing = IGNORED.filter((line) => !before.split(/\r?\n/).includes(line));
  appendFileSync(
    path,
    `${/[^\n]$/.test(before) ? '\n' : ''}${missing.map((line) => `${line}\n`).join('')}`,
  );
}

/** Writes a campaign that builds as it is, and returns the files worth opening. */
export function startCampaign(folder: string, { title, genre, rules, begun }: Beginning): string[] {
  if (hasCampaign(folder))
    refuse(
      folder,
      'There is a campaign here already, so nothing was written. To start another, name a new folder.',
    );
  // The example world names its own entries, so it comes whole or not at all.
  const bare = [...KINDS, 'lore', 'turns'].every((kind) => !existsSync(join(folder, kind)));
  const settings = template('starter/campaign.yaml', {
    title: yamlText(title),
    seed: `seed-${randomBytes(4).toString('hex')}`,
    genre,
    rules: rules.join(', '),
    turns: begun ? '0' : '3',
  });
  const files = bare ? KINDS.map((kind) => `${kind}/${kind}.yaml`) : [];
  for (const kind of bare ? KINDS : [])
    writeNew(folder, `${kind}/${kind}.yaml`, template(`starter/${genre}/${kind}.yaml`));
  writeNew(
    folder,
    'campaign.yaml',
    bare ? `${settings}\n${template(`starter/${genre}/settings.yaml`)}` : settings,
  );
  writeSchemas(folder);
  ignoreOutput(folder);
  const turnFile = bare ? [startTurnFile(loadCampaign(folder).campaign, 1)] : [];
  return ['campaign.yaml', ...files, ...turnFile];
}

export function addPagesWorkflow(folder: string): string {
  if (!writeNew(folder, WORKFLOW, template('github-pages.yml')))
    refuse(WORKFLOW, 'This workflow is there already, and was left as it is.');
  return WORKFLOW;
}
