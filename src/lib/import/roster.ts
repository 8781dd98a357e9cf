import { ENTRY_KINDS, isBornId, refTo, splitRef } from '../../rules/ids.ts';
import type { EntryKind, EntryRef } from '../../rules/ids.ts';
import { bareKey, Directory, type Listing } from '../campaign/directory.ts';
import { slugOf } from '../campaign/slug.ts';
import type { Campaign, Entry } from '../campaign/types.ts';
import { Editable } from './editable.ts';
import type { Receipt } from './ledger.ts';
import type { Stage } from './stage.ts';

/** An entry that a source holds. */
export interface Claim {
  /** Tells it from the others of its source. */
  readonly source: string;
  readonly kind: EntryKind;
  readonly name: string;
  readonly aliases: readonly string[];
  readonly secret: boolean;
}

/** Its place in the campaign. */
export interface Berth extends Listing {
  readonly claim: Claim;
  readonly kind: EntryKind;
  /** `own` is an entry that the GM wrote, and `deleted` one that the GM took out. */
  readonly standing: 'new' | 'imported' | 'own' | 'deleted';
  readonly file: string;
  readonly receipt: Receipt | undefined;
}

const fileOf = (entry: Entry): string => entry.locate([]).file;

const listingOf = ({ ref, name, aliases, secrecy }: Entry): Listing => ({
  ref,
  name,
  aliases,
  hidden: secrecy !== 'public',
  cover: null,
});

/** Matches what a source holds with what the campaign has, and names each entry without doubt. */
export class Roster {
  readonly stage: Stage;
  readonly importer: Receipt['importer'];
  readonly campaign: Campaign;
  readonly berths = new Map<Claim, Berth>();
  /** Every entry that the campaign will have. */
  readonly listings: readonly Listing[];
  readonly directory: Directory;
  private readonly entries: Map<string, Entry>;
  private readonly before: Directory;
  private readonly taken = new Map<string, Berth>();

  constructor(stage: Stage, importer: Receipt['importer'], claims: readonly Claim[]) {
    [this.stage, this.importer, this.campaign] = [stage, importer, stage.load()];
    const entries = ENTRY_KINDS.flatMap((kind): readonly Entry[] => this.campaign[kind]);
    this.entries = new Map(entries.map((entry) => [entry.ref, entry]));
    this.before = new Directory(entries.map(listingOf));
    const receipts = this.receiptsFor(claims);
    // Earlier arrivals keep their ids, and no public address depends on a secret's name.
    const rank = (claim: Claim): number => (receipts.has(claim) ? 0 : claim.secret ? 2 : 1);
    for (const claim of claims.toSorted((a, b) => rank(a) - rank(b))) {
      const berth = this.berthFor(claim, receipts.get(claim));
      this.berths.set(claim, berth);
      this.taken.set(berth.ref, berth);
    }
    this.listings = [
      ...[...this.entries.values()].filter(({ ref }) => !this.taken.has(ref)).map(listingOf),
      ...[...this.berths.values()].filter(({ standing }) => standing !== 'deleted'),
    ];
    this.directory = new Directory(this.listings);
  }

  berth(claim: Claim): Berth {
    return this.berths.get(claim) as Berth;
  }

  /** Its name where that finds it and no other, or else its folder and id. */
  address({ ref, name }: Listing, kinds?: readonly EntryKind[]): string {
    const found = /[[\]|#^%<]/.test(name) ? [] : this.directory.find(name, kinds);
    return found.length === 1 && found[0]?.ref === ref ? name : ref;
  }

  /** Whether this import decides a key of an entry, and not the GM or another source. */
  decides(ref: EntryRef, key: string): boolean {
    const berth = this.taken.get(ref);
    if (berth?.standing !== 'imported') return berth?.standing === 'new';
    return this.open(berth.file).print(key) === berth.receipt?.keys[key];
  }

  private open(file: string): Editable {
    return new Editable(file, this.stage.read(file));
  }

  /** A note that has moved within its source is known by its name. */
  private receiptsFor(claims: readonly Claim[]): Map<Claim, Receipt> {
    const own = this.stage.ledger.entries.filter(({ importer }) => importer === this.importer);
    const bySource = new Map(own.map((receipt) => [receipt.source, receipt]));
    const present = new Set(claims.map(({ source }) => source));
    const moved = new Map(
      own.filter(({ source }) => !present.has(source)).map((one) => [bareKey(one.name), one]),
    );
    const found = new Map<Claim, Receipt>();
    for (const claim of claims) {
      const receipt = bySource.get(claim.source) ?? moved.get(bareKey(claim.name));
      if (!receipt) continue;
      found.set(claim, receipt);
      if (receipt.source !== claim.source) moved.delete(bareKey(claim.name));
    }
    return found;
  }

  private namesake(claim: Claim, kinds: readonly EntryKind[]): Entry | undefined {
    const [found] = this.before.find(claim.name, kinds).filter(({ ref }) => !this.taken.has(ref));
    return found && this.entries.get(found.ref);
  }

  private berthFor(claim: Claim, receipt: Receipt | undefined): Berth {
    const entry = receipt
      ? (this.entries.get(receipt.ref) ?? this.namesake(claim, ENTRY_KINDS))
      : this.namesake(claim, [claim.kind]);
    if (!entry) {
      const berth = this.newBerth(claim);
      if (!receipt) return berth;
      return { ...berth, ref: receipt.ref as EntryRef, standing: 'deleted', receipt };
    }
    const [file, { kind }] = [fileOf(entry), splitRef(entry.ref)];
    const editable = this.stage.ledger.entries.some((other) => other.file === file)
      ? this.open(file)
      : null;
    if (receipt && kind !== claim.kind && editable?.holdsOnly(receipt.keys)) {
      this.stage.put(file, null);
      this.entries.delete(entry.ref);
      return this.newBerth(claim);
    }
    const standing = editable?.isPlain && kind === claim.kind ? 'imported' : 'own';
    const follows = standing === 'imported' && receipt !== undefined;
    return {
      ...listingOf(entry),
      ...(follows && entry.name === receipt.name && { name: claim.name }),
      aliases: [...entry.aliases, ...this.aliasesOf(claim, entry.ref)],
      hidden: claim.secret || (entry.secrecy !== 'public' && !(follows && receipt.keys['secret'])),
      claim,
      kind,
      standing,
      file,
      receipt,
    };
  }

  /** An alias must not make a name in the GM's own files fit two entries. */
  private aliasesOf({ aliases, kind }: Claim, ref: EntryRef): Listing['aliases'] {
    const fits = (alias: string): string[] => this.before.find(alias, [kind]).map(({ ref }) => ref);
    return aliases
      .filter((alias) => fits(alias).length === 0 || fits(alias).includes(ref))
      .map((name) => ({ name, secret: false }));
  }

  private newBerth(claim: Claim): Berth {
    const { kind, name, secret } = claim;
    const slug = slugOf(name);
    // The loader passes over a readme, and the rules give some ids out themselves.
    const stem = slug === 'readme' || isBornId(slug) ? `${slug}-entry` : slug;
    for (let number = 1; ; number++) {
      const id = number === 1 ? stem : `${slugOf([...stem].slice(0, 48).join(''))}-${number}`;
      const [ref, file] = [
        refTo(kind, id),
        `${kind}/${id}.${this.importer === 'csv' ? 'yaml' : 'md'}`,
      ];
      if (this.entries.has(ref) || this.taken.has(ref) || this.stage.has(file)) continue;
      const aliases = this.aliasesOf(claim, ref);
      const listing = { ref, name, aliases, hidden: secret, cover: null };
      return { ...listing, claim, kind, standing: 'new', file, receipt: undefined };
    }
  }
}
