/** Unique within its kind, and free of dots and slashes. */
export type Id = string;

export const ENTRY_KINDS = ['factions', 'places', 'people', 'lore'] as const;
export type EntryKind = (typeof ENTRY_KINDS)[number];

/** Names one entry of any kind: `places/brinehold`. */
export type EntryRef = `${EntryKind}/${Id}`;

/** The holder of a place that the party owns. No slug can collide with it. */
export const PARTY = '@party';

export function refTo(kind: EntryKind, id: Id): EntryRef {
  return `${kind}/${id}`;
}

export function splitRef(ref: EntryRef): { kind: EntryKind; id: Id } {
  const slash = ref.indexOf('/');
  return { kind: ref.slice(0, slash) as EntryKind, id: ref.slice(slash + 1) };
}

/** Orders by code unit, which is the same in every locale. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

/** Names an entry inside a reason or a complaint; the GM reads its name there. */
export function named(kind: EntryKind, id: Id): string {
  return `[[${refTo(kind, id)}]]`;
}

/** Ids of factions and people that arise in play: `born-7-1`, `born-7-1-leader`, `born-7-heir-1`. */
export function isBornId(id: Id): boolean {
  return /^born-\d+-(\d+(-leader)?|heir-\d+)$/.test(id);
}

/** Reads a table keyed by ids, where `constructor` is as good an id as any. */
export function lookUp<Value>(table: Readonly<Record<Id, Value>>, id: Id): Value | undefined {
  return Object.hasOwn(table, id) ? table[id] : undefined;
}
