import type { Day } from '../../rules/calendar.ts';
import type { Item } from '../../rules/fields.ts';
import { lookUp, PARTY, refTo, splitRef, type EntryRef, type Id } from '../../rules/ids.ts';
import type { AnyEntry, Reveal, Secrecy, Tie, TieField } from '../campaign/types.ts';
import { ITEM_LISTS } from '../chronicle/secret-parts.ts';
import type { Chronicle } from '../chronicle/types.ts';

type Part = Reveal['part'];

function markOf(ref: EntryRef, part: Part): string {
  if (!part) return ref;
  if (part.type === 'tie') return `${ref} ${part.field} ${part.id}`;
  return `${ref} ${part.type} ${part.type === 'debt' ? part.id : part.name}`;
}

/** The names of the secret items, or of the public ones, wherever in a value they stand. */
export function namesIn(value: unknown, secret: boolean): string[] {
  if (typeof value !== 'object' || value === null) return [];
  const item = value as Partial<Item>;
  if (item.secret === secret && typeof item.name === 'string') return [item.name];
  return Object.values(value).flatMap((inner) => namesIn(inner, secret));
}

interface Debt {
  /** Only in a turn's orders. */
  readonly faction?: Id;
  readonly to: Id;
  readonly secret: boolean;
}

/** The debts in a faction's stats, or in a turn's orders, by system. */
export const debtsIn = (blocks: Readonly<Record<string, unknown>> = {}): Debt[] =>
  Object.values(blocks).flatMap((block) => (block as { debts?: Debt[] }).debts ?? []);

const secretItems = new WeakMap<AnyEntry, Set<string>>();

/** The names of an entry's secret items, those among its stats included. */
function secretItemsOf(entry: AnyEntry): ReadonlySet<string> {
  let names = secretItems.get(entry);
  if (!names) {
    const lists = Object.entries(entry).filter(([key]) => ITEM_LISTS.includes(key));
    names = new Set(namesIn([lists, 'stats' in entry && entry.stats], true));
    secretItems.set(entry, names);
  }
  return names;
}

/** What is hidden from the players on one day. */
export class Secrets {
  private readonly chronicle: Chronicle;
  private readonly out: ReadonlyMap<string, Day>;
  private readonly then: Readonly<Record<EntryRef, Secrecy>>;
  private readonly settled = new Map<EntryRef, Secrecy>();

  /** `then` is what was marked hidden when the day's turn was locked. */
  constructor(
    chronicle: Chronicle,
    reveals: readonly Reveal[],
    then: Readonly<Record<EntryRef, Secrecy>> = {},
  ) {
    this.chronicle = chronicle;
    this.out = new Map(
      reveals.toReversed().map(({ ref, part, date }) => [markOf(ref, part), date]),
    );
    this.then = then;
  }

  /** The day on which it came out, if it has. */
  revealed(ref: EntryRef, part: Part): Day | undefined {
    return this.out.get(markOf(ref, part));
  }

  of(ref: EntryRef): Secrecy {
    let secrecy = this.settled.get(ref);
    if (!secrecy) this.settled.set(ref, (secrecy = this.settle(ref)));
    return secrecy;
  }

  /** An entry that does not exist is unmet. One born of a hidden faction is hidden with it. */
  private settle(ref: EntryRef): Secrecy {
    const entry = this.chronicle.entryIndex.get(ref);
    if (!entry) return 'unmet';
    if (this.out.has(ref)) return 'public';
    const origin = this.originOf(ref);
    const marks = [entry.secrecy, this.then[ref], origin && this.of(origin)];
    return marks.includes('unmet') ? 'unmet' : marks.includes('secret') ? 'secret' : 'public';
  }

  coverOf(ref: EntryRef): string | null {
    const origin = ref.startsWith('factions/') ? this.originOf(ref) : null;
    return this.chronicle.entryIndex.get(ref)?.cover ?? (origin && this.coverOf(origin));
  }

  item(owner: EntryRef, { name, secret }: Item): boolean {
    const entry = this.chronicle.entryIndex.get(owner);
    const marked = secret || !entry || secretItemsOf(entry).has(name);
    return marked && this.revealed(owner, { type: 'item', name }) === undefined;
  }

  /** Play keeps the mark that a debt had when it arose, and the GM's files have the last word. */
  debt(debtor: Id, { to, secret }: Debt): boolean {
    const { entryIndex, campaign, turns } = this.chronicle;
    const written = [
      ...debtsIn(entryIndex.find('factions', debtor)?.stats),
      ...turns
        .flatMap(({ turn }) => debtsIn(campaign.turnFiles.get(turn)?.orders.systems))
        .filter(({ faction }) => faction === debtor),
    ].filter((debt) => debt.to === to);
    const marks = new Set(written.map((debt) => debt.secret));
    const marked = marks.size === 1 ? marks.has(true) : secret;
    return (
      marked && this.revealed(refTo('factions', debtor), { type: 'debt', id: to }) === undefined
    );
  }

  /** Whether the GM marked this very reference secret, and it is not yet out. */
  tie(owner: EntryRef, field: TieField, id: Id): boolean {
    const entry = this.chronicle.entryIndex.get(owner) as Partial<
      Record<TieField, Tie | Tie[] | null>
    >;
    const ties = entry?.[field];
    const isIt = (tie?: Tie | null): boolean => tie?.id === id && tie.secret;
    const marked = Array.isArray(ties) ? ties.some(isIt) : isIt(ties);
    return marked && this.revealed(owner, { type: 'tie', field, id }) === undefined;
  }

  // One fact can be written from either end. A secret at one end hides it at both.

  leading(faction: Id, person: Id): boolean {
    return (
      this.tie(refTo('factions', faction), 'leader', person) ||
      this.tie(refTo('people', person), 'faction', faction)
    );
  }

  membership(person: Id, faction: Id): boolean {
    const stated = this.chronicle.entryIndex.find('people', person)?.faction?.id === faction;
    return stated
      ? this.tie(refTo('people', person), 'faction', faction)
      : this.leading(faction, person);
  }

  seat(faction: Id, place: Id): boolean {
    const ref = refTo('factions', faction);
    return this.tie(ref, 'seat', place) || this.tie(ref, 'holds', place);
  }

  /** A leader born in play lives at the seat, and must not give a secret one away. */
  residence(person: Id, place: Id): boolean {
    const origin = lookUp(this.chronicle.world.born, person)?.of;
    return origin ? this.seat(origin, place) : this.tie(refTo('people', person), 'place', place);
  }

  holding(holder: Id, place: Id): boolean {
    const { campaign, entryIndex } = this.chronicle;
    if (holder === PARTY)
      return campaign.party.holds.some(({ id, secret }) => id === place && secret);
    const ref = refTo('factions', holder);
    const faction = entryIndex.find('factions', holder);
    const stated = faction?.holds.some(({ id }) => id === place);
    if (!stated && faction?.seat?.id !== place) return false;
    // From the start, only a cover that is said to hold a place is seen to hold it.
    if (this.of(ref) !== 'public' && !(stated && this.coverOf(ref))) return true;
    return this.tie(ref, stated ? 'holds' : 'seat', place);
  }

  private originOf(ref: EntryRef): EntryRef | null {
    const { kind, id } = splitRef(ref);
    const born = kind === 'factions' || kind === 'people';
    const origin = born && lookUp(this.chronicle.world.born, id)?.of;
    return origin ? refTo('factions', origin) : null;
  }
}
