import type { OrderPath } from '../events.ts';
import { named, type Id } from '../ids.ts';
import type { Turn } from '../system.ts';
import { isSpent, obstacleTo } from './actions.ts';
import { begin } from './next-move.ts';
import { rollRandomEvent } from './random-events.ts';
import { debtSchema } from './schemas.ts';
import { nameOf } from './ties.ts';
import type { Agendas } from './types.ts';
import { writtenAim, writtenDue } from './written.ts';

type Orders = Agendas['orders'];

function allActive(turn: Turn<Agendas>, order: OrderPath, ids: (Id | undefined)[]): boolean {
  const absent = ids.find((id) => id && !turn.world.isActive(id));
  if (absent) {
    turn.complain(order, `${nameOf(absent)} is not active on this day, so this order is skipped.`);
  } else if (ids[0] === ids[1]) {
    turn.complain(order, 'A faction cannot be on both sides of this. Name another.', 'error');
  }
  return !absent && ids[0] !== ids[1];
}

function orderAction(turn: Turn<Agendas>, given: Orders['actions'][number], index: number): void {
  const order = ['agendas', 'actions', index];
  const { faction, target } = given;
  if (!allActive(turn, order, [faction, target])) return;
  const aim = writtenAim(turn, faction, { firm: true, ...given });
  const obstacle = obstacleTo(turn, faction, aim);
  if (obstacle) return turn.complain(order, `${obstacle} This order is skipped.`);
  begin(turn, faction, { aim, why: 'The GM ordered it.', due: writtenDue(turn, given), order });
}

function orderDebt(turn: Turn<Agendas>, given: Orders['debts'][number], index: number): void {
  const order = ['agendas', 'debts', index];
  const { faction, settled, ...written } = given;
  const debt = debtSchema.strip().parse(written);
  if (!allActive(turn, order, [faction, debt.to])) return;
  turn.play('ledger', { actor: faction, target: debt.to, order }, (scene) => {
    const { debts } = scene.stats(faction);
    const left = debts.filter(({ to }) => to !== debt.to);
    scene.set(faction, { debts: settled ? left : [...debts, debt] });
    return settled ? 'settled' : 'owed';
  });
}

function orderRelevance(turn: Turn<Agendas>, faction: Id, relevant: boolean): void {
  const order = ['agendas', 'relevant', faction];
  const { world } = turn;
  if (!world.has('factions', faction) || world.faction(faction).status === 'fallen') {
    return turn.complain(order, `${nameOf(faction)} is not in play, so this order is skipped.`);
  }
  turn.play('ledger', { actor: faction, order }, (scene) => {
    scene.set(faction, { relevant });
    return relevant ? 'relevant' : 'irrelevant';
  });
}

function orderIdle(turn: Turn<Agendas>, faction: Id, index: number): void {
  const order = ['agendas', 'idle', index];
  if (!allActive(turn, order, [faction, undefined])) return;
  turn.play('plan', { actor: faction, order }, (scene) => {
    scene.because('The GM ordered it.');
    scene.set(faction, { current: null, started: true });
    return 'idle';
  });
}

/** Queues the orders that have a day of their own. */
export function scheduleOrders(turn: Turn<Agendas>): void {
  const { actions, debts, events, idle, relevant } = turn.orders;
  const { first } = turn.span;
  for (const [faction, matters] of Object.entries(relevant).sort()) {
    turn.on(first, () => orderRelevance(turn, faction, matters));
  }
  debts.forEach((given, index) => turn.on(first, () => orderDebt(turn, given, index)));
  idle.forEach((faction, index) => turn.on(first, () => orderIdle(turn, faction, index)));
  actions.forEach((given, index) =>
    turn.on(given.date ?? first, () => orderAction(turn, given, index)),
  );
  events.forEach((given, index) => {
    if (given.date === undefined) return;
    turn.on(given.date, () =>
      rollRandomEvent(turn, { given, order: ['agendas', 'events', index] }),
    );
  });
}

/** Tells the GM of the orders whose moment never came. */
export function reportUnused(turn: Turn<Agendas>): void {
  const { saves, rolls, events, recruits } = turn.orders;
  const report = (list: string, index: number, message: string): void => {
    if (!isSpent(turn, list, index)) turn.complain(['agendas', list, index], message);
  };
  saves.forEach(({ faction }, index) => {
    const action = turn.world.isActive(faction) ? turn.stats(faction).current : null;
    const next = action ? ` Its action falls due on ${turn.calendar.format(action.due)}.` : '';
    report('saves', index, `${nameOf(faction)} has no Save for this to settle this turn.${next}`);
  });
  rolls.forEach(({ faction }, index) =>
    report('rolls', index, `${nameOf(faction)} has no new action for this roll to choose.`),
  );
  events.forEach((_, index) =>
    report('events', index, 'No random event came up for this. Give it a "date" to force one.'),
  );
  recruits.forEach(({ faction, member }, index) => {
    if (!member) return;
    const who = named('people', member);
    const message = turn.world.members().includes(member)
      ? `${nameOf(faction)} begins no action this turn that it can tell ${who} of.`
      : `${who} is not an active member of the party, so cannot be recruited.`;
    report('recruits', index, message);
  });
}
