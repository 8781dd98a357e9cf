import fs from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { Files, type Changes, type Content, type FileInfo } from './files.ts';

/** A file that is still being written, with the id of the process that writes it. */
const UNFINISHED = /^\.hearsay-(\d+)-\d+\.tmp$/;
/** How Windows refuses a file that a virus scanner, an indexer or a sync tool has open. */
const HELD = ['EPERM', 'EACCES', 'EBUSY'];
const PAUSES_MS = [10, 20, 50, 100, 200, 400, 800, 1600];

export const codeOf = (error: unknown): string => (error as NodeJS.ErrnoException).code ?? '';

export function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}

/** Follows links, as far as the path exists. */
export function realPath(path: string): string {
  const whole = resolve(path);
  if (fs.existsSync(whole)) return fs.realpathSync.native(whole);
  return dirname(whole) === whole ? whole : join(realPath(dirname(whole)), basename(whole));
}

export function isWithin(inner: string, outer: string): boolean {
  const way = relative(outer, inner);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}

/** Waits out a file that is held for a moment. An error names `path`, not a temporary file. */
export function patiently(path: string, step: () => void, pauses = PAUSES_MS): void {
  try {
    step();
  } catch (error) {
    const held = process.platform === 'win32' && HELD.includes(codeOf(error));
    if (!held || !pauses[0]) throw Object.assign(error as Error, { path });
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pauses[0]);
    patiently(path, step, pauses.slice(1));
  }
}

const removePath = (path: string): void =>
  patiently(path, () => fs.rmSync(path, { recursive: true, force: true }));

export class DiskFiles extends Files {
  private readonly tidied = new Set<string>();
  private realRoot: string | undefined;

  stat(file: string): FileInfo | null {
    const path = resolve(this.root, file);
    if (!fs.existsSync(path)) return null;
    const [stats, real] = [fs.statSync(path), fs.realpathSync.native(path)];
    const root = (this.realRoot ??= realPath(this.root));
    return {
      kind: stats.isFile() ? 'file' : stats.isDirectory() ? 'folder' : 'other',
      size: stats.size,
      modified: stats.mtime,
      real: isWithin(real, root) ? relative(root, real).replaceAll(sep, '/') || '.' : null,
    };
  }

  list(folder: string): string[] {
    const path = resolve(this.root, folder);
    return fs.existsSync(path) ? fs.readdirSync(path) : [];
  }

  read(file: string): Buffer {
    return fs.readFileSync(resolve(this.root, file));
  }

  /** Writes each file whole beside its place, and only then renames. */
  save(changes: Changes): void {
    const unfinished: string[] = [];
    let newFolders: string[] = [];
    try {
      const steps = [...changes].map(([file, content], index) => {
        const path = resolve(this.root, file);
        if (content === null) return () => removePath(path);
        const target = realPath(path);
        const temporary = join(dirname(target), `.hearsay-${process.pid}-${index}.tmp`);
        patiently(path, () => {
          const made = this.prepareFolder(dirname(target));
          if (made) newFolders.push(made);
          unfinished.push(temporary);
          this.writeLike(target, temporary, content);
        });
        return () => patiently(path, () => fs.renameSync(temporary, target));
      });
      // From here on they may hold finished files.
      newFolders = [];
      for (const step of steps) step();
    } catch (error) {
      [...unfinished, ...newFolders].filter((path) => fs.existsSync(path)).forEach(removePath);
      throw error;
    }
  }

  /** Moves a file or a whole folder in one step. */
  move(from: string, to: string): void {
    const [source, target] = [resolve(this.root, from), resolve(this.root, to)];
    patiently(source, () => fs.renameSync(source, target));
  }

  /** Removes many files at once, since a disk may take milliseconds over each. */
  async removeFolder(folder: string): Promise<void> {
    await fs.promises.rm(resolve(this.root, folder), { recursive: true, force: true });
  }

  /** Clears away what a killed run left. Returns the outermost folder that had to be made. */
  private prepareFolder(folder: string): string | undefined {
    for (const name of this.tidied.has(folder) ? [] : this.list(folder)) {
      const pid = UNFINISHED.exec(name)?.[1];
      if (pid && !isRunning(Number(pid))) removePath(join(folder, name));
    }
    this.tidied.add(folder);
    return fs.mkdirSync(folder, { recursive: true });
  }

  private writeLike(model: string, path: string, content: Content): void {
    const old = fs.statSync(model, { throwIfNoEntry: false });
    // Unlike `writeSync`, this goes on after a short write, and so meets the error behind it.
    fs.writeFileSync(path, content, { flush: true, mode: old?.mode });
    if (!old) return;
    try {
      fs.chmodSync(path, old.mode);
      fs.chownSync(path, old.uid, old.gid);
    } catch {
      // Some disks have no modes, and only root can give a file away.
    }
  }
}

/** A path on the disk, or files that are already open. */
export type FilesOrPath = string | Files;

export const filesAt = (location: FilesOrPath): Files =>
  typeof location === 'string' ? new DiskFiles(location) : location;
