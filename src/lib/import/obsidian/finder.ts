import { posix } from 'node:path';
import { bareKey, nameKey } from '../../campaign/directory.ts';

export interface Link {
  readonly path: string;
  readonly name: string;
  /** The way to a part of the note: its headings, or the `^id` of a block. */
  readonly headings: readonly string[];
  readonly label: string;
}

/** `Folder/Note#Heading|label` */
export function linkOf(target: string): Link {
  const [address = '', ...labels] = target.split(/\\?\|/).map((part) => part.trim());
  const [whole = '', ...steps] = address.split(/#|(?=\^)/);
  const path = whole.trim().replace(/\.(md|markdown)$/i, '');
  const headings = steps.map((step) => step.trim()).filter(Boolean);
  return { path, name: posix.basename(path), headings, label: labels.join('|') };
}

export interface Findable {
  /** Without the ending of a note. */
  readonly path: string;
  readonly aliases: readonly string[];
}

function shared(a: readonly string[], b: readonly string[]): number {
  const differs = a.findIndex((step, at) => step !== b[at]);
  return differs < 0 ? a.length : differs;
}

/** Finds what a link means: by its path, then its file's name, then an alias. */
export class Finder<Found extends Findable> {
  private readonly byName = new Map<string, Found[]>();
  private readonly byAlias = new Map<string, Found[]>();

  constructor(all: readonly Found[]) {
    const enter = (index: Map<string, Found[]>, key: string, found: Found): void =>
      void (index.get(key)?.push(found) ?? index.set(key, [found]));
    for (const found of all) {
      const name = posix.basename(found.path);
      enter(this.byName, nameKey(name), found);
      for (const key of new Set([name, ...found.aliases].map(bareKey)))
        enter(this.byAlias, key, found);
    }
  }

  /** Of several, the one whose path ends most like the link's, and then the nearest to `from`. */
  find(path: string, from: string, accepts: (one: Found) => boolean = Boolean): Found | undefined {
    const name = posix.basename(path);
    const named = this.byName.get(nameKey(name))?.filter(accepts) ?? [];
    const fits =
      named.length > 0 ? named : (this.byAlias.get(bareKey(name))?.filter(accepts) ?? []);
    if (fits.length < 2) return fits[0];
    const steps = (text: string): string[] => nameKey(text).split('/');
    const wanted = steps(path.startsWith('.') ? posix.join(from, '..', path) : path).reverse();
    // No path has a thousand steps, so each term outweighs those after it.
    const score = (found: Found): number => {
      const own = steps(found.path);
      const nearness = shared(own.slice(0, -1), steps(from).slice(0, -1));
      return shared(own.toReversed(), wanted) * 1e6 + nearness * 1e3 - own.length;
    };
    return fits.reduce((best, found) => (score(found) > score(best) ? found : best));
  }
}
