import type { Day } from '../../rules/calendar.ts';
import type { Item } from '../../rules/fields.ts';
import { lookUp, PARTY, refTo, splitRef, type EntryRef, type Id } from '../../rules/ids.ts';
import { partsIn, type Bond } from '../../rules/secret-parts.ts';
import type { RuleSystem } from '../../rules/system.ts';
import { allItems } from '../campaign/items.ts';
import type { AnyEntry, Reveal, Secrecy, Tie, TieField } from '../campaign/types.ts';
import { isCutDown } from '../chronicle/texts.ts';
import type { Chronicle } from '../chronicle/types.ts';

type Part = Reveal['part'];

function markOf(ref: EntryRef, part: Part): string {
  if (!part) return ref;
  if (part.type === 'change') return `${ref} change`;
  if (part.type === 'tie') return `${ref} ${part.field} ${part.id}`;
  if (part.type === 'bond') return `${ref} bond ${part.system} ${part.id}`;
  return `${ref} ${part.type} ${part.name}`;
}

const secretItems = new WeakMap<AnyEntry, Set<string>>();

function secretItemsOf(entry: AnyEntry, systems: readonly RuleSystem[]): ReadonlySet<string> {
  let names = secretItems.get(entry);
  if (!names) {
    names = new Set(allItems(entry, systems).flatMap(({ name, secret }) => (secret ? name : [])));
    secretItems.set(entry, names);
  }
  return names;
}

interface OrderedSecret {
  readonly name: string;
  readonly turn: number;
}

function orderedSecretsOf({ campaign: { turnFiles, systems } }: Chronicle): OrderedSecret[] {
  return [...turnFiles.values()].flatMap(({ turn, orders }) =>
    systems
      .flatMap(({ id, secrets }) =>
        orders.systems[id] ? (secrets?.subjects?.(orders.systems[id]) ?? []) : [],
      )
      .flatMap(({ name, secret }) => (secret ? { name, turn } : [])),
  );
}

/** What is hidden from the players on one day. */
export class Secrets {
  private readonly chronicle: Chronicle;
  private readonly out: ReadonlyMap<string, Day>;
  private readonly hiddenAtLock: Readonly<Record<EntryRef, Secrecy>>;
  private readonly settled = new Map<EntryRef, Secrecy>();
  private orderedSecrets: readonly OrderedSecret[] | undefined;

  /** `hiddenAtLock` is what was marked hidden when the day's turn was locked. */
  constructor(
    chronicle: Chronicle,
    reveals: readonly Reveal[],
    hiddenAtLock: Readonly<Record<EntryRef, Secrecy>> = {},
  ) {
    this.chronicle = chronicle;
    this.out = new Map(
      reveals.toReversed().map(({ ref, part, date }) => [markOf(ref, part), date]),
    );
    this.hiddenAtLock = hiddenAtLock;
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
    const marks = [entry.secrecy, this.hiddenAtLock[ref], origin && this.of(origin)];
    return marks.includes('unmet') ? 'unmet' : marks.includes('secret') ? 'secret' : 'public';
  }

  coverOf(ref: EntryRef): string | null {
    const origin = ref.startsWith('factions/') ? this.originOf(ref) : null;
    return this.chronicle.entryIndex.get(ref)?.cover ?? (origin && this.coverOf(origin));
  }

  item(owner: EntryRef, { name, secret }: Item): boolean {
    const entry = this.chronicle.entryIndex.get(owner);
    // Play and locked stories keep the name that an item had before the GM reworded it.
    const former = this.chronicle.identities.formerly(owner, name);
    const present = former?.now?.label ?? name;
    if (former && isCutDown(name, present)) return true;
    const marked =
      secret ||
      former?.secret ||
      !entry ||
      secretItemsOf(entry, this.chronicle.campaign.systems).has(name);
    return marked && this.revealed(owner, { type: 'item', name: present }) === undefined;
  }

  /** Whether the orders up to a turn mark an item of this name secret. */
  orderedItem(name: string, turn: number): boolean {
    this.orderedSecrets ??= orderedSecretsOf(this.chronicle);
    return this.orderedSecrets.some((item) => item.name === name && item.turn <= turn);
  }

  /** Play keeps the mark that a bond had when it arose, and the GM's files have the last word. */
  bond({ id: system, secrets }: RuleSystem, owner: Id, { to, secret }: Bond): boolean {
    const { entryIndex, campaign, turns } = this.chronicle;
    const ordered = turns
      .flatMap(({ turn }) => campaign.turnFiles.get(turn)?.orders.systems[system] ?? [])
      .flatMap((orders) => secrets?.bonds?.ordered(orders) ?? []);
    const written = [
      ...partsIn(secrets, entryIndex.find('factions', owner)?.stats[system]).bonds,
      ...ordered.filter(({ faction }) => faction === owner),
    ];
    const marks = new Set(written.filter((bond) => bond.to === to).map((bond) => bond.secret));
    const marked = marks.size === 1 ? marks.has(true) : secret;
    const out = this.revealed(refTo('factions', owner), { type: 'bond', system, id: to });
    return marked && out === undefined;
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
