import { preparePicture, type PreparedPicture } from '../art/pictures.ts';
import type { Edition, Picture } from '../edition/index.ts';
import type { FilesOrPath } from '../files/index.ts';

/** About 230 dots to the inch across a page. */
const WIDEST = 1700;

/** An emblem or a map is prepared once for all the handouts of an edition. */
const prepared = new WeakMap<Edition, Map<string, PreparedPicture>>();

/** Layout cannot wait for a file, so it notes the pictures that it lacks and is run again. */
export class Pictures {
  private readonly folder: FilesOrPath;
  private readonly loaded: Map<string, PreparedPicture>;
  private readonly wanted = new Map<string, { picture: Picture; maxWidth: number }>();

  constructor(edition: Edition, folder: FilesOrPath) {
    this.folder = folder;
    this.loaded = prepared.get(edition) ?? new Map();
    prepared.set(edition, this.loaded);
  }

  get(picture: Picture, maxWidth = WIDEST): PreparedPicture | undefined {
    const key = `${maxWidth} ${picture.asset}`;
    if (!this.loaded.has(key)) this.wanted.set(key, { picture, maxWidth });
    return this.loaded.get(key);
  }

  /** False if nothing was lacking. */
  async loadWanted(): Promise<boolean> {
    const wanted = [...this.wanted];
    this.wanted.clear();
    for (const [key, { picture, maxWidth }] of wanted) {
      this.loaded.set(
        key,
        await preparePicture(this.folder, picture, { maxWidth, format: 'print' }),
      );
    }
    return wanted.length > 0;
  }
}
