import type { GameEvent } from '../events.ts';
import { signed } from '../english.ts';
import type { Id } from '../ids.ts';
import type { Blow } from '../plot/contract.ts';
import { isPlotEvent } from '../plot/events.ts';
import type { RuleSystem, Scene, Turn } from '../system.ts';
import { closeConflict, conflictWith } from './conflicts.ts';
import { isOwnEvent } from './events.ts';
import { Roller, sideOf, type Side } from './roller.ts';
import { SKILLS } from './skills.ts';
import type { Fate } from './types.ts';

/** A goal is a harder thing than the usual obstacle. */
const HARDER = 2;

function bestSide(
  scene: Scene<Fate>,
  faction: Id,
  use: 'overcome' | 'defend',
  foe: Id | null,
): Side {
  return SKILLS.map((skill) => sideOf(scene, faction, { skill, use, foe })).reduce((best, side) =>
    side.modifier > best.modifier ? side : best,
  );
}

/** Whether the GM's order for a concession says what is given up. */
function hasTerms({ orders }: Turn<Fate>, { order }: GameEvent): boolean {
  const given = order?.[1] === 'actions' ? orders.actions[Number(order[2])] : undefined;
  return (given?.cedes ?? given?.place) !== undefined;
}

function blowIn(turn: Turn<Fate>, event: GameEvent): Blow | null {
  const { actor: by, target: on } = event;
  if (!isOwnEvent(event) || !by || !on) return null;
  switch (event.kind) {
    case 'conflict':
      return { by, on, type: event.outcome === 'opened' ? 'opens' : 'peace' };
    case 'attack':
      if (event.outcome === 'overwhelmed') return null;
      return {
        by,
        on,
        type: ({ hurt: 'heavy', shaken: 'light', repelled: 'even' } as const)[event.outcome],
      };
    case 'concede':
      return { by: on, on: by, type: 'wins', settled: hasTerms(turn, event) };
    case 'taken-out':
      return { by, on, type: 'wins' };
    default:
      return null;
  }
}

/** A conflict does not outlast the feud that a climax or the GM has ended. */
export function endWithFeud(turn: Turn<Fate>, event: GameEvent): void {
  const { actor, target } = event;
  if (!isPlotEvent(event) || !actor || !target || !turn.world.atPeace(actor, target)) return;
  if (!turn.world.isActive(actor) || !conflictWith(turn, actor, target)) return;
  turn.play('refresh', {}, (scene) => {
    closeConflict(scene, actor, target);
    return 'lapsed';
  });
}

export const plot: RuleSystem<Fate>['plot'] = {
  // It overcomes with its best skill, against its opponent's best. Neither side invokes.
  rollStep(turn, scene, { faction, opponent }) {
    const roll = (side: Side): number => new Roller(scene, turn.dice(faction, 'step'), side).total;
    const ours = roll(bestSide(scene, faction, 'overcome', opponent));
    const theirs = opponent
      ? roll(bestSide(scene, opponent, 'defend', faction))
      : turn.options.difficulty + HARDER;
    scene.because(`${signed(ours)} against ${signed(theirs)}.`);
    return ours >= theirs ? 'success' : 'failure';
  },
  blowIn,
  isFighting: (turn, one, other) =>
    turn.world.isActive(one) && Boolean(conflictWith(turn, one, other)),
};
