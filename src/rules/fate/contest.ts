import { signed } from '../english.ts';
import type { OrderPath } from '../events.ts';
import type { Id } from '../ids.ts';
import type { Scene, Turn } from '../system.ts';
import { castOf } from './cast.ts';
import type { ContestOrder } from './orders.ts';
import { addBoost, Purse } from './points.ts';
import { Roller, type Side } from './roller.ts';
import { bestBox, capacityOf } from './stress.ts';
import type { Fate } from './types.ts';

interface Contest {
  readonly acting: Side;
  /** Another side that rolls, or a number to beat. */
  readonly opposition: Side | number;
  readonly given: ContestOrder & {
    readonly order: OrderPath | null;
    readonly for?: Id | undefined;
  };
  readonly isAttack?: boolean;
}

const MARGIN_OF = { fail: -1, tie: 0, succeed: 2, style: 3 };

/** Without an order, a controlled faction's points are spent only to keep it standing. */
function budgetOf(scene: Scene<Fate>, { faction }: Side): number {
  return faction && scene.stats(faction).allegiance === 'controlled' ? 0 : 1;
}

function obey(turn: Turn<Fate>, { given }: Contest, side: Side, roller: Roller): void {
  const short = roller.obey();
  if (short === 0 || !given.order) return;
  const allegiant = side.faction && turn.stats(side.faction).allegiance === 'allegiant';
  const advice =
    allegiant && !side.given.payer
      ? 'An allegiant faction has no fate points: name a party member as "payer".'
      : 'Each needs a free invoke, or a fate point and an aspect not yet used on this roll.';
  turn.complain(given.order, `${side.name} cannot make ${short} of these invokes. ${advice}`);
}

function brace(scene: Scene<Fate>, side: Side, roller: Roller, attack: number): void {
  const stats = scene.stats(side.id);
  roller.reach(attack - capacityOf(stats), Infinity);
  roller.reach(attack - bestBox(stats), budgetOf(scene, side));
}

/** Rolls both sides, makes their invokes, and returns the acting side's margin. */
export function rollContest(turn: Turn<Fate>, scene: Scene<Fate>, contest: Contest): number {
  const { acting, given, isAttack } = contest;
  const opposition = given.difficulty ?? contest.opposition;
  const defending = typeof opposition === 'number' ? null : opposition;
  const factions = [acting.faction, acting.foe, defending?.faction, given.for];
  const purse = new Purse(scene, castOf(scene, factions, given.present));
  if (acting.faction === acting.id) {
    for (const member of given.present ?? []) purse.involve(member, acting.id, acting.foe);
  }
  const roll = (side: Side): Roller => new Roller(scene, turn.dice(side.id, 'roll'), side, purse);
  const ours = roll(acting);
  const theirs = defending && roll(defending);
  const toBeat = (): number => theirs?.total ?? Number(opposition);
  obey(turn, contest, acting, ours);
  if (theirs) obey(turn, contest, defending, theirs);

  const ordered = given.shifts ?? (given.outcome && MARGIN_OF[given.outcome]);
  if (ordered === undefined && theirs) {
    ours.reach(toBeat() + 1, budgetOf(scene, acting));
    if (isAttack && ours.total > toBeat()) ours.press(2);
    if (isAttack) brace(scene, defending, theirs, ours.total);
    theirs.reach(ours.total + (isAttack ? 0 : 1), 0);
  }
  const margin = ordered ?? ours.total - toBeat();
  scene.because(
    ordered === undefined
      ? `${signed(ours.total)} against ${signed(toBeat())}.`
      : `The GM sets the margin at ${signed(margin)}.`,
  );
  if (defending && margin <= -3) addBoost(scene, defending.id, defending.foe);
  return margin;
}
