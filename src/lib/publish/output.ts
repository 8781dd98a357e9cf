import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import * as z from 'zod';
import { ENTRY_KINDS } from '../../rules/ids.ts';
import { refuse } from '../campaign/problems.ts';
import { MEMORY_FOLDER } from '../history/memory.ts';

/** Lists what Hearsay put in an output folder, so that it never deletes anything else. */
const MANIFEST = '.hearsay-output.json';
const manifestSchema = z.object({
  audience: z.enum(['players', 'gm']),
  kind: z.enum(['site', 'handouts']),
  files: z.array(z.string()),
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

/** Follows links, as far as the path exists. */
function real(path: string): string {
  const whole = resolve(path);
  if (existsSync(whole)) return realpathSync.native(whole);
  return dirname(whole) === whole ? whole : join(real(dirname(whole)), basename(whole));
}

function within(inner: string, outer: string): boolean {
  const way = relative(outer, inner);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}

function manifestIn(folder: string): Manifest | null {
  try {
    return manifestSchema.parse(JSON.parse(readFileSync(join(folder, MANIFEST), 'utf8')));
  } catch {
    return null;
  }
}

/** One at a time, so that a wrong folder is refused without walking all of it. */
function* filesIn(folder: string, prefix = ''): Generator<string> {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    if (entry.isDirectory()) yield* filesIn(join(folder, entry.name), `${prefix}${entry.name}/`);
    else yield prefix + entry.name.normalize('NFC');
  }
}

/** Refuses a folder that replacing would do harm. Returns where it really is. */
export function checkDestination({ path, campaign, audience, kind }: Destination): string {
  const [out, home] = [real(path), real(campaign)];
  const stop = (why: string): never => refuse(path, `${why} Choose another folder with --out.`);
  if (within(home, out))
    stop('This folder holds the campaign itself, and output replaces all that is in its folder.');
  const source = SOURCES.find((name) => within(out, join(home, name)));
  if (source) stop(`The campaign keeps its own files in ${source}/.`);
  const other = audience === 'gm' ? 'players' : 'gm';
  for (const { [other]: name } of Object.values(DEFAULT_FOLDERS)) {
    if (within(out, real(join(home, name))))
      stop(`${name}/ is for ${EDITIONS[other]}, and the two must never mix.`);
  }
  for (let outer = dirname(out); outer !== dirname(outer); outer = dirname(outer)) {
    const around = manifestIn(outer);
    if (around)
      stop(
        `This is inside a folder that holds ${EDITIONS[around.audience]}, which is replaced whole.`,
      );
  }
  if (!existsSync(out)) return out;
  if (!statSync(out).isDirectory()) stop('This is a file, not a folder.');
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

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/** Clears up after a run that was killed. Output that it had set aside is put back. */
function sweep(out: string, stem: string): void {
  for (const name of readdirSync(dirname(out)).filter((each) => each.startsWith(stem))) {
    const [, state, pid] = /^(new|old)-(\d+)$/.exec(name.slice(stem.length)) ?? [];
    if (!pid || (Number(pid) !== process.pid && isRunning(Number(pid)))) continue;
    const path = join(dirname(out), name);
    if (state === 'old' && !existsSync(out)) renameSync(path, out);
    else rmSync(path, { recursive: true, force: true });
  }
}

/** Has `fill` write into a fresh folder, and only then puts that in the destination's place. */
export async function replaceOutput<Result>(
  destination: Destination,
  fill: (folder: string) => Promise<Result>,
): Promise<Result> {
  const out = checkDestination(destination);
  const stem = `.${basename(out)}.hearsay-`;
  const [fresh = '', old = ''] = ['new', 'old'].map((state) =>
    join(dirname(out), `${stem}${state}-${process.pid}`),
  );
  mkdirSync(dirname(out), { recursive: true });
  sweep(out, stem);
  mkdirSync(fresh);
  const discard = (): void => rmSync(fresh, { recursive: true, force: true, maxRetries: 3 });
  process.once('exit', discard);
  try {
    const result = await fill(fresh);
    const { audience, kind } = destination;
    const manifest: Manifest = { audience, kind, files: [...filesIn(fresh)].sort() };
    writeFileSync(join(fresh, MANIFEST), `${JSON.stringify(manifest, null, 1)}\n`);
    // The work took a while, and something may have been saved there since.
    checkDestination(destination);
    if (existsSync(out)) renameSync(out, old);
    renameSync(fresh, out);
    return result;
  } finally {
    process.off('exit', discard);
    sweep(out, stem);
  }
}
