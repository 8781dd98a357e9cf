import type { GameEvent } from './events.ts';
import type { Item } from './fields.ts';
import type { Id } from './ids.ts';

/** A tie to another faction that a system keeps in its stats. */
export interface Bond {
  readonly to: Id;
  readonly secret: boolean;
}

/** Gives back what it is handed, with `secret` as it should stand. */
export interface Marker {
  item<Part extends Item>(item: Part): Part;
  bond<Part extends Bond>(bond: Part): Part;
}

/** Whose secrecy an event shares: an earlier event's, or that of one of its actor's starting stats. */
export type SecretOrigin = { readonly event: string } | { readonly stat: string };

/** What in a system can be secret. The view decides who may know it. */
export interface SecretParts<Stats, Orders> {
  /** Rebuilds the stats with each item and bond in them passed through `marker`. */
  mark?(stats: Stats, marker: Marker): Stats;
  /** The items in a turn's orders that can come to be the subject of an event. */
  subjects?(orders: Orders): readonly Item[];
  readonly bonds?: {
    /** What a `reveal` writes before the other faction's name. */
    readonly revealedAs: readonly string[];
    /** What an announcement calls the other faction. */
    readonly label: string;
    /** Those that a turn's orders make. */
    ordered(orders: Orders): readonly (Bond & { readonly faction: Id })[];
  };
  /**
   * Makes a reader that is shown every event of every system, in order, so that a flag that is
   * changed after a lock reaches all that followed from it.
   */
  trace?(): (event: GameEvent) => SecretOrigin | null;
}

/** A `trace` for a system in which one kind of event is as secret as its cause. */
export function followsCause(
  system: string,
  kind: string,
): (event: GameEvent) => SecretOrigin | null {
  return (event) =>
    event.system === system && event.kind === kind && event.cause ? { event: event.cause } : null;
}

/** The items and bonds in one system's stats. */
export function partsIn<Stats>(
  secrets: Pick<SecretParts<Stats, never>, 'mark'> | undefined,
  stats: Stats | undefined,
): { items: Item[]; bonds: Bond[] } {
  const items: Item[] = [];
  const bonds: Bond[] = [];
  const into =
    <Kind>(list: Kind[]) =>
    <Part extends Kind>(part: Part): Part => {
      list.push(part);
      return part;
    };
  if (stats) secrets?.mark?.(stats, { item: into(items), bond: into(bonds) });
  return { items, bonds };
}
