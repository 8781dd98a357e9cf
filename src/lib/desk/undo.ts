import { isUtf8 } from 'node:buffer';
import { createHash } from 'node:crypto';
import { merge } from 'node-diff3';
import * as z from 'zod';
import { refuse } from '../campaign/problems.ts';
import type { Changes, Files } from '../files/index.ts';
import { MEMORY_FOLDER, readJson } from '../history/memory.ts';
import { sameContent } from './campaign-files.ts';

/** The log, and each content that it names, under its hash. */
const FOLDER = `${MEMORY_FOLDER}/undo`;
const LOG = `${FOLDER}/log.json`;
const MOST_KEPT = 200;

const hash = z.hash('sha256').nullable();
const changeSchema = z.object({
  id: z.int(),
  label: z.string(),
  time: z.string(),
  undone: z.boolean(),
  /** The errors on either side of it, which going back or forth may bring again. */
  errors: z.array(z.string()),
  files: z.array(z.object({ file: z.string(), before: hash, after: hash })),
});
export type LoggedChange = z.output<typeof changeSchema>;

export interface FileChange {
  readonly file: string;
  readonly before: Buffer | null;
  readonly after: Buffer | null;
}

/** Oldest first. */
export const readLog = (files: Files): LoggedChange[] =>
  readJson(files, LOG, z.array(changeSchema)) ?? [];

/** What to save along with a change, so that it can be undone. */
export function logChange(
  files: Files,
  { label, errors }: Pick<LoggedChange, 'label' | 'errors'>,
  changed: readonly FileChange[],
): Changes {
  const contents = new Map<string, Buffer>();
  const keep = (content: Buffer | null): string | null => {
    const name = content && createHash('sha256').update(content).digest('hex');
    if (name) contents.set(name, content);
    return name;
  };
  const earlier = readLog(files).slice(1 - MOST_KEPT);
  const change: LoggedChange = {
    id: (earlier.at(-1)?.id ?? 0) + 1,
    label,
    time: new Date().toISOString(),
    undone: false,
    errors,
    files: changed.map(({ file, before, after }) => ({
      file,
      before: keep(before),
      after: keep(after),
    })),
  };
  const log = [...earlier, change];
  const named = new Set(
    log.flatMap((each) => each.files.flatMap(({ before, after }) => [before, after])),
  );
  const stored = new Set(files.list(FOLDER).filter((name) => hash.safeParse(name).success));
  return [
    [`${FOLDER}/.gitignore`, '*\n'],
    ...[...contents]
      .filter(([name]) => !stored.has(name))
      .map(([name, content]) => [`${FOLDER}/${name}`, content] as const),
    [LOG, JSON.stringify(log)],
    ...[...stored]
      .filter((name) => !named.has(name))
      .map((name) => [`${FOLDER}/${name}`, null] as const),
  ];
}

/** Goes from `from` to `to` in the lines that differ, and keeps all later edits. Null if they meet. */
function mergeLines(from: Buffer | null, to: Buffer | null, now: Buffer | null): string | null {
  if (!from || !to || !now || ![from, to, now].every((content) => isUtf8(content))) return null;
  const lines = (content: Buffer): string[] => content.toString().split('\n');
  const { conflict, result } = merge(lines(now), lines(from), lines(to));
  return conflict ? null : result.join('\n');
}

/** Undoes a change, or makes it again. Returns the change as it is now logged. */
export function revert(files: Files, id: number, undone: boolean): LoggedChange {
  const log = readLog(files);
  const change = log.find((each) => each.id === id);
  if (!change || change.undone === undone)
    refuse(FOLDER, `That change has been ${undone ? 'undone' : 'made again'} already.`);
  const stored = (name: string | null): Buffer | null =>
    name ? files.read(`${FOLDER}/${name}`) : null;
  for (const { file, before, after } of undone ? change.files.toReversed() : change.files) {
    const [from, to] = undone ? [stored(after), stored(before)] : [stored(before), stored(after)];
    const now = files.has(file) ? files.read(file) : null;
    if (sameContent(now, from) || sameContent(now, to)) files.save([[file, to]]);
    else {
      const message = `This file has been edited in the same place since, so nothing was changed. Undo the later edit first.`;
      files.write(file, mergeLines(from, to, now) ?? refuse(file, message));
    }
  }
  change.undone = undone;
  files.write(LOG, JSON.stringify(log));
  return change;
}
