import { compareText, refTo, type EntryKind, type EntryRef, type Id } from '../../rules/ids.ts';
import { PLAIN_GOAL } from '../../rules/plot/types.ts';
import type { AnyEntry, Campaign, Entry, Faction, Lore, Person, Place } from '../campaign/types.ts';
import type { Born, BornFaction, BornPerson } from './births.ts';

export interface EntryOf {
  factions: Faction;
  places: Place;
  people: Person;
  lore: Lore;
}

const UNREAD_GOAL = { ...PLAIN_GOAL, notes: { stated: [], texts: {}, dueLacksYear: false } };

function bareEntry(kind: EntryKind, id: Id, name: string): Entry {
  return {
    ref: refTo(kind, id),
    id,
    address: id,
    name,
    aliases: [],
    kind: null,
    summary: [],
    description: [],
    tags: [],
    image: null,
    facts: [],
    since: 1,
    secrecy: 'public',
    cover: null,
    gm: [],
    secrets: [],
    locate: () => ({ file: 'campaign.yaml' }),
    idFromName: false,
  };
}

/** What the GM has written over a born faction wins; the rest stays as it was born. */
function bornFaction(born: BornFaction, written: Faction | undefined): Faction {
  const entry: Faction = written ?? {
    ...bareEntry('factions', born.id, born.name),
    status: 'active',
    leader: null,
    seat: null,
    holds: [],
    parent: null,
    goals: [],
    assets: [],
    wants: [],
    provides: [],
    attitudes: [],
    plural: born.plural,
    color: null,
    emblem: {},
    protected: false,
    background: false,
    stats: {},
  };
  const same = entry.name === born.name;
  return {
    ...entry,
    kind: entry.kind ?? (same ? born.kind : null),
    summary: same && entry.summary.length === 0 ? [born.summary] : entry.summary,
    goals:
      entry.goals.length > 0 || !born.goal ? entry.goals : [{ ...UNREAD_GOAL, name: born.goal }],
  };
}

function bornPerson({ id, name, pronouns }: BornPerson, role: string | null): Person {
  return {
    ...bareEntry('people', id, name),
    status: 'active',
    member: false,
    protected: false,
    role,
    faction: null,
    place: null,
    pronouns,
    goals: [],
    strengths: [],
    weaknesses: [],
    scores: {},
  };
}

/** Every entry of a campaign: those that the GM wrote, and those born in play. */
export class EntryIndex {
  private readonly entries = new Map<EntryRef, AnyEntry>();

  constructor({ factions, places, people, lore }: Campaign, births: readonly Born[]) {
    const add = (entry: AnyEntry): unknown => this.entries.set(entry.ref, entry);
    [...factions, ...places, ...people, ...lore].forEach(add);
    for (const born of births) {
      for (const each of born.factions) add(bornFaction(each, this.find('factions', each.id)));
      for (const each of born.people) {
        const role = born.factions.find(({ id }) => each.id === `${id}-leader`)?.role ?? null;
        if (!this.find('people', each.id)) add(bornPerson(each, role));
      }
    }
  }

  get(ref: EntryRef): AnyEntry | undefined {
    return this.entries.get(ref);
  }

  find<Kind extends EntryKind>(kind: Kind, id: Id): EntryOf[Kind] | undefined {
    return this.entries.get(refTo(kind, id)) as EntryOf[Kind] | undefined;
  }

  /** In order of id. */
  all<Kind extends EntryKind>(kind: Kind): EntryOf[Kind][] {
    return [...this.entries.values()]
      .filter(({ ref }) => ref.startsWith(kind))
      .sort((a, b) => compareText(a.id, b.id)) as EntryOf[Kind][];
  }
}
