import type { PictureSource, PreparedPicture } from '../art/pictures.ts';
import type { Picture } from '../edition/index.ts';

/** About 230 dots to the inch across a page. */
const WIDEST = 1700;

/** Layout cannot wait for a file, so it notes the pictures that it lacks and is run again. */
export class Pictures {
  private readonly source: PictureSource;
  private readonly loaded = new Map<string, PreparedPicture>();
  private readonly wanted = new Map<string, { picture: Picture; maxWidth: number }>();

  constructor(source: PictureSource) {
    this.source = source;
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
      this.loaded.set(key, await this.source(picture, { maxWidth, format: 'print' }));
    }
    return wanted.length > 0;
  }
}
