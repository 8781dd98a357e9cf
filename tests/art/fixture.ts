import { randomFor, pick } from '../../src/lib/art/random.ts';
import type { Edition, FactionPage, Genre, PlacePage } from '../../src/lib/edition/index.ts';

export { GENRES } from '../../src/lib/campaign/types.ts';
const MONTHS = ['Thaw', 'Sow', 'Hay', 'Reap', 'Mist', 'Frost'];
const FIRSTS =
  'Salt Reed Ash Crow Brine Withy Tollen Eel Dun Harrow Marl Oak Thorn Gull Wend Cold Red Stan Hollow Pike'.split(
    ' ',
  );
const BODIES = ['Guild', 'Kings', 'Company', 'Brotherhood', 'Court'];
const ENDS = ['hold', 'ford', 'market', ' Bridge', 'mere', 'wick', ' Cross', 'by', 'fell', 'ham'];

export const when = (turn) => ({
  day: turn * 30,
  turn,
  text: '',
  month: MONTHS[turn - 1],
  year: 412,
});
export const named = ({ ref, name }) => ({ ref, name, secret: false });

export function faction(id: string, more = {}): FactionPage {
  const page = {
    ref: `factions/${id}`,
    address: id,
    id,
    name: id,
    kind: 'merchant guild',
    status: 'active',
    standing: 'Strong, but shaken',
    summary: ['Runs the kilns, the wagons and half of the Governor’s clerks.'],
    color: null,
    emblem: {},
    relations: [],
  };
  return { ...page, ...more } as unknown as FactionPage;
}

export function place(id: string, more = {}): PlacePage {
  const page = {
    ref: `places/${id}`,
    address: id,
    id,
    name: id,
    kind: 'town',
    in: null,
    contains: [],
    at: null,
    holder: null,
    tenures: [],
    knownFrom: 0,
    seatOf: [],
  };
  return { ...page, ...more } as unknown as PlacePage;
}

/** As much of an edition as the art reads. */
export function edition(more = {}): Edition {
  const lead = {
    headline: ['Reed Kings Take the Toll Bridge'],
    deck: ['Guild wardens put ashore at Eelmarket; the salt road is shut'],
  };
  const months = MONTHS.map((name, i) => ({
    turn: i + 1,
    number: i + 1,
    name: `${name} 412`,
    dateline: `${name}, in the year 412`,
    articles: [lead],
  }));
  const plain = {
    title: 'The Fenmark',
    summary: ['Four powers, one dry road, and a long winter coming.'],
    genre: 'fantasy',
    base: '/',
    words: {},
    fonts: [],
    newsletter: { title: 'The Fenmark Crier' },
    today: when(6),
    months,
    factions: [],
    places: [],
    people: [],
    lore: [],
    rumors: [],
    standings: [],
  };
  return { ...plain, ...more } as unknown as Edition;
}

/** A world of the given size, with regions, feuds, and places that change hands. */
export function world(genre: Genre, factionCount: number, placeCount: number): Edition {
  const chance = randomFor('world');
  const powers = Array.from({ length: factionCount }, (_, i) =>
    faction(`power-${i}`, {
      name: `The ${FIRSTS[i % 20]} ${BODIES[(i + Math.floor(i / 20)) % 5]}`,
    }),
  );
  const ties = powers.flatMap((a, i) =>
    powers
      .slice(0, i)
      .filter(() => chance() < 3.5 / factionCount)
      .map((b) => {
        const attitude = pick(chance, ['hostile', 'friendly']);
        return { a, b, attitude, returned: pick(chance, [attitude, attitude, 'neutral']) };
      }),
  );
  const factions = powers.map((page) => ({
    ...page,
    relations: ties.flatMap(({ a, b, attitude, returned }) => [
      ...(a === page ? [{ faction: b.ref, attitude, returned }] : []),
      ...(b === page ? [{ faction: a.ref, attitude: returned, returned: attitude }] : []),
    ]),
  }));
  const regions = Array.from({ length: Math.ceil(placeCount / 25) }, (_, i) =>
    place(`region-${i}`, { name: `The ${FIRSTS[i % 20]} March`, kind: 'region' }),
  );
  const towns = Array.from({ length: placeCount - regions.length }, (_, i) => {
    const first = i % 7 === 6 ? null : named(powers[i % factionCount]);
    const taken =
      chance() < 0.15 ? [{ holder: named(pick(chance, powers)), since: when(1 + (i % 6)) }] : [];
    const tenures = [{ holder: first, since: null }, ...taken];
    return place(`town-${i}`, {
      name: pick(chance, FIRSTS) + pick(chance, ENDS),
      in: named(regions[(i % factionCount) % regions.length]),
      tenures,
      holder: tenures[tenures.length - 1].holder,
      seatOf: i < factionCount && first ? [first] : [],
    });
  });
  const places = [
    ...regions.map((region) => ({
      ...region,
      contains: towns.filter((town) => town.in?.ref === region.ref).map(named),
    })),
    ...towns,
  ];
  const standings = factions.map(({ ref }) => ({ faction: ref, words: '' }));
  return edition({ genre, factions, places, standings });
}
