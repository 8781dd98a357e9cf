const listOf = (words: string): ReadonlySet<string> => new Set(words.split(/\s+/));

/** A faction that is named for one of these takes "the", and can go by that word alone. */
const BODIES =
  listOf(`Academy Accord Administration Agency Alliance Armada Army Assembly Association
  Authority Bank Board Brigade Brotherhood Bureau Cabal Cartel Church Circle Clans Coalition Collective
  College Collegium Combine Command Commission Committee Commonwealth Compact Company Conclave Concord Confederacy
  Consortium Cooperative Corporation Council Court Coven Covenant Crew Cult Department Directorate
  Division Dominion Duchy Empire Family Federation Fellowship Fleet Force Foundation Front Gang Guard
  Guild Hegemony Horde Host Institute Kingdom League Legion Militia Ministry Mob Movement Navy Network
  Office Order Outfit Party Police Precinct Principality Republic Senate Sisterhood Society Squad Swarm
  Syndicate Synod Temple Tribe Tribes Union Unit Watch`);
/** A firm goes by its name without one of these, and without "the". */
const TRADES =
  listOf(`Biotech Capital Co. Corp Corp. Development Dynamics Energy Enterprises Extraction
  Freight Group Holdings Inc Inc. Industries Logistics Ltd Ltd. Mining Partners Properties Salvage
  Security Shipping Systems Technologies`);
/** "Queen Maerwen" is "the Queen". */
const RANKS = listOf(`Abbess Abbot Administrator Admiral Archbishop Archduke Archmage Baron Baroness
  Bishop Cardinal Chancellor Commissioner Count Countess Director Duchess Duke Earl Emperor Empress
  General Governor Jarl Khan King Margrave Marshal Matriarch Mayor Patriarch President Priest Priestess
  Prince Princess Prior Queen Regent Senator Sultan Thane Warden Warlord`);
/** "Dr. Priya Raman" is "Dr. Raman". */
const BEFORE_SURNAME =
  listOf(`Agent Captain Chief Colonel Commander Detective Doctor Dr Dr. Inspector
  Judge Lieutenant Lord Major Miss Mr Mr. Mrs Mrs. Ms Ms. Professor Reverend Sergeant Sheriff`);
/** "Sir Gareth Lyle" is "Sir Gareth". */
const BEFORE_FORENAME = listOf('Brother Dame Don Father Lady Mother Ser Sir Sister Uncle Aunt');
const NICKNAMES = listOf('Big Black Blind Fat Little Long Mad Old Red Saint Young');

const isWord = (word: string): boolean => /^\p{Lu}[\p{L}’'-]*\p{Ll}$/u.test(word);

/** The words before "of", without a leading "the". */
function headOf(name: string): string[] {
  const [head = ''] = name.replace(/^the\s+/i, '').split(/ (?:of|for|in|at|under) |[,(]/);
  return head.trim().split(/\s+/);
}

/** Whether a faction's name needs a "the" that the GM left off: "Thieves' Guild", "Sons of the Fen". */
export function lacksArticle(name: string, plural: boolean): boolean {
  const head = headOf(name);
  const last = head.at(-1) ?? '';
  const owned = head.some((word) => /['’]s$/.test(word));
  if (/^(the|an?|house|clan|l[aeo]s?|el|il|d(er|ie|as)) /i.test(name) || owned) return false;
  return BODIES.has(last) || (plural && isWord(last) && !TRADES.has(last));
}

/** "Vyrmathrax" for "Vyrmathrax the Red". */
const beforeEpithet = (name: string): string | null =>
  /^(\p{Lu}\S+?),? the /u.exec(name)?.[1] ?? null;

function shortFaction(name: string, plural: boolean): string | null {
  const head = headOf(name);
  const last = head.at(-1) ?? '';
  const whole = head.length === 1 && name.endsWith(last);
  // "The Moretti Family", "Iron Saints MC"
  const kin = /^(?:[Tt]he )?(\p{Lu}\p{Ll}+[^shxz\s]) Family$|(\p{Lu}\p{Ll}+)s MC$/u.exec(name);
  if (kin) return `the ${kin[1] ?? kin[2]}s`;
  // "The Collegium Arcane", "The Order Militant"
  const [first = ''] = head;
  if (head.length === 2 && !plural && BODIES.has(first) && !BODIES.has(last)) return `the ${first}`;
  if (/^the /i.test(name) || lacksArticle(name, plural))
    return isWord(last) && !whole && last !== 'Office' ? `the ${last}` : null;
  // "Halcyon Air and Water", "Dockworkers Local 88"
  const part = /^(\p{Lu}\S+) \S+ (?:and|&) \S+$|^\S.* (Local \d+)$/u.exec(name);
  if (part) return part[1] ?? part[2] ?? null;
  const firm = head.length > 1 && (TRADES.has(last) || last.endsWith('ics'));
  return firm ? head.slice(0, -1).join(' ') : beforeEpithet(name);
}

function shortPerson(name: string, member: boolean): string | null {
  const words = headOf(name);
  const [first = '', second] = words;
  const last = words.at(-1) ?? '';
  if (/^the /i.test(name) || NICKNAMES.has(first) || !second) return null;
  const rank = words.slice(0, -1).findIndex((word) => RANKS.has(word));
  if (rank >= 0 && rank < 2) return `the ${words.slice(0, rank + 1).join(' ')}`;
  if (BEFORE_SURNAME.has(first))
    return words.length > 2 && isWord(last) ? `${first} ${last}` : null;
  if (BEFORE_FORENAME.has(first)) return words.length > 2 ? `${first} ${second}` : null;
  if (member) return isWord(first) ? first : null;
  return (
    beforeEpithet(name) ??
    (words.every((word) => !/^\p{Ll}/u.test(word)) && isWord(last) ? last : null)
  );
}

/** What a writer would call an entry the second time, if the GM gave no alias for that. */
export function shortName(entry: {
  readonly name: string;
  readonly plural?: boolean;
  readonly member?: boolean;
}): string | null {
  if (entry.plural !== undefined) return shortFaction(entry.name, entry.plural);
  return entry.member === undefined ? null : shortPerson(entry.name, entry.member);
}
