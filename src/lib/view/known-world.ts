import type { Item } from '../../rules/fields.ts';
import { refTo, splitRef, type EntryRef, type Id } from '../../rules/ids.ts';
import { natureOfFaction } from '../campaign/nature.ts';
import { believedWorld } from './believed-world.ts';
import { isAssetLost } from './known-costs.ts';
import { knownFeud, knownGoals } from './known-goals.ts';
import { knownItem } from './known-item.ts';
import { knownCostsOf, knownPlans } from './known-plans.ts';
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
  const ids = knownAt.worldHistory.ids(kind, knownAt.at);
  const taken = censuses.get(knownAt.secrets) ?? new WeakMap<readonly Id[], Census>();
  censuses.set(knownAt.secrets, taken);
  let census = taken.get(ids);
  if (!census) {
    const known = ids.filter((id) => knownAt.isPublic(refTo(kind, id)));
    const { entryIndex } = knownAt.chronicle;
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
export function knownWorld(knownAt: KnowledgeAt): KnownWorld {
  const { entryIndex } = knownAt.chronicle;
  const found = new Map<EntryRef, KnownFaction>();
  /** Empty, which no entry has for an id, unless the ref is to a known entry of this kind. */
  const idOf = (kind: Tracked, ref: EntryRef | null): Id =>
    ref?.startsWith(kind) && knownAt.isPublic(ref) ? splitRef(ref).id : '';
  const knownItems = (owner: EntryRef, list: string, items: readonly Item[]): KnownItem[] =>
    items.flatMap((item, index) =>
      knownAt.secrets.item(owner, item) ? [] : [knownItem(owner, list, index, item.name)],
    );

  function faction(ref: EntryRef | null): KnownFaction | undefined {
    const known = ref && found.get(ref);
    if (known) return known;
    const id = idOf('factions', ref);
    const [entry, state] = [entryIndex.find('factions', id), knownAt.state('factions', id)];
    if (!ref || !entry || !state) return undefined;
    const { secrets } = knownAt;
    const { leader, seat, parent } = state;
    const leads =
      leader &&
      knownAt.state('people', leader)?.status === 'active' &&
      !secrets.leading(id, leader);
    const holds = knownAt.worldHistory
      .holdings(id, knownAt.at)
      .filter((place) => !secrets.holding(id, place));
    const seen: KnownFaction = {
      noun: knownAt.noun(ref),
      ref,
      kind: entry.kind,
      nature: natureOfFaction(entry),
      status: state.status,
      leader: leads ? knownAt.known('people', leader) : null,
      seat: seat && !secrets.seat(id, seat) ? knownAt.whereabouts(seat) : null,
      parent:
        parent && !secrets.tie(ref, 'parent', parent) ? knownAt.known('factions', parent) : null,
      holds: present(holds.map((place) => knownAt.known('places', place))),
      goals: knownItems(ref, 'goals', entry.goals),
      ...knownGoals(knownAt, id),
      assets: knownItems(ref, 'assets', entry.assets).filter(
        ({ index }) => !isAssetLost(knownAt, id, index),
      ),
      wants: knownItems(ref, 'wants', entry.wants),
      provides: knownItems(ref, 'provides', entry.provides),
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
    found.set(ref, seen);
    return seen;
  }

  function place(ref: EntryRef | null): KnownPlace | undefined {
    const id = idOf('places', ref);
    const [entry, state] = [entryIndex.find('places', id), knownAt.state('places', id)];
    if (!ref || !entry || !state) return undefined;
    return {
      noun: knownAt.noun(ref),
      ref,
      kind: entry.kind,
      in: knownAt.surroundings(id),
      region: censusOf(knownAt, 'places').regions.has(ref),
      holder: knownAt.holder(id, state.holder),
      features: knownItems(ref, 'features', entry.features),
    };
  }

  function person(ref: EntryRef | null): KnownPerson | undefined {
    const id = idOf('people', ref);
    const [entry, state] = [entryIndex.find('people', id), knownAt.state('people', id)];
    if (!ref || !entry || !state) return undefined;
    const { faction, place } = state;
    const role = state.role ?? entry.role;
    const unless = (hidden: boolean, noun: Noun | null): Noun | null => (hidden ? null : noun);
    return {
      noun: knownAt.noun(ref),
      ref,
      status: state.status,
      captor:
        state.captor && knownAt.secrecy(refTo('factions', state.captor)) !== 'unmet'
          ? knownAt.noun(refTo('factions', state.captor))
          : null,
      member: entry.member,
      role: role ? knownItem(ref, 'roles', 0, role) : null,
      faction: faction
        ? unless(knownAt.secrets.membership(id, faction), knownAt.known('factions', faction))
        : null,
      place: place
        ? unless(knownAt.secrets.residence(id, place), knownAt.whereabouts(place))
        : null,
      tags: knownItems(ref, 'tags', entry.tags),
      goals: knownItems(ref, 'goals', entry.goals),
    };
  }

  return {
    faction,
    place,
    person,
    factions: () => present(censusOf(knownAt, 'factions').refs.map(faction)),
    placeRefs: () => censusOf(knownAt, 'places').refs,
    personRefs: () => censusOf(knownAt, 'people').refs,
    peopleOf(ref) {
      const ids = knownAt.worldHistory.members(splitRef(ref).id, knownAt.at);
      const people = present(ids.map((id) => person(refTo('people', id))));
      return people.filter((each) => each.faction?.ref === ref);
    },
    members: () => present(censusOf(knownAt, 'people').party.map(person)),
    feuds: () =>
      present(
        believedWorld(knownAt)
          .feuds()
          .map((feud) => knownFeud(knownAt, feud)),
      ),
    plans: () => knownPlans(knownAt),
    costsOf: (goal) => knownCostsOf(knownAt, goal),
  };
}
