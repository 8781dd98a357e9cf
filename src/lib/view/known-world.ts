import { refTo, splitRef, type EntryRef, type Id } from '../../rules/ids.ts';
import type { EntryOf } from '../chronicle/entry-index.ts';
import { believedWorld } from './believed-world.ts';
import { FactionAt } from './known-faction.ts';
import { knownFeud } from './known-goals.ts';
import { knownItem, knownItems } from './known-item.ts';
import { knownCostsOf, knownPlans } from './known-plans.ts';
import type { StateOf, Tracked } from './world-history.ts';
import type { Secrets } from './secrets.ts';
import type { KnowledgeAt } from './knowledge-at.ts';
import type { KnownCost, KnownFeud, KnownGoal, KnownPlan } from './plot-types.ts';
import type { KnownFaction, KnownPerson, KnownPlace, KnownWorld, Noun } from './types.ts';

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
export class WorldAt implements KnownWorld {
  readonly #knownAt: KnowledgeAt;
  #found: Map<EntryRef, KnownFaction> | undefined;
  #factions: readonly KnownFaction[] | undefined;
  #feuds: readonly KnownFeud[] | undefined;

  constructor(knownAt: KnowledgeAt) {
    this.#knownAt = knownAt;
  }

  faction(ref: EntryRef | null): KnownFaction | undefined {
    const known = ref && this.#found?.get(ref);
    if (known) return known;
    const found = this.#find('factions', ref);
    if (!found) return undefined;
    const faction = new FactionAt(this.#knownAt, found.entry, found.state);
    (this.#found ??= new Map()).set(faction.ref, faction);
    return faction;
  }

  place(asked: EntryRef | null): KnownPlace | undefined {
    const [knownAt, found] = [this.#knownAt, this.#find('places', asked)];
    if (!found) return undefined;
    const { id, ref, kind, features } = found.entry;
    return {
      noun: knownAt.noun(ref),
      ref,
      kind,
      in: knownAt.surroundings(id),
      region: censusOf(knownAt, 'places').regions.has(ref),
      holder: knownAt.holder(id, found.state.holder),
      features: knownItems(knownAt, ref, 'features', features),
    };
  }

  person(asked: EntryRef | null): KnownPerson | undefined {
    const [knownAt, found] = [this.#knownAt, this.#find('people', asked)];
    if (!found) return undefined;
    const { entry, state } = found;
    const { id, ref } = entry;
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
      tags: knownItems(knownAt, ref, 'tags', entry.tags),
      goals: knownItems(knownAt, ref, 'goals', entry.goals),
    };
  }

  factions(): readonly KnownFaction[] {
    return (this.#factions ??= present(
      censusOf(this.#knownAt, 'factions').refs.map((ref) => this.faction(ref)),
    ));
  }

  placeRefs(): readonly EntryRef[] {
    return censusOf(this.#knownAt, 'places').refs;
  }

  personRefs(): readonly EntryRef[] {
    return censusOf(this.#knownAt, 'people').refs;
  }

  peopleOf(faction: EntryRef): readonly KnownPerson[] {
    const { worldHistory, at } = this.#knownAt;
    const ids = worldHistory.members(splitRef(faction).id, at);
    const people = present(ids.map((id) => this.person(refTo('people', id))));
    return people.filter((each) => each.faction?.ref === faction);
  }

  members(): readonly KnownPerson[] {
    return present(censusOf(this.#knownAt, 'people').party.map((ref) => this.person(ref)));
  }

  feuds(): readonly KnownFeud[] {
    return (this.#feuds ??= present(
      believedWorld(this.#knownAt)
        .feuds()
        .map((feud) => knownFeud(this.#knownAt, feud)),
    ));
  }

  plans(): readonly KnownPlan[] {
    return knownPlans(this.#knownAt);
  }

  costsOf(goal: KnownGoal): readonly KnownCost[] {
    return knownCostsOf(this.#knownAt, goal);
  }

  /** Null unless the ref is to a known entry of this kind. */
  #find<Kind extends Tracked>(
    kind: Kind,
    ref: EntryRef | null,
  ): { entry: EntryOf[Kind]; state: StateOf<Kind> } | null {
    const knownAt = this.#knownAt;
    if (!ref?.startsWith(kind) || !knownAt.isPublic(ref)) return null;
    const entry = knownAt.entry(ref) as EntryOf[Kind];
    const state = knownAt.state(kind, entry.id);
    return state ? { entry, state } : null;
  }
}
