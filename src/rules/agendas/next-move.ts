import type { Day } from '../calendar.ts';
import type { GameEvent, OrderPath, Roll } from '../events.ts';
import type { Id } from '../ids.ts';
import { merged } from '../merged.ts';
import type { Turn } from '../system.ts';
import { goalInHand, nextStep, pursue, rollAction, seekerOf } from './action-table.ts';
import { aimOf, isPossible, nextOrder, obstacleTo, setAction } from './actions.ts';
import { isWeak, weakest } from './fortunes.ts';
import { actionLengths } from './lengths.ts';
import { chanceIn, seesOpening } from './reactions.ts';
import { nameOf, relevanceOf } from './ties.ts';
import type { Action, Agendas, Choice } from './types.ts';
import { writtenAim, writtenDue } from './written.ts';

const RETRY_ODDS = 0.5;
const RETURN_ODDS = 1 / 3;
/** Days after which a goal that has not been worked on is the obvious thing to do. */
const NEGLECT_DAYS = 75;

/** The action that has just ended, and the event that ended it. */
export interface Ending {
  readonly action: Action;
  readonly event: GameEvent;
}

interface Start extends Choice {
  readonly due?: Day | undefined;
  readonly rolls?: readonly Roll[];
  readonly order?: OrderPath | undefined;
}

export function begin(turn: Turn<Agendas>, faction: Id, start: Start): void {
  const { aim, why, due, rolls = [], order } = start;
  const { target, subject, cause, kind: topic } = aim;
  turn.play('plan', { actor: faction, target, subject, cause, topic, order }, (scene) => {
    for (const roll of rolls) scene.note(roll);
    scene.because(why);
    scene.spend(faction, { started: true });
    scene.set(faction, { veiledOn: null });
    const { grudge, shelved } = scene.stats(faction);
    if (aim === grudge) scene.spend(faction, { grudge: null });
    if (aim === shelved) scene.spend(faction, { shelved: null });
    setAction(turn, scene, faction, aim, due);
    return 'begun';
  });
}

function secondTry(turn: Turn<Agendas>, faction: Id, { action, event }: Ending): Choice | null {
  const unfinished = !event.vetoed && ['blocked', 'partial'].includes(event.outcome);
  const lasting = ['attack', 'build', 'pact', 'goal'].includes(action.kind);
  if (!unfinished || !lasting || action.again || !isPossible(turn, faction, action)) return null;
  if (!action.written && !turn.dice(faction, 'policy').chance(RETRY_ODDS)) return null;
  const [obstacle] = event.outcome === 'blocked' ? event.others : [];
  const aim = merged(aimOf(action), {
    cause: event.id,
    again: true,
    ...(obstacle && { obstacle }),
  });
  return { aim, why: 'Its work is unfinished, so it tries once more.' };
}

/** A chance from earlier this month that it was too busy to take. */
function missedChance(turn: Turn<Agendas>, faction: Id): Choice | null {
  if (turn.orders.unmoved.includes(faction)) return null;
  const event = turn.events.findLast((each) => !each.vetoed && seesOpening(turn, each, faction));
  if (!event) return null;
  if (turn.events.some(({ actor, cause }) => actor === faction && cause === event.id)) return null;
  return { aim: chanceIn(turn, event, faction), why: 'It is free at last to seize a chance.' };
}

function obviousMove(turn: Turn<Agendas>, faction: Id, ending?: Ending): Choice | null {
  const { world, today } = turn;
  const stats = turn.stats(faction);
  const { debts, grudge, shelved } = stats;
  const debt = debts.find(
    ({ to, due }) => due !== undefined && due <= today && to !== faction && world.isActive(to),
  );
  if (debt) {
    const { to: target, cause, secret } = debt;
    const why = `Its debt to ${nameOf(target)} is due.`;
    return {
      aim: { kind: 'debt', target, ...(cause && { cause }), ...(secret && { secret }) },
      why,
    };
  }
  if (shelved && isPossible(turn, faction, shelved)) {
    return { aim: shelved, why: 'It goes back to the action that it had to put off.' };
  }
  const goal = goalInHand(turn, faction);
  const neglected =
    goal && today - (goal.tried ?? goal.since ?? today) >= turn.calendar.pacedDays(NEGLECT_DAYS);
  const own = ending?.action.counter && pursue(seekerOf(turn, faction));
  if (own) return { aim: own.aim, why: 'It has answered the harm, and returns to its own agenda.' };
  const overdue = neglected && nextStep(turn, faction, 'It has left its goal alone for too long.');
  if (overdue) return overdue;
  const weak = isWeak(world, faction);
  const owed = grudge?.target && world.attitude(faction, grudge.target) === 'hostile';
  if (owed && !weak && isPossible(turn, faction, grudge) && !isWeak(world, grudge.target)) {
    return { aim: grudge, why: `It still owes ${nameOf(grudge.target)} its revenge.` };
  }
  if (weak && ending && ending.action.kind !== 'build') {
    return { aim: { kind: 'build', topic: weakest(stats) }, why: 'It is weak, so it rebuilds.' };
  }
  return (ending && secondTry(turn, faction, ending)) ?? missedChance(turn, faction);
}

/** With nothing to do, a faction stays on stage only while it matters to the party. */
function standDown(turn: Turn<Agendas>, faction: Id, { rolls = [], order }: Partial<Start>): void {
  const relevance = relevanceOf(turn, faction);
  const waits = goalInHand(turn, faction) !== undefined;
  turn.play(relevance || waits ? 'plan' : 'veil', { actor: faction, order }, (scene) => {
    for (const roll of rolls) scene.note(roll);
    scene.because(
      waits ? 'It waits for the day of its next step.' : 'No row of the table fits it.',
    );
    scene.spend(faction, { started: true });
    if (waits) return 'idle';
    if (relevance) {
      scene.because(`It matters to the party: ${relevance}.`);
      return 'idle';
    }
    scene.because('It does not matter to the party.');
    scene.setFaction(faction, { status: 'veiled' });
    scene.set(faction, { veiledOn: turn.today });
    return 'withdrawn';
  });
}

/** Begins the action in a faction's stats, if it has one that can be done. */
export function beginWritten(turn: Turn<Agendas>, faction: Id): boolean {
  if (!turn.world.isActive(faction)) return false;
  const { action } = turn.stats(faction);
  if (!action || (action.target && !turn.world.isActive(action.target))) return false;
  const aim = writtenAim(turn, faction, action);
  const obstacle = obstacleTo(turn, faction, aim);
  if (obstacle) {
    turn.complain(
      ['agendas'],
      `${nameOf(faction)} cannot begin the "action" in its entry. ${obstacle}`,
    );
    return false;
  }
  begin(turn, faction, { aim, why: 'The GM wrote this action.', due: writtenDue(turn, action) });
  return true;
}

/** Finds a new action for an active faction that has none. */
export function moveOn(turn: Turn<Agendas>, faction: Id, ending?: Ending): void {
  if (!turn.world.isActive(faction) || turn.orders.idle.includes(faction)) return;
  const { current, started } = turn.stats(faction);
  if (current || (!started && beginWritten(turn, faction))) return;
  const { given, order } = nextOrder(turn, 'rolls', (each) => each.faction === faction) ?? {};
  const obvious = given ? null : obviousMove(turn, faction, ending);
  if (obvious) return begin(turn, faction, obvious);
  const { choice, rolls } = rollAction(seekerOf(turn, faction), given?.table);
  if (order && rolls.length > 1) {
    turn.complain(
      order,
      `${nameOf(faction)} has nothing to do under this row, so the d6 is rolled again.`,
    );
  }
  if (!choice) return standDown(turn, faction, { rolls, order });
  // The world did not begin on the campaign's first day: its actions are already under way.
  const underWay = !started && turn.number === 1 && turn.today === turn.span.first;
  const { shortest, longest } = actionLengths(turn);
  const days = Math.ceil((shortest + longest) / 2);
  const due = underWay ? turn.today + turn.dice(faction, 'policy').between(1, days) : undefined;
  begin(turn, faction, { rolls, order, due, ...choice });
}

/** A faction that veiled itself comes back when it matters again, or after a rest. */
export function considerReturn(turn: Turn<Agendas>, faction: Id): void {
  const veiledOn = turn.stats(faction).veiledOn ?? null;
  if (veiledOn === null) return;
  const relevance = relevanceOf(turn, faction);
  const rested =
    turn.today - veiledOn >= actionLengths(turn).longest && turn.stats(faction).relevant !== false;
  const odds = turn.calendar.pacedChance(turn.number, RETURN_ODDS);
  if (!relevance && !(rested && turn.dice(faction, 'policy').chance(odds))) return;
  turn.play('veil', { actor: faction }, (scene) => {
    scene.because(relevance ? `It matters to the party: ${relevance}.` : 'It has new plans.');
    scene.setFaction(faction, { status: 'active' });
    scene.set(faction, { veiledOn: null });
    return 'returned';
  });
}
