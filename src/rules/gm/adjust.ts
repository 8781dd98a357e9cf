import { readStat } from '../changes.ts';
import { clamp } from '../dice.ts';
import type { OrderPath } from '../events.ts';
import { lookUp, named, PARTY, refTo, type Id } from '../ids.ts';
import type { Adjustment } from '../orders.ts';
import { fall, setHolder } from '../play/births-and-falls.ts';
import { sceneOf, type OpenEvent } from '../play/scene.ts';
import type { TurnState } from '../play/turn-state.ts';
import type { FactionStatus, PersonStatus } from '../world.ts';
import { allInPlay, noneFallen, playWorldEvent } from './events.ts';

/** The roles that every event of one adjustment shares. */
interface Ordered {
  readonly order: OrderPath;
  readonly secret: boolean;
  readonly cause: string | null;
}

function settle(
  turnState: TurnState,
  event: OpenEvent,
  faction: Id,
  why: 'adjusted' | 'returned',
): void {
  for (const system of turnState.game.systems) {
    if (turnState.world.faction(faction).status === 'fallen') return;
    system.settle?.(sceneOf(turnState, event, system.id), faction, why);
  }
}

function adjustStat(
  turnState: TurnState,
  ordered: Ordered,
  actor: Id,
  adjustment: Adjustment,
): void {
  const { stat = '', by = 0, to } = adjustment;
  const [systemId, name = '', inner] = stat.split('.');
  const system = turnState.game.systems.find(({ id }) => id === systemId);
  const range = system && lookUp(system.adjustable, inner ? `${name}.${inner}` : name);
  if (!range) {
    const known = turnState.game.systems.flatMap(({ id, adjustable }) =>
      Object.keys(adjustable).map((key) => `${id}.${key}`),
    );
    const message = `There is no stat "${stat}" under the rules in use. Choose from ${known.join(', ')}.`;
    turnState.complaints.push({ severity: 'error', order: [...ordered.order, 'stat'], message });
    return;
  }
  playWorldEvent(turnState, 'adjust', { ...ordered, actor }, (event) => {
    const path = `${systemId}.${name}`;
    const outer = readStat(turnState.draft, 'factions', actor, path);
    const group = outer as Readonly<Record<string, number>>;
    const before = Number(inner ? group[inner] : outer);
    const wanted = to ?? before + by;
    const after = clamp(wanted, range.min, range.max);
    if (after !== wanted) event.reasons.push(`${stat} stays within ${range.min} to ${range.max}.`);
    const strength = turnState.world.strength(actor);
    event.changeLog.write('factions', actor, path, inner ? { ...group, [inner]: after } : after);
    settle(turnState, event, actor, 'adjusted');
    const swing = turnState.world.strength(actor) - strength;
    return swing > 0 ? 'up' : swing < 0 ? 'down' : 'level';
  });
}

function adjustStatus(
  turnState: TurnState,
  ordered: Ordered,
  actor: Id,
  adjustment: Adjustment,
): void {
  const status = adjustment.status as FactionStatus;
  const { world } = turnState;
  const { status: before, seat } = world.faction(actor);
  if (status === before) return;
  const target = adjustment.victor ?? null;
  playWorldEvent(turnState, 'status', { ...ordered, actor, target }, (event) => {
    if (status === 'fallen') fall(turnState, event.changeLog, actor, target);
    else event.changeLog.write('factions', actor, 'status', status);
    if (before === 'fallen') {
      const free = seat && world.has('places', seat) && !world.place(seat).holder;
      if (free) setHolder(event.changeLog, seat, actor);
      settle(turnState, event, actor, 'returned');
    }
    return status;
  });
}

function adjustHoldings(
  turnState: TurnState,
  ordered: Ordered,
  holder: Id,
  adjustment: Adjustment,
): void {
  const actor = holder === PARTY ? null : holder;
  for (const place of adjustment.gains ?? []) {
    const before = turnState.world.place(place).holder;
    if (before === holder) continue;
    const target = before === PARTY ? null : before;
    playWorldEvent(turnState, 'holding', { ...ordered, actor, target, place }, ({ changeLog }) => {
      setHolder(changeLog, place, holder);
      return actor ? (target ? 'taken' : 'claimed') : 'party-gains';
    });
  }
  for (const place of adjustment.loses ?? []) {
    if (turnState.world.place(place).holder !== holder) {
      const who = actor ? named('factions', actor) : 'The party';
      const message = `${who} does not hold ${named('places', place)} on this day, so cannot lose it.`;
      turnState.complaints.push({
        severity: 'warning',
        order: [...ordered.order, 'loses'],
        message,
      });
      continue;
    }
    playWorldEvent(turnState, 'holding', { ...ordered, actor, place }, ({ changeLog }) => {
      setHolder(changeLog, place, null);
      return actor ? 'abandoned' : 'party-loses';
    });
  }
}

function appoint(turnState: TurnState, ordered: Ordered, actor: Id, person: Id): void {
  const { status } = turnState.world.person(person);
  if (status !== 'active') {
    const message = `${named('people', person)} is ${status} on this day, and only the active lead.`;
    turnState.complaints.push({ severity: 'error', order: [...ordered.order, 'leader'], message });
    return;
  }
  if (turnState.world.faction(actor).leader === person) return;
  playWorldEvent(turnState, 'leader', { ...ordered, actor, person }, ({ changeLog }) => {
    changeLog.write('factions', actor, 'leader', person);
    changeLog.write('people', person, 'faction', actor);
    return 'appointed';
  });
}

function adjustFaction(
  turnState: TurnState,
  ordered: Ordered,
  actor: Id,
  adjustment: Adjustment,
): void {
  const { status, stat, attitudes = {}, leader, seat, victor } = adjustment;
  if (status && status !== 'fallen') adjustStatus(turnState, ordered, actor, adjustment);
  if (!noneFallen(turnState, ordered.order, [actor, victor])) return;
  for (const target of Object.keys(attitudes).sort()) {
    const attitude = attitudes[target];
    if (!attitude || target === actor || turnState.world.attitude(actor, target) === attitude)
      continue;
    playWorldEvent(turnState, 'attitude', { ...ordered, actor, target }, ({ changeLog }) => {
      changeLog.write('factions', actor, `attitudes.${target}`, attitude);
      return attitude;
    });
  }
  adjustHoldings(turnState, ordered, actor, adjustment);
  if (leader) appoint(turnState, ordered, actor, leader);
  if (seat && seat !== turnState.world.faction(actor).seat) {
    playWorldEvent(turnState, 'seat', { ...ordered, actor, place: seat }, ({ changeLog }) => {
      changeLog.write('factions', actor, 'seat', seat);
      return 'moved';
    });
  }
  if (stat) adjustStat(turnState, ordered, actor, adjustment);
  if (adjustment.clock !== undefined) turnState.adjustClock(actor, adjustment, ordered);
  if (status === 'fallen') adjustStatus(turnState, ordered, actor, adjustment);
}

function adjustPerson(
  turnState: TurnState,
  ordered: Ordered,
  person: Id,
  adjustment: Adjustment,
): void {
  const before = turnState.world.person(person);
  const { role, place, captor = null } = adjustment;
  const status = adjustment.status as PersonStatus | undefined;
  const faction = adjustment.leaves ? null : adjustment.faction;
  const outcomes = [
    (status !== before.status || (captor && captor !== before.captor)) && status,
    faction && faction !== before.faction && ('joins' as const),
    faction === null && before.faction && ('leaves' as const),
    role && role !== before.role && ('role' as const),
    place && place !== before.place && ('moves' as const),
  ];
  // The weightiest change names the event.
  const outcome = outcomes.find(Boolean);
  if (!outcome) return;
  const target = outcome === 'joins' ? faction : outcome === 'leaves' ? before.faction : null;
  const roles = { ...ordered, person, target, place: place ?? before.place };
  playWorldEvent(turnState, 'person', roles, ({ changeLog }) => {
    for (const [stat, value] of Object.entries({ status, faction, role, place })) {
      if (value !== undefined) changeLog.write('people', person, stat, value);
    }
    if (status) {
      changeLog.write('people', person, 'captor', captor);
      changeLog.write('people', person, 'until', null);
    }
    return outcome;
  });
}

function adjustPlace(turnState: TurnState, ordered: Ordered, place: Id, name: string): void {
  if (turnState.world.place(place).condition === name) return;
  const subject = { name, secret: false, owner: refTo('places', place), list: 'status', index: 0 };
  playWorldEvent(turnState, 'place', { ...ordered, place, subject }, ({ changeLog }) => {
    changeLog.write('places', place, 'condition', name);
    return 'changed';
  });
}

/** `order` is where the GM wrote it, and `cause` the step of a goal that it follows. */
export function playAdjustment(
  turnState: TurnState,
  adjustment: Adjustment,
  order: OrderPath,
  cause: string | null = null,
): void {
  const { faction, person, leader, victor, captor, place, seat, status, secret } = adjustment;
  const ordered = { order, secret, cause };
  const inPlay = allInPlay(turnState, ordered.order, {
    factions: [faction, victor, captor, ...Object.keys(adjustment.attitudes ?? {})],
    places: [place, seat, ...(adjustment.gains ?? []), ...(adjustment.loses ?? [])],
    people: [person, leader],
  });
  if (!inPlay) return;
  if (person) adjustPerson(turnState, ordered, person, adjustment);
  else if (faction) adjustFaction(turnState, ordered, faction, adjustment);
  else if (place && status) adjustPlace(turnState, ordered, place, status);
  else adjustHoldings(turnState, ordered, PARTY, adjustment);
}
