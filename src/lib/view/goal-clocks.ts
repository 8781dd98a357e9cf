import { refTo, splitRef } from '../../rules/ids.ts';
import { goalsOf, isAdopted, isLastStep } from '../../rules/plot/goals.ts';
import { unbegun } from '../../rules/plot/listing.ts';
import { stepName } from '../../rules/plot/script.ts';
import type { GoalState } from '../../rules/plot/types.ts';
import type { Faction } from '../campaign/types.ts';
import type { DossierBuilder } from './dossier-builder.ts';
import type { GoalClock } from './dossier-types.ts';
import { goalAsWritten, isGoalKnown } from './known-goals.ts';

function progressOf(goal: GoalState): NonNullable<GoalClock['progress']> {
  if (isLastStep(goal)) return 'last step';
  return goal.filled === 0 ? 'not begun' : goal.filled * 2 < goal.clock ? 'begun' : 'well along';
}

/** Its goals as they stand, and each that it took up in play and achieved. */
function statesOf({ now, knowledge }: DossierBuilder, faction: Faction): GoalState[] {
  const history = knowledge.worldHistory.history('factions', faction.id);
  const current = history.slice(-1).flatMap(({ state }) => goalsOf(state));
  const earlier = history
    .flatMap(({ state }) => Object.values(state.goals ?? {}))
    .filter((goal) => isAdopted(goal) && goal.status === 'achieved');
  const adopted = new Map(
    [...earlier, ...current.filter(isAdopted)].map((goal) => [goal.since, goal]),
  );
  const kept = current.filter(
    (goal) =>
      !isAdopted(goal) && (goal.status !== 'open' || goalAsWritten(now, faction.id, goal.id)),
  );
  return [...kept, ...adopted.values()];
}

/** A faction's goals with their clocks, cut down to what `stats` allows. */
export function goalClocks(builder: DossierBuilder, faction: Faction): GoalClock[] {
  const { now, knowledge } = builder;
  const { chronicle } = knowledge;
  if (!chronicle.game.clocks) return [];
  const states = statesOf(builder, faction);
  // One that was written after the last turn has no clock yet.
  const fresh = (chronicle.game.roster.factions[faction.id]?.goals ?? [])
    .map((goal, rank) => unbegun(goal, rank, false))
    .filter(({ id }) => states.every((state) => state.id !== id));
  const shown = [...states, ...fresh]
    .map((goal) => ({ goal, secret: !isGoalKnown(now, faction.id, goal) }))
    .filter(({ secret }) => now.gm || !secret);
  const open = shown.filter(({ goal }) => goal.status === 'open' && !goal.standing);
  const pursued = open.findLast(({ goal }) => goal.pursued) ?? open[0];
  return shown.map((each): GoalClock => {
    const { goal, secret } = each;
    const { kind, status, standing, filled, clock, next, ended } = goal;
    const written = goalAsWritten(now, faction.id, goal.id);
    const aim = splitRef(goal.target ?? refTo('factions', goal.against ?? ''));
    const running = status === 'open' && !standing;
    return {
      text: isAdopted(goal) ? null : (written ?? goal).name,
      secret,
      kind,
      aim: isAdopted(goal) ? builder.named(aim.kind, aim.id) : null,
      status,
      standing,
      pursued: each === pursued,
      steps: running && now.statsShown === 'numbers' ? { filled, clock } : null,
      progress: running && now.statsShown !== 'none' ? progressOf(goal) : null,
      nextStep: (each === pursued && written && stepName(written, filled + 1)) || null,
      due: running && isLastStep(goal) && next !== null ? knowledge.when(next) : null,
      ended: ended === null ? null : knowledge.when(ended),
    };
  });
}
