import { same } from '../changes.ts';
import type { Id } from '../ids.ts';
import { merged } from '../merged.ts';
import type { FactionProfile } from '../world.ts';
import { goalById, goalsOf, isAdopted } from './goals.ts';
import { setGoal, type PlotTurn } from './plot-turn.ts';
import { PLAIN_GOAL, type Goal, type GoalState } from './types.ts';

const UNBEGUN = {
  status: 'open',
  pursued: false,
  filled: 0,
  reached: 0,
  next: null,
  delay: 0,
  repulses: 0,
  since: null,
  tried: null,
  setBack: null,
  ended: null,
} as const;

export function unbegun({ steps, then, ...goal }: Goal, rank: number, hidden: boolean): GoalState {
  const hasThen = then.length + (steps.at(-1)?.then.length ?? 0) > 0;
  const scripted = hasThen || steps.length > 0 || goal.due !== null;
  return merged(goal, { secret: goal.secret || hidden, rank, scripted, hasThen, ...UNBEGUN });
}

/** New words or a new place in the list lose no progress. A new target starts the clock afresh. */
function updated(old: GoalState | undefined, fresh: GoalState): GoalState {
  if (!old) return fresh;
  const { name, secret, rank } = fresh;
  if (old.status !== 'open') return { ...old, name, secret, rank };
  if (old.kind !== fresh.kind || old.target !== fresh.target || fresh.standing) return fresh;
  const progress = Object.keys(UNBEGUN).map((key) => [key, old[key as keyof GoalState]]);
  const kept: GoalState = { ...fresh, ...Object.fromEntries(progress) };
  if (old.clock === fresh.clock && old.due === fresh.due) return kept;
  const filled = Math.min(kept.filled, fresh.clock - 1);
  return {
    ...kept,
    filled,
    reached: Math.min(kept.reached, fresh.clock - 1),
    next: null,
    delay: 0,
  };
}

const WRITTEN = [
  ...Object.keys(PLAIN_GOAL),
  'name',
  'rank',
  'scripted',
  'hasThen',
] as (keyof GoalState)[];

/** Every turn asks about every goal, and a profile never changes. */
const listed = new WeakMap<FactionProfile, GoalState[]>();

function asWritten(profile: FactionProfile): GoalState[] {
  const { goals, hidden } = profile;
  const states =
    listed.get(profile) ??
    goals.flatMap((goal, rank) => (goal.name ? unbegun(goal, rank, hidden) : []));
  listed.set(profile, states);
  return states;
}

/** Brings a faction's clocks into line with its entry. A goal that has ended stays on record. */
export function listGoals(plot: PlotTurn, faction: Id): void {
  const { world } = plot;
  const written = asWritten(world.factionProfile(faction));
  const changed = written.flatMap((fresh) => {
    const old = goalById(world, faction, fresh.id);
    if (old && WRITTEN.every((key) => old[key] === fresh[key])) return [];
    const goal = updated(old, fresh);
    return same(goal, old) ? [] : goal;
  });
  const removed = goalsOf(world.faction(faction)).filter(
    (goal) =>
      goal.status === 'open' && !isAdopted(goal) && written.every(({ id }) => id !== goal.id),
  );
  if (changed.length + removed.length === 0) return;
  plot.play('goal', { actor: faction }, (event) => {
    for (const goal of changed) setGoal(event, faction, goal);
    for (const { id } of removed) event.changeLog.write('factions', faction, `goals.${id}`, null);
    return 'listed';
  });
}
