import { posix } from 'node:path';
import sharp from 'sharp';
import { LIMITS } from '../../campaign/limits.ts';
import { slugOf } from '../../campaign/slug.ts';
import type { Files } from '../../files/index.ts';
import type { ImportDraft } from '../draft.ts';
import { hashOf } from '../record.ts';
import { Finder, linkOf, type Findable } from './finder.ts';
import type { Note } from './vault.ts';

/** Copies the images that notes use into `assets/`, each once, and never over another file. */
export class Images {
  private readonly finder: Finder<Findable>;
  private readonly usable = new Map<string, boolean>();
  private readonly vault: Files;
  private readonly draft: ImportDraft;

  constructor(vault: Files, paths: readonly string[], draft: ImportDraft) {
    [this.vault, this.draft] = [vault, draft];
    this.finder = new Finder(paths.map((path) => ({ path, aliases: [] })));
  }

  /** Opens the images that a note names, since a damaged one would stop a build. */
  async check({ path, body, properties }: Note): Promise<void> {
    for (const target of [...body.links.map((link) => link.target), ...properties.names()]) {
      const file = this.finder.find(linkOf(target).path, path)?.path;
      if (!file || this.usable.has(file)) continue;
      const decode = async (): Promise<unknown> =>
        sharp(this.vault.read(file)).resize(16).raw().toBuffer();
      const fits = (this.vault.stat(file)?.size ?? 0) <= LIMITS.assetSize;
      this.usable.set(file, fits && (await decode().then(Boolean, () => false)));
    }
  }

  /** Its path in the vault. A template's stand-in picture counts as none. */
  find(path: string, from: string): string | undefined {
    const [name, { report }] = [posix.basename(path), this.draft];
    if (/placeholder/i.test(name)) return undefined;
    const file = this.finder.find(path, from)?.path;
    if (!file) report.left('Images that are not in the vault', name);
    else if (this.usable.get(file)) return file;
    else report.left(`Images that are damaged, or larger than ${LIMITS.assetSize / 1e6} MB`, file);
    return undefined;
  }

  /** Its path in the campaign. */
  store(file: string): string {
    const { files, record, report } = this.draft;
    const bytes = this.vault.read(file);
    const hash = hashOf(bytes);
    const earlier = record.images[hash];
    if (earlier && files.has(earlier)) return earlier;
    const { name, ext } = posix.parse(file);
    const assetWith = (end: string): string => `assets/${slugOf(name)}${end}${ext.toLowerCase()}`;
    const isTaken = files.has(assetWith('')) && hashOf(files.read(assetWith(''))) !== hash;
    const asset = assetWith(isTaken ? `-${hash.slice(0, 6)}` : '');
    if (!files.has(asset)) files.write(asset, bytes);
    report.came('Images', posix.basename(file));
    return (record.images[hash] = asset);
  }
}
