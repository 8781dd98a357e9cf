import fs from 'node:fs';
import { dirname, resolve } from 'node:path';
import { DiskFiles, patiently } from './disk.ts';
import type { Changes, Content } from './files.ts';

/**
 * A folder that is written in place, which is several times quicker but may leave a file short. It
 * is for a cache, which checks what it reads, and for output that is not yet in its place.
 */
export class ScratchFiles extends DiskFiles {
  /** Of each folder that it makes. */
  protected readonly mode: number = 0o777;
  private readonly folders = new Set<string>();
  private readonly predecessor: string | undefined;

  /** A file that is the same in the folder `predecessor` is linked, and so keeps its date. */
  constructor(root: string, predecessor?: string) {
    super(root);
    this.predecessor = predecessor;
  }

  override save(changes: Changes): void {
    for (const [file, content] of changes) {
      const path = resolve(this.root, file);
      if (content === null) {
        super.save([[file, null]]);
        this.folders.clear();
        continue;
      }
      if (!this.folders.has(dirname(path)))
        fs.mkdirSync(dirname(path), { recursive: true, mode: this.mode });
      this.folders.add(dirname(path));
      const bytes = typeof content === 'string' ? Buffer.from(content) : content;
      if (!this.linked(file, bytes)) patiently(path, () => this.writeAnew(path, bytes));
    }
  }

  /** A file that is there may be a link, and the predecessor's must not change with it. */
  private writeAnew(path: string, content: Content): void {
    if (fs.existsSync(path)) fs.unlinkSync(path);
    fs.writeFileSync(path, content);
  }

  private linked(file: string, bytes: Uint8Array): boolean {
    if (!this.predecessor) return false;
    const old = resolve(this.predecessor, file);
    try {
      const found = fs.lstatSync(old, { throwIfNoEntry: false });
      if (!found?.isFile() || found.size !== bytes.length || !fs.readFileSync(old).equals(bytes))
        return false;
      fs.linkSync(old, resolve(this.root, file));
      return true;
    } catch {
      // Some disks have no links.
      return false;
    }
  }
}
