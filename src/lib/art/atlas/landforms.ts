export type Waters = 'lake' | 'bay' | 'sea';
export type Country = 'mountains' | 'hills' | 'forest' | 'marsh';

const words = (list: string): ReadonlySet<string> => new Set(list.split(' '));

const WATERS: Readonly<Record<Waters, ReadonlySet<string>>> = {
  lake: words(
    'lake mere loch lough tarn lagoon pond reservoir lac lago laguna lagoa see jezioro озеро',
  ),
  bay: words(
    'bay gulf fjord firth inlet cove estuary baie golfe bahía baía baia golfo bucht zatoka залив',
  ),
  sea: words('sea ocean strait mer océan mar océano oceano mare meer ozean zee morze море океан'),
};
const COUNTRIES: Readonly<Record<Country, ReadonlySet<string>>> = {
  mountains: words(
    'mountain mountainous mount peak volcano highland alp alpine pass montagne montaña montanha montagna sierra berg gebirge góry góra гора горы',
  ),
  hills: words(
    'hill hilly foothill upland fell down moor colline colina collina hügel wzgórza холмы',
  ),
  forest: words(
    'forest forested wood wooded woodland grove jungle rainforest forêt bois bosque selva floresta foresta bosco wald bos woud puszcza лес',
  ),
  marsh: words(
    'marsh marshland fen fenland swamp bog mire wetland bayou marais pantano pântano palude sumpf moeras bagno болото',
  ),
};
const ISLANDS = words(
  'island isle islet eyot atoll archipelago île isla ilha isola insel eiland wyspa остров',
);
const SHORES = words(
  'dam weir shore beach coast port harbor harbour dock quay pier landing lighthouse',
);
const SUNKEN = words(
  'drowned sunken submerged underwater floating reef wreck shoal whirlpool ship',
);
const LINKS = /\s(of|in|on|by|de|del|di|du|do|da)\s.*/;

const wordsOf = (kind: string | null): string[] => kind?.toLowerCase().match(/\p{L}+/gu) ?? [];
const isIn = (list: ReadonlySet<string>, word = ''): boolean =>
  [word, word.replace(/s$/, ''), word.replace(/es$/, '')].some((form) => list.has(form));
/** A "salt lake" is a lake, and a "lake town" or a "town on a lake" is not. */
const headOf = (kind: string | null): string | undefined =>
  wordsOf(kind?.replace(LINKS, '') ?? null).at(-1);

const keysOf = <Key extends string>(table: Record<Key, unknown>): Key[] =>
  Object.keys(table) as Key[];

export const watersOf = (kind: string | null): Waters | undefined =>
  keysOf(WATERS).find((waters) => isIn(WATERS[waters], headOf(kind)));

/** Any word tells, since a "forest village" has a forest round it. The last counts most. */
export const countryOf = (kind: string | null): Country | undefined =>
  wordsOf(kind)
    .flatMap((word) => keysOf(COUNTRIES).filter((country) => isIn(COUNTRIES[country], word)))
    .at(-1);

export const isIsland = (kind: string | null): boolean => isIn(ISLANDS, headOf(kind));
export const isOnShore = (kind: string | null): boolean => isIn(SHORES, headOf(kind));
export const needsNoLand = (kind: string | null): boolean =>
  watersOf(kind) !== undefined || wordsOf(kind).some((word) => isIn(SUNKEN, word));
