import type { Day } from '../calendar.ts';
import type { Dice } from '../dice.ts';
import type { GameEvent, Roles } from '../events.ts';
import type { Id } from '../ids.ts';
import { playEvent, type OpenEvent } from '../play/scene.ts';
import type { TurnState } from '../play/turn-state.ts';
import type { RuleSystem, SystemTypes, Turn } from '../system.ts';
import type { WorldQuery } from '../world-query.ts';
import { PLOT, type PLOT_EVENTS } from './events.ts';
import { opponentOf, placeOfGoal, subjectOf } from './goals.ts';
import type { Feud, GoalState } from './types.ts';

export type PlotKind = keyof typeof PLOT_EVENTS;
export type PlotOutcome<Kind extends PlotKind> = keyof (typeof PLOT_EVENTS)[Kind] & string;

export interface SystemTurn {
  readonly system: RuleSystem;
  readonly turn: Turn<SystemTypes>;
}

/** The roles that an event takes over from the one that it follows from. */
export type Origin = Partial<Pick<Roles, 'cause' | 'secret' | 'order'>>;

export const following = ({ id, secret }: GameEvent): Origin => ({ cause: id, secret });

/** One turn of goals, feuds and people. */
export class PlotTurn {
  readonly state: TurnState;
  readonly world: WorldQuery;
  readonly systems: readonly SystemTurn[];
  /** Queues a step, as `Turn.on` does. */
  readonly on: (day: Day, step: () => void) => void;
  /** Those of whose goals the GM has vetoed some news. It is not brought up again this turn. */
  readonly overruled = new Set<Id>();

  constructor(state: TurnState, systems: readonly SystemTurn[], on: PlotTurn['on']) {
    this.state = state;
    this.world = state.world;
    this.systems = systems;
    this.on = on;
  }

  get today(): Day {
    return this.state.today;
  }

  dice(actor: string, purpose: string): Dice {
    return this.state.dice(PLOT, actor, purpose);
  }

  play<Kind extends PlotKind>(
    kind: Kind,
    roles: Partial<Roles>,
    resolve: (event: OpenEvent) => PlotOutcome<Kind>,
  ): GameEvent {
    return playEvent(this.state, PLOT, kind, roles, resolve);
  }

  /** An event of one goal, with the roles that all such have. */
  playGoal<Kind extends PlotKind>(
    kind: Kind,
    faction: Id,
    goal: GoalState,
    roles: Partial<Roles>,
    resolve: (event: OpenEvent) => PlotOutcome<Kind>,
  ): GameEvent {
    const { world } = this;
    const { seat } = world.faction(faction);
    const home = kind !== 'climax' && seat && world.has('places', seat) ? seat : null;
    const cast = {
      actor: faction,
      target: opponentOf(world, faction, goal),
      place: placeOfGoal(world, goal) ?? home,
      subject: subjectOf(faction, goal),
      ...roles,
      // A climax has victims, who know what was done to them whatever it was done for.
      secret: Boolean(roles.secret) || (goal.secret && kind !== 'climax'),
    };
    const event = this.play(kind, cast, resolve);
    if (event.vetoed) this.overruled.add(faction);
    return event;
  }
}

export function setGoal({ changeLog }: OpenEvent, faction: Id, goal: GoalState): void {
  changeLog.write('factions', faction, `goals.${goal.id}`, goal);
}

export function setFeud({ changeLog }: OpenEvent, feud: Feud): void {
  changeLog.write('factions', feud.sides[0], `feuds.${feud.sides[1]}`, feud);
}

export function dropFeud({ changeLog }: OpenEvent, { sides }: Feud): void {
  changeLog.write('factions', sides[0], `feuds.${sides[1]}`, null);
}

export function recast(event: OpenEvent, roles: Partial<Roles>): void {
  event.roles = { ...event.roles, ...roles };
}

export function ended(goal: GoalState, status: 'achieved' | 'failed', today: Day): GoalState {
  const filled = status === 'achieved' ? goal.clock : goal.filled;
  return { ...goal, status, filled, pursued: false, next: null, ended: today };
}
