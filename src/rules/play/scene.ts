import type { OutcomeNote } from '../catalogue.ts';
import { statName } from '../changes.ts';
import { NO_ROLES, type GameEvent, type Roles, type Roll } from '../events.ts';
import { contextOf } from '../game.ts';
import { lookUp, named, type Id } from '../ids.ts';
import type { RuleSystem, Scene, SystemTypes } from '../system.ts';
import { tellingAt } from '../telling.ts';
import { WORLD } from '../world-events.ts';
import { ATTITUDES, type Stats } from '../world.ts';
import { bearFaction, fall, setHolder, takePlace } from './births-and-falls.ts';
import { ChangeLog } from './change-log.ts';
import type { TurnState } from './turn-state.ts';

/** An event that has begun and not yet ended. */
export interface OpenEvent {
  readonly id: string;
  readonly system: string;
  readonly changeLog: ChangeLog;
  readonly rolls: Roll[];
  readonly reasons: string[];
  roles: Roles;
}

function factionsIn({ actor, target, others }: Roles): Id[] {
  const factions = actor === null ? [] : [actor];
  if (target !== null && target !== actor) factions.push(target);
  for (const id of others) if (!factions.includes(id)) factions.push(id);
  return factions;
}

/** A role that is undefined stays as it was. Naming each is several times quicker than a loop. */
function recast(roles: Roles, changed: Partial<Roles>): Roles {
  const {
    actor = roles.actor,
    target = roles.target,
    others = roles.others,
    harmed = roles.harmed,
    gained = roles.gained,
    openings = roles.openings,
    place = roles.place,
    person = roles.person,
    member = roles.member,
    subject = roles.subject,
    topic = roles.topic,
    cause = roles.cause,
    order = roles.order,
    secret = roles.secret,
  } = changed;
  return {
    actor,
    target,
    others,
    harmed,
    gained,
    openings,
    place,
    person,
    member,
    subject,
    topic,
    cause,
    order,
    secret,
  };
}

export function sceneOf(
  turnState: TurnState,
  event: OpenEvent,
  system: string,
): Scene<SystemTypes> {
  const { game, world } = turnState;
  const { changeLog } = event;
  const otherSystems = (): RuleSystem[] => game.systems.filter(({ id }) => id !== system);
  const writeAll = (of: 'factions' | 'people', id: Id, values: Stats, head = ''): void => {
    for (const stat in values)
      changeLog.write(of, id, head ? statName(head, stat) : stat, values[stat]);
  };
  // Spreading the context into this literal would make every event several times slower.
  const { calendar, options, stats } = contextOf(game, world, system);
  return {
    world,
    calendar,
    options,
    stats,
    id: event.id,
    today: turnState.today,
    roll(dice, { count = 1, sides, given = [], modifier, for: roller }) {
      // Always drawn, so that giving one roll's faces leaves the later rolls as they were.
      const faces: number[] = [];
      while (faces.length < count) {
        const drawn = dice.roll(sides);
        faces.push(given[faces.length] ?? drawn);
      }
      event.rolls.push({
        for: roller,
        sides,
        faces,
        ...(modifier ? { modifier } : {}),
        ...(system === event.system ? {} : { system }),
        ...(given.length > 0 ? { atTable: true } : {}),
      });
      return [...faces];
    },
    note: (roll) => void event.rolls.push(roll),
    because: (reason) => void event.reasons.push(reason),
    assign: (roles) => void (event.roles = recast(event.roles, roles)),
    set: (faction, stats) => writeAll('factions', faction, stats, system),
    spend(faction, stats) {
      for (const stat in stats) changeLog.spend(faction, statName(system, stat), stats[stat]);
    },
    setFaction: (faction, state) => writeAll('factions', faction, state),
    setPerson: (person, state) => writeAll('people', person, state),
    setHolder: (place, holder) => setHolder(changeLog, place, holder),
    setAttitude: (faction, toward, attitude) =>
      changeLog.write('factions', faction, statName('attitudes', toward), attitude),
    strengthen(faction) {
      for (const other of otherSystems()) {
        if (world.isActive(faction)) other.gain(sceneOf(turnState, event, other.id), faction);
      }
    },
    weaken(faction, victor = null) {
      for (const other of otherSystems()) {
        if (world.isActive(faction))
          other.loss(sceneOf(turnState, event, other.id), faction, victor);
      }
    },
    seize(winner, loser) {
      const exposed = world.spoils(winner, loser);
      if (exposed.length === 0) return null;
      const wanted = tellingAt(turnState.file, event.roles.order).place ?? event.roles.place;
      const place =
        wanted && exposed.includes(wanted)
          ? wanted
          : turnState.dice(system, winner, 'seize').pick(exposed);
      setHolder(changeLog, place, winner);
      event.roles = { ...event.roles, place };
      return place;
    },
    takePlace: (place, by) => takePlace(turnState, changeLog, place, by),
    fall(faction, victor = null, ordered = false) {
      if (!ordered && world.factionProfile(faction).protected) {
        event.reasons.push(`Protected: ${named('factions', faction)} stops at the brink.`);
        return false;
      }
      if (!ordered && !event.roles.order && world.hasDateToKeep(faction)) {
        const name = named('factions', faction);
        event.reasons.push(`It has a goal with a date, so ${name} stops at the brink.`);
        return false;
      }
      fall(turnState, changeLog, faction, victor);
      return true;
    },
    bear: ({ of = null, stats = {} } = {}) =>
      bearFaction(turnState, changeLog, of, { [system]: stats }),
  };
}

/** Harm sours a faction on the other side, and a benefit warms it to the actor. */
function swayAttitudes(turnState: TurnState, { changeLog, roles }: OpenEvent): void {
  const { actor, target, harmed, gained } = roles;
  const sway = (faction: Id, toward: Id | null, step: 1 | -1): void => {
    if (!toward || faction === toward) return;
    if (!turnState.world.isActive(faction) || !turnState.world.isActive(toward)) return;
    const next = ATTITUDES[ATTITUDES.indexOf(turnState.world.attitude(faction, toward)) + step];
    const pair = `${faction} ${toward}`;
    if (!next || turnState.swayed.has(pair)) return;
    changeLog.write('factions', faction, statName('attitudes', toward), next);
    turnState.swayed.add(pair);
  };
  if (!actor) return;
  for (const faction of harmed) sway(faction, faction === actor ? target : actor, -1);
  // Nobody is grateful to an attacker for losing.
  if (!harmed.includes(actor)) for (const faction of gained) sway(faction, actor, 1);
}

function seatOf({ draft, world }: TurnState, faction: Id | null): Id | null {
  const seat = faction && lookUp(draft.factions, faction)?.seat;
  return seat && world.has('places', seat) ? seat : null;
}

/** An event that names no place happens on the ground of its target, or else of its actor. */
function likelyPlace(turnState: TurnState, { id, roles }: OpenEvent): Id | null {
  const { world } = turnState;
  for (const faction of [roles.target, roles.actor]) {
    if (!faction || !world.has('factions', faction)) continue;
    const seat = seatOf(turnState, faction);
    const ground = world.holdings(faction);
    if (seat && !ground.includes(seat)) ground.push(seat);
    if (ground.length > 0) return turnState.dice(WORLD, id, 'place').pick(ground);
  }
  return null;
}

/** Puts an event where its order says, and keeps it out of the news if the order is secret. */
function followTelling(turnState: TurnState, { roles }: OpenEvent, told?: OutcomeNote): Roles {
  const { order, place: own } = roles;
  if (!order) return roles;
  const { place, secret } = tellingAt(turnState.file, order);
  const cast = secret && told?.notice !== 'none' ? { ...roles, secret } : roles;
  if (!place || !turnState.world.has('places', place)) return cast;
  if (!own || own === place || !told?.roles.includes('place')) return { ...cast, place };
  const message = `This turns out to be about ${named('places', own)}, so it cannot happen at ${named('places', place)}. Name that place, or none.`;
  turnState.complaints.push({ severity: 'error', order: [...order, 'place'], message });
  return cast;
}

export function playEvent(
  turnState: TurnState,
  system: string,
  kind: string,
  opening: Partial<Roles>,
  resolve: (event: OpenEvent) => string,
): GameEvent {
  const roles = recast(NO_ROLES, opening);
  const id = turnState.claimEventId(kind, factionsIn(roles));
  const event: OpenEvent = {
    id,
    system,
    changeLog: new ChangeLog(turnState.draft, turnState.world),
    rolls: [],
    reasons: [],
    roles,
  };
  const seatBefore = seatOf(turnState, roles.target) ?? seatOf(turnState, roles.actor);
  const outcome = resolve(event);
  const vetoed = turnState.file.veto.includes(id);
  if (vetoed) event.changeLog.veto();
  else swayAttitudes(turnState, event);
  const told = turnState.game.systems.find((on) => on.id === system)?.events[kind]?.[outcome];
  const cast = followTelling(turnState, event, told);
  const unplaced = cast.place === null && told && told.notice !== 'none';
  const scenery = unplaced ? likelyPlace(turnState, event) : null;
  // Named one by one, since a spread here costs a tenth of a forecast's time.
  const played: GameEvent = {
    id,
    turn: turnState.number,
    day: turnState.today,
    system,
    kind,
    outcome,
    factions: factionsIn(cast),
    actor: cast.actor,
    target: cast.target,
    others: cast.others,
    harmed: cast.harmed,
    gained: cast.gained,
    openings: cast.openings,
    place: cast.place ?? scenery ?? seatBefore,
    person: cast.person,
    member: cast.member,
    subject: cast.subject,
    topic: cast.topic,
    cause: cast.cause,
    order: cast.order,
    secret: cast.secret,
    rolls: event.rolls,
    changes: event.changeLog.changes,
    reasons: event.reasons,
    vetoed,
  };
  turnState.events.push(played);
  return played;
}
