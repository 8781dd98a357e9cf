import type { Path } from './template.ts';

/** `flag` can be tested and not printed. */
type Sort =
  | 'faction'
  | 'place'
  | 'person'
  | 'name'
  | 'thing'
  | 'goal'
  | 'feud'
  | 'date'
  | 'number'
  | 'event'
  | 'past'
  | 'words'
  | 'flag';
type Fields = Readonly<Record<string, Sort>>;

const all = (sort: Sort, names: string): Fields =>
  Object.fromEntries(names.split(' ').map((name) => [name, sort]));

export const ASSET_SORTS = ['force', 'ships', 'spies', 'money', 'lawyers', 'friends', 'voice'];
export const ROLE_SORTS = ['captain', 'expert', 'sleuth'];

/** Every fact that some phrase can be given. docs/phrasebooks.md says which is given where. */
const FACTS: Fields = {
  ...all('faction', 'actor target others winner loser fallen born party faction other'),
  ...all('faction', 'former taker common opponent spoiler together jailer'),
  ...all('place', 'place site ground prize elsewhere lands remaining'),
  ...all('person', 'person member speaker heir ousted'),
  ...all('name', 'it entry chief rival object'),
  ...all('thing', 'subject step asset'),
  ...all('goal', 'goal aim unfinished plight'),
  ...all('number', 'day months'),
  ...all('event', 'cause last'),
  feud: 'feud',
  due: 'date',
  reply: 'date',
  ...all('words', 'tried begun captured fighting'),
  past: 'past',
  ...all('words', 'when month next-month year weekday topic tone side text title headline'),
  ...all('words', 'holiday cover label field attitude level trend folk threat'),
  ...all(
    'flag',
    'mood genre kind clash major kept first craft rising betrayed ended familiar unsaid frail provoked sought led soon own defending fight settled casualty beaten enemies rivals decided heard',
  ),
  ...all('flag', 'this-week same-day same-month last-month same-year last-year one-day festival'),
};

const NAME: Fields = {
  ...all('words', 'they them their he him his'),
  ...all('flag', 'masked known plural several told'),
  head: 'name',
};
const FACTION: Fields = {
  ...NAME,
  ...all('person', `leader agent ${ROLE_SORTS.join(' ')}`),
  ...all('place', 'seat holding lands'),
  ...all('faction', 'parent foe friend'),
  ...all('thing', 'asset assets want ware'),
  ...all('thing', ASSET_SORTS.join(' ')),
  ...all('flag', 'strong weak gone met landless nature ways human inhuman'),
  goal: 'goal',
  kind: 'words',
};
const PLACE: Fields = {
  ...NAME,
  ...all('thing', 'feature features'),
  ...all('words', 'the at'),
  region: 'place',
  holder: 'faction',
  peopled: 'flag',
  kind: 'words',
};
const PERSON: Fields = {
  ...NAME,
  ...all('faction', 'faction captor'),
  ...all('flag', 'leads status titled post'),
  tag: 'thing',
  goal: 'goal',
  role: 'words',
  place: 'place',
};
const THING: Fields = {
  ...all('words', 'the list did doing does'),
  ...all('flag', 'told sort brief'),
};

const FIELDS: Readonly<Record<Sort, Fields>> = {
  faction: FACTION,
  place: PLACE,
  person: PERSON,
  name: { ...FACTION, ...PLACE, ...PERSON, sort: 'words' },
  thing: THING,
  goal: {
    ...THING,
    ...all('faction', 'faction opponent'),
    ...all('name', 'target champion rival'),
    ...all('date', 'due since'),
    ...all('words', 'threat matter here'),
    ...all('flag', 'kind sort stage named implied throne sole repulsed'),
    ...all('place', 'place spare'),
    left: 'number',
    next: 'thing',
  },
  feud: {
    ...all('faction', 'ahead behind defender'),
    open: 'flag',
    since: 'words',
    place: 'place',
    captive: 'person',
    goal: 'goal',
    stake: 'thing',
  },
  date: { ...all('words', 'month roughly'), told: 'flag' },
  number: all('words', 'th digits'),
  event: {
    ...all('words', 'when since story clause tone kind'),
    ...all('flag', 'reversed repeated clash own alike apart hurt theirs'),
    ...all('faction', 'actor target winner loser'),
    place: 'place',
    prize: 'place',
    person: 'person',
    aim: 'goal',
  },
  past: {
    text: 'words',
    clause: 'words',
    since: 'words',
    year: 'words',
    years: 'number',
    named: 'flag',
    of: 'name',
  },
  words: { told: 'flag' },
  flag: { told: 'flag' },
};

/** What is wrong with a path, if anything. */
export function faultIn(path: Path, printed: boolean): string | null {
  let fields = FACTS;
  let sort: Sort | undefined;
  for (const [index, step] of path.entries()) {
    sort = Object.hasOwn(fields, step) ? fields[step] : undefined;
    if (!sort) {
      const known = Object.keys(fields).sort();
      const near = known.filter((name) => name.slice(0, 2) === step.slice(0, 2));
      const choices = index === 0 && near.length > 0 ? near : known;
      const advice = choices.length > 0 ? ` Choose from ${choices.join(', ')}.` : '';
      return index === 0
        ? `There is no fact called "${step}".${advice}`
        : `"${path.slice(0, index).join('.')}" has no "${step}".${advice}`;
    }
    fields = FIELDS[sort];
  }
  const name = path.join('.');
  return printed && sort === 'flag'
    ? `"${name}" has no words to print. Use it as a condition: (${name}).`
    : null;
}
