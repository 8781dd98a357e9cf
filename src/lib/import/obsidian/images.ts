import { readFileSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import { LIMITS } from '../../campaign/limits.ts';
import { slugOf } from '../../campaign/slug.ts';
import { fingerprint } from '../ledger.ts';
import type { Stage } from '../stage.ts';
import { Finder, type Findable } from './finder.ts';

/** Copies the images that notes use into `assets/`, each once, and never over another file. */
export class Images {
  private readonly finder: Finder<Findable>;
  private readonly stored = new Map<string, string | null>();
  private readonly root: string;
  private readonly stage: Stage;
  private readonly damaged: readonly string[];
  copied = 0;

  constructor(root: string, files: readonly string[], damaged: readonly string[], stage: Stage) {
    [this.root, this.damaged, this.stage] = [root, damaged, stage];
    this.finder = new Finder(files.map((path) => ({ path, aliases: [] })));
  }

  /** Its path in the vault. A template's stand-in picture counts as none. */
  find(path: string, from: string): string | undefined {
    if (/placeholder/i.test(posix.basename(path))) return undefined;
    const found = this.finder.find(path, from)?.path;
    if (!found)
      this.stage.account.tell('left', 'Images that are not in the vault', posix.basename(path));
    return found;
  }

  /** Its path in the campaign. */
  store(file: string): string | null {
    if (!this.stored.has(file)) this.stored.set(file, this.copy(file));
    return this.stored.get(file) ?? null;
  }

  private copy(file: string): string | null {
    const { stage } = this;
    const place = join(this.root, file);
    if (this.damaged.includes(file) || statSync(place).size > LIMITS.assetSize) {
      stage.account.tell(
        'left',
        `Images that are damaged, or larger than ${LIMITS.assetSize / 1e6} MB`,
        file,
      );
      return null;
    }
    const bytes = readFileSync(place);
    const print = fingerprint(bytes);
    const earlier = stage.ledger.images[print];
    if (earlier && stage.has(earlier)) return earlier;
    const { name, ext } = posix.parse(file);
    const plain = `assets/${slugOf(name)}${ext.toLowerCase()}`;
    const asset = stage.has(plain)
      ? `assets/${slugOf(name)}-${print.slice(0, 6)}${ext.toLowerCase()}`
      : plain;
    if (!stage.has(asset)) stage.put(asset, bytes);
    this.copied++;
    return (stage.ledger.images[print] = asset);
  }
}
