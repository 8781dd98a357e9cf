import { named, type Id } from '../ids.ts';
import type { Context, Scene, Turn } from '../system.ts';
import type { Move } from './events.ts';
import { partyLeader } from './members.ts';
import { likelyMove } from './policy.ts';
import { pendingOf, planOf, type Declared, type Round } from './round.ts';
import type { Moves, Trap } from './types.ts';

/** Moves whose wrecking nobody would notice. */
const STEALTHY: readonly Move[] = ['sabotage', 'espionage', 'find-resources'];

/** The turn in which a faction next moves. */
function nextTurnOf(round: Round, faction: Id): number {
  return round.turn.number + (pendingOf(round, faction).length > 0 ? 0 : 1);
}

function knowsPlan(context: Context<Moves>, spy: Id, target: Id, turn: number): boolean {
  return context.stats(spy).spied.some((each) => each.faction === target && each.turn === turn);
}

/** The moves for which no trap lies in wait yet. */
function unguarded(moves: readonly Declared[], traps: readonly Trap[]): Declared[] {
  const left = [...moves];
  for (const trap of traps) {
    const index = left.findIndex(({ move }) => move === trap.move);
    if (index >= 0) left.splice(index, 1);
  }
  return left;
}

/** Knowing the plan, a saboteur wrecks a blow aimed at itself, or else something that shows. */
function bestToWreck(moves: readonly Declared[], saboteur: Id): Move | undefined {
  const open = moves.filter(({ move }) => !STEALTHY.includes(move));
  return (open.find(({ target }) => target === saboteur) ?? open[0] ?? moves[0])?.move;
}

export function laySabotage(
  round: Round,
  scene: Scene<Moves>,
  { actor, given }: Declared,
  target: Id,
  won: boolean,
): 'laid' | 'misjudged' | 'failed' {
  const turn = nextTurnOf(round, target);
  const { traps } = scene.stats(target);
  const waiting = traps.filter((trap) => trap.turn === turn);
  const open = unguarded(pendingOf(round, target), waiting);
  const informed = !given?.guess && knowsPlan(scene, actor, target, turn);
  const known = informed ? bestToWreck(open, actor) : undefined;
  const move = given?.guess ?? known ?? likelyMove(scene.stats(target));
  scene.assign({ topic: move });
  scene.set(actor, { scouted: scene.stats(actor).scouted.filter((id) => id !== target) });
  if (informed) scene.because('Its spies show it the plan.');
  if (!won) return 'failed';
  if (turn > round.turn.number) {
    scene.because(`${named('factions', target)} has acted, so this waits for the next turn.`);
  } else if (!open.some((each) => each.move === move)) return 'misjudged';
  scene.set(target, { traps: [...traps, { by: actor, move, turn, informed, event: scene.id }] });
  return 'laid';
}

/** Matches last turn's traps to a new plan. A wrong guess is wasted. */
export function armTraps(turn: Turn<Moves>, victim: Id, moves: readonly Declared[]): Trap[] {
  const armed: Trap[] = [];
  for (const trap of turn.stats(victim).traps.filter((each) => each.turn === turn.number)) {
    const open = unguarded(moves, armed);
    const guessed = open.find(({ move }) => move === trap.move)?.move;
    const move = trap.informed ? bestToWreck(open, trap.by) : guessed;
    if (move) armed.push({ ...trap, move });
  }
  return armed;
}

export function trapFor(turn: Turn<Moves>, { actor, move }: Declared): Trap | undefined {
  const { traps } = turn.stats(actor);
  return traps.find(
    (trap) => trap.move === move && trap.turn === turn.number && turn.world.isActive(trap.by),
  );
}

/** True if a trap has wrecked the move. A veto spends the trap and lets the move go ahead. */
export function springTrap(round: Round, declared: Declared): boolean {
  const { turn } = round;
  const trap = trapFor(turn, declared);
  // An outcome that the GM has chosen outranks a saboteur.
  if (!trap || declared.given?.outcome) return false;
  const { actor: target, move } = declared;
  const roles = { actor: trap.by, target, topic: move, cause: trap.event };
  const { vetoed } = turn.play('foiled', roles, (scene) => {
    scene.spend(target, { traps: scene.stats(target).traps.filter((each) => each !== trap) });
    scene.set(target, { plan: planOf(pendingOf(round, target)) });
    if (STEALTHY.includes(move)) return 'unseen';
    scene.assign({ harmed: [target] });
    bearGrudge(scene, target, trap.by);
    return 'wrecked';
  });
  return !vetoed;
}

export function bearGrudge(scene: Scene<Moves>, victim: Id, faction: Id): void {
  const older = scene.stats(victim).grudges.filter((grudge) => grudge.faction !== faction);
  scene.set(victim, { grudges: [...older, { faction, event: scene.id }] });
}

export function plantSpy(round: Round, scene: Scene<Moves>, actor: Id, target: Id): void {
  const others = scene.stats(actor).spied.filter(({ faction }) => faction !== target);
  scene.set(actor, { spied: [...others, { faction: target, turn: nextTurnOf(round, target) }] });
}

/** Spies tell a party member who leads their faction what they know of a plan. */
export function reportToLeader(round: Round, actor: Id, target: Id): void {
  const { turn } = round;
  const member = partyLeader(turn, actor);
  if (!member || !turn.world.leaderOf(actor) || !turn.world.isActive(target)) return;
  if (!knowsPlan(turn, actor, target, turn.number)) return;
  for (const topic of new Set(pendingOf(round, target).map(({ move }) => move))) {
    turn.play('confide', { actor, target, member, topic }, () => 'spied');
  }
}
