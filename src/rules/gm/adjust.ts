import { readStat } from '../changes.ts';
import { clamp } from '../dice.ts';
import type { OrderPath } from '../events.ts';
import { lookUp, named, PARTY, type Id } from '../ids.ts';
import type { Adjustment } from '../orders.ts';
import { fall, setHolder } from '../table/fortunes.ts';
import { sceneOf, type Happening } from '../table/scene.ts';
import type { Table } from '../table/table.ts';
import type { FactionStatus, PersonStatus } from '../world.ts';
import { allInPlay, noneFallen, playWorldEvent } from './events.ts';

/** The roles that every event of one adjustment shares. */
interface Ordered {
  readonly order: OrderPath;
  readonly secret: boolean;
}

function settle(table: Table, event: Happening, faction: Id, why: 'adjusted' | 'returned'): void {
  for (const system of table.game.systems) {
    if (table.world.faction(faction).status === 'fallen') return;
    system.settle?.(sceneOf(table, event, system.id), faction, why);
  }
}

function adjustStat(table: Table, ordered: Ordered, actor: Id, adjustment: Adjustment): void {
  const { stat = '', by = 0, to } = adjustment;
  const [systemId, name = '', inner] = stat.split('.');
  const system = table.game.systems.find(({ id }) => id === systemId);
  const range = system && lookUp(system.adjustable, inner ? `${name}.${inner}` : name);
  if (!range) {
    const known = table.game.systems.flatMap(({ id, adjustable }) =>
      Object.keys(adjustable).map((key) => `${id}.${key}`),
    );
    const message = `There is no stat "${stat}" under the rules in use. Choose from ${known.join(', ')}.`;
    table.complaints.push({ severity: 'error', order: [...ordered.order, 'stat'], message });
    return;
  }
  playWorldEvent(table, 'adjust', { ...ordered, actor }, (event) => {
    const path = `${systemId}.${name}`;
    const outer = readStat(table.draft, 'factions', actor, path);
    const group = outer as Readonly<Record<string, number>>;
    const before = Number(inner ? group[inner] : outer);
    const wanted = to ?? before + by;
    const after = clamp(wanted, range.min, range.max);
    if (after !== wanted) event.reasons.push(`${stat} stays within ${range.min} to ${range.max}.`);
    const strength = table.world.strength(actor);
    event.journal.write('factions', actor, path, inner ? { ...group, [inner]: after } : after);
    settle(table, event, actor, 'adjusted');
    const swing = table.world.strength(actor) - strength;
    return swing > 0 ? 'up' : swing < 0 ? 'down' : 'level';
  });
}

function adjustStatus(table: Table, ordered: Ordered, actor: Id, adjustment: Adjustment): void {
  const status = adjustment.status as FactionStatus;
  const { world } = table;
  const { status: before, seat } = world.faction(actor);
  if (status === before) return;
  const target = adjustment.victor ?? null;
  playWorldEvent(table, 'status', { ...ordered, actor, target }, (event) => {
    if (status === 'fallen') fall(table, event.journal, actor, target);
    else event.journal.write('factions', actor, 'status', status);
    if (before === 'fallen') {
      const free = seat && world.has('places', seat) && !world.place(seat).holder;
      if (free) setHolder(event.journal, seat, actor);
      settle(table, event, actor, 'returned');
    }
    return status;
  });
}

function adjustHoldings(table: Table, ordered: Ordered, holder: Id, adjustment: Adjustment): void {
  const actor = holder === PARTY ? null : holder;
  for (const place of adjustment.gains ?? []) {
    const before = table.world.place(place).holder;
    if (before === holder) continue;
    const target = before === PARTY ? null : before;
    playWorldEvent(table, 'holding', { ...ordered, actor, target, place }, ({ journal }) => {
      setHolder(journal, place, holder);
      return actor ? (target ? 'taken' : 'claimed') : 'party-gains';
    });
  }
  for (const place of adjustment.loses ?? []) {
    if (table.world.place(place).holder !== holder) {
      const who = actor ? named('factions', actor) : 'The party';
      const message = `${who} does not hold ${named('places', place)} on this day, so cannot lose it.`;
      table.complaints.push({ severity: 'warning', order: [...ordered.order, 'loses'], message });
      continue;
    }
    playWorldEvent(table, 'holding', { ...ordered, actor, place }, ({ journal }) => {
      setHolder(journal, place, null);
      return actor ? 'abandoned' : 'party-loses';
    });
  }
}

function appoint(table: Table, ordered: Ordered, actor: Id, person: Id): void {
  const { status } = table.world.person(person);
  if (status !== 'active') {
    const message = `${named('people', person)} is ${status} on this day, and only the active lead.`;
    table.complaints.push({ severity: 'error', order: [...ordered.order, 'leader'], message });
    return;
  }
  if (table.world.faction(actor).leader === person) return;
  playWorldEvent(table, 'leader', { ...ordered, actor, person }, ({ journal }) => {
    journal.write('factions', actor, 'leader', person);
    journal.write('people', person, 'faction', actor);
    return 'appointed';
  });
}

function adjustFaction(table: Table, ordered: Ordered, actor: Id, adjustment: Adjustment): void {
  const { status, stat, attitudes = {}, leader, seat, victor } = adjustment;
  if (status && status !== 'fallen') adjustStatus(table, ordered, actor, adjustment);
  if (!noneFallen(table, ordered.order, [actor, victor])) return;
  for (const target of Object.keys(attitudes).sort()) {
    const attitude = attitudes[target];
    if (!attitude || target === actor || table.world.attitude(actor, target) === attitude) continue;
    playWorldEvent(table, 'attitude', { ...ordered, actor, target }, ({ journal }) => {
      journal.write('factions', actor, `attitudes.${target}`, attitude);
      return attitude;
    });
  }
  adjustHoldings(table, ordered, actor, adjustment);
  if (leader) appoint(table, ordered, actor, leader);
  if (seat && seat !== table.world.faction(actor).seat) {
    playWorldEvent(table, 'seat', { ...ordered, actor, place: seat }, ({ journal }) => {
      journal.write('factions', actor, 'seat', seat);
      return 'moved';
    });
  }
  if (stat) adjustStat(table, ordered, actor, adjustment);
  if (status === 'fallen') adjustStatus(table, ordered, actor, adjustment);
}

function adjustPerson(table: Table, ordered: Ordered, person: Id, adjustment: Adjustment): void {
  const before = table.world.person(person);
  const { role, place } = adjustment;
  const status = adjustment.status as PersonStatus | undefined;
  const faction = adjustment.leaves ? null : adjustment.faction;
  const outcomes = [
    status !== before.status && status,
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
  playWorldEvent(table, 'person', roles, ({ journal }) => {
    for (const [stat, value] of Object.entries({ status, faction, role, place })) {
      if (value !== undefined) journal.write('people', person, stat, value);
    }
    return outcome;
  });
}

export function playAdjustment(table: Table, index: number): void {
  const adjustment = table.file.adjust[index];
  if (!adjustment) return;
  const { faction, person, leader, victor, place, seat, secret } = adjustment;
  const ordered = { order: ['adjust', index], secret };
  const inPlay = allInPlay(table, ordered.order, {
    factions: [faction, victor, ...Object.keys(adjustment.attitudes ?? {})],
    places: [place, seat, ...(adjustment.gains ?? []), ...(adjustment.loses ?? [])],
    people: [person, leader],
  });
  if (!inPlay) return;
  if (person) adjustPerson(table, ordered, person, adjustment);
  else if (faction) adjustFaction(table, ordered, faction, adjustment);
  else adjustHoldings(table, ordered, PARTY, adjustment);
}
