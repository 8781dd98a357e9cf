import { readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import * as z from 'zod';
import { ENTRY_KINDS } from '../../rules/ids.ts';
import { refuse } from '../campaign/problems.ts';
import {
  DiskFiles,
  isRunning,
  isWithin,
  realPath,
  ScratchFiles,
  type Files,
} from '../files/index.ts';
import { MEMORY_FOLDER, readJson } from '../history/memory.ts';

/** Lists what Hearsay put in an output folder, so that it never deletes anything else. */
const MANIFEST = '.hearsay-output.json';
const manifestSchema = z.object({
  audience: z.enum(['players', 'gm']),
  kind: z.enum(['site', 'handouts']),
  files: z.array(z.string()),
  /** Fingerprints of the entries that players could see in it. */
  shows: z.array(z.string()).readonly().optional(),
});
type Manifest = z.output<typeof manifestSchema>;

export interface Destination extends Omit<Manifest, 'files'> {
  /** As the GM typed it, or the default. */
  readonly path: string;
  readonly campaign: string;
}

const LITTER = /(^|\/)(\.DS_Store|\._[^/]*|Thumbs\.db|desktop\.ini)$/i;
const SOURCES = [...ENTRY_KINDS, 'turns', 'chronicle', 'assets', 'phrases', MEMORY_FOLDER];
const EDITIONS = { players: "the players' edition", gm: 'the GM edition' };

export const DEFAULT_FOLDERS = {
  site: { players: 'dist', gm: 'dist-gm' },
  handouts: { players: 'handouts', gm: 'handouts-gm' },
} as const;

const manifestIn = (folder: string): Manifest | null =>
  readJson(new DiskFiles(folder), MANIFEST, manifestSchema);

export const shownIn = (folder: string): readonly string[] => manifestIn(folder)?.shows ?? [];

/** What Hearsay has put in an output folder. */
export const outputFiles = (files: Files, folder: string): readonly string[] =>
  readJson(files, `${folder}/${MANIFEST}`, manifestSchema)?.files ?? [];

/** One at a time, so that a wrong folder is refused without walking all of it. */
function* filesIn(folder: string, prefix = ''): Generator<string> {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    if (entry.isDirectory()) yield* filesIn(join(folder, entry.name), `${prefix}${entry.name}/`);
    else yield prefix + entry.name.normalize('NFC');
  }
}

const foldersAbove = (file: string): string[] =>
  [...file.matchAll(/\//g)].map(({ index }) => file.slice(0, index));

/** Takes all that Hearsay put in an output folder out of it, and leaves whatever else is there. */
export function emptyOutput(folder: string): void {
  const disk = new DiskFiles(folder);
  const ours = new Set(manifestIn(folder)?.files);
  const files = [...filesIn(folder)].filter((file) => ours.has(file) || LITTER.test(file));
  disk.save(files.map((file) => [file, null]));
  // A page's folder is named after its entry, so it must go too.
  const inners = new Set(files.flatMap(foldersAbove));
  for (const inner of [...inners].sort((a, b) => b.length - a.length))
    if (disk.list(inner).length === 0) disk.remove(inner);
  // Last, so that a run which is cut short is finished by the next.
  disk.remove(MANIFEST);
}

/** Refuses a folder that replacing would do harm. Returns where it really is. */
function checkDestination({ path, campaign, audience, kind }: Destination): string {
  const [out, home] = [realPath(path), realPath(campaign)];
  const stop = (why: string): never => refuse(path, `${why} Choose another folder with --out.`);
  if (isWithin(home, out))
    stop('This folder holds the campaign itself, and output replaces all that is in its folder.');
  const source = SOURCES.find((name) => isWithin(out, join(home, name)));
  if (source) stop(`The campaign keeps its own files in ${source}/.`);
  const other = audience === 'gm' ? 'players' : 'gm';
  for (const { [other]: name } of Object.values(DEFAULT_FOLDERS)) {
    if (isWithin(out, realPath(join(home, name))))
      stop(`${name}/ is for ${EDITIONS[other]}, and the two must never mix.`);
  }
  for (let outer = dirname(out); outer !== dirname(outer); outer = dirname(outer)) {
    const around = manifestIn(outer);
    if (around)
      stop(
        `This is inside a folder that holds ${EDITIONS[around.audience]}, which is replaced whole.`,
      );
  }
  const found = new DiskFiles(out).stat('.');
  if (!found) return out;
  if (found.kind !== 'folder') stop('This is a file, not a folder.');
  const manifest = manifestIn(out);
  if (manifest?.audience === other)
    stop(`This folder holds ${EDITIONS[other]}, and the two must never mix.`);
  if (manifest && manifest.kind !== kind)
    stop(
      `This folder holds ${manifest.kind === 'site' ? 'the wiki' : 'the handouts for the table'}.`,
    );
  const ours = new Set(manifest ? [MANIFEST, ...manifest.files] : []);
  for (const file of filesIn(out)) {
    if (ours.has(file) || LITTER.test(file)) continue;
    refuse(
      path,
      `This folder holds "${file}", which Hearsay did not put there and would have to delete. Move it away, or choose another folder with --out.`,
    );
  }
  return out;
}

/** Clears up after this run, and any that was killed. Output that was set aside is put back. */
function sweep(parent: DiskFiles, out: string): void {
  const stem = `.${out}.hearsay-`;
  for (const name of parent.list('.').filter((each) => each.startsWith(stem))) {
    const [, state, pid] = /^(new|old)-(\d+)$/.exec(name.slice(stem.length)) ?? [];
    if (!pid || (Number(pid) !== process.pid && isRunning(Number(pid)))) continue;
    if (state === 'old' && !parent.has(out)) parent.move(name, out);
    else parent.remove(name);
  }
}

/** Has `fill` write into a fresh folder, and only then puts that in the destination's place. */
export async function replaceOutput<Result>(
  destination: Destination,
  fill: (output: Files) => Promise<Result>,
): Promise<Result> {
  const path = checkDestination(destination);
  const [parent, out] = [new DiskFiles(dirname(path)), basename(path)];
  const aside = (state: string): string => `.${out}.hearsay-${state}-${process.pid}`;
  const fresh = new ScratchFiles(join(parent.root, aside('new')), path);
  const tidy = (): void => sweep(parent, out);
  tidy();
  process.once('exit', tidy);
  try {
    // A folder that cannot be written to is better met before the work than after it.
    fresh.write(MANIFEST, '');
    const result = await fill(fresh);
    const { audience, kind, shows } = destination;
    const files = [...filesIn(fresh.root)].filter((file) => file !== MANIFEST).sort();
    fresh.write(MANIFEST, `${JSON.stringify({ audience, kind, files, shows }, null, 1)}\n`);
    // The work took a while, and something may have been saved there since.
    checkDestination(destination);
    if (parent.has(out)) parent.move(out, aside('old'));
    parent.move(aside('new'), out);
    // What this cannot remove, `tidy` tries again more patiently.
    await parent.removeFolder(aside('old')).catch(() => {});
    return result;
  } catch (error) {
    // The GM knows the folder by the name that it was to have.
    const failed = error as NodeJS.ErrnoException;
    if (failed.path) failed.path = failed.path.replace(fresh.root, path);
    throw failed;
  } finally {
    process.off('exit', tidy);
    tidy();
  }
}
