import { same } from '../../rules/changes.ts';
import type { OutcomeNote } from '../../rules/catalogue.ts';
import type { Change, GameEvent } from '../../rules/events.ts';
import { lookUp, PARTY, refTo, type EntryRef, type Id } from '../../rules/ids.ts';
import { isWorldEvent, type WorldEvent } from '../../rules/world-events.ts';
import type { World } from '../../rules/world.ts';
import type { HiddenChanges } from './hidden-changes.ts';

/** Who holds, leads, belongs or stands how. A system's own stats only rise and fall. */
const isStanding = ({ stat }: Change): boolean =>
  stat.startsWith('attitudes.') ||
  [
    'holder',
    'leader',
    'seat',
    'parent',
    'status',
    'faction',
    'place',
    'role',
    'condition',
  ].includes(stat);

/** Whether the GM states this change outright, as opposed to its following from something else. */
function isStated(event: GameEvent, { stat }: Change): boolean {
  if (!isWorldEvent(event) || event.kind === 'deed') return false;
  return event.kind !== 'status' || stat === 'status';
}

/** The GM's event, with the audience's own idea of how things stood before it. */
function restated(event: WorldEvent, hidden: HiddenChanges): GameEvent | null {
  if (event.kind === 'holding') {
    const believed = hidden.first('places', event.place, 'holder');
    if (!believed) return event;
    if (event.outcome === 'abandoned' || event.outcome === 'party-loses') return null;
    const target = [PARTY, event.actor].includes(believed.from as Id) ? null : believed.from;
    const outcome = event.actor ? (target ? 'taken' : 'claimed') : event.outcome;
    return { ...event, outcome, target: target as Id | null };
  }
  if (event.kind === 'person' && event.outcome === 'leaves') {
    const target = (hidden.first('people', event.person, 'faction') ?? { from: event.target }).from;
    return target ? { ...event, target: target as Id } : null;
  }
  if (event.kind !== 'leader') return event;
  const { actor, person } = event;
  const joined = hidden.first('people', person, 'faction');
  if (event.outcome === 'succeeds')
    return joined || hidden.first('factions', actor, 'leader') ? null : event;
  return joined ? { ...event, changes: [...event.changes, { ...joined, to: actor }] } : event;
}

/** Whether naming the place would show who secretly holds it, sits there or lives there. */
function placeTells(event: GameEvent, hidden: HiddenChanges, truth: World): boolean {
  const { place, factions, changes } = event;
  if (!place) return false;
  const changed = changes.find(({ id, stat }) => id === place && stat === 'holder');
  if (changed && isStated(event, changed)) return false;
  const holder = lookUp(truth.places, place)?.holder ?? '';
  const sits = (id: Id): boolean =>
    lookUp(truth.factions, id)?.seat === place && Boolean(hidden.first('factions', id, 'seat'));
  const lives = (id: Id | null): boolean =>
    lookUp(truth.people, id ?? '')?.place === place && Boolean(hidden.first('people', id, 'place'));
  return (
    (Boolean(hidden.first('places', place, 'holder')) &&
      (changed !== undefined || factions.includes(holder))) ||
    factions.some(sits) ||
    [event.person, event.member].some(lives)
  );
}

function touchesHidden(event: GameEvent, hidden: HiddenChanges): boolean {
  const { actor, target, others, factions, harmed, gained, place, person, member } = event;
  const ids = [actor, target, place, person, member].concat(others, factions, harmed, gained);
  return (
    ids.some((id) => hidden.concerns(id)) || event.changes.some(({ id }) => hidden.concerns(id))
  );
}

/**
 * An open event as it reaches those who missed some earlier changes: without the parts that would
 * give those away. Null if it cannot be told without them. `truth` is the world just before it.
 */
export function seenEvent(
  played: GameEvent,
  { roles }: OutcomeNote,
  hidden: HiddenChanges,
  truth: World,
): GameEvent | null {
  if (!touchesHidden(played, hidden)) return played;
  const event = isWorldEvent(played) ? restated(played, hidden) : played;
  if (!event) return null;
  const { actor, target, others, place, person, member } = event;
  // The GM may name anyone, but the dice must not bring on stage one who is thought to be gone.
  const gone = (of: 'factions' | 'people', id: Id | null): boolean =>
    !isWorldEvent(event) && hidden.first(of, id, 'status') !== undefined;
  if (gone('factions', actor) || gone('factions', target)) return null;
  const envoyTells =
    !roles.includes('person') &&
    (hidden.first('factions', actor, 'leader') ?? hidden.first('people', person, 'faction'));
  const onStage = (ids: readonly Id[]): Id[] => ids.filter((id) => !gone('factions', id));
  const seen = {
    ...event,
    others: onStage(others),
    harmed: onStage(event.harmed),
    gained: onStage(event.gained),
    place: placeTells(event, hidden, truth) ? null : place,
    person: envoyTells || gone('people', person) ? null : person,
    member: gone('people', member) ? null : member,
    changes: event.changes.flatMap((change) => {
      const believed = isStanding(change) && hidden.first(change.of, change.id, change.stat);
      if (!believed) return change;
      const shows = isStated(event, change) && !same(believed.from, change.to);
      return shows ? { ...change, from: believed.from } : [];
    }),
  };
  const lacks = (from: GameEvent, role: (typeof roles)[number]): boolean =>
    role === 'others' ? from.others.length === 0 : from[role] === null;
  return roles.some((role) => lacks(seen, role) && !lacks(event, role)) ? null : seen;
}

/** The entries that have a part in an event, and none in it as it was seen. */
export function withheldFrom(event: GameEvent, seen: GameEvent): EntryRef[] {
  if (seen === event) return [];
  const refsIn = ({ target, place, person, changes }: GameEvent): EntryRef[] =>
    [
      target && refTo('factions', target),
      place && refTo('places', place),
      person && refTo('people', person),
      ...changes.map(({ of, id }) => of === 'places' && refTo(of, id)),
    ].flatMap((ref) => ref || []);
  const shown = refsIn(seen);
  return refsIn(event).filter((ref) => !shown.includes(ref));
}
