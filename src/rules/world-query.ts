import { withoutArticle } from './english.ts';
import type { Subject } from './events.ts';
import { lookUp, refTo, type Id } from './ids.ts';
import { PLAIN_GOAL, type Feud } from './plot/types.ts';
import {
  attitudeOf,
  hasLost,
  PLAIN_FACTION,
  PLAIN_PERSON,
  PLAIN_PLACE,
  type Attitude,
  type FactionProfile,
  type FactionState,
  type PersonProfile,
  type PersonState,
  type PlaceProfile,
  type PlaceState,
  type Roster,
  type Stats,
  type World,
} from './world.ts';

/** One faction provides what another wants. */
export interface Match {
  readonly wanter: Id;
  readonly provider: Id;
  readonly want: Subject;
}

/** As much of a rule system as it takes to measure a faction. */
interface Measure {
  readonly id: string;
  strength(stats: Stats): number | null;
}

/** Without clocks, a faction born in play has one goal, which is worded downstream. */
const UNWORDED_GOAL = { ...PLAIN_GOAL, id: '', name: '' };
const BORN: FactionProfile = { ...PLAIN_FACTION, goals: [UNWORDED_GOAL] };
const BORN_HIDDEN: FactionProfile = { ...BORN, hidden: true };

const plainWords = (text: string): string => withoutArticle(text.trim().toLowerCase());

const partyByRoster = new WeakMap<Roster, Id[]>();
const matchesByRoster = new WeakMap<Roster, Match[]>();

function findMatches(roster: Roster): Match[] {
  const providers = new Map<string, Id[]>();
  const factions = Object.keys(roster.factions).sort();
  for (const id of factions) {
    for (const { name } of roster.factions[id]?.provides ?? []) {
      providers.set(plainWords(name), [...(providers.get(plainWords(name)) ?? []), id]);
    }
  }
  return factions.flatMap((wanter) =>
    (roster.factions[wanter]?.wants ?? []).flatMap((item, index) => {
      const want = { ...item, owner: refTo('factions', wanter), list: 'wants', index };
      return (providers.get(plainWords(item.name)) ?? [])
        .filter((provider) => provider !== wanter)
        .map((provider) => ({ wanter, provider, want }));
    }),
  );
}

/** A faction's strength over the systems that measure one: 1 is average. */
export function strengthOf(faction: FactionState, systems: readonly Measure[]): number {
  if (faction.status === 'fallen') return 0;
  let total = 0;
  let measures = 0;
  for (const system of systems) {
    const stats = faction.stats[system.id];
    const measure = stats && system.strength(stats);
    if (typeof measure !== 'number') continue;
    total += measure;
    measures++;
  }
  return measures > 0 ? total / measures : 1;
}

function existing<Value>(table: Readonly<Record<Id, Value>>, id: Id): Value {
  // Play asks this thousands of times a turn. Of what a table inherits, no slug can name an object.
  const value = table[id];
  if (typeof value !== 'object') throw new RangeError(`"${id}" is not in play.`);
  return value;
}

/** Answers questions about a world as it stands. Every list is in order of id. */
export class WorldQuery {
  readonly state: World;
  private readonly roster: Roster;
  private readonly systems: readonly Measure[];

  constructor(state: World, roster: Roster, systems: readonly Measure[]) {
    this.state = state;
    this.roster = roster;
    this.systems = systems;
  }

  /** Whether an entry has entered play. `faction`, `place` and `person` throw if it has not. */
  has(kind: 'factions' | 'places' | 'people', id: Id): boolean {
    return Object.hasOwn(this.state[kind], id);
  }

  faction(id: Id): FactionState {
    return existing(this.state.factions, id);
  }

  place(id: Id): PlaceState {
    return existing(this.state.places, id);
  }

  person(id: Id): PersonState {
    return existing(this.state.people, id);
  }

  factionProfile(id: Id): FactionProfile {
    const written = lookUp(this.roster.factions, id);
    if (written) return written;
    const origin = lookUp(this.state.born, id)?.of;
    return origin && this.factionProfile(origin).hidden ? BORN_HIDDEN : BORN;
  }

  placeProfile(id: Id): PlaceProfile {
    return lookUp(this.roster.places, id) ?? PLAIN_PLACE;
  }

  personProfile(id: Id): PersonProfile {
    return lookUp(this.roster.people, id) ?? PLAIN_PERSON;
  }

  /** Neither veiled nor fallen, so the party can deal with it. */
  isPresent(id: Id): boolean {
    return lookUp(this.state.factions, id)?.status === 'active';
  }

  /** Present, and taking turns. */
  isActive(id: Id): boolean {
    return this.isPresent(id) && !lookUp(this.roster.factions, id)?.background;
  }

  /** The factions on stage: neither veiled, fallen nor in the background. */
  active(): Id[] {
    return this.factions((_, id) => this.isActive(id));
  }

  factions(test?: (faction: FactionState, id: Id) => boolean): Id[] {
    return this.idsOf('factions').filter((id) => !test || test(this.faction(id), id));
  }

  places(test: (place: PlaceState, id: Id) => boolean = () => true): Id[] {
    return this.idsOf('places').filter((id) => test(this.place(id), id));
  }

  people(test: (person: PersonState, id: Id) => boolean = () => true): Id[] {
    return this.idsOf('people').filter((id) => test(this.person(id), id));
  }

  /** The party's active members. */
  members(): Id[] {
    const party =
      partyByRoster.get(this.roster) ??
      Object.keys(this.roster.people)
        .filter((id) => this.personProfile(id).member)
        .sort();
    partyByRoster.set(this.roster, party);
    return party.filter((id) => lookUp(this.state.people, id)?.status === 'active');
  }

  /** The leader, if they are active. */
  leaderOf(faction: Id): Id | null {
    const { leader } = this.faction(faction);
    return leader && lookUp(this.state.people, leader)?.status === 'active' ? leader : null;
  }

  attitude(faction: Id, toward: Id): Attitude {
    return attitudeOf(this.faction(faction), toward);
  }

  /** One is friendly to the other, or was at the start, and neither has turned hostile. */
  areFriends(one: Id, other: Id): boolean {
    const now = [this.attitude(one, other), this.attitude(other, one)];
    const began = (faction: Id, toward: Id): Attitude =>
      attitudeOf(this.factionProfile(faction).start, toward);
    const all = [...now, began(one, other), began(other, one)];
    return all.includes('friendly') && !now.includes('hostile');
  }

  /** Hidden, and at work on a goal. It picks no chance quarrel, and no stranger picks one with it. */
  isLurking(faction: Id): boolean {
    const { goals = {} } = this.faction(faction);
    return this.factionProfile(faction).hidden && Object.values(goals).some((goal) => goal.pursued);
  }

  /** Whether a policy may set a faction on another that has given it no cause. */
  isFairGame(faction: Id, target: Id): boolean {
    if (this.atPeace(faction, target)) return false;
    const attitude = this.attitude(faction, target);
    if (attitude !== 'neutral') return attitude === 'hostile';
    return !this.areFriends(faction, target) && !this.isLurking(faction) && !this.isLurking(target);
  }

  /** The GM has given one of its goals a date, which the dice must let it reach. */
  hasDateToKeep(faction: Id): boolean {
    const { goals = {} } = this.faction(faction);
    return Object.values(goals).some(({ status, due }) => status === 'open' && due !== null);
  }

  /** Whether a faction is a branch or a vassal of another, at any remove. */
  isUnder(faction: Id, liege: Id): boolean {
    const seen = new Set<Id>();
    for (let id = this.faction(faction).parent; id && !seen.has(id);) {
      seen.add(id);
      id = lookUp(this.state.factions, id)?.parent ?? null;
    }
    return seen.has(liege);
  }

  /** The open feud of two factions, or the ended one whose peace still holds. */
  feud(one: Id, other: Id): Feud | undefined {
    const begunBy = (first: Id, second: Id): Feud | undefined => {
      const feuds = lookUp(this.state.factions, first)?.feuds;
      return feuds && lookUp(feuds, second);
    };
    return begunBy(one, other) ?? begunBy(other, one);
  }

  feuds(): Feud[] {
    return this.factions(({ feuds }) => feuds !== undefined).flatMap((id) =>
      Object.values(this.faction(id).feuds ?? {}),
    );
  }

  /** Their feud has ended, and no policy may start it again. */
  atPeace(one: Id, other: Id): boolean {
    return Boolean(this.feud(one, other)?.ending);
  }

  holdings(holder: Id): Id[] {
    return this.places((place) => place.holder === holder);
  }

  /** The places that can be taken from a faction: neither its seat nor protected. */
  exposed(faction: Id): Id[] {
    const { seat } = this.faction(faction);
    return this.holdings(faction).filter((id) => id !== seat && !this.placeProfile(id).protected);
  }

  /** Of those, the ones that a blow can win. The prize of a goal waits for its last step. */
  spoils(winner: Id, loser: Id): Id[] {
    const goals = Object.values(this.faction(winner).goals ?? {});
    const prizes = goals.flatMap(({ status, kind, target }) =>
      status === 'open' && kind === 'take' ? target : [],
    );
    return this.exposed(loser).filter((id) => !prizes.includes(refTo('places', id)));
  }

  /** Over all the systems that are on: 1 is average. */
  strength(faction: Id): number {
    return strengthOf(this.faction(faction), this.systems);
  }

  /** Its strength in the system where it is nearest to falling. */
  leastStrength(faction: Id): number {
    const state = this.faction(faction);
    return this.systems.reduce(
      (least, system) => Math.min(least, strengthOf(state, [system])),
      Infinity,
    );
  }

  /** The items of one list, ready to be an event's `subject`. A lost asset is none. */
  subjects(faction: Id, list: 'goals' | 'assets' | 'wants' | 'provides'): Subject[] {
    const owner = refTo('factions', faction);
    const state = list === 'assets' ? lookUp(this.state.factions, faction) : undefined;
    return this.factionProfile(faction)[list].flatMap((item, index) =>
      state && hasLost(state, item)
        ? []
        : { name: item.name, secret: item.secret, owner, list, index },
    );
  }

  /** Wants that another active faction provides, ignoring case and a leading article. */
  matches(): Match[] {
    const all = matchesByRoster.get(this.roster) ?? findMatches(this.roster);
    matchesByRoster.set(this.roster, all);
    return all.filter(({ wanter, provider }) => this.isActive(wanter) && this.isActive(provider));
  }

  protected idsOf(kind: 'factions' | 'places' | 'people'): readonly Id[] {
    return Object.keys(this.state[kind]).sort();
  }
}
