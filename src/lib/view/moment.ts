import type { Item } from '../../rules/fields.ts';
import { refTo, splitRef, type EntryRef, type Id } from '../../rules/ids.ts';
import type { Cast } from '../chronicle/cast.ts';
import type { Tracked } from './ledger.ts';
import type { Secrets } from './secrets.ts';
import type { Sight } from './sight.ts';
import type { KnownFaction, KnownPerson, KnownPlace, Moment, Noun, Thing } from './types.ts';

/** Lists that many moments share: they change only when an entry enters play or is revealed. */
interface Census {
  readonly refs: readonly EntryRef[];
  readonly regions: ReadonlySet<EntryRef | null | undefined>;
  readonly party: readonly EntryRef[];
}

const censuses = new WeakMap<Secrets, WeakMap<readonly Id[], Census>>();

function censusOf(sight: Sight, kind: Tracked): Census {
  const ids = sight.vantage.ledger.ids(kind, sight.at);
  const taken = censuses.get(sight.secrets) ?? new WeakMap<readonly Id[], Census>();
  censuses.set(sight.secrets, taken);
  let census = taken.get(ids);
  if (!census) {
    const known = ids.filter((id) => sight.isPublic(refTo(kind, id)));
    const { cast } = sight.vantage.chronicle;
    census = {
      refs: known.map((id) => refTo(kind, id)),
      regions: new Set(kind === 'places' ? known.map((id) => sight.surroundings(id)?.ref) : []),
      party: known.filter((id) => cast.find('people', id)?.member).map((id) => refTo(kind, id)),
    };
    taken.set(ids, census);
  }
  return census;
}

const present = <Value>(values: readonly (Value | null | undefined)[]): Value[] =>
  values.filter((value) => value !== null && value !== undefined);

/** The players' picture of the world at one instant, worked out only as far as it is asked for. */
export class KnownMoment implements Moment {
  readonly #sight: Sight;
  readonly #cast: Cast;
  readonly #factions = new Map<EntryRef, KnownFaction>();

  constructor(sight: Sight) {
    this.#sight = sight;
    this.#cast = sight.vantage.chronicle.cast;
  }

  faction(ref: EntryRef | null): KnownFaction | undefined {
    const known = ref && this.#factions.get(ref);
    if (known) return known;
    const sight = this.#sight;
    const id = this.#idOf('factions', ref);
    const [entry, state] = [this.#cast.find('factions', id), sight.state('factions', id)];
    if (!ref || !entry || !state) return undefined;
    const { secrets } = sight;
    const { leader, seat, parent } = state;
    const leads =
      leader && sight.state('people', leader)?.status === 'active' && !secrets.leading(id, leader);
    const holds = sight.vantage.ledger
      .holdings(id, sight.at)
      .filter((place) => !secrets.holding(id, place));
    const faction: KnownFaction = {
      noun: sight.noun(ref),
      ref,
      kind: entry.kind,
      status: state.status,
      leader: leads ? sight.known('people', leader) : null,
      seat: seat && !secrets.seat(id, seat) ? sight.whereabouts(seat) : null,
      parent:
        parent && !secrets.tie(ref, 'parent', parent) ? sight.known('factions', parent) : null,
      holds: present(holds.map((place) => sight.known('places', place))),
      goals: this.#things(ref, 'goals', entry.goals),
      assets: this.#things(ref, 'assets', entry.assets),
      wants: this.#things(ref, 'wants', entry.wants),
      provides: this.#things(ref, 'provides', entry.provides),
      attitudes: new Map(
        Object.keys(state.attitudes)
          .sort()
          .filter((other) => sight.isPublic(refTo('factions', other)))
          .map((other) => [refTo('factions', other), sight.attitude(id, other)] as const)
          .filter(([, attitude]) => attitude !== 'neutral'),
      ),
      strength: sight.strength(id),
      met: state.met,
    };
    this.#factions.set(ref, faction);
    return faction;
  }

  place(ref: EntryRef | null): KnownPlace | undefined {
    const sight = this.#sight;
    const id = this.#idOf('places', ref);
    const [entry, state] = [this.#cast.find('places', id), sight.state('places', id)];
    if (!ref || !entry || !state) return undefined;
    return {
      noun: sight.noun(ref),
      ref,
      kind: entry.kind,
      in: sight.surroundings(id),
      region: censusOf(sight, 'places').regions.has(ref),
      holder: sight.holder(id, state.holder),
      features: this.#things(ref, 'features', entry.features),
    };
  }

  person(ref: EntryRef | null): KnownPerson | undefined {
    const sight = this.#sight;
    const id = this.#idOf('people', ref);
    const [entry, state] = [this.#cast.find('people', id), sight.state('people', id)];
    if (!ref || !entry || !state) return undefined;
    const { faction, place } = state;
    const role = state.role ?? entry.role;
    const unless = (hidden: boolean, noun: Noun | null): Noun | null => (hidden ? null : noun);
    return {
      noun: sight.noun(ref),
      ref,
      status: state.status,
      member: entry.member,
      role: role ? thingOf(ref, 'roles', 0, role) : null,
      faction: faction
        ? unless(sight.secrets.membership(id, faction), sight.known('factions', faction))
        : null,
      place: place ? unless(sight.secrets.residence(id, place), sight.whereabouts(place)) : null,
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
    const ids = this.#sight.vantage.ledger.members(splitRef(faction).id, this.#sight.at);
    const people = present(ids.map((id) => this.person(refTo('people', id))));
    return people.filter((person) => person.faction?.ref === faction);
  }

  members(): KnownPerson[] {
    return present(censusOf(this.#sight, 'people').party.map((ref) => this.person(ref)));
  }

  /** Empty, which no entry has for an id, unless the ref is to a known entry of this kind. */
  #idOf(kind: Tracked, ref: EntryRef | null): Id {
    return ref?.startsWith(kind) && this.#sight.isPublic(ref) ? splitRef(ref).id : '';
  }

  #things(owner: EntryRef, list: string, items: readonly Item[]): Thing[] {
    return items.flatMap((item, index) =>
      this.#sight.secrets.item(owner, item) ? [] : [thingOf(owner, list, index, item.name)],
    );
  }
}

export function thingOf(owner: EntryRef, list: string, index: number, name: string): Thing {
  return { type: 'item', owner, list, index, name, text: name };
}
