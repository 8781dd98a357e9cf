import { isDeepStrictEqual } from 'node:util';
import { ENTRY_KINDS, isBornId, refTo, splitRef } from '../../rules/ids.ts';
import type { EntryKind, EntryRef } from '../../rules/ids.ts';
import { bareKey, Directory, type Listing } from '../campaign/directory.ts';
import { plainProse } from '../campaign/prose.ts';
import { slugOf } from '../campaign/slug.ts';
import type { Campaign, Entry } from '../campaign/types.ts';
import type { ImportDraft } from './draft.ts';
import { hashesOf, hashOfValue, keysIn, valueAt, type Keys } from './merge.ts';
import type { RecordedEntry } from './record.ts';
import { successorsOf } from './successors.ts';

export interface SourceEntry {
  /** Unique among the entries of one source. */
  readonly source: string;
  readonly kind: EntryKind;
  readonly name: string;
  readonly aliases: readonly string[];
  readonly secret: boolean;
  /** The source says or suggests that it is secret, and does not merely fail to say otherwise. */
  readonly marked: boolean;
  /** A hash of its text. */
  readonly content?: string;
  /** Its text as typed. */
  readonly text?: string;
}

/** A source's entry with its place in the campaign. */
export interface Match extends Listing {
  readonly given: SourceEntry;
  readonly kind: EntryKind;
  /** `own` is an entry that the GM wrote, and `deleted` one that the GM took out. */
  readonly state: 'new' | 'imported' | 'own' | 'deleted';
  readonly file: string;
  readonly recorded?: RecordedEntry;
  /** What its file holds, if an import wrote that. */
  readonly stored?: Keys | null;
  /** Those of the source's aliases that fit no other entry. */
  readonly freeAliases: readonly string[];
}

export const entriesOf = (campaign: Campaign): Map<string, Entry> =>
  new Map(
    ENTRY_KINDS.flatMap((kind): readonly Entry[] => campaign[kind]).map((one) => [one.ref, one]),
  );

export const isWritable = ({ state }: Match): boolean => state === 'new' || state === 'imported';

export const isNewlyMarked = ({ given, recorded }: Pick<Match, 'given' | 'recorded'>): boolean =>
  given.marked && !(recorded?.marked ?? recorded?.keys['secret']);

const isUnedited = ({ stored, recorded }: Partial<Match>, key: string): boolean =>
  hashOfValue(valueAt(stored, key)) === recorded?.keys[key];

function listingOf({ ref, name, aliases, secrecy }: Entry): Listing {
  return { ref, name, aliases, hidden: secrecy !== 'public', cover: null };
}

/** Matches what a source holds with what the campaign has, and names each entry without doubt. */
export class Matches {
  readonly draft: ImportDraft;
  readonly importer: RecordedEntry['importer'];
  /** The campaign and its entries before the import. */
  readonly campaign: Campaign;
  readonly entries: Map<string, Entry>;
  readonly bySource = new Map<string, Match>();
  /** Every entry that the campaign will have. */
  listings: readonly Listing[] = [];
  directory = new Directory();
  private readonly before: Directory;
  private readonly byRef = new Map<string, Match>();

  constructor(draft: ImportDraft, importer: RecordedEntry['importer'], all: SourceEntry[]) {
    [this.draft, this.importer, this.campaign] = [draft, importer, draft.sound()];
    this.entries = entriesOf(this.campaign);
    this.before = new Directory([...this.entries.values()].map(listingOf));
    this.add(all);
  }

  /** Takes in entries of the source, which may come in several batches. */
  add(all: readonly SourceEntry[]): void {
    const records = this.recordsFor(all);
    // Earlier imports keep their ids, and no public address depends on a secret's name.
    const rank = (one: SourceEntry): number => (records.has(one) ? 0 : one.secret ? 2 : 1);
    for (const given of all.toSorted((a, b) => rank(a) - rank(b))) {
      const match = this.match(given, records.get(given));
      this.bySource.set(given.source, match);
      this.byRef.set(match.ref, match);
    }
    this.listings = [
      ...[...this.entries.values()].filter(({ ref }) => !this.byRef.has(ref)).map(listingOf),
      ...[...this.bySource.values()].filter(({ state }) => state !== 'deleted'),
    ];
    this.directory = new Directory(this.listings);
  }

  of(source: string): Match {
    return this.bySource.get(source) as Match;
  }

  /** Its name where that finds it and no other, or else its folder and id. */
  address({ ref, name }: Listing, kinds?: readonly EntryKind[]): string {
    const found = /[[\]|#^%<]/.test(name) ? [] : this.directory.find(name, kinds);
    return found.length === 1 && found[0]?.ref === ref ? name : ref;
  }

  /** Whether this import decides a key of an entry, and not the GM or another source. */
  decides(ref: EntryRef, key: string): boolean {
    const match = this.byRef.get(ref);
    return match !== undefined && isWritable(match) && isUnedited(match, key);
  }

  /** A note that was moved is known by its name, and one renamed to hide it by what is left of it. */
  private recordsFor(all: readonly SourceEntry[]): Map<SourceEntry, RecordedEntry> {
    const taken = new Set([...this.bySource.values()].map(({ recorded }) => recorded));
    const own = this.draft.record.entries.filter(
      (one) => one.importer === this.importer && !taken.has(one),
    );
    const bySource = new Map(own.map((one) => [one.source, one]));
    const sources = new Set(all.map(({ source }) => source));
    const gone = own.filter(({ source }) => !sources.has(source));
    const byName = new Map(gone.map((one) => [bareKey(one.name), one]));
    const byContent = new Map(gone.map((one) => [one.content, one]));
    const found = new Map<RecordedEntry, SourceEntry>();
    for (const given of all) {
      const renamed = given.marked && given.content ? byContent.get(given.content) : undefined;
      const recorded = bySource.get(given.source) ?? byName.get(bareKey(given.name)) ?? renamed;
      if (recorded && !found.has(recorded)) found.set(recorded, given);
    }
    const matched = new Set(found.values());
    const unmatched = all.filter((given) => given.marked && !matched.has(given));
    const left = gone.flatMap((recorded) => {
      const entry = this.entries.get(recorded.ref);
      const isOpen = entry?.secrecy === 'public' && !found.has(recorded);
      return isOpen ? [{ recorded, name: recorded.name, text: plainProse(entry.description) }] : [];
    });
    for (const [{ recorded }, given] of successorsOf(left, unmatched)) found.set(recorded, given);
    return new Map([...found].map(([recorded, given]) => [given, recorded]));
  }

  private namesake({ name }: SourceEntry, kinds: readonly EntryKind[]): Entry | undefined {
    const found = this.before.find(name, kinds).find(({ ref }) => !this.byRef.has(ref));
    return found && this.entries.get(found.ref);
  }

  private match(given: SourceEntry, recorded: RecordedEntry | undefined): Match {
    const { files, record } = this.draft;
    const entry = recorded
      ? (this.entries.get(recorded.ref) ?? this.namesake(given, ENTRY_KINDS))
      : this.namesake(given, [given.kind]);
    if (!entry && !recorded) return this.newMatch(given);
    if (!entry)
      return {
        ...this.newMatch(given),
        ref: recorded?.ref as EntryRef,
        state: 'deleted',
        recorded,
      };
    const [{ file }, { kind }] = [entry.locate([]), splitRef(entry.ref)];
    const isImported = record.entries.some((other) => other.file === file);
    const stored = isImported ? keysIn(file, files.text(file)) : null;
    if (
      recorded &&
      stored &&
      kind !== given.kind &&
      isDeepStrictEqual(hashesOf({ ...stored, background: undefined }), recorded.keys)
    ) {
      files.remove(file);
      this.entries.delete(entry.ref);
      return this.newMatch(given);
    }
    const state = stored && kind === given.kind ? 'imported' : 'own';
    const match = { given, kind, state, file, recorded, stored } as const;
    const wasHidden = entry.secrecy !== 'public';
    const hidden =
      state === 'imported' && isUnedited(match, 'secret')
        ? given.secret || (wasHidden && !valueAt(stored, 'secret'))
        : wasHidden;
    const freeAliases = this.freeAliases(given, entry.ref);
    return {
      ...listingOf(entry),
      ...match,
      ...(state === 'imported' && entry.name === recorded?.name && { name: given.name }),
      aliases: [...entry.aliases, ...freeAliases.map((name) => ({ name, secret: false }))],
      freeAliases,
      hidden: hidden || isNewlyMarked(match),
    };
  }

  /** An alias must not make a name in the GM's own files fit two entries. */
  private freeAliases({ aliases, kind }: SourceEntry, ref: EntryRef): string[] {
    const fits = (alias: string): string[] => this.before.find(alias, [kind]).map(({ ref }) => ref);
    return aliases.filter((alias) => fits(alias).length === 0 || fits(alias).includes(ref));
  }

  private newMatch(given: SourceEntry): Match {
    const { kind, name, secret: hidden } = given;
    const slug = slugOf(name);
    // The loader passes over a readme, and the rules give some ids out themselves.
    const stem = slug === 'readme' || isBornId(slug) ? `${slug}-entry` : slug;
    for (let number = 1; ; number++) {
      const id = number === 1 ? stem : `${slugOf([...stem].slice(0, 48).join(''))}-${number}`;
      const ref = refTo(kind, id);
      const file = `${kind}/${id}.${this.importer === 'obsidian' ? 'md' : 'yaml'}`;
      if (this.entries.has(ref) || this.byRef.has(ref) || this.draft.files.has(file)) continue;
      const freeAliases = this.freeAliases(given, ref);
      const aliases = freeAliases.map((alias) => ({ name: alias, secret: false }));
      return {
        ref,
        name,
        aliases,
        hidden,
        cover: null,
        given,
        kind,
        state: 'new',
        file,
        freeAliases,
      };
    }
  }
}
