import type { Id } from '../../rules/ids.ts';
import type { GoalStatus } from './plot-status.ts';

/** Odds over many futures of the factions that stand today. Chances run from 0 to 1. */
export interface Forecast {
  /** The last turn that is already played. */
  readonly from: number;
  readonly turns: number;
  readonly runs: number;
  /** Likeliest to lead first. */
  readonly factions: readonly {
    readonly id: Id;
    readonly name: string;
    readonly fall: number;
    readonly lead: number;
    /** The mean strength now and after each future turn: 1 is average, and the fallen count 0. */
    readonly strength: readonly number[];
  }[];
  /** The open goals, by faction, each with the chance that it ends one way or the other. */
  readonly goals: readonly (GoalStatus & { readonly achieved: number; readonly failed: number })[];
  /** Pairs that end up hostile both ways, or of which one has destroyed the other. */
  readonly feuds: readonly {
    readonly factions: readonly [Id, Id];
    readonly names: readonly [string, string];
    readonly chance: number;
  }[];
}
