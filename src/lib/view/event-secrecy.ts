import type { GameEvent } from '../../rules/events.ts';
import { lookUp, refTo, PARTY, type EntryRef, type Id } from '../../rules/ids.ts';
import { isPlotEvent } from '../../rules/plot/events.ts';
import { isWorldEvent, type WorldEvent } from '../../rules/world-events.ts';
import type { Campaign } from '../campaign/types.ts';
import { orderBehind, type Order, type OrderVersions } from '../chronicle/order-behind.ts';
import type { Chronicle, ChronicleTurn } from '../chronicle/types.ts';
import type { KnowledgeAt } from './knowledge-at.ts';
import { costsOfEvent } from './known-costs.ts';
import { goalChange, isGoalKnown } from './known-goals.ts';

/** The starting stat of an event's actor that asked for it, as an order would. */
function statBehind(
  campaign: Campaign,
  { fixed }: ChronicleTurn,
  { actor, system }: GameEvent,
  stat: string,
): Omit<OrderVersions, 'text'> {
  const [then, now] = [
    lookUp(fixed?.record.inputs.stats ?? {}, actor ?? ''),
    campaign.factions.find(({ id }) => id === actor)?.stats,
  ].map((stats) => stats?.[system]?.[stat] as Order | undefined);
  return { then, now: fixed ? (now ?? then) : then };
}

/**
 * Says whether each event is secret, when asked in order. The GM can hide an item of a locked turn,
 * or bring it into the open, by its flag, and what came of the item goes with it.
 */
export function secrecyJudge(
  chronicle: Chronicle,
): (played: ChronicleTurn, event: GameEvent) => boolean {
  const reflagged = new Map<string | null, boolean>();
  const traces = chronicle.campaign.systems.flatMap(({ secrets }) => secrets?.trace?.() ?? []);
  return (played, event) => {
    const [origin] = traces.flatMap((trace) => trace(event) ?? []);
    const { then, now } =
      origin && 'stat' in origin
        ? statBehind(chronicle.campaign, played, event, origin.stat)
        : orderBehind(chronicle, event);
    const traced = origin && 'event' in origin ? origin.event : null;
    const flipped = Boolean(then?.secret) !== Boolean(now?.secret);
    const inherited = reflagged.get(
      traced ?? (isWorldEvent(event) || isPlotEvent(event) ? event.cause : null),
    );
    const secret = flipped ? Boolean(now?.secret) : inherited;
    if (secret !== undefined) reflagged.set(event.id, secret);
    return secret ?? event.secret;
  };
}

/** The GM's own events are about a fact itself, so telling one under a cover would still tell it. */
function statesASecret(event: WorldEvent, knownAt: KnowledgeAt, worded: boolean): boolean {
  const { secrets } = knownAt;
  const hidden = (of: 'factions' | 'places' | 'people', id: Id | null): boolean =>
    id !== null && !knownAt.isPublic(refTo(of, id));
  if (knownAt.noteOn(event).roles.includes('place') && hidden('places', event.place)) return true;
  switch (event.kind) {
    case 'deed':
      return false;
    case 'holding':
      return [event.actor ?? PARTY, event.target].some(
        (holder) => holder && secrets.holding(holder, event.place),
      );
    case 'attitude':
      return (
        hidden('factions', event.actor) ||
        secrets.tie(refTo('factions', event.actor), 'attitudes', event.target)
      );
    case 'seat':
      return hidden('factions', event.actor) || secrets.seat(event.actor, event.place);
    case 'leader': {
      const { actor, person } = event;
      return (
        hidden('factions', actor) || hidden('people', person) || secrets.leading(actor, person)
      );
    }
    case 'person': {
      const { person, target } = event;
      if (target && (hidden('factions', target) || secrets.membership(person, target))) return true;
      if (event.outcome === 'moves' && secrets.residence(person, event.place)) return true;
      return hidden('people', person) && !worded && !secrets.coverOf(refTo('people', person));
    }
    default:
      return hidden('factions', event.actor) && !worded && event.outcome !== 'fallen';
  }
}

/** Whether an event must go untold even with covers for names. `worded`: the GM wrote its text. */
export function isConcealed(event: GameEvent, knownAt: KnowledgeAt, worded: boolean): boolean {
  const goal = goalChange(event)?.to;
  if (goal && event.actor && !isGoalKnown(knownAt, event.actor, goal)) {
    const struck = event.kind === 'climax' && event.outcome === 'achieved';
    if (!struck || costsOfEvent(event, knownAt).every(({ type }) => type === 'weakened'))
      return true;
  }
  const unmet = (ref: EntryRef): boolean => knownAt.secrecy(ref) === 'unmet';
  const { actor, target, others, place, person, member } = event;
  const { roles } = knownAt.noteOn(event);
  const factions = [actor, target].flatMap((id) => (id ? refTo('factions', id) : []));
  const needed = [
    ...factions,
    ...(place && roles.includes('place') ? [refTo('places', place)] : []),
    ...(person && roles.includes('person') ? [refTo('people', person)] : []),
    ...(member && roles.includes('member') ? [refTo('people', member)] : []),
  ];
  if (needed.some(unmet)) return true;
  if (roles.includes('others') && others.every((id) => unmet(refTo('factions', id)))) return true;
  if (isWorldEvent(event)) return statesASecret(event, knownAt, worded);
  const newborn = event.changes.some(
    ({ of, id, stat, from }) =>
      of === 'factions' && id === target && stat === 'status' && from === null,
  );
  if (target && newborn) return !knownAt.isPublic(refTo('factions', target));
  // "Unknown hands strike at unknown hands" is no news.
  const [first, second] = factions.map((ref) => knownAt.noun(ref).key);
  return second !== undefined && first === second;
}
