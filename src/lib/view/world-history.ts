import { applyChange, draftOf, type DraftWorld } from '../../rules/changes.ts';
import type { Change, GameEvent } from '../../rules/events.ts';
import { lookUp, refTo, type EntryRef, type Id } from '../../rules/ids.ts';
import type { World } from '../../rules/world.ts';

export type Tracked = Change['of'];
export type StateOf<Kind extends Tracked> = World[Kind][Id];

export interface Version<State> {
  /** How many events had happened. */
  readonly at: number;
  readonly state: State;
}

const KINDS = ['factions', 'places', 'people'] as const;

function addTo<Key>(sets: Map<Key, Set<Id>>, key: Key, id: Id): void {
  sets.set(key, (sets.get(key) ?? new Set<Id>()).add(id));
}

/**
 * The world as an audience believes it to be after each event. What an unseen event changes keeps
 * its old value until a seen one changes it again.
 */
export class WorldHistory {
  readonly events: GameEvent[] = [];
  readonly unseen = new Set<GameEvent>();
  /** Entries that arose in an unseen event. */
  readonly unannounced = new Set<EntryRef>();
  private draft: DraftWorld;
  private readonly versions = new Map<EntryRef, Version<unknown>[]>();
  private readonly stale = new Map<EntryRef, Map<string, Change>>();
  private readonly entered: Record<Tracked, Version<Id>[]> = {
    factions: [],
    places: [],
    people: [],
  };
  private readonly lists = new Map<string, Id[]>();
  private readonly held = new Map<Id, Set<Id>>();
  private readonly joined = new Map<Id, Set<Id>>();

  constructor(start: World) {
    this.draft = draftOf(start);
    for (const kind of KINDS) for (const id of Object.keys(start[kind])) this.note(kind, id);
  }

  get length(): number {
    return this.events.length;
  }

  add(event: GameEvent, seen: boolean): void {
    this.events.push(event);
    if (!seen) this.unseen.add(event);
    const touched = new Map<EntryRef, Change>();
    for (const change of event.changes) {
      const ref = refTo(change.of, change.id);
      const stale = this.stale.get(ref) ?? new Map<string, Change>();
      if (seen) stale.delete(change.stat);
      else if (!this.versions.has(ref)) this.unannounced.add(ref);
      else if (!stale.has(change.stat)) {
        this.stale.set(ref, stale.set(change.stat, { ...change, to: change.from }));
      }
      applyChange(this.draft, change);
      touched.set(ref, change);
    }
    for (const { of, id } of touched.values()) this.note(of, id);
  }

  /** Takes a turn's closing stats as stored, since they may have been migrated. */
  close(world: World): void {
    this.draft = draftOf(world);
    for (const id of Object.keys(world.factions)) this.note('factions', id);
  }

  history<Kind extends Tracked>(kind: Kind, id: Id): readonly Version<StateOf<Kind>>[] {
    return (this.versions.get(refTo(kind, id)) ?? []) as Version<StateOf<Kind>>[];
  }

  /** Undefined before the entry is in play. */
  state<Kind extends Tracked>(kind: Kind, id: Id, at: number): StateOf<Kind> | undefined {
    const history = this.history(kind, id);
    return history[countUpTo(history, at) - 1]?.state;
  }

  /** In order of id. The same list comes back for as long as nothing enters. */
  ids(kind: Tracked, at: number): readonly Id[] {
    const count = countUpTo(this.entered[kind], at);
    const key = `${kind} ${count}`;
    let ids = this.lists.get(key);
    if (!ids) {
      ids = this.entered[kind]
        .slice(0, count)
        .map(({ state }) => state)
        .sort();
      this.lists.set(key, ids);
    }
    return ids;
  }

  holdings(holder: Id, at: number): Id[] {
    const ever = [...(this.held.get(holder) ?? [])];
    return ever.filter((id) => this.state('places', id, at)?.holder === holder).sort();
  }

  members(faction: Id, at: number): Id[] {
    const ever = [...(this.joined.get(faction) ?? [])];
    return ever.filter((id) => this.state('people', id, at)?.faction === faction).sort();
  }

  private note(kind: Tracked, id: Id): void {
    const ref = refTo(kind, id);
    let world = this.draft;
    const stale = this.stale.get(ref);
    if (stale?.size) {
      const alone = { turn: 0, factions: {}, places: {}, people: {}, born: {} };
      world = { ...alone, [kind]: { [id]: lookUp<object>(this.draft[kind], id) } };
      for (const change of stale.values()) applyChange(world, change);
    }
    const at = this.length;
    const history = this.versions.get(ref) ?? [];
    if (history.length === 0) this.entered[kind].push({ at, state: id });
    history.push({ at, state: world[kind][id] });
    this.versions.set(ref, history);
    const holder = kind === 'places' && world.places[id]?.holder;
    if (holder) addTo(this.held, holder, id);
    const faction = kind === 'people' && world.people[id]?.faction;
    if (faction) addTo(this.joined, faction, id);
  }
}

function countUpTo(versions: readonly Version<unknown>[], at: number): number {
  let [low, high] = [0, versions.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((versions[middle]?.at ?? 0) <= at) low = middle + 1;
    else high = middle;
  }
  return low;
}
