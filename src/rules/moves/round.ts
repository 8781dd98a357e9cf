import type { Day } from '../calendar.ts';
import type { OrderPath, Roll } from '../events.ts';
import type { Id } from '../ids.ts';
import type { Turn } from '../system.ts';
import type { AidOrder, Intent, MoveOrder, Moves, MovesStats } from './types.ts';

/** A move with the reason for it. */
export interface Choice extends Intent {
  readonly why: string;
}

export interface Declared extends Choice {
  readonly actor: Id;
  readonly day: Day;
  readonly given: MoveOrder | null;
  readonly order: OrderPath | null;
  state: 'pending' | 'made' | 'void';
  /** Kept because a faction that gangs up may need it before or after the move itself. */
  roll: Roll | null;
}

export interface Aid extends AidOrder {
  readonly order: OrderPath;
}

/** One turn's moves, from their declaring until the last is made. */
export interface Round {
  readonly turn: Turn<Moves>;
  /** Factions come in the order in which they act. */
  readonly moves: Map<Id, readonly Declared[]>;
  /** Aid that has been offered and not yet given. */
  readonly aid: Set<Aid>;
}

export function pendingOf(round: Round, faction: Id): Declared[] {
  return (round.moves.get(faction) ?? []).filter(({ state }) => state === 'pending');
}

/** The moves to come, as the stats hold them. */
export function planOf(moves: readonly Declared[]): MovesStats['plan'] {
  return moves.map(({ move, target, trait, day }) => ({ move, target, trait, day }));
}
