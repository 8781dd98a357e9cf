import path from 'node:path';
import { same } from '../../rules/changes.ts';
import { listed } from '../../rules/english.ts';
import type { CampaignFolder } from './folder.ts';
import { LIMITS } from './limits.ts';
import { didYouMean, quoted } from './suggest.ts';

const FORMATS = {
  image: ['png', 'jpg', 'jpeg', 'webp', 'gif', 'avif', 'svg'],
  font: ['ttf', 'otf'],
  terrain: ['json'],
};
export type AssetKind = keyof typeof FORMATS;

/** `outside` is never forgiven; a note may do without an image that is only missing. */
export type AssetSearch = { asset: string } | { fault: string; outside?: true };

/** A search that was made, and what it found. */
export interface Search {
  readonly asked: readonly [kind: AssetKind, typed: string, from: string];
  readonly found: AssetSearch;
}

export function isAsset(kind: AssetKind, file: string): boolean {
  return FORMATS[kind].includes(path.posix.extname(file).slice(1).toLowerCase());
}

const folded = (file: string): string => file.normalize('NFC').toLowerCase();

/** Finds images, fonts and terrain, and only inside the campaign folder. */
export class Assets {
  readonly searches: Search[] = [];
  private readonly folder: CampaignFolder;
  private stored: readonly string[] | undefined;

  constructor(folder: CampaignFolder) {
    this.folder = folder;
  }

  find(...asked: Search['asked']): AssetSearch {
    const found = this.search(...asked);
    this.searches.push({ asked, found });
    return found;
  }

  findsTheSame({ asked, found }: Search): boolean {
    return same(this.search(...asked), found);
  }

  text(asset: string): string {
    return this.folder.files.text(asset);
  }

  /** Looks beside the file that names it, then at the top, then anywhere in `assets/`. */
  private search(kind: AssetKind, typed: string, from: string): AssetSearch {
    const name = typed.replaceAll('\\', '/');
    if (/^(https?:)?\/\//i.test(name)) {
      return { fault: `${quoted(typed)} is on the web. Save it in assets/, and name that file.` };
    }
    const near = [path.posix.dirname(from), '.', 'assets'].map((base) =>
      path.posix.join(base, name),
    );
    const looks = near.map((file) => this.folder.look(file));
    const exact = near.find((_, index) => typeof looks[index] !== 'string');
    const absolute = path.win32.isAbsolute(name) && !folded(name).startsWith('/assets/');
    if (!exact && (looks.includes('outside') || absolute)) {
      const fault = `${quoted(typed)} is outside the campaign folder. Copy it into assets/, and name that file.`;
      return { fault, outside: true };
    }
    if (!isAsset(kind, name)) {
      return {
        fault: `${quoted(typed)} is no ${kind} that Hearsay can use. Use a ${listed(FORMATS[kind])} file.`,
      };
    }
    const [asset, second] = exact ? [exact] : this.endingIn(name);
    if (second)
      return { fault: `${quoted(typed)} could be ${asset} or ${second}. Write the whole path.` };
    const found = asset ? this.folder.look(asset) : 'missing';
    if (!asset || typeof found === 'string' || found.kind !== 'file') {
      const names = (this.stored ?? []).map((file) => path.posix.basename(file));
      const advice = didYouMean(path.posix.basename(name), names, 'Put it in assets/.');
      return { fault: `There is no ${kind} called ${quoted(typed)}. ${advice}` };
    }
    return found.size > LIMITS.assetSize
      ? {
          fault: `${quoted(typed)} is larger than ${LIMITS.assetSize / 1e6} MB. Save a smaller copy.`,
        }
      : { asset };
  }

  private endingIn(name: string): string[] {
    this.stored ??= this.folder.filesUnder('assets');
    const ending = folded(path.posix.join('/', name));
    return this.stored.filter((file) => folded(`/${file}`).endsWith(ending));
  }
}
