import type { GameEvent } from './events.ts';

/** The chances of an ask before any die is rolled. Each is from 0 to 1. */
export interface AskChances {
  /** What the faction thinks of whoever asks. */
  readonly standing: number;
  /** That the party finds someone to ask. */
  readonly contact: number;
  /** That the faction listens, once it is found. */
  readonly hearing: number;
  /** The roll, as in `2d10`, and what it takes after each reaction that gives a hearing. */
  readonly dice: string;
  readonly heard: readonly { reaction: string; target: number; chance: number }[];
  /** That it is granted, all told. */
  readonly granted: number;
  /** What it costs to have it granted without a roll, and how much there is to spend. */
  readonly price: number;
  readonly purse: number;
}

/** What `hearsay ask` needs of the system under which the party asks favors. */
export interface AskRules<Context> {
  /** The list in a turn file that holds them. */
  readonly list: string;
  chances(context: Context, ask: unknown): AskChances;
  /** Keys for its order that keep an ask as it fell, whatever is written before it later. */
  settled(event: GameEvent): Readonly<Record<string, unknown>>;
}
