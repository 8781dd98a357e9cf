import type * as z from 'zod';
import type { AskRules } from './asks.ts';
import type { Calendar, Day, Span } from './calendar.ts';
import type { Catalogue } from './catalogue.ts';
import type { ChangeWords } from './change-words.ts';
import type { Dice } from './dice.ts';
import type { GameEvent, OrderPath, Roles, Roll, Subject } from './events.ts';
import type { Id } from './ids.ts';
import type { TurnOrders } from './orders.ts';
import type { PlotRules, StepAttempt, StepResult } from './plot/contract.ts';
import type { SecretParts } from './secret-parts.ts';
import type { StatBlock } from './sheet.ts';
import type { WorldQuery } from './world-query.ts';
import type { Attitude, FactionState, PersonState, Stats } from './world.ts';

/** The types that one rule system works with. */
export interface SystemTypes {
  stats: Stats;
  options: unknown;
  orders: unknown;
  events: Catalogue;
}

type OutcomeOf<Outcomes> = Outcomes extends unknown ? keyof Outcomes & string : never;

/** What a system can read of the world, in play or out of it. */
export interface Context<Types extends SystemTypes> {
  readonly world: WorldQuery;
  readonly calendar: Calendar;
  readonly options: Types['options'];
  stats(faction: Id): Types['stats'];
}

/** What a system can read and do in one turn. */
export interface Turn<Types extends SystemTypes> extends Context<Types> {
  readonly number: number;
  readonly span: Span;
  /** The day of the step that is running. */
  readonly today: Day;
  /** This system's block of the turn file. */
  readonly orders: Types['orders'];
  /** The rest of the turn file. */
  readonly file: TurnOrders;
  /** This turn's events so far, of every system. */
  readonly events: readonly GameEvent[];
  /** The same actor and purpose continue one stream through the turn. */
  dice(actor: string, purpose: string): Dice;
  /** A seeded day of this turn. */
  someDay(actor: string, purpose: string): Day;
  /** Queues a step. A day already past means today; one after this turn is ignored. */
  on(day: Day, step: () => void): void;
  /**
   * Plays one event. `resolve` rolls, changes the world and returns the outcome. Events do not
   * nest: play what follows from one after it returns, unless it comes back `vetoed`.
   */
  play<Kind extends keyof Types['events'] & string>(
    kind: Kind,
    roles: Partial<Roles>,
    resolve: (scene: Scene<Types>) => OutcomeOf<Types['events'][Kind]>,
  ): GameEvent;
  /** Whether goals have clocks. */
  readonly clocks: boolean;
  /** For a system that `paces` goals: plays the next step of the one that a faction pursues. */
  takeStep(
    faction: Id,
    roles: Partial<Pick<Roles, 'cause' | 'secret'>>,
    roll: (scene: Scene<Types>, attempt: StepAttempt) => StepResult,
  ): GameEvent;
  /** Whether `Scene.bear` would give a faction now. */
  canBear(): boolean;
  /** Tells the GM of an order that cannot be carried out. `order` starts at the file's top. */
  complain(order: OrderPath, message: string, severity?: 'error' | 'warning'): void;
  /** Whether it has complained of this very order. */
  hasRefused(order: OrderPath): boolean;
}

export interface RollCall {
  readonly for: string;
  readonly sides: number;
  readonly count?: number;
  /** For the log only; the faces come back bare. */
  readonly modifier?: number;
  /** Faces rolled at the table. Any that are missing are rolled. */
  readonly given?: readonly number[] | undefined;
}

/** One event while it happens: the only way to change the world. */
export interface Scene<Types extends SystemTypes> extends Context<Types> {
  /** The id that the event will have, to store as the cause of a later one. */
  readonly id: string;
  readonly today: Day;
  roll(dice: Dice, call: RollCall): number[];
  /** Logs a roll that had to be made before the event began, such as the one that chose it. */
  note(roll: Roll): void;
  /** Adds a line to the GM's log. Name entries with `named`. */
  because(reason: string): void;
  /** Fills in what only the outcome settles. The event's id stays as it was. */
  assign(roles: Partial<Omit<Roles, 'actor'>>): void;
  /** Replaces some of this system's stats. */
  set(faction: Id, stats: Partial<Types['stats']>): void;
  /** Like `set`, but it outlives a veto: use it to mark an action or a move as spent. */
  spend(faction: Id, stats: Partial<Types['stats']>): void;
  setFaction(
    faction: Id,
    state: Partial<Omit<FactionState, 'stats' | 'attitudes' | 'goals' | 'feuds'>>,
  ): void;
  setPerson(person: Id, state: Partial<PersonState>): void;
  setHolder(place: Id, holder: Id | null): void;
  /** Sets an attitude outright. `harmed` and `gained` already move one a step. */
  setAttitude(faction: Id, toward: Id, attitude: Attitude): void;
  /** One step of gain in each other system that is on. */
  strengthen(faction: Id): void;
  /** Has every other system in play take one step off. The faction may fall of it. */
  weaken(faction: Id, victor?: Id | null): void;
  /** Takes one of the loser's places, never its seat or a protected one, and sets `place`. */
  seize(winner: Id, loser: Id): Id | null;
  /** Takes the very place that the GM ordered, be it a seat or protected. */
  takePlace(place: Id, by: Id): void;
  /**
   * The faction falls, and its places go to the victor or stand empty. False for a protected
   * faction, which the caller then leaves at the brink, unless the GM `ordered` the fall.
   */
  fall(faction: Id, victor?: Id | null, ordered?: boolean): boolean;
  /** A new faction with a leader and, where there are places, a seat. Null if none may be born. */
  bear(birth?: { readonly of?: Id; readonly stats?: Partial<Types['stats']> }): Id | null;
}

/** Work that a faction has in hand, for the GM's report. */
export interface Plan {
  /** Name entries with `named`. */
  readonly what: string;
  readonly subject?: Subject | null;
  readonly due: Day | null;
}

export interface RuleSystem<Types extends SystemTypes = SystemTypes> {
  readonly id: string;
  /** Raise it, and add `migrate`, when the shape of the stats changes: locked turns store them. */
  readonly version: number;
  readonly events: Types['events'];
  /** What it gives a GM, in one line, for choosing among the systems. */
  readonly summary?: string;
  /** What players can do under it, for their guide on the site. */
  readonly guide?: { readonly title: string; readonly paragraphs: readonly string[] };
  /** Its steps are the party's doings: within a day they follow the deeds, before other systems. */
  readonly withDeeds?: boolean;
  /** It is on in a campaign that does not choose its rules. */
  readonly usual?: boolean;
  /** What the GM may write. Each must accept `{}`, and `stats` then gives an average faction. */
  readonly schemas: {
    readonly stats: z.ZodType<Types['stats']>;
    readonly options: z.ZodType<Types['options']>;
    readonly orders: z.ZodType<Types['orders']>;
  };
  /**
   * Optional keys that it adds outside its own blocks. It finds their values in
   * `Turn.file.systems`, on the deed, and in the person's `scores`.
   */
  readonly extraKeys?: Readonly<Partial<Record<'turn' | 'deed' | 'person', z.ZodRawShape>>>;
  /** Every number that `adjust` can reach, as `stat` or `group.stat`, with its range. */
  readonly adjustable: Readonly<Record<string, { readonly min: number; readonly max: number }>>;
  /** Other headings that a table may give its stats, in the singular and without spaces. */
  readonly statNames?: Readonly<Record<string, string>>;
  /** Queues the system's steps for a turn. */
  schedule(turn: Turn<Types>): void;
  /** Runs after each event of any system that was not vetoed, once the current step is over. */
  answer?(turn: Turn<Types>, event: GameEvent): void;
  /** Without it, the system rolls for no goal and strikes no blow in a feud. */
  readonly plot?: PlotRules<Turn<Types>, Scene<Types>, Types['stats']>;
  /** For the system under which the party asks favors. */
  readonly asking?: AskRules<Context<Types>>;
  /** Stats for a faction born in play. */
  newborn(dice: Dice): Types['stats'];
  gain(scene: Scene<Types>, faction: Id): void;
  loss(scene: Scene<Types>, faction: Id, victor: Id | null): void;
  /** After the GM adjusts a stat or restores a faction: applies what the rules make of that. */
  settle?(scene: Scene<Types>, faction: Id, why: 'adjusted' | 'returned'): void;
  /** 0 at the brink, 1 for an average faction, about 2 for a mighty one. Null: no such measure. */
  strength(stats: Types['stats']): number | null;
  /** Mark as `gmOnly` whatever gives away a plan. */
  describe(context: Context<Types>, faction: Id): StatBlock[];
  /**
   * How the GM's log words a change, by stat. An `adjustable` number needs no entry, and any other
   * stat without one is bookkeeping that the log leaves out.
   */
  readonly changeWords?: Readonly<Record<string, ChangeWords>>;
  /** Dice whose faces are not plain numbers, by their count of sides. */
  readonly dice?: Readonly<Record<number, { name: string; faces: readonly string[] }>>;
  /** Needed if its stats hold anything that the GM can mark secret. */
  readonly secrets?: SecretParts<Types['stats'], Types['orders']>;
  /** The log of a `planning` outcome lists those that it added. */
  plans?(context: Context<Types>, faction: Id): Plan[];
  /** Brings stats stored by an earlier `version` up to date. */
  migrate?(stats: Stats, version: number): Types['stats'];
}

/** Those of `systems` that `rules` turns on, in the order in which they act. */
export function systemsOn(systems: readonly RuleSystem[], rules: readonly string[]): RuleSystem[] {
  return systems.filter(({ id }) => rules.includes(id));
}

export function usualRules(systems: readonly RuleSystem[]): string[] {
  return systems.flatMap(({ id, usual }) => (usual ? id : [])).sort();
}

/** The keys that systems add to a turn file, a deed or a person. */
export function extraKeys(
  systems: readonly RuleSystem[],
  part: keyof NonNullable<RuleSystem['extraKeys']>,
): Record<never, never> {
  return Object.assign({}, ...systems.map((system) => system.extraKeys?.[part]));
}

/** What was written under those keys. */
export function extraValues(
  systems: readonly RuleSystem[],
  part: keyof NonNullable<RuleSystem['extraKeys']>,
  written: object,
): Record<string, unknown> {
  const keys = Object.keys(extraKeys(systems, part));
  return Object.fromEntries(Object.entries(written).filter(([key]) => keys.includes(key)));
}
