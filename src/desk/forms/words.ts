// How the forms name and arrange keys. A key that is not listed here still gets a field: it is
// named after itself, and folded away with the rarer ones.

/** By key, or by `parent.key`. */
const LABELS: Readonly<Record<string, string>> = {
  aliases: 'Other names',
  at: 'Position on the map',
  autoAddress: 'Address follows the name',
  body: 'Description',
  clock: 'Number of steps',
  'adjust.clock': 'Steps done',
  'then.clock': 'Steps done',
  costs: 'Costs its opponent',
  cover: 'Cover name',
  due: 'Due on',
  gm: 'Your own notes',
  holds: 'Holds',
  image: 'Picture',
  in: 'Lies in',
  indexed: 'Search engines may list the wiki',
  is: 'Attitude',
  'goals.kind': 'When it is done',
  newsletter: 'The paper',
  'newsletter.first': 'First issue’s number',
  omen: 'What players notice',
  options: 'House rules',
  paper: 'Paper size',
  parent: 'Part of',
  plural: 'The name is plural',
  since: 'Enters play in turn',
  site: 'The wiki’s address',
  stats: 'Stats that players see',
  then: 'What then changes',
  turn: 'Pace',
  turns: 'Turns played',
  unmet: 'Not yet met',
  words: 'Your words for the wiki’s',
  adjust: 'Changes by your word',
  news: 'Your own stories',
  reveal: 'Reveals',

  until: 'This session ends on',
  'deeds.text': 'What the party did',
};

/** In place of what the schema says, where that speaks of files. Empty where the label says it all. */
const ABOUTS: Readonly<Record<string, string>> = {
  '.name': '',
  '.title': '',
  '.description': 'In Markdown.',
  '.body': 'In Markdown.',
  '.summary': 'One line.',
  'deeds.text': 'As the news should tell it.',
  image: '',
  map: 'Your own picture, in place of a drawn map.',
  fonts: 'For letters that Hearsay’s own lack.',
  gm: '',
  indexed: '',
  options: '',
  paper: '',
  stats: '',
  steps: '',
  omen: 'When it is done, even if the goal is secret.',
  words: 'Each replaces a heading or label of the wiki.',
  '.id': 'It stands in the address of its page. Once play has begun, leave it as it is.',
};

/** Offered in a field that also takes other words. */
export const SUGGESTIONS: Readonly<Record<string, readonly string[]>> = {
  turn: ['month', 'week', 'season', 'session', '10 days'],
  pronouns: ['she', 'he', 'they'],
};

/** With real quotation marks, as the pages have. */
export const aboutOf = (key: string, parent: string, about = ''): string =>
  (ABOUTS[`${parent}.${key}`] ?? ABOUTS[key] ?? about)
    .replace(/"([^"]*)"/g, '“$1”')
    .replaceAll("'", '’');

/** The name of one item of a list, for its button. */
const ITEMS: Readonly<Record<string, string>> = {
  adjust: 'change',
  aliases: 'name',
  history: 'past event',
  holds: 'place',
  news: 'story',
  provides: 'something',
  then: 'change',
  wants: 'something',
  weaknesses: 'weakness',
  words: 'word',
};

const spaced = (key: string): string => key.replace(/[A-Z]/g, (c) => ` ${c.toLowerCase()}`);
export const capital = (words: string): string => words.replace(/^./, (c) => c.toUpperCase());

export const labelOf = (key: string, parent = ''): string =>
  LABELS[`${parent}.${key}`] ?? LABELS[key] ?? capital(spaced(key));

export const itemOf = (key: string): string =>
  ITEMS[key] ?? spaced(key).replace(/ies$/, 'y').replace(/s$/, '');

export const KIND_NAMES = {
  factions: { one: 'faction', many: 'Factions' },
  places: { one: 'place', many: 'Places' },
  people: { one: 'person', many: 'People' },
  lore: { one: 'piece of lore', many: 'Lore' },
} as const;

type Sections = readonly (readonly [heading: string, keys: readonly string[]])[];

const OPENING = ['', ['name', 'kind', 'summary', 'secret', 'unmet']] as const;
const PAGE = ['Its page', ['description', 'body', 'image']] as const;
const PRIVATE = ['For you alone', ['gm', 'secrets']] as const;

/** What each form shows at first, by the first part of its id. */
export const SECTIONS: Readonly<Record<string, Sections>> = {
  factions: [
    OPENING,
    ['What it is after', ['goals']],
    ['Ties', ['leader', 'seat', 'holds', 'assets', 'attitudes']],
    PAGE,
    PRIVATE,
  ],
  places: [['', [...OPENING[1], 'in', 'features']], PAGE, PRIVATE],
  people: [
    ['', ['name', 'role', 'summary', 'secret', 'unmet', 'faction', 'place', 'pronouns', 'goals']],
    PAGE,
    PRIVATE,
  ],
  lore: [OPENING, PAGE, PRIVATE],
  settings: [
    ['', ['title', 'genre', 'summary', 'tone', 'turn', 'rules']],
    ['For the players', ['party', 'newsletter', 'paper', 'stats', 'site', 'map']],
    ['The world', ['calendar', 'history', 'rumors']],
  ],
  turns: [['', ['deeds', 'reveal', 'recaps', 'news', 'rumors', 'adjust']]],
};

/** Inside an item, these show before its details are opened. */
export const FIRST_KEYS: Readonly<Record<string, readonly string[]>> = {
  goals: ['steps'],
  steps: ['omen'],
  deeds: ['for', 'against', 'text', 'major'],
  adjust: ['faction', 'person', 'place', 'status'],
  then: ['faction', 'person', 'place', 'status'],
  rumors: ['truth'],
  news: ['text'],
  recaps: ['title'],
  reveal: ['announce'],
  calendar: ['start', 'months', 'holidays'],
  party: ['name'],
  actions: ['faction', 'description', 'action', 'against'],
  orders: ['faction', 'move', 'against'],
  rolls: ['kind', 'faction', 'against', 'outcome'],
};
