import { refTo, splitRef, type EntryRef } from '../../rules/ids.ts';
import type { Listing } from '../campaign/directory.ts';
import { LIMITS } from '../campaign/limits.ts';
import type { Match, Matches } from './matches.ts';

type WrittenTie = string | { readonly name: string; readonly secret: true };

/** An entry that another is tied to. A `covert` tie is secret, even between public entries. */
export type Tied = Listing & { readonly covert?: boolean };

/** Grants only the ties that can all be true together. The GM's own come first. */
export class Ties {
  private readonly matches: Matches;
  private readonly above = new Map<EntryRef, EntryRef>();
  /** The longest chain under each entry. */
  private readonly heights = new Map<EntryRef, number>();
  private readonly holders = new Map<EntryRef, string>();

  constructor(matches: Matches) {
    this.matches = matches;
    const { party, factions, places } = matches.campaign;
    for (const { id } of party.holds) this.holders.set(refTo('places', id), 'party');
    for (const { ref, holds, parent } of factions) {
      if (holds.length > 0 && !matches.decides(ref, 'holds'))
        for (const { id } of holds) this.holders.set(refTo('places', id), ref);
      if (parent && !matches.decides(ref, 'parent')) this.link(ref, refTo('factions', parent.id));
    }
    for (const place of places) {
      if (place.in && !matches.decides(place.ref, 'in'))
        this.link(place.ref, refTo('places', place.in.id));
    }
  }

  /** A public entry's tie with a secret one is a secret too. */
  to(self: Match, other: Tied | undefined): WrittenTie | undefined {
    const name = other && this.nameOf(other);
    return name && (other.covert || (other.hidden && !self.hidden)) ? { name, secret: true } : name;
  }

  attitudes(self: Match, allies: readonly Tied[], rivals: readonly Tied[]): object {
    const pairs = (others: readonly Tied[], is: string): [string, unknown][] =>
      others
        .filter(({ ref }) => ref !== self.ref)
        .map((other) => [
          this.nameOf(other),
          other.hidden || other.covert ? { is, secret: true } : is,
        ]);
    return Object.fromEntries([...pairs(allies, 'friendly'), ...pairs(rivals, 'hostile')]);
  }

  /** Puts a place in a place, or a faction under a faction. */
  nest(child: Match, parent: Listing): boolean {
    let next: EntryRef | undefined = parent.ref;
    let steps = 1 + (this.heights.get(child.ref) ?? 0);
    for (; next && next !== child.ref && steps < LIMITS.nesting; steps++)
      next = this.above.get(next);
    if (next) {
      const why = 'A parent that would make a circle, or too long a chain, of';
      this.matches.draft.report.left(why, child.name);
    } else if (!this.above.has(child.ref)) this.link(child.ref, parent.ref);
    return !next;
  }

  hold(faction: Listing, place: Listing): boolean {
    const holder = this.holders.get(place.ref) ?? faction.ref;
    this.holders.set(place.ref, holder);
    if (holder === faction.ref) return true;
    const why = 'A second holder, since a place has only one';
    this.matches.draft.report.left(why, `${faction.name} in ${place.name}`);
    return false;
  }

  private link(child: EntryRef, parent: EntryRef): void {
    this.above.set(child, parent);
    let height = this.heights.get(child) ?? 0;
    for (let next = this.above.get(child); next; next = this.above.get(next))
      this.heights.set(next, Math.max(++height, this.heights.get(next) ?? 0));
  }

  private nameOf(other: Listing): string {
    return this.matches.address(other, [splitRef(other.ref).kind]);
  }
}
