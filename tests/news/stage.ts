import { Calendar } from '../../src/rules/calendar.ts';
import { seededDice } from '../../src/rules/dice.ts';
import type { EntryRef } from '../../src/rules/ids.ts';
import { wordName } from '../../src/lib/view/index.ts';
import type * as view from '../../src/lib/view/index.ts';
import { SYSTEMS } from '../../src/rules/registry.ts';
import { toldOutcomes } from '../../src/rules/world-events.ts';

export const TOLD_OUTCOMES = toldOutcomes(SYSTEMS);

/** A small world built by hand, in which any event can be staged. */

const nouns = new Map<string, view.Noun>();

export function noun(ref: EntryRef, name: string, more: Partial<view.Noun> = {}): view.Noun {
  const made = {
    ref,
    key: ref,
    name,
    short: null,
    plural: false,
    pronouns: null,
    masked: false,
    ...more,
  };
  nouns.set(ref, made);
  return made;
}

export const item = (owner: view.Noun, list: string, name: string): view.KnownItem => ({
  type: 'item',
  owner: owner.ref as EntryRef,
  list,
  index: 0,
  name,
  text: name,
});

export const GUILD = noun('factions/guild', 'The Salt Guild', { short: 'the Guild' });
export const KINGS = noun('factions/kings', 'The Reed Kings', { plural: true });
export const ABBEY = noun('factions/abbey', 'The Lantern Abbey');
export const HOST = noun('factions/host', 'The Northern Host');
export const MILLFORD = noun('factions/millford', 'Millford');
export const BRIDGE = noun('places/bridge', 'Tollen Bridge');
export const BRINEHOLD = noun('places/brinehold', 'Brinehold');
export const HOLT = noun('places/holt', 'Withy Holt');
export const MAUD = noun('people/maud', 'Maud Orrery', { pronouns: 'she' });
export const OSRIC = noun('people/osric', 'Osric Vane', { pronouns: 'he' });
export const WREN = noun('people/wren', 'Wren Tallow');
const unlisted = { ref: null, short: null, plural: true, pronouns: null };
export const GREY: view.Noun = { ...unlisted, key: 'grey', name: 'men in grey', masked: true };
export const PARTY: view.Noun = {
  ...unlisted,
  key: 'party',
  name: 'The Lamplighters',
  masked: false,
};

function faction(of: view.Noun, more: Partial<view.KnownFaction> = {}): view.KnownFaction {
  const empty = { holds: [], goals: [], assets: [], wants: [], provides: [], attitudes: new Map() };
  const unknown = { kind: null, leader: null, seat: null, parent: null };
  return {
    noun: of,
    ref: of.ref as EntryRef,
    status: 'active',
    strength: 1,
    met: false,
    ...unknown,
    ...empty,
    ...more,
  };
}

function furnished(
  of: view.Noun,
  leader: view.Noun,
  seat: view.Noun,
  foe: view.Noun,
  [goal = '', asset = '', want = '', ware = '']: string[],
): view.KnownFaction {
  return faction(of, {
    leader,
    seat,
    holds: [seat],
    goals: [item(of, 'goals', goal)],
    assets: [item(of, 'assets', asset)],
    wants: [item(of, 'wants', want)],
    provides: [item(of, 'provides', ware)],
    attitudes: new Map([[foe.ref as EntryRef, 'hostile']]),
  });
}

function place(of: view.Noun, feature: string): view.KnownPlace {
  const features = [item(of, 'features', feature)];
  return {
    noun: of,
    ref: of.ref as EntryRef,
    kind: 'town',
    in: null,
    region: false,
    holder: null,
    features,
  };
}

function person(of: view.Noun, role: string | null, side: view.Noun | null): view.KnownPerson {
  const tags = side ? [] : [item(of, 'tags', 'boats')];
  return {
    noun: of,
    ref: of.ref as EntryRef,
    status: 'active',
    member: !side,
    role: role ? item(of, 'roles', role) : null,
    faction: side,
    place: BRINEHOLD,
    tags,
    goals: [],
  };
}

function moment(
  factions: view.KnownFaction[],
  places: view.KnownPlace[],
  people: view.KnownPerson[],
): view.KnownWorld {
  return {
    faction: (ref) => factions.find((each) => each.ref === ref),
    place: (ref) => places.find((each) => each.ref === ref),
    person: (ref) => people.find((each) => each.ref === ref),
    factions: () => factions,
    placeRefs: () => places.map(({ ref }) => ref),
    personRefs: () => people.map(({ ref }) => ref),
    peopleOf: (ref) => people.filter((each) => each.faction?.ref === ref),
    members: () => people.filter(({ member }) => member),
  };
}

export const RICH = moment(
  [
    faction(ABBEY),
    furnished(GUILD, MAUD, BRINEHOLD, KINGS, [
      'hold every salt pan on the coast',
      'the toll wardens',
      'hired spears',
      'credit',
    ]),
    furnished(KINGS, OSRIC, HOLT, GUILD, [
      'reopen the old channels',
      'a fleet of punts',
      'credit',
      'eels',
    ]),
  ],
  [
    place(BRIDGE, 'the toll house'),
    place(BRINEHOLD, 'the salt pans'),
    place(HOLT, 'an old heronry'),
  ],
  [
    person(MAUD, 'First Master', GUILD),
    person(OSRIC, 'Eldest King', KINGS),
    person(WREN, null, null),
  ],
);
export const BARE = moment([faction(ABBEY), faction(HOST), faction(MILLFORD)], [], []);

const calendar = new Calendar();

export function event(
  branch: string,
  turn: number,
  more: Partial<view.KnownEvent> = {},
): view.KnownEvent {
  const [system = '', kind = '', outcome = ''] = branch.split('.');
  const { notice = 'story', roles = [] } =
    TOLD_OUTCOMES.find((each) => each.branch === branch) ?? {};
  const day = more.day ?? calendar.spanOf(turn).first + 8;
  return {
    key: `${day} ${branch}`,
    turn,
    day,
    system,
    kind,
    outcome,
    notice: notice as view.KnownEvent['notice'],
    roles,
    ...{ topic: null, actor: null, target: null, place: null, person: null, member: null },
    ...{
      subject: null,
      cause: null,
      text: null,
      major: false,
      rewritten: false,
      gossipOnly: false,
    },
    ...{
      others: [],
      harmed: [],
      gained: [],
      transfers: [],
      fallen: [],
      born: [],
      swings: [],
      turned: [],
    },
    before: RICH,
    after: RICH,
    ...more,
  };
}

export function stage(
  events: readonly view.KnownEvent[],
  {
    turns = events.at(-1)?.turn ?? 1,
    world = RICH,
    month = (): Partial<view.KnownTurn> => ({}),
    ...more
  }: Partial<Omit<view.View, 'turns'>> & {
    turns?: number;
    world?: view.KnownWorld;
    month?: (turn: number) => Partial<view.KnownTurn>;
  } = {},
): view.View {
  return {
    title: 'The Fenmark',
    genre: 'fantasy',
    stats: 'words',
    gossip: { count: 4, true: 2, distorted: 1, false: 1 },
    calendar,
    party: PARTY,
    history: [],
    rumors: [],
    dice: seededDice('stage'),
    turns: Array.from({ length: turns }, (_, index) => ({
      turn: index + 1,
      span: calendar.spanOf(index + 1),
      until: calendar.spanOf(index + 1).last,
      told: null,
      events: events.filter(({ turn }) => turn === index + 1),
      ...{ stories: [], rumors: [], announcements: [], holidays: [], holidaysAhead: [] },
      opening: world,
      closing: world,
      ...month(index + 1),
    })),
    ...more,
  };
}

export function read(line: view.Line): string {
  return line
    .map((node) => {
      if (typeof node === 'string') return node;
      if (node.type === 'name') return wordName(nouns.get(node.ref) as view.Noun, node);
      if (node.type === 'agree') return nouns.get(node.ref)?.plural ? node.many : node.one;
      if (node.type === 'item') return node.text;
      return 'children' in node ? read(node.children) : '';
    })
    .join('');
}

export function textOf({ body }: view.Story): string {
  return body.map((block) => (block.type === 'paragraph' ? read(block.children) : '')).join('\n');
}
