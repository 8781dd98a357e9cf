import type { Path } from './template.ts';

/** `flag` can be tested and not printed. */
type Sort =
  | 'faction'
  | 'place'
  | 'person'
  | 'name'
  | 'thing'
  | 'number'
  | 'event'
  | 'past'
  | 'words'
  | 'flag';
type Fields = Readonly<Record<string, Sort>>;

const all = (sort: Sort, names: string): Fields =>
  Object.fromEntries(names.split(' ').map((name) => [name, sort]));

/** Every fact that some phrase can be given. docs/phrasebooks.md says which is given where. */
const FACTS: Fields = {
  ...all('faction', 'actor target others winner loser fallen born party faction other former'),
  ...all('place', 'place prize elsewhere lands'),
  ...all('person', 'person member speaker'),
  ...all('name', 'it entry'),
  ...all('thing', 'subject aim'),
  ...all('number', 'count bouts streak day months'),
  ...all('event', 'event cause last'),
  past: 'past',
  ...all('words', 'when month next-month year weekday topic tone side text title headline'),
  ...all('words', 'holiday cover label field attitude level trend folk'),
  ...all('flag', 'clash major folded kept same-day same-month last-month same-year last-year'),
  ...all('flag', 'one-day festival credited'),
};

const NAME: Fields = { ...all('words', 'they them their'), ...all('flag', 'masked known plural') };
const FACTION: Fields = {
  ...NAME,
  ...all('person', 'leader agent'),
  ...all('place', 'seat holding'),
  ...all('faction', 'parent foe friend'),
  ...all('thing', 'goal asset want ware'),
  ...all('flag', 'strong weak gone met landless'),
  kind: 'words',
};
const PLACE: Fields = {
  ...NAME,
  feature: 'thing',
  region: 'place',
  holder: 'faction',
  peopled: 'flag',
  kind: 'words',
};
const PERSON: Fields = {
  ...NAME,
  ...all('thing', 'tag goal'),
  role: 'words',
  faction: 'faction',
  place: 'place',
  leads: 'flag',
};

const FIELDS: Readonly<Record<Sort, Fields>> = {
  faction: FACTION,
  place: PLACE,
  person: PERSON,
  name: { ...FACTION, ...PLACE, ...PERSON, sort: 'words' },
  thing: all('words', 'the list'),
  number: all('words', 'th digits'),
  event: {
    ...all('words', 'when tone kind'),
    ...all('flag', 'reversed repeated clash own apart hurt theirs'),
    ...all('faction', 'actor target winner loser'),
  },
  past: { text: 'words', year: 'words', years: 'number', named: 'flag', of: 'name' },
  words: {},
  flag: {},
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
