import type { Change } from '../events.ts';
import type { Id } from '../ids.ts';
import type { Feud } from '../plot/types.ts';
import { WorldQuery } from '../world-query.ts';

/** The world of a turn in play. It keeps the lists that most events ask for until they change. */
export class TurnQuery extends WorldQuery {
  private readonly ids = new Map<Change['of'], readonly Id[]>();
  private onStage: readonly Id[] | null = null;
  private allFeuds: readonly Feud[] | null = null;
  private held: Map<Id | null, Id[]> | null = null;

  /** Must hear of each change to the world, made or taken back, before it is asked again. */
  notice({ of, stat }: Change, entersOrLeaves: boolean): void {
    if (entersOrLeaves) this.ids.delete(of);
    if (of === 'places') this.held = null;
    if (of !== 'factions') return;
    if (entersOrLeaves || stat === 'status') this.onStage = null;
    if (entersOrLeaves || stat.startsWith('feuds')) this.allFeuds = null;
  }

  override active(): Id[] {
    return (this.onStage ??= super.active()).slice();
  }

  override feuds(): Feud[] {
    return (this.allFeuds ??= super.feuds()).slice();
  }

  override holdings(holder: Id): Id[] {
    return (this.held ??= this.placesByHolder()).get(holder)?.slice() ?? [];
  }

  protected override idsOf(kind: Change['of']): readonly Id[] {
    const ids = this.ids.get(kind) ?? super.idsOf(kind);
    this.ids.set(kind, ids);
    return ids;
  }

  private placesByHolder(): Map<Id | null, Id[]> {
    const held = new Map<Id | null, Id[]>();
    for (const id of this.idsOf('places')) {
      const { holder } = this.place(id);
      if (!held.get(holder)?.push(id)) held.set(holder, [id]);
    }
    return held;
  }
}
