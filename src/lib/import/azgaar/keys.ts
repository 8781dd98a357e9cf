import { figure } from '../../campaign/limits.ts';
import type { Match, Matches } from '../matches.ts';
import type { Keys } from '../merge.ts';
import { Ties } from '../ties.ts';
import type { Burg, MapExport, State } from './export.ts';
import { percentOf, sizeOf } from './ground.ts';

const FRIENDLY = ['Ally', 'Friendly', 'Suzerain', 'Vassal'];
/** The worse first. */
const HOSTILE = ['Enemy', 'Rival'];
const FEATURES = {
  citadel: 'the citadel',
  temple: 'the temple',
  port: 'the harbor',
} as const;
const [TOWN, CITY] = [2000, 10_000];

/** With its seed, since every map numbers its states and burgs from 1. */
export const sourceOf = ({ info }: MapExport, list: 'states' | 'burgs', number: number): string =>
  `${info.seed ?? ''}/${list}/${number}`;

const given = (facts: Readonly<Record<string, string | undefined>>): Keys =>
  Object.fromEntries(Object.entries(facts).filter(([, value]) => value));

/** The keys of a map's states and burgs. */
export class MapKeys {
  private readonly map: MapExport;
  private readonly matches: Matches;
  private readonly ties: Ties;
  private readonly size: ReturnType<typeof sizeOf>;
  private readonly notes: ReadonlyMap<string, string>;

  constructor(map: MapExport, matches: Matches) {
    [this.map, this.matches, this.ties, this.size] = [map, matches, new Ties(matches), sizeOf(map)];
    this.notes = new Map(map.notes.map(({ id, legend }) => [id, legend]));
  }

  state(state: State): Keys {
    const { ties, map } = this;
    const self = this.matches.of(sourceOf(map, 'states', state.i));
    const others = [...map.pack.states.values()].filter((other) => other !== state);
    const regarded = (stances: readonly string[]): State[] =>
      stances.flatMap((stance) => others.filter(({ i }) => state.diplomacy[i] === stance));
    const factions = (states: readonly State[]): Match[] =>
      states.flatMap(({ i }) => this.entry('states', i));
    const burgs = [...map.pack.burgs.values()].filter((burg) => burg.state === state.i);
    const [seat] = burgs
      .filter(({ i }) => i === state.capital)
      .flatMap(({ i }) => this.entry('burgs', i));
    // A state's word for another is what it is to that one: a suzerain rules it.
    const lieges = others.filter(
      (other) => other.diplomacy[state.i] === 'Suzerain' || state.diplomacy[other.i] === 'Vassal',
    );
    const parent = factions(lieges).find((liege) => ties.nest(self, liege));
    return {
      name: self.given.name,
      aliases: self.freeAliases,
      kind: state.formName.toLowerCase() || 'state',
      nature: 'realm',
      plural: false,
      // One bad month must not wipe a realm of many towns off the map.
      protected: true,
      color: /^#[\da-f]{6}$/i.test(state.color) ? state.color : undefined,
      seat: ties.to(self, seat),
      parent: ties.to(self, parent),
      goals: this.goals(burgs, regarded(HOSTILE)),
      attitudes: ties.attitudes(self, factions(regarded(FRIENDLY)), factions(regarded(HOSTILE))),
      holds: burgs
        .flatMap(({ i }) => this.entry('burgs', i))
        .filter((place) => ties.hold(self, place))
        .map((place) => ties.to(self, place)),
      facts: given({
        Population: this.people(this.townsfolk(state.urban) + (state.rural ?? 0) * this.rate),
        Culture: map.pack.cultures.get(state.culture ?? 0)?.name,
      }),
      gm: state.note || this.notes.get(`stateLabel${state.i}`),
    };
  }

  burg(burg: Burg): Keys {
    const { pack } = this.map;
    const people = this.townsfolk(burg.population);
    const size = people >= CITY ? 'city' : people >= TOWN || !people ? 'town' : 'village';
    const province = pack.provinces.get(pack.cells[burg.cell ?? -1]?.province ?? 0);
    return {
      name: this.matches.of(sourceOf(this.map, 'burgs', burg.i)).given.name,
      kind: burg.port && size !== 'village' ? `port ${size}` : size,
      at: percentOf([burg.x, burg.y], this.size),
      features: Object.entries(FEATURES).flatMap(([key, words]) =>
        burg[key as keyof typeof FEATURES] ? words : [],
      ),
      facts: given({
        Population: this.people(people),
        Province: province?.fullName || province?.name,
        Culture: pack.cultures.get(burg.culture ?? 0)?.name,
      }),
      gm: burg.note || this.notes.get(`burg${burg.i}`),
    };
  }

  /** An export has no goals. A state wants each foe's nearest town, or else the nearest free one. */
  private goals(own: readonly Burg[], foes: readonly State[]): unknown[] {
    const { states, burgs } = this.map.pack;
    const nearest = (wanted: (burg: Burg) => boolean): Match[] =>
      [...burgs.values()]
        .filter((burg) => own.length > 0 && wanted(burg))
        .map(({ i, x, y }) => ({
          i,
          far: own.reduce(
            (least, home) => Math.min(least, Math.hypot(home.x - x, home.y - y)),
            Infinity,
          ),
        }))
        .sort((a, b) => a.far - b.far)
        .flatMap(({ i }) => this.entry('burgs', i))
        .filter(({ hidden }) => !hidden)
        .slice(0, 1);
    const contested = foes.flatMap((foe) =>
      nearest(({ i, state }) => state === foe.i && i !== foe.capital),
    );
    const prizes =
      contested.length > 0 ? contested : nearest(({ state = 0 }) => !states.has(state));
    return prizes.map((place) => {
      const address = this.matches.address(place);
      return `take ${address === place.name ? address : `[[${address}|${place.name}]]`}`;
    });
  }

  private entry(list: 'states' | 'burgs', number: number): Match[] {
    const match = this.matches.bySource.get(sourceOf(this.map, list, number));
    return match && match.state !== 'deleted' ? [match] : [];
  }

  private get rate(): number {
    return this.map.settings.populationRate ?? 1000;
  }

  private townsfolk(points = 0): number {
    return points * this.rate * (this.map.settings.urbanization ?? 1);
  }

  private people(count: number): string | undefined {
    return count >= 1 ? figure(Math.round(Number(count.toPrecision(2)))) : undefined;
  }
}
