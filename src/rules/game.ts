import type { Calendar } from './calendar.ts';
import type { DiceSource } from './dice.ts';
import { WorldQuery } from './world-query.ts';
import type { Context, RuleSystem, SystemTypes } from './system.ts';
import type { Roster, World } from './world.ts';

/** What stays the same from turn to turn. */
export interface Game {
  /** The systems that are on, in the order in which they act within a day. */
  readonly systems: readonly RuleSystem[];
  /** By system, as its `schemas.options` gives them. */
  readonly options: Readonly<Record<string, unknown>>;
  /** Whether new factions may arise. */
  readonly births: boolean;
  /** Whether goals have clocks, and feuds and people are played. */
  readonly clocks: boolean;
  readonly calendar: Calendar;
  readonly roster: Roster;
  readonly dice: DiceSource;
}

/** Births stop here, so that a long campaign stays quick to play and to read. */
export const MAX_ACTIVE_FACTIONS = 200;

export function worldQuery(game: Game, world: World): WorldQuery {
  return new WorldQuery(world, game.roster, game.systems);
}

export function contextOf(game: Game, world: WorldQuery, system: string): Context<SystemTypes> {
  return {
    world,
    calendar: game.calendar,
    options: game.options[system],
    stats: (faction) => world.faction(faction).stats[system] ?? {},
  };
}
