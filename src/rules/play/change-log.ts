import { applyChange, readStat, same, statsOf, type DraftWorld } from '../changes.ts';
import type { Change } from '../events.ts';
import { lookUp, type Id } from '../ids.ts';
import type { Birth, FactionState, PersonState, PlaceState } from '../world.ts';
import type { TurnQuery } from './turn-query.ts';

/** Writes one event's changes to the world, and can take them back for a veto. */
export class ChangeLog {
  changes: Change[] = [];
  private readonly world: DraftWorld;
  private readonly query: TurnQuery;
  private readonly spent: Change[] = [];
  private readonly undoing: (() => void)[] = [];

  constructor(world: DraftWorld, query: TurnQuery) {
    this.world = world;
    this.query = query;
  }

  write(of: Change['of'], id: Id, stat: string, value: unknown): void {
    const to = value ?? null;
    const from = readStat(this.world, of, id, stat);
    if (!same(from, to)) this.record({ of, id, stat, from, to });
  }

  /** A write that a veto does not take back. */
  spend(id: Id, stat: string, to: unknown): void {
    this.write('factions', id, stat, to);
    this.spent.push({ of: 'factions', id, stat, from: null, to });
  }

  /** Brings an entry into the world, or a system's stats onto a faction, nulls and all. */
  enter(of: Change['of'], id: Id, state: FactionState | PlaceState | PersonState): void {
    for (const [stat, to] of statsOf(state)) this.enterStat(of, id, stat, to);
  }

  enterStat(of: Change['of'], id: Id, stat: string, to: unknown): void {
    const from = stat.startsWith('attitudes.') ? 'neutral' : null;
    this.record({ of, id, stat, from, to: to ?? null });
  }

  noteBirth(id: Id, birth: Birth): void {
    this.remember(this.world.born, id);
    this.world.born[id] = birth;
  }

  veto(): void {
    for (const undo of this.undoing.splice(0).reverse()) undo();
    for (const change of this.changes) this.query.notice(change, true);
    this.changes = [];
    for (const { of, id, stat, to } of this.spent) {
      if (Object.hasOwn(this.world.factions, id)) this.write(of, id, stat, to);
    }
  }

  private record(change: Change): void {
    const before = this.remember(this.world[change.of], change.id);
    applyChange(this.world, change);
    this.query.notice(change, !before);
    this.changes.push(change);
  }

  private remember(table: Record<Id, object>, id: Id): object | undefined {
    const before = lookUp(table, id);
    this.undoing.push(() => {
      if (before) table[id] = before;
      else Reflect.deleteProperty(table, id);
    });
    return before;
  }
}
