import { decode } from './decode.ts';

export type Content = string | Uint8Array;

/** New content for each file. Null removes a file, or a folder with all that is in it. */
export type Changes = Iterable<readonly [file: string, content: Content | null]>;

export interface FileInfo {
  readonly kind: 'file' | 'folder' | 'other';
  readonly size: number;
  readonly modified: Date;
  /** Its name once links are followed, or null if they lead out of the root. */
  readonly real: string | null;
}

/** A folder, on the disk or in memory. Names are relative to it, with forward slashes. */
export abstract class Files {
  /** The folder's path, as the GM gave it. */
  readonly root: string;

  constructor(root: string) {
    this.root = root;
  }

  /** Follows links. Null if nothing is there. */
  abstract stat(file: string): FileInfo | null;

  /** The names in a folder, in no particular order. A missing folder has none. */
  abstract list(folder: string): string[];

  abstract read(file: string): Buffer;

  /** Makes the changes in order, with any folders that they need. A full disk stops them all. */
  abstract save(changes: Changes): void;

  has(file: string): boolean {
    return this.stat(file) !== null;
  }

  /** It keeps a byte order mark, so that an edited file is saved as UTF-8 that any editor knows. */
  text(file: string): string {
    return decode(this.read(file), { ignoreBOM: true });
  }

  write(file: string, content: Content): void {
    this.save([[file, content]]);
  }

  remove(file: string): void {
    this.save([[file, null]]);
  }
}
