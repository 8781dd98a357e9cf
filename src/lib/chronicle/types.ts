import type { GameEvent } from '../../rules/events.ts';
import type { Game } from '../../rules/game.ts';
import type { World } from '../../rules/world.ts';
import type { Campaign } from '../campaign/types.ts';
import type { EntryIndex } from './entry-index.ts';
import type { Identities } from './identities.ts';
import type { FixedTurn, TurnOutcome } from './record-types.ts';

export type * from './record-types.ts';

export interface ChronicleTurn extends TurnOutcome {
  /** The game as it stood in this turn. */
  readonly game: Game;
  readonly fixed: FixedTurn | null;
}

/** A campaign, played. */
export interface Chronicle {
  readonly campaign: Campaign;
  readonly game: Game;
  readonly entryIndex: EntryIndex;
  readonly identities: Identities;
  readonly start: World;
  readonly turns: readonly ChronicleTurn[];
  /** The first turn that may have clocks. Players had those before it without them. */
  readonly clocksFrom: number;
  /** Edits made since the last turn was locked, while no open turn is there to take them. */
  readonly pending: readonly GameEvent[];
  /** The world after the last turn and the pending edits. */
  readonly world: World;
}
