import { holdsSecrets } from '../campaign/prose.ts';
import type { Campaign } from '../campaign/types.ts';
import { fingerprint } from './fingerprint.ts';
import { matchItems, wordingOf } from './match-items.ts';
import { hasWords, listAt, ownItems, type OwnItem } from './own-items.ts';
import type { FixedTurn, RememberedItems, StoredItem } from './record-types.ts';

/** One of the GM's items with its id, whether or not its file has that yet. */
export interface IdentifiedItem extends OwnItem {
  readonly id: string;
  /** As the last turn that stored it had it. A new item has none. */
  readonly then: StoredItem | undefined;
}

/** What has become of an item that a turn refers to. */
export interface ItemFate {
  /** Undefined once it is deleted. */
  readonly now: IdentifiedItem | undefined;
  /** Undefined in an open turn. */
  readonly then: StoredItem | undefined;
  /** It is marked secret, or it was deleted while it hid something. */
  readonly secret: boolean;
}

/** Letters and digits that YAML never takes for a number. */
export function newItemId(...seed: readonly unknown[]): string {
  const hash = parseInt(fingerprint(seed).slice(0, 8), 16);
  return 'ghjkmpqrsvwz'.charAt(hash % 12) + hash.toString(36).padStart(4, '0').slice(-4);
}

/** The turn whose file holds a list. The lists of the settings and of entries have none. */
export const turnOfList = (list: string): number | undefined =>
  Number(/^turns\/(\d+)\//.exec(list)?.[1]) || undefined;

const ownerOf = (list: string): string => list.slice(0, list.lastIndexOf('/'));

export const hidesSomething = ({ value, texts }: OwnItem): boolean =>
  Boolean(value.secret || value.only?.length) || Object.values(texts).some(holdsSecrets);

/**
 * Finds the GM's items again after any edit. Events and stories refer to an item by the place that
 * it had in their turn, and that turn's record says which id stood there.
 */
export class Identities {
  /** By list, the items in the GM's files. */
  readonly written = new Map<string, readonly IdentifiedItem[]>();
  /** By list and id, each item as it was last stored. */
  readonly stored = new Map<string, Map<string, StoredItem>>();
  /** The names of the lists in either, in order. */
  readonly lists: readonly string[];
  readonly remembered: RememberedItems;
  private readonly fixed: readonly FixedTurn[];
  private readonly hiddenBefore: ReadonlySet<string>;
  private readonly byId = new Map<string, IdentifiedItem>();
  private readonly byFormerName = new Map<string, [list: string, item: StoredItem]>();

  constructor(
    campaign: Campaign,
    fixed: readonly FixedTurn[],
    remembered: RememberedItems = { hiddenItems: [], recaps: {} },
  ) {
    this.fixed = fixed;
    this.remembered = remembered;
    this.hiddenBefore = new Set(remembered.hiddenItems);
    const lists = [
      ...fixed.flatMap(({ record }) => Object.entries(record.inputs.items)),
      ...Object.entries(remembered.recaps).filter(
        ([list]) => Number(turnOfList(list)) <= fixed.length,
      ),
    ];
    for (const [list, items] of lists) {
      const known = this.stored.get(list) ?? new Map<string, StoredItem>();
      this.stored.set(list, known);
      for (const item of items) {
        known.set(item.id, { ...item, told: item.told ?? known.get(item.id)?.told });
        if (item.marks.name)
          this.byFormerName.set(`${ownerOf(list)} ${item.marks.name}`, [list, item]);
      }
    }
    for (const [list, items] of ownItems(campaign)) this.identify(list, items);
    this.lists = [...new Set([...this.written.keys(), ...this.stored.keys()])].sort();
  }

  get firstOpenTurn(): number {
    return this.fixed.length + 1;
  }

  itemsIn(list: string): readonly IdentifiedItem[] {
    return this.written.get(list) ?? [];
  }

  /** The stored items of a list that the GM's files lack. */
  missingFrom(list: string): StoredItem[] {
    return [...(this.stored.get(list)?.values() ?? [])].filter(
      ({ id }) => !this.byId.has(`${list} ${id}`),
    );
  }

  /** Whether a stored item was an order with no words of the GM's. */
  wasBareOrder(list: string, { id, marks }: StoredItem): boolean {
    const inputs = this.fixed[(turnOfList(list) ?? 0) - 1]?.record.inputs;
    if (!inputs || Object.keys(marks).join() !== 'order') return false;
    const { orders, items } = inputs;
    const played = listAt<object>({ ...orders, ...orders.systems }, list.split('/').slice(2));
    const order = played.find((_, index) => items[list]?.[index]?.id === id);
    return order !== undefined && !hasWords(order);
  }

  /** The item that stood at a place when a turn was played. */
  at(turn: number, list: string, index: number): ItemFate {
    const fixed = this.fixed[(turnOfList(list) ?? turn) - 1];
    const stored = fixed?.record.inputs.items[list];
    // News that is still to be written is written from today's files.
    if (fixed?.issue || stored?.[0]?.marks.order) return this.fateOf(list, stored?.[index]);
    const now = this.itemsIn(list)[index];
    return { now, then: undefined, secret: Boolean(now?.value.secret) };
  }

  /** The goal, asset or the like that has given up this name. */
  formerly(owner: string, name: string): ItemFate | undefined {
    const found = this.byFormerName.get(`${owner} ${name}`);
    return found && this.fateOf(...found);
  }

  fateOf(list: string, then: StoredItem | undefined): ItemFate {
    const key = `${list} ${then?.id}`;
    const now = this.byId.get(key);
    const last = now?.value ?? (then && this.stored.get(list)?.get(then.id));
    return { now, then, secret: Boolean(last?.secret) || (!now && this.hiddenBefore.has(key)) };
  }

  /** The items that hide something that they did not when stored. */
  hiddenItems(): string[] {
    return [...new Set([...this.hiddenBefore, ...this.byId.keys()])].filter((key) => {
      const item = this.byId.get(key);
      if (!item?.then?.told || !hidesSomething(item)) return !item;
      const { then, value } = item;
      const narrowed =
        value.only?.length &&
        !then.confidence &&
        !('onlyByAddress' in value && value.onlyByAddress);
      const reworded =
        wordingOf(item) !== wordingOf(then) && Object.values(item.texts).some(holdsSecrets);
      return this.hiddenBefore.has(key) || value.secret || narrowed || reworded;
    });
  }

  private identify(list: string, items: readonly OwnItem[]): void {
    const stored = [...(this.stored.get(list)?.values() ?? [])];
    const traits = items.map((item) => ({ ...item, id: item.value.id, secret: item.value.secret }));
    const matches = matchItems(stored, traits);
    const taken = new Set(stored.map(({ id }) => id));
    const typed = new Set(traits.map(({ id }) => id));
    // Not the owner, so that entries which share a list through a YAML anchor share its ids.
    const seed = [list.split('/').at(-1), turnOfList(list) ?? this.fixed.length + 1, items.length];
    const identified = traits.map((item, index): IdentifiedItem => {
      const then = matches.get(item);
      let id = then?.id ?? item.id;
      for (let draw = 0; !id || (!then && taken.has(id)); draw++) {
        id = newItemId(seed, index, draw);
        if (typed.has(id)) id = undefined;
      }
      taken.add(id);
      return { ...item, id, then };
    });
    this.written.set(list, identified);
    for (const item of identified) {
      this.byId.set(`${list} ${item.id}`, item);
      this.byFormerName.delete(`${ownerOf(list)} ${item.marks.name}`);
    }
  }
}
