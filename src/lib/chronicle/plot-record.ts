import { same } from '../../rules/changes.ts';
import type { Change, GameEvent } from '../../rules/events.ts';
import type { Id } from '../../rules/ids.ts';
import { goalInWords, isAdopted } from '../../rules/plot/goals.ts';
import type { Feud, GoalState } from '../../rules/plot/types.ts';
import { stakeInWords } from '../../rules/plot/words.ts';
import { spell } from './log-words.ts';
import type { Chronicle } from './types.ts';

export interface GoalRecord extends Pick<GoalState, 'name' | 'filled' | 'clock' | 'status'> {
  readonly faction: Id;
}

export interface FeudRecord extends Pick<Feud, 'ending' | 'victor'> {
  readonly factions: readonly Id[];
  readonly stake: string;
  readonly status: 'open' | 'ended';
}

/** Every goal and feud so far, in the GM's words. The world itself keeps only the latest ones. */
export class PlotRecord {
  private readonly chronicle: Chronicle;
  private readonly goals = new Map<string, GoalRecord>();
  private readonly feuds = new Map<string, FeudRecord>();
  /** By faction and id. */
  private readonly latest = new Map<string, GoalState>();

  constructor(chronicle: Chronicle) {
    this.chronicle = chronicle;
  }

  /** Takes in the next turn's events, and gives the record as they leave it. */
  after(events: readonly GameEvent[]): { goals: GoalRecord[]; feuds: FeudRecord[] } {
    for (const change of events.flatMap(({ changes }) => changes)) {
      if (change.stat.startsWith('goals.')) this.noteGoal(change);
      else if (change.stat.startsWith('feuds.') && change.to) this.noteFeud(change);
    }
    return { goals: [...this.goals.values()], feuds: [...this.feuds.values()] };
  }

  private noteGoal({ id: faction, from, to }: Change): void {
    const goal = (to ?? from) as GoalState;
    const key = `${faction} ${goal.id} ${isAdopted(goal) ? goal.since : ''}`;
    const { filled, clock, status } = goal;
    const name = spell(this.chronicle.entryIndex, goalInWords(goal));
    this.latest.set(`${faction} ${goal.id}`, goal);
    if (to) this.goals.set(key, { faction, name, filled, clock, status });
    else this.goals.delete(key);
  }

  private noteFeud({ from, to }: Change): void {
    const { sides, since, stake, ending, victor } = to as Feud;
    const key = `${sides.join(' ')} ${since}`;
    const goal =
      stake && 'goal' in stake ? this.latest.get(`${stake.faction} ${stake.goal}`) : undefined;
    // A goal taken up in play gives its id to the next, so a stake is worded when it is named.
    const named = same((from as Feud | null)?.stake, stake)
      ? this.feuds.get(key)?.stake
      : undefined;
    this.feuds.set(key, {
      factions: sides,
      stake: named ?? spell(this.chronicle.entryIndex, stakeInWords(stake, goal)),
      status: ending ? 'ended' : 'open',
      ending,
      victor,
    });
  }
}
