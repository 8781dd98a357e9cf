import { posix } from 'node:path';
import { Files, type Changes, type Content, type FileInfo } from './files.ts';

/** Files in memory. Over a `base`, they are an edit that can be tried before it is saved. */
export class MemoryFiles extends Files {
  /** In the order in which they were last made. `base.save(changes)` makes them real. */
  readonly changes = new Map<string, Buffer | null>();
  private readonly folders = new Map([['.', new Set<string>()]]);
  private readonly base: Files | undefined;
  private readonly modified = new Date();

  constructor(files: Readonly<Record<string, Content>> = {}, base?: Files) {
    super(base?.root ?? '.');
    this.base = base;
    this.save(Object.entries(files));
  }

  stat(file: string): FileInfo | null {
    const real = posix.normalize(file);
    const [content, { modified }] = [this.changes.get(real), this];
    if (content === null) return null;
    if (content) return { kind: 'file', size: content.length, modified, real };
    const folder = this.folders.has(real) && ({ kind: 'folder', size: 0, modified, real } as const);
    return this.base?.stat(real) ?? (folder || null);
  }

  list(folder: string): string[] {
    const own = this.folders.get(posix.normalize(folder)) ?? [];
    const names = new Set([...own, ...(this.base?.list(folder) ?? [])]);
    return [...names].filter((name) => this.changes.get(posix.join(folder, name)) !== null);
  }

  read(file: string): Buffer {
    const content = this.changes.get(posix.normalize(file));
    if (content) return content;
    if (content === undefined && this.base) return this.base.read(file);
    throw Object.assign(new Error(`There is no file ${file}`), { code: 'ENOENT', path: file });
  }

  save(changes: Changes): void {
    for (const [name, content] of changes) {
      const file = posix.normalize(name);
      if (content !== null) this.addToFolder(file);
      else if (this.stat(file)?.kind === 'folder')
        for (const inner of this.list(file)) this.remove(`${file}/${inner}`);
      this.changes.delete(file);
      this.changes.set(file, content === null ? null : Buffer.from(content));
    }
  }

  private addToFolder(file: string): void {
    const folder = posix.dirname(file);
    if (folder === file) return;
    this.folders.set(folder, (this.folders.get(folder) ?? new Set()).add(posix.basename(file)));
    // The folder may have been removed before.
    this.changes.delete(folder);
    this.addToFolder(folder);
  }
}
