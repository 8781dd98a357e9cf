import { sortKey, upperFirst } from '../../rules/english.ts';
import { compareText, PARTY, refTo, type EntryKind, type Id } from '../../rules/ids.ts';
import {
  attitudeOf,
  NEW_FACTION,
  NEW_PERSON,
  type FactionState,
  type PersonState,
} from '../../rules/world.ts';
import { natureOfFaction } from '../campaign/nature.ts';
import type { Faction, Person, Place } from '../campaign/types.ts';
import { DossierBuilder } from './dossier-builder.ts';
import type {
  FactionDossier,
  LoreDossier,
  Named,
  PersonDossier,
  PlaceDossier,
  Relation,
  When,
} from './dossier-types.ts';
import { goalClocks } from './goal-clocks.ts';
import { isAssetLost } from './known-costs.ts';
import { fortunesIn, statsOf } from './stat-rows.ts';
import type { Knowledge } from './knowledge.ts';

export interface Dossiers {
  readonly factions: readonly FactionDossier[];
  readonly places: readonly PlaceDossier[];
  readonly people: readonly PersonDossier[];
  readonly lore: readonly LoreDossier[];
}

function factionState({ now, knowledge }: DossierBuilder, id: Id): FactionState {
  return (
    now.state('factions', id) ?? knowledge.chronicle.game.roster.factions[id]?.start ?? NEW_FACTION
  );
}

function personState({ now, knowledge }: DossierBuilder, id: Id): PersonState {
  return now.state('people', id) ?? knowledge.chronicle.game.roster.people[id]?.start ?? NEW_PERSON;
}

/** When the value last changed in play. */
function changedOn(
  { knowledge }: DossierBuilder,
  id: Id,
  read: (state: FactionState) => unknown,
): When | null {
  const history = knowledge.worldHistory.history('factions', id);
  const last = history.at(-1);
  const before = last ? history.findLastIndex(({ state }) => read(state) !== read(last.state)) : -1;
  const event =
    before < 0 ? undefined : knowledge.worldHistory.events[(history[before + 1]?.at ?? 0) - 1];
  return event ? knowledge.when(event.day) : null;
}

function relationsOf(builder: DossierBuilder, id: Id, others: readonly Faction[]): Relation[] {
  const { now } = builder;
  const hidden = (from: Id, to: Id): boolean =>
    now.secrets.tie(refTo('factions', from), 'attitudes', to);
  const feeling = (from: Id, to: Id): Relation['attitude'] =>
    hidden(from, to) && !now.gm ? 'neutral' : attitudeOf(factionState(builder, from), to);
  const since = (from: Id, to: Id): When | null =>
    feeling(from, to) === 'neutral'
      ? null
      : changedOn(builder, from, (state) => attitudeOf(state, to));
  const foe = ({ attitude, returned }: Relation): number =>
    Number([attitude, returned].includes('hostile'));
  return others
    .filter(
      (other) =>
        other.id !== id &&
        [feeling(id, other.id), feeling(other.id, id)].some((is) => is !== 'neutral'),
    )
    .map((other) => ({
      faction: other.ref,
      attitude: feeling(id, other.id),
      returned: feeling(other.id, id),
      since: since(id, other.id) ?? since(other.id, id),
      secret: now.gm && (hidden(id, other.id) || hidden(other.id, id) || !now.isPublic(other.ref)),
    }))
    .sort((a, b) => foe(b) - foe(a));
}

function holderOf(builder: DossierBuilder, place: Id, holder: Id | null): Named | null {
  const { now } = builder;
  if (now.gm && holder === PARTY)
    return { ref: null, name: now.party().name, secret: now.secrets.holding(PARTY, place) };
  if (now.gm) return builder.named('factions', holder, (id) => now.secrets.holding(id, place));
  const noun = now.holder(place, holder);
  return (
    noun && { ref: noun.ref, name: noun.ref ? noun.name : upperFirst(noun.name), secret: false }
  );
}

function tenuresOf(builder: DossierBuilder, { id }: Place): PlaceDossier['tenures'] {
  const { worldHistory, chronicle } = builder.knowledge;
  const history = worldHistory.history('places', id);
  const start = chronicle.game.roster.places[id]?.start.holder ?? null;
  return (history.length > 0 ? history : [{ at: 0, state: { holder: start } }])
    .map(({ at, state }, index) => {
      const event = index > 0 ? worldHistory.events[at - 1] : undefined;
      return {
        holder: holderOf(builder, id, state.holder),
        since: event ? builder.knowledge.when(event.day) : null,
      };
    })
    .filter(({ holder }, index, all) => {
      const earlier = all[index - 1]?.holder;
      return index === 0 || holder?.ref !== earlier?.ref || holder?.name !== earlier?.name;
    });
}

function knownFrom({ now, knowledge }: DossierBuilder, { ref, since }: Place): number {
  const out = now.gm ? undefined : now.secrets.revealed(ref, null);
  const entered = since > 1 ? Math.min(since, knowledge.turns.length) : 0;
  return Math.max(entered, out === undefined ? 0 : knowledge.when(out).turn);
}

/** The other ends of one kind of tie, by the entry that they point to. */
function gather<From extends { ref: Named['ref']; name: string; secrecy: string }>(
  dossiers: readonly From[],
  tie: (dossier: From) => Named | null,
): (ref: Named['ref']) => Named[] {
  const gathered = new Map<Named['ref'], Named[]>();
  for (const dossier of dossiers) {
    const other = tie(dossier);
    if (!other?.ref) continue;
    const { ref, name, secrecy } = dossier;
    const list = gathered.get(other.ref) ?? [];
    list.push({ ref, name, secret: other.secret || secrecy !== 'public' });
    gathered.set(other.ref, list);
  }
  return (ref) => gathered.get(ref) ?? [];
}

function factionCore(
  builder: DossierBuilder,
  faction: Faction,
): Omit<FactionDossier, 'branches' | 'holds' | 'people' | 'relations' | 'fortunes'> {
  const { id, ref } = faction;
  const { secrets } = builder.now;
  const { status, leader, seat, parent } = factionState(builder, id);
  return {
    ...builder.dossier(faction),
    status,
    fell: status === 'fallen' ? changedOn(builder, id, (state) => state.status) : null,
    nature: natureOfFaction(faction),
    color: faction.color,
    emblem: faction.emblem,
    leader: builder.named('people', leader, (person) => secrets.leading(id, person)),
    seat: builder.located(seat, (place) => secrets.seat(id, place)),
    parent: builder.named('factions', parent, (other) => secrets.tie(ref, 'parent', other)),
    goals: builder.listed(ref, faction.goals),
    clocks: goalClocks(builder, faction),
    assets: builder.listed(
      ref,
      faction.assets.filter((_, index) => !isAssetLost(builder.now, id, index)),
    ),
    wants: builder.listed(ref, faction.wants),
    provides: builder.listed(ref, faction.provides),
    stats: status === 'fallen' && !builder.now.gm ? [] : statsOf(builder.now, id),
  };
}

function placeCore(
  builder: DossierBuilder,
  place: Place,
): Omit<PlaceDossier, 'contains' | 'seatOf' | 'people'> {
  const tenures = tenuresOf(builder, place);
  return {
    ...builder.dossier(place),
    status: builder.now.state('places', place.id)?.condition ?? place.status,
    in: builder.located(place.in?.id, (outer) => builder.now.secrets.tie(place.ref, 'in', outer)),
    at: place.at,
    features: builder.listed(place.ref, place.features),
    holder: tenures.at(-1)?.holder ?? null,
    tenures,
    knownFrom: knownFrom(builder, place),
  };
}

function personCore(builder: DossierBuilder, person: Person): Omit<PersonDossier, 'leads'> {
  const { id, ref } = person;
  const { secrets } = builder.now;
  const { status, captor, role, faction, place } = personState(builder, id);
  return {
    ...builder.dossier(person),
    status,
    captor: builder.named('factions', captor),
    member: person.member,
    role: role ?? person.role,
    pronouns: person.pronouns,
    faction: builder.named('factions', faction, (other) => secrets.membership(id, other)),
    place: builder.located(place, (where) => secrets.residence(id, where)),
    goals: builder.listed(ref, person.goals),
    strengths: builder.listed(ref, person.strengths),
    weaknesses: builder.listed(ref, person.weaknesses),
  };
}

/** A page's worth of knowledge for each entry that the audience knows, in order of name. */
export function dossiersOf(knowledge: Knowledge): Dossiers {
  const builder = new DossierBuilder(knowledge);
  const { entryIndex } = knowledge.chronicle;
  const known = <Kind extends EntryKind>(kind: Kind): ReturnType<typeof entryIndex.all<Kind>> =>
    entryIndex
      .all(kind)
      .filter(({ ref }) => knowledge.now.hasPage(ref))
      .sort((a, b) => compareText(sortKey(a.name), sortKey(b.name)));
  const entries = known('factions');
  const standing = entries.filter(({ id }) => factionState(builder, id).status !== 'fallen');
  const factions = entries.map((faction) => factionCore(builder, faction));
  const places = known('places').map((place) => placeCore(builder, place));
  const people = known('people').map((person) => personCore(builder, person));
  const unfallen = factions.filter(({ status }) => status !== 'fallen');
  const branches = gather(factions, ({ parent }) => parent);
  const seated = gather(unfallen, ({ seat }) => seat);
  const led = gather(unfallen, ({ leader }) => leader);
  const held = gather(places, ({ holder }) => holder);
  const inside = gather(places, (place) => place.in);
  const members = gather(people, ({ faction }) => faction);
  const dwellers = gather(people, ({ place }) => place);
  const fortunes = fortunesIn(knowledge);
  return {
    factions: factions.map((faction) => ({
      ...faction,
      branches: branches(faction.ref),
      holds: held(faction.ref),
      people: members(faction.ref),
      relations: faction.status === 'fallen' ? [] : relationsOf(builder, faction.id, standing),
      fortunes: fortunes(faction.id),
    })),
    places: places.map((place) => ({
      ...place,
      contains: inside(place.ref),
      seatOf: seated(place.ref),
      people: dwellers(place.ref),
    })),
    people: people.map((person) => ({ ...person, leads: led(person.ref) })),
    lore: known('lore').map((lore) => ({ ...builder.dossier(lore), status: lore.status })),
  };
}
