import { same } from '../changes.ts';
import type { Change, GameEvent } from '../events.ts';
import type { Id } from '../ids.ts';
import { isPlotEvent } from '../plot/events.ts';
import type { Turn } from '../system.ts';
import { isWorldEvent } from '../world-events.ts';
import { actionChanges, nextOrder, obstacleTo } from './actions.ts';
import { isOwnEvent } from './events.ts';
import { beginWritten, considerReturn, moveOn } from './next-move.ts';
import { reportUnused, scheduleOrders } from './orders.ts';
import { rollRandomEvent } from './random-events.ts';
import { react } from './reactions.ts';
import { recruit } from './recruit.ts';
import { resolveAction } from './resolve.ts';
import type { WrittenAction } from './schemas.ts';
import { nameOf } from './ties.ts';
import type { Action, Agendas } from './types.ts';

/** Each faction whose action an event has ended looks for its next. */
function moveOnFrom(turn: Turn<Agendas>, event: GameEvent): void {
  for (const { id, from, to } of actionChanges(event)) {
    if (from && !to) moveOn(turn, id, { action: from as Action, event });
  }
}

function dropIfImpossible(turn: Turn<Agendas>, faction: Id): boolean {
  const { current } = turn.stats(faction);
  const why = current && obstacleTo(turn, faction, current);
  if (!why) return false;
  if (current.written && !current.goal) {
    turn.complain(['agendas'], `${nameOf(faction)} drops the action that you gave it. ${why}`);
  }
  turn.play('plan', { actor: faction }, (scene) => {
    scene.because(why);
    scene.spend(faction, { current: null });
    return 'dropped';
  });
  return true;
}

function putOnCalendar(turn: Turn<Agendas>, faction: Id, { id, due }: Action): void {
  turn.on(due, () => {
    const { current } = turn.stats(faction);
    if (current?.id !== id || !turn.world.isActive(faction)) return;
    if (dropIfImpossible(turn, faction)) return;
    const event = resolveAction(turn, faction, current);
    // A vetoed event is never answered, but its action is spent all the same.
    if (event.vetoed) moveOnFrom(turn, event);
  });
}

/** As a month opens, the veiled may return and the idle look again for something to do. */
function openMonth(turn: Turn<Agendas>): void {
  const { world } = turn;
  for (const faction of world.active()) moveOn(turn, faction);
  for (const faction of world.factions(({ status }) => status === 'veiled')) {
    if (!world.factionProfile(faction).background) considerReturn(turn, faction);
  }
}

/** Runs a step after all that this system has to do on the month's last day. */
function whenMonthEnds(turn: Turn<Agendas>, step: () => void): void {
  const waitFrom = (count: number): void =>
    turn.on(turn.span.last, () =>
      count === turn.events.length ? step() : waitFrom(turn.events.length),
    );
  waitFrom(-1);
}

export function schedule(turn: Turn<Agendas>): void {
  scheduleOrders(turn);
  turn.on(turn.span.first, () => openMonth(turn));
  const inHand = turn.world.factions().flatMap((faction) => {
    const action = turn.stats(faction).current;
    return action ? { faction, action } : [];
  });
  inHand.sort(({ action: a }, { action: b }) => a.set[0] - b.set[0] || a.set[1] - b.set[1]);
  for (const { faction, action } of inHand) putOnCalendar(turn, faction, action);
  whenMonthEnds(turn, () => reportUnused(turn));
}

/** A faction that comes on stage needs an action, and one that leaves it spoils others' plans. */
function followStatus(turn: Turn<Agendas>, { of, id, stat, to }: Change): void {
  if (of !== 'factions' || stat !== 'status') return;
  if (to !== 'active') {
    for (const faction of turn.world.active()) dropIfImpossible(turn, faction);
    return;
  }
  const { current } = turn.stats(id);
  if (current) putOnCalendar(turn, id, current);
  else turn.on(turn.today, () => moveOn(turn, id));
}

/** An action edited after a locked turn begins afresh. Mere rewording must move no die. */
function followEdit(turn: Turn<Agendas>, { id, stat, from, to }: Change): void {
  if (stat !== 'agendas.action' || !turn.stats(id).started) return;
  const [before, after] = [from, to].map(
    (action) => action && { ...(action as WrittenAction), description: null },
  );
  if (!same(before, after)) beginWritten(turn, id);
}

/** Steps 2 to 6 of the text's procedure, after any event. */
export function answer(turn: Turn<Agendas>, event: GameEvent): void {
  // A deed on the very first day finds a faction already at the action that the GM wrote.
  for (const faction of [...event.harmed, ...event.gained]) {
    if (!turn.stats(faction).started) beginWritten(turn, faction);
  }
  react(turn, event);
  const edits = isWorldEvent(event) && event.kind === 'amend' ? event.changes : [];
  for (const change of edits) followEdit(turn, change);
  for (const change of event.changes) followStatus(turn, change);
  if (isPlotEvent(event)) {
    moveOnFrom(turn, event);
    for (const id of event.factions) if (turn.world.isActive(id)) dropIfImpossible(turn, id);
  }
  if (!isOwnEvent(event)) return;
  moveOnFrom(turn, event);
  for (const { id: faction } of actionChanges(event)) {
    const { current } = turn.stats(faction);
    if (current?.id !== event.id || !turn.world.isActive(faction)) continue;
    putOnCalendar(turn, faction, current);
    recruit(turn, faction, current);
  }
  if (event.kind === 'veil' && event.outcome === 'withdrawn') {
    const told = nextOrder(turn, 'events', ({ date }) => date === undefined);
    rollRandomEvent(turn, { cause: event.id, ...told });
  }
}
