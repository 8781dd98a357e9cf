import { readStat, same } from '../../rules/changes.ts';
import type { Change, GameEvent } from '../../rules/events.ts';
import { refTo, type EntryRef, type Id } from '../../rules/ids.ts';
import { isWorldEvent } from '../../rules/world-events.ts';
import type { World } from '../../rules/world.ts';
import type { HiddenFact } from '../campaign/types.ts';

/** One stat of one entry. */
export type Fact = Pick<Change, 'of' | 'id' | 'stat'>;

/** `source` is the id of the secret event that it came of. */
type HiddenChange = Change & { readonly source: string };

const refOf = ({ of, id }: Fact): EntryRef => refTo(of, id);

/** The changes that an audience has not seen. It believes what stood before the first of them. */
export class HiddenChanges {
  /** Oldest first. */
  private readonly changes = new Map<EntryRef, HiddenChange[]>();
  private readonly ids = new Set<Id | null>();

  /** Whether a change to an entry with this id has ever been hidden. For most none has. */
  concerns(id: Id | null): boolean {
    return this.ids.has(id);
  }

  /** Undefined where the audience knows the truth. */
  first(of: Change['of'], id: Id | null, stat: string): HiddenChange | undefined {
    if (!this.concerns(id)) return undefined;
    return this.changes.get(refTo(of, id ?? ''))?.find((change) => change.stat === stat);
  }

  /** The changes that lead from the truth about an entry back to what is believed of it. */
  undoing(of: Change['of'], id: Id): Change[] {
    if (!this.concerns(id)) return [];
    return (this.changes.get(refTo(of, id)) ?? [])
      .map((each) => ({ ...each, to: each.from }))
      .reverse();
  }

  /** An heir's succession is hidden with the heir's secret membership, or else with its cause. */
  sourceOf(event: GameEvent): string {
    if (!isWorldEvent(event) || event.outcome !== 'succeeds') return event.id;
    return this.first('people', event.person, 'faction')?.source ?? event.cause ?? event.id;
  }

  add(change: Change, source: string): void {
    const ref = refOf(change);
    this.ids.add(change.id);
    this.changes.set(ref, [...(this.changes.get(ref) ?? []), { ...change, source }]);
  }

  /** Replaces each value that the audience believes, or will once part of the truth is out. */
  revise(fact: Fact, revised: (believed: unknown) => unknown): void {
    const changes = this.changes.get(refOf(fact)) ?? [];
    for (const [index, change] of changes.entries()) {
      if (change.stat === fact.stat) changes[index] = { ...change, from: revised(change.from) };
    }
  }

  /** The audience knows the truth of this fact again. */
  forget(fact: Fact): void {
    if (!this.concerns(fact.id)) return;
    const kept = this.changes.get(refOf(fact))?.filter(({ stat }) => stat !== fact.stat);
    if (kept) this.changes.set(refOf(fact), kept);
  }

  /** A faction that is seen to fall is not believed to hold anything. Gives the places. */
  vacate(faction: Id): Fact[] {
    const believed = this.all().filter(
      (change) => change.from === faction && change === this.first('places', change.id, 'holder'),
    );
    for (const change of believed) {
      const changes = this.changes.get(refOf(change)) ?? [];
      changes[changes.indexOf(change)] = { ...change, from: null };
    }
    return believed;
  }

  /**
   * Brings out the change that a reveal names, and gives the changes in what is believed. What came
   * of it elsewhere, such as a dead leader's heir, follows once it has nothing left to hide.
   */
  reveal(fact: HiddenFact, truth: World): { changes: Change[]; source: string | null } {
    const named = this.changes
      .get(refOf(fact))
      ?.findLast(
        ({ stat, from, to }) =>
          stat === fact.stat &&
          (fact.to === undefined || fact.to === to) &&
          (fact.from === undefined || fact.from === from),
      );
    if (!named) return { changes: [], source: null };
    const own = this.uncover(named, truth);
    const rest = this.all().filter(({ source }) => source === named.source);
    if (rest.some((change) => refOf(change) === refOf(named)))
      return { changes: own, source: null };
    const others = rest.flatMap((change) => this.uncover(change, truth));
    return { changes: [...own, ...others], source: named.source };
  }

  /** A later secret about the same fact stays one. */
  private uncover(change: HiddenChange, truth: World): Change[] {
    const { of, id, stat } = change;
    const from = this.first(of, id, stat)?.from;
    const changes = this.changes.get(refOf(change)) ?? [];
    const last = changes.indexOf(change);
    this.changes.set(
      refOf(change),
      changes.filter((each, index) => each.stat !== stat || index > last),
    );
    const next = this.first(of, id, stat);
    const to = next ? next.from : readStat(truth, of, id, stat);
    return same(from, to) ? [] : [{ of, id, stat, from, to }];
  }

  private all(): HiddenChange[] {
    return [...this.changes.values()].flat();
  }
}
