import type { Item } from '../../rules/fields.ts';
import { refTo, splitRef, type EntryRef, type Id } from '../../rules/ids.ts';
import type { EntryIndex } from '../chronicle/entry-index.ts';
import type { Tracked } from './world-history.ts';
import type { Secrets } from './secrets.ts';
import type { KnowledgeAt } from './knowledge-at.ts';
import type {
  KnownFaction,
  KnownPerson,
  KnownPlace,
  KnownWorld,
  Noun,
  KnownItem,
} from './types.ts';

/** Lists that many moments share: they change only when an entry enters play or is revealed. */
interface Census {
  readonly refs: readonly EntryRef[];
  readonly regions: ReadonlySet<EntryRef | null | undefined>;
  readonly party: readonly EntryRef[];
}

const censuses = new WeakMap<Secrets, WeakMap<readonly Id[], Census>>();

function censusOf(knownAt: KnowledgeAt, kind: Tracked): Census {
  const ids = knownAt.vantage.worldHistory.ids(kind, knownAt.at);
  const taken = censuses.get(knownAt.secrets) ?? new WeakMap<readonly Id[], Census>();
  censuses.set(knownAt.secrets, taken);
  let census = taken.get(ids);
  if (!census) {
    const known = ids.filter((id) => knownAt.isPublic(refTo(kind, id)));
    const { entryIndex } = knownAt.vantage.chronicle;
    census = {
      refs: known.map((id) => refTo(kind, id)),
      regions: new Set(kind === 'places' ? known.map((id) => knownAt.surroundings(id)?.ref) : []),
      party: known
        .filter((id) => entryIndex.find('people', id)?.member)
        .map((id) => refTo(kind, id)),
    };
    taken.set(ids, census);
  }
  return census;
}

const present = <Value>(values: readonly (Value | null | undefined)[]): Value[] =>
  values.filter((value) => value !== null && value !== undefined);

/** The players' picture of the world at one instant, worked out only as far as it is asked for. */
export class KnownWorldAt implements KnownWorld {
  readonly #sight: KnowledgeAt;
  readonly #cast: EntryIndex;
  readonly #factions = new Map<EntryRef, KnownFaction>();

  constructor(knownAt: KnowledgeAt) {
    this.#sight = knownAt;
    this.#cast = knownAt.vantage.chronicle.entryIndex;
  }

  faction(ref: EntryRef | null): KnownFaction | undefined {
    const known = ref && this.#factions.get(ref);
    if (known) return known;
    const knownAt = this.#sight;
    const id = this.#idOf('factions', ref);
    const [entry, state] = [this.#cast.find('factions', id), knownAt.state('factions', id)];
    if (!ref || !entry || !state) return undefined;
    const { secrets } = knownAt;
    const { leader, seat, parent } = state;
    const leads =
      leader &&
      knownAt.state('people', leader)?.status === 'active' &&
      !secrets.leading(id, leader);
    const holds = knownAt.vantage.worldHistory
      .holdings(id, knownAt.at)
      .filter((place) => !secrets.holding(id, place));
    const faction: KnownFaction = {
      noun: knownAt.noun(ref),
      ref,
      kind: entry.kind,
      status: state.status,
      leader: leads ? knownAt.known('people', leader) : null,
      seat: seat && !secrets.seat(id, seat) ? knownAt.whereabouts(seat) : null,
      parent:
        parent && !secrets.tie(ref, 'parent', parent) ? knownAt.known('factions', parent) : null,
      holds: present(holds.map((place) => knownAt.known('places', place))),
      goals: this.#things(ref, 'goals', entry.goals),
      clocks: [],
      pursuing: null,
      assets: this.#things(ref, 'assets', entry.assets),
      wants: this.#things(ref, 'wants', entry.wants),
      provides: this.#things(ref, 'provides', entry.provides),
      attitudes: new Map(
        Object.keys(state.attitudes)
          .sort()
          .filter((other) => knownAt.isPublic(refTo('factions', other)))
          .map((other) => [refTo('factions', other), knownAt.attitude(id, other)] as const)
          .filter(([, attitude]) => attitude !== 'neutral'),
      ),
      strength: knownAt.strength(id),
      met: state.met,
    };
    this.#factions.set(ref, faction);
    return faction;
  }

  place(ref: EntryRef | null): KnownPlace | undefined {
    const knownAt = this.#sight;
    const id = this.#idOf('places', ref);
    const [entry, state] = [this.#cast.find('places', id), knownAt.state('places', id)];
    if (!ref || !entry || !state) return undefined;
    return {
      noun: knownAt.noun(ref),
      ref,
      kind: entry.kind,
      in: knownAt.surroundings(id),
      region: censusOf(knownAt, 'places').regions.has(ref),
      holder: knownAt.holder(id, state.holder),
      features: this.#things(ref, 'features', entry.features),
    };
  }

  person(ref: EntryRef | null): KnownPerson | undefined {
    const knownAt = this.#sight;
    const id = this.#idOf('people', ref);
    const [entry, state] = [this.#cast.find('people', id), knownAt.state('people', id)];
    if (!ref || !entry || !state) return undefined;
    const { faction, place } = state;
    const role = state.role ?? entry.role;
    const unless = (hidden: boolean, noun: Noun | null): Noun | null => (hidden ? null : noun);
    return {
      noun: knownAt.noun(ref),
      ref,
      status: state.status,
      captor: null,
      member: entry.member,
      role: role ? knownItem(ref, 'roles', 0, role) : null,
      faction: faction
        ? unless(knownAt.secrets.membership(id, faction), knownAt.known('factions', faction))
        : null,
      place: place
        ? unless(knownAt.secrets.residence(id, place), knownAt.whereabouts(place))
        : null,
      tags: this.#things(ref, 'tags', entry.tags),
      goals: this.#things(ref, 'goals', entry.goals),
    };
  }

  factions(): KnownFaction[] {
    return present(censusOf(this.#sight, 'factions').refs.map((ref) => this.faction(ref)));
  }

  placeRefs(): readonly EntryRef[] {
    return censusOf(this.#sight, 'places').refs;
  }

  personRefs(): readonly EntryRef[] {
    return censusOf(this.#sight, 'people').refs;
  }

  peopleOf(faction: EntryRef): KnownPerson[] {
    const ids = this.#sight.vantage.worldHistory.members(splitRef(faction).id, this.#sight.at);
    const people = present(ids.map((id) => this.person(refTo('people', id))));
    return people.filter((person) => person.faction?.ref === faction);
  }

  members(): KnownPerson[] {
    return present(censusOf(this.#sight, 'people').party.map((ref) => this.person(ref)));
  }

  feuds(): [] {
    return [];
  }

  plans(): [] {
    return [];
  }

  /** Empty, which no entry has for an id, unless the ref is to a known entry of this kind. */
  #idOf(kind: Tracked, ref: EntryRef | null): Id {
    return ref?.startsWith(kind) && this.#sight.isPublic(ref) ? splitRef(ref).id : '';
  }

  #things(owner: EntryRef, list: string, items: readonly Item[]): KnownItem[] {
    return items.flatMap((item, index) =>
      this.#sight.secrets.item(owner, item) ? [] : [knownItem(owner, list, index, item.name)],
    );
  }
}

export function knownItem(owner: EntryRef, list: string, index: number, name: string): KnownItem {
  return { type: 'item', owner, list, index, name, text: name };
}
