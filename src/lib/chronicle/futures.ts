import { Calendar, type CalendarShape } from '../../rules/calendar.ts';
import { seededDice } from '../../rules/dice.ts';
import { fallsIn, type GameEvent } from '../../rules/events.ts';
import type { Game } from '../../rules/game.ts';
import { lookUp, type Id } from '../../rules/ids.ts';
import { PLOT } from '../../rules/plot/events.ts';
import type { GoalState } from '../../rules/plot/types.ts';
import { systemsOn, type RuleSystem } from '../../rules/system.ts';
import { strengthOf } from '../../rules/world-query.ts';
import { playTurn } from '../../rules/turn.ts';
import { attitudeOf, type World } from '../../rules/world.ts';

/** Futures to play, as plain data that can be sent to another thread. */
export interface Futures extends Pick<Game, 'options' | 'births' | 'clocks' | 'roster'> {
  readonly rules: readonly string[];
  readonly calendar: CalendarShape;
  readonly seed: string;
  readonly present: World;
  /** The factions to follow. */
  readonly ids: readonly Id[];
  readonly turns: number;
  /** The numbers of the runs. */
  readonly runs: readonly number[];
}

/** How one future ends. Lists follow `ids`. */
export interface Future {
  /** After each turn. */
  readonly strengths: readonly (readonly number[])[];
  readonly fallen: readonly Id[];
  readonly leaders: readonly Id[];
  /** Each is two ids with a slash between. */
  readonly feuds: readonly string[];
  /** How each goal that ends does so, by `goalKey`. */
  readonly goals: Readonly<Record<string, GoalState['status']>>;
}

const pairOf = (a: Id, b: Id): string => [a, b].sort().join('/');

function killings(event: GameEvent): string[] {
  return fallsIn(event).flatMap((fallen) => {
    const foe = fallen === event.actor ? event.target : event.actor;
    return foe && foe !== fallen ? [pairOf(foe, fallen)] : [];
  });
}

export const goalKey = (faction: Id, goal: string): string => `${faction} ${goal}`;

/** Goals taken up in play share an id, so only the first to end counts. */
function noteEndings({ system, changes }: GameEvent, endings: Record<string, string>): void {
  if (system !== PLOT) return;
  for (const { id, stat, to } of changes) {
    const goal = stat.startsWith('goals.') ? (to as GoalState | null) : null;
    if (goal && goal.status !== 'open') endings[goalKey(id, goal.id)] ??= goal.status;
  }
}

function enmities({ factions }: World, ids: readonly Id[]): string[] {
  const hates = (a: Id, b: Id): boolean => {
    const state = lookUp(factions, a);
    return state !== undefined && state.status !== 'fallen' && attitudeOf(state, b) === 'hostile';
  };
  return ids.flatMap((a) =>
    ids.filter((b) => a < b && hates(a, b) && hates(b, a)).map((b) => pairOf(a, b)),
  );
}

/** Returns how to play the run of a number. */
export function futurePlayer(
  futures: Futures,
  known: readonly RuleSystem[],
): (run: number) => Future {
  const { options, births, clocks, roster, seed, present, ids, turns } = futures;
  const systems = systemsOn(known, futures.rules);
  const calendar = new Calendar(futures.calendar);
  return (run) => {
    // No order or reroll has to leave other dice alone here, so one stream serves a whole future.
    const stream = seededDice(seed)(['future', run]);
    const game = {
      systems,
      options,
      births,
      clocks,
      roster,
      calendar,
      dice: () => stream,
    };
    let world = present;
    const strength = (id: Id): number => {
      const state = lookUp(world.factions, id);
      return state ? strengthOf(state, systems) : 0;
    };
    const strengths: number[][] = [];
    const feuds: string[] = [];
    const goals: Record<string, GoalState['status']> = {};
    while (strengths.length < turns) {
      const played = playTurn(game, world);
      world = played.world;
      for (const event of played.events) {
        feuds.push(...killings(event));
        noteEndings(event, goals);
      }
      strengths.push(ids.map(strength));
    }
    const active = Object.keys(world.factions).filter(
      (id) => world.factions[id]?.status === 'active',
    );
    const most = Math.max(...active.map(strength));
    return {
      strengths,
      goals,
      fallen: ids.filter((id) => world.factions[id]?.status === 'fallen'),
      leaders: active.filter((id) => strength(id) === most),
      feuds: [...new Set([...feuds, ...enmities(world, ids)])],
    };
  };
}
