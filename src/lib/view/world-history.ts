import type { Day } from '../../rules/calendar.ts';
import { applyChange, draftOf, same, type DraftWorld } from '../../rules/changes.ts';
import { fallsIn, type Change, type GameEvent } from '../../rules/events.ts';
import { lookUp, refTo, type EntryRef, type Id } from '../../rules/ids.ts';
import type { GoalState } from '../../rules/plot/types.ts';
import type { RuleSystem } from '../../rules/system.ts';
import { isWorldEvent, noteOn } from '../../rules/world-events.ts';
import type { World } from '../../rules/world.ts';
import type { HiddenFact } from '../campaign/types.ts';
import { movedAlong } from './believed-stat.ts';
import { HiddenChanges, type Fact } from './hidden-changes.ts';
import { revealEvent } from './reveal-event.ts';
import { seenEvent } from './seen-event.ts';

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

/** A secret goal is hidden whole, so that its clock is right on the day that it is revealed. */
const ofSecretGoal = ({ stat, to }: Change): boolean =>
  stat.startsWith('goals.') && (to as GoalState | null)?.secret === true;

/**
 * The world as an audience believes it to be after each event. What an unseen event changes keeps
 * its old value until a reveal, or the GM's open word, puts it right.
 */
export class WorldHistory {
  readonly events: GameEvent[] = [];
  private readonly systems: readonly RuleSystem[];
  private draft: DraftWorld;
  private readonly versions: Record<Tracked, Map<Id, Version<unknown>[]>> = {
    factions: new Map(),
    places: new Map(),
    people: new Map(),
  };
  /** How many events had happened when each entry entered play. */
  private readonly entrances = new Map<EntryRef, number>();
  private readonly hidden = new HiddenChanges();
  /** The ids of the GM's secret adjustments to a stat. */
  private readonly secretAdjustments = new Set<string>();
  private readonly seen = new Map<GameEvent, GameEvent | null>();
  /** Entries that arose in an unseen event, and how many events had happened when that came out. */
  private readonly arrivals = new Map<EntryRef, { readonly source: string; out: number }>();
  private readonly entered: Record<Tracked, Version<Id>[]> = {
    factions: [],
    places: [],
    people: [],
  };
  private readonly lists = new Map<string, Id[]>();
  private readonly held = new Map<Id, Set<Id>>();
  private readonly joined = new Map<Id, Set<Id>>();

  constructor(start: World, systems: readonly RuleSystem[]) {
    this.systems = systems;
    this.draft = draftOf(start);
    for (const kind of KINDS) for (const id of Object.keys(start[kind])) this.note(kind, id);
  }

  get length(): number {
    return this.events.length;
  }

  add(event: GameEvent, secret: boolean): void {
    const { hidden, draft } = this;
    const open = secret ? null : seenEvent(event, noteOn(this.systems, event), hidden, draft);
    const source = hidden.sourceOf(event);
    const adjusts = isWorldEvent(event) && event.kind === 'adjust';
    if (adjusts && secret) this.secretAdjustments.add(source);
    const masked = this.maskStats(open && !adjusts ? open.changes : []);
    const seen =
      open && masked.size > 0
        ? { ...open, changes: open.changes.map((change) => masked.get(change) ?? change) }
        : open;
    this.events.push(event);
    if (seen !== event) this.seen.set(event, seen);
    for (const change of event.changes) {
      const { of, id, stat, to } = change;
      const believed = hidden.first(of, id, stat);
      if (!this.versions[of].has(id)) {
        if (!seen) this.arrivals.set(refTo(of, id), { source, out: Infinity });
      } else if (believed && same(believed.from, to)) hidden.forget(change);
      else if (ofSecretGoal(change)) hidden.forget(change);
      else if (secret || (!seen && !believed)) hidden.add(change, source);
      applyChange(draft, change);
    }
    for (const change of open?.changes ?? []) if (!masked.has(change)) hidden.forget(change);
    const vacated = (seen ? fallsIn(seen) : []).flatMap((faction) => hidden.vacate(faction));
    this.noteAll([...event.changes, ...(seen?.changes ?? []), ...vacated]);
  }

  /** Brings out a hidden change, as an event of its own. Null if nothing of the kind is hidden. */
  reveal(fact: HiddenFact, turn: number, day: Day): GameEvent | null {
    const { changes, source } = this.hidden.reveal(fact, this.draft);
    const event = revealEvent(turn, day, changes);
    if (!event) return null;
    this.events.push(event);
    for (const arrival of this.arrivals.values()) {
      if (arrival.source === source) arrival.out = Math.min(arrival.out, this.length);
    }
    this.noteAll(changes);
    return event;
  }

  /** An event less what would give a hidden change away, or null if the audience missed it. */
  asSeen(event: GameEvent): GameEvent | null {
    const seen = this.seen.get(event);
    return seen === undefined ? event : seen;
  }

  hasEntered(ref: EntryRef, at: number): boolean {
    return at >= (this.entrances.get(ref) ?? Infinity);
  }

  /** Whether an entry arose unseen, and is still not known of after `at` events. */
  isUnheardOf(ref: EntryRef, at: number): boolean {
    return at < (this.arrivals.get(ref)?.out ?? 0);
  }

  /** Takes a turn's closing stats as stored, since they may have been migrated. */
  close(world: World): void {
    const { factions } = this.draft;
    this.draft = draftOf(world);
    for (const id in world.factions)
      if (lookUp(factions, id) !== world.factions[id]) this.note('factions', id);
  }

  history<Kind extends Tracked>(kind: Kind, id: Id): readonly Version<StateOf<Kind>>[] {
    return (this.versions[kind].get(id) ?? []) as Version<StateOf<Kind>>[];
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

  /** Moves each stat that the GM has secretly adjusted from its believed value, and gives those changes as seen. */
  private maskStats(changes: readonly Change[]): Map<Change, Change> {
    const masked = new Map<Change, Change>();
    for (const change of changes) {
      const believed = this.hidden.first(change.of, change.id, change.stat);
      if (!believed || !this.secretAdjustments.has(believed.source)) continue;
      const moved = (value: unknown): unknown => movedAlong(value, change, this.systems);
      const to = moved(believed.from);
      if (to === undefined) continue;
      masked.set(change, { ...change, from: believed.from, to });
      this.hidden.revise(change, moved);
    }
    return masked;
  }

  private noteAll(facts: readonly Fact[]): void {
    for (const { of, id } of facts) this.note(of, id);
  }

  private note(kind: Tracked, id: Id): void {
    let world = this.draft;
    const undoing = this.hidden.undoing(kind, id);
    if (undoing.length > 0) {
      const alone = { turn: 0, factions: {}, places: {}, people: {}, born: {} };
      world = { ...alone, [kind]: { [id]: lookUp<object>(this.draft[kind], id) } };
      for (const change of undoing) applyChange(world, change);
    }
    const at = this.length;
    const state = world[kind][id];
    const history = this.versions[kind].get(id);
    if (history?.at(-1)?.state === state) return;
    if (history) history.push({ at, state });
    else {
      this.versions[kind].set(id, [{ at, state }]);
      this.entered[kind].push({ at, state: id });
      this.entrances.set(refTo(kind, id), at);
    }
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
