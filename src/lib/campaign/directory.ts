import { listed } from '../../rules/english.ts';
import { THE } from '../../rules/english.ts';
import type { Item } from '../../rules/fields.ts';
import {
  ENTRY_KINDS,
  isBornId,
  refTo,
  splitRef,
  type EntryKind,
  type EntryRef,
} from '../../rules/ids.ts';
import { slugOf } from './slug.ts';
import { nearest, quoted } from './suggest.ts';

export const KIND_WORDS = {
  factions: 'faction',
  places: 'place',
  people: 'person',
  lore: 'piece of lore',
};

/** What is known of an entry before its references and texts are read. */
export interface Listing {
  readonly ref: EntryRef;
  readonly name: string;
  readonly aliases: readonly Item[];
  readonly hidden: boolean;
  readonly cover: string | null;
}

export interface FormerName {
  readonly name: string;
  readonly ref: EntryRef;
}

export function nameKey(name: string): string {
  return name
    .toLowerCase()
    .normalize('NFC')
    .replace(/[’‘ʼ`´]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/\s+/g, ' ')
    .trim();
}

/** In a name or in an id. */
const LEADING_THE = new RegExp(`^${THE}[ -](?=.)`);

export const bareKey = (name: string): string => nameKey(name).replace(LEADING_THE, '');

/** From the strictest way to compare names to the loosest, by which an old name finds its id. */
const COMPARISONS = [nameKey, bareKey, (name: string): string => slugOf(bareKey(name))];

/** Suggestions stop here, so that thousands of dead links in a large campaign stay quick. */
const MOST_COMPARISONS = 200_000;

/** Finds entries by id, name or alias. */
export class Directory {
  private readonly byRef = new Map<string, Listing>();
  private readonly indexes = COMPARISONS.map((keyOf) => ({
    keyOf,
    fits: new Map<string, Set<Listing>>(),
  }));
  private readonly listings: readonly Listing[];
  private readonly formerSecrets: readonly FormerName[];
  /** Kinds of which a file is broken. */
  private readonly unread: ReadonlySet<EntryKind>;
  private compared = 0;

  constructor(
    listings: readonly Listing[] = [],
    formerSecrets: readonly FormerName[] = [],
    unread: ReadonlySet<EntryKind> = new Set(),
  ) {
    this.listings = listings;
    this.unread = unread;
    this.formerSecrets = formerSecrets;
    for (const listing of listings) {
      this.byRef.set(listing.ref, listing);
      const names = [
        splitRef(listing.ref).id,
        listing.name,
        ...listing.aliases.map(({ name }) => name),
      ];
      for (const { keyOf, fits } of this.indexes) {
        for (const key of names.map(keyOf))
          fits.set(key, (fits.get(key) ?? new Set()).add(listing));
      }
    }
  }

  /** All that its answers depend on, as plain data. */
  contents(): unknown {
    const listings = this.listings.map(({ ref, name, aliases, hidden, cover }): Listing => ({
      ref,
      name,
      aliases,
      hidden,
      cover,
    }));
    return [listings, this.formerSecrets, [...this.unread]];
  }

  get(ref: EntryRef): Listing | undefined {
    return this.byRef.get(ref);
  }

  /** Every entry that fits equally well. A name may start with its folder: `places/Highcastle`. */
  find(typed: string, kinds: readonly EntryKind[] = ENTRY_KINDS): Listing[] {
    const [top = '', ...rest] = typed.replace(/^[./]+\//, '').split('/');
    const kind = kinds.find((other) => other === top.trim().toLowerCase());
    if (kind && rest.length > 0) {
      for (const name of [rest.join('/'), rest.at(-1) ?? '']) {
        const found = this.fitting(name, [kind]);
        if (found.length > 0) return found;
      }
    }
    return this.fitting(typed, kinds);
  }

  /** The secret entry that once had this name. If its id has gone too, it keeps the old name. */
  formerly(typed: string): Listing | undefined {
    const key = bareKey(typed.replace(/^(factions|places|people|lore)\//i, ''));
    const former = this.formerSecrets.find(({ name }) => bareKey(name) === key);
    return (
      former && (this.get(former.ref) ?? { ...former, aliases: [], hidden: true, cover: null })
    );
  }

  /** Says why a name found no entry, or several. Null if it may stand in a file that is broken. */
  explain(typed: string, kinds: readonly EntryKind[] = ENTRY_KINDS): string | null {
    const found = this.find(typed, kinds);
    const [kind] = kinds.length === 1 ? kinds : [];
    if (found.length > 1) {
      const both = found.slice(0, 5).map(({ name, ref }) => `${quoted(name)} (${ref})`);
      return `${quoted(typed)} could be ${listed(both)}. Write the one that you mean as it stands in brackets.`;
    }
    const missing = `There is no ${kind ? KIND_WORDS[kind] : 'entry'} called ${quoted(typed)}.`;
    const [other] = this.find(typed);
    if (other)
      return `${missing} ${quoted(other.name)} is a ${KIND_WORDS[splitRef(other.ref).kind]}.`;
    const meant = this.nearestName(typed, kind ? [kind] : ENTRY_KINDS);
    if (meant) return `${missing} Did you mean ${quoted(meant)}?`;
    if (kinds.some((other) => this.unread.has(other))) return null;
    return `${missing} Check the name, or add it${kind ? ` under ${kind}` : ''}.`;
  }

  /** The name or alias that these words may be a slip for. */
  nearestName(typed: string, kinds: readonly EntryKind[]): string | undefined {
    this.compared += this.byRef.size;
    const names = (this.compared > MOST_COMPARISONS ? [] : [...this.byRef.values()])
      .filter(({ ref }) => kinds.some((kind) => ref.startsWith(kind)))
      .flatMap(({ name, aliases }) => [name, ...aliases.map((alias) => alias.name)]);
    return nearest(typed, names);
  }

  private fitting(typed: string, kinds: readonly EntryKind[]): Listing[] {
    const name = typed.trim().replace(/\.(mdx?|ya?ml)$/i, '');
    const byId = kinds.flatMap((kind) => this.byRef.get(refTo(kind, name)) ?? []);
    if (byId.length > 0) return byId;
    for (const { keyOf, fits } of this.indexes) {
      const found = [...(fits.get(keyOf(name)) ?? [])].filter(({ ref }) =>
        kinds.includes(splitRef(ref).kind),
      );
      if (found.length > 0) return found;
    }
    const id = name.toLowerCase();
    const kind = /leader|heir/.test(id) ? 'people' : 'factions';
    if (!isBornId(id) || !kinds.includes(kind)) return [];
    return [{ ref: refTo(kind, id), name: id, aliases: [], hidden: false, cover: null }];
  }
}
