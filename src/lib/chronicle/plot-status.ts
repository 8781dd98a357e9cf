import type { Day } from '../../rules/calendar.ts';
import { worldQuery } from '../../rules/game.ts';
import { lookUp, type Id } from '../../rules/ids.ts';
import { costsOf } from '../../rules/plot/costs.ts';
import {
  goalInWords,
  goalsOf,
  isLastStep,
  isOutOfReach,
  opponentOf,
  placeOfGoal,
  writtenGoal,
} from '../../rules/plot/goals.ts';
import { unbegun } from '../../rules/plot/listing.ts';
import { GOAL_ORDERS, stepName } from '../../rules/plot/script.ts';
import type { Feud, GoalState } from '../../rules/plot/types.ts';
import { stakeInWords } from '../../rules/plot/words.ts';
import type { WorldQuery } from '../../rules/world-query.ts';
import type { Source } from '../campaign/problems.ts';
import { writtenInGoal } from './goal-orders.ts';
import { costInWords, readingOf } from './goal-readings.ts';
import { nameOf, spell } from './log-words.ts';
import type { Chronicle, ChronicleTurn } from './types.ts';

/** One goal on one day, in plain words for the GM. */
export interface GoalStatus extends Pick<
  GoalState,
  'id' | 'name' | 'secret' | 'status' | 'standing' | 'pursued' | 'filled' | 'clock' | 'ended'
> {
  readonly faction: Id;
  /** What the rules take an open goal to be: "take Kingsford from the Crown". */
  readonly reading: string | null;
  /** The GM's words for the step to come. */
  readonly nextStep: string | null;
  /** Once its day is fixed. `effects` are sentences, and say what follows if it succeeds. */
  readonly lastStep: { readonly day: Day; readonly effects: readonly string[] } | null;
  /** Set while the GM can still say what a goal changes, where its words do not. */
  readonly wantsThen: { readonly at: Source; readonly example: string | null } | null;
}

export interface FeudStatus extends Pick<Feud, 'sides' | 'secret' | 'since'> {
  readonly stake: string;
  readonly ahead: Id | null;
}

export interface PlotStatus {
  /** By faction, in the order written. */
  readonly goals: readonly GoalStatus[];
  /** The open ones. */
  readonly feuds: readonly FeudStatus[];
}

/** A goal that was written since the last turn has no clock yet. */
function statesOf(world: WorldQuery, faction: Id, present: boolean): readonly GoalState[] {
  const states = goalsOf(world.faction(faction));
  if (!present || world.faction(faction).status === 'fallen') return states;
  const { goals, hidden } = world.factionProfile(faction);
  const fresh = goals
    .map((goal, rank) => unbegun(goal, rank, hidden))
    .filter(({ id, name }) => name && states.every((state) => state.id !== id));
  return [...states, ...fresh];
}

function exampleThen(
  { entryIndex }: Chronicle,
  world: WorldQuery,
  faction: Id,
  goal: GoalState,
): string | null {
  const opponent = opponentOf(world, faction, goal);
  const place = placeOfGoal(world, goal) ?? world.faction(opponent ?? faction).seat;
  const { leader } = world.faction(opponent ?? faction);
  const quoted = (kind: 'places' | 'people', id: Id): string =>
    JSON.stringify(nameOf(entryIndex, kind, id));
  if (place) return `then: [{ place: ${quoted('places', place)}, status: your words }]`;
  return leader && `then: [{ person: ${quoted('people', leader)}, role: your words }]`;
}

function wantsThen(
  chronicle: Chronicle,
  world: WorldQuery,
  faction: Id,
  goal: GoalState,
): GoalStatus['wantsThen'] {
  const { campaign, identities, turns } = chronicle;
  if (goal.kind !== 'other' || goal.standing || !isLastStep(goal)) return null;
  // The report of an earlier turn asks only while an answer can still count.
  const { status, ended } = lookUp(chronicle.world.factions[faction]?.goals ?? {}, goal.id) ?? goal;
  const locked = ended !== null && turns[campaign.calendar.turnOf(ended) - 1]?.fixed;
  if (status === 'failed' || locked) return null;
  const written = writtenInGoal(campaign, identities, [GOAL_ORDERS, faction, goal.id]);
  if (!written || written.goal.then.length > 0 || goal.hasThen) return null;
  return {
    at: written.faction.locate(['goals', written.index]),
    example: exampleThen(chronicle, world, faction, goal),
  };
}

function goalStatus(
  chronicle: Chronicle,
  world: WorldQuery,
  faction: Id,
  goal: GoalState,
): GoalStatus {
  const { id, secret, status, standing, pursued, filled, clock, ended, next } = goal;
  const words = (text: string): string => spell(chronicle.entryIndex, text);
  const written = writtenGoal(world, faction, id);
  const open = status === 'open';
  const looms = open && pursued && isLastStep(goal) && next !== null;
  const costs = looms && !isOutOfReach(world, faction, goal) ? costsOf(world, faction, goal) : [];
  return {
    ...{ faction, id, secret, status, standing, pursued, filled, clock, ended },
    name: written?.name || words(goalInWords(goal)),
    reading: open ? words(readingOf(world, faction, goal)) : null,
    nextStep: open && written ? stepName(written, filled + 1) : null,
    lastStep: looms
      ? { day: next, effects: costs.map((cost) => words(costInWords(cost, faction))) }
      : null,
    wantsThen: wantsThen(chronicle, world, faction, goal),
  };
}

/** For the GM. Entries are `named`. */
export function stakeOf(world: WorldQuery, { stake }: Feud): string {
  const atStake = stake && 'goal' in stake && world.has('factions', stake.faction);
  const goal = atStake ? lookUp(world.faction(stake.faction).goals ?? {}, stake.goal) : undefined;
  return stakeInWords(stake, goal);
}

/** The open goals and feuds of a world, and the goals that have ended since a day. */
export function plotStatusOf(chronicle: Chronicle, world: WorldQuery, since: Day): PlotStatus {
  const present = chronicle.game.clocks && world.state.turn >= chronicle.turns.length;
  const goals = world
    .factions(() => true)
    .flatMap((faction) =>
      statesOf(world, faction, present)
        .filter(({ ended }) => ended === null || ended >= since)
        .map((goal) => goalStatus(chronicle, world, faction, goal)),
    );
  const feuds = world
    .feuds()
    .filter(({ ending }) => !ending)
    .map((feud) => ({
      sides: feud.sides,
      secret: feud.secret,
      since: feud.since,
      // "Over" comes before it, so a leading article is small.
      stake: spell(chronicle.entryIndex, ` ${stakeOf(world, feud)}`).trim(),
      ahead: feud.lead === 0 ? null : feud.sides[feud.lead > 0 ? 0 : 1],
    }));
  const { clocks } = chronicle.turns[world.state.turn - 1]?.game ?? chronicle.game;
  return clocks || present ? { goals, feuds } : { goals: [], feuds: [] };
}

/** As a turn leaves things, with the goals that ended in it. */
export function plotStatusAfter(
  chronicle: Chronicle,
  { game, world, span }: ChronicleTurn,
): PlotStatus {
  return plotStatusOf(chronicle, worldQuery(game, world), span.first);
}
