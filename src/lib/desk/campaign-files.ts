import { resolve } from 'node:path';
import { refuse } from '../campaign/problems.ts';
import { DiskFiles, isWithin, realPath, type Changes } from '../files/index.ts';

/** The campaign's folder, which no name and no link leads out of. It notes what it has read. */
export class CampaignFiles extends DiskFiles {
  /** Each file as it was when it was first read. */
  readonly seen = new Map<string, Buffer>();
  private home: string | undefined;

  override read(file: string): Buffer {
    const content = super.read(this.inside(file));
    if (!this.seen.has(file)) this.seen.set(file, content);
    return content;
  }

  /** Null if no file is there. */
  content(file: string): Buffer | null {
    return this.stat(this.inside(file))?.kind === 'file' ? this.read(file) : null;
  }

  override save(changes: Changes): void {
    super.save([...changes].map(([file, content]) => [this.inside(file), content]));
  }

  /** Refuses a name that leads out of the folder. */
  inside(file: string): string {
    const path = realPath(resolve(this.root, file));
    const root = (this.home ??= realPath(this.root));
    if (path !== root && isWithin(path, root)) return file;
    return refuse(file, 'This is outside the campaign folder, so the desk leaves it alone.');
  }
}

export const sameContent = (a: Buffer | null, b: Buffer | null): boolean =>
  a && b ? a.equals(b) : a === b;
