import type { GameEvent } from '../../rules/events.ts';
import { lookUp, refTo, PARTY, type EntryRef, type Id } from '../../rules/ids.ts';
import type { TurnOrders } from '../../rules/orders.ts';
import { noteOn } from '../../rules/registry.ts';
import { WORLD } from '../../rules/play/turn-state.ts';
import type { Campaign } from '../campaign/types.ts';
import type { ChronicleTurn } from '../chronicle/types.ts';
import type { KnowledgeAt } from './knowledge-at.ts';

interface Order {
  readonly secret?: boolean;
  readonly quiet?: boolean;
  readonly major?: boolean;
  readonly text?: string | undefined;
}

/** An `agendas` action on the calendar. One that was put off and taken up again has `daysLeft`. */
interface Plan {
  readonly id: string;
  readonly written?: boolean;
  readonly daysLeft?: number;
}

/** An order as it was played, and as it stands in its file now. */
type Versions = Readonly<Record<'then' | 'now', Order | undefined>>;

/** The list that an event's order stands in: `deeds`, or a system's such as `reputation.missions`. */
function orderList(orders: TurnOrders | undefined, { order }: GameEvent): readonly Order[] {
  if (!order || !orders) return [];
  const list = order
    .slice(0, -1)
    .reduce<unknown>((within, key) => Object(within)[key], { ...orders, ...orders.systems });
  return Array.isArray(list) ? list : [];
}

/** The turn file's item behind an event. */
export function orderBehind(
  campaign: Campaign,
  { turn, fixed }: ChronicleTurn,
  event: GameEvent,
): Versions {
  const index = Number(event.order?.at(-1));
  const live = orderList(campaign.turnFiles.get(turn)?.orders, event);
  const then = (fixed ? orderList(fixed.record.inputs.orders, event) : live)[index];
  if (!fixed || !then) return { then, now: then };
  // Items may have been added, removed or reworded since, so the likest one is taken for it.
  const alike = (ignored: object): Order | undefined =>
    [live[index], ...live].find(
      (order) =>
        order &&
        JSON.stringify({ ...order, ...ignored }) === JSON.stringify({ ...then, ...ignored }),
    );
  const now = alike({ secret: 0, quiet: 0 }) ?? alike({ secret: 0, quiet: 0, text: 0 });
  const secret = then.secret || live[index]?.secret;
  return { then, now: now ?? { ...then, secret } };
}

/** The `agendas` action that a faction starts with, if the event begins it. */
function startingAction(
  campaign: Campaign,
  { fixed }: ChronicleTurn,
  { actor, changes }: GameEvent,
): Versions | undefined {
  const starts = changes.some(({ id, stat }) => id === actor && stat === 'agendas.started');
  if (!fixed || !actor || !starts) return undefined;
  const [then, now] = [
    lookUp(fixed.record.inputs.stats, actor),
    campaign.factions.find(({ id }) => id === actor)?.stats,
  ].map((stats) => stats?.agendas?.action as Order | undefined);
  return { then, now: now ?? then };
}

/**
 * Says whether each event is secret, when asked in order. The GM can hide an item of a locked turn,
 * or bring it into the open, by its flag, and what came of the item goes with it.
 */
export function secrecyJudge(
  campaign: Campaign,
): (played: ChronicleTurn, event: GameEvent) => boolean {
  const reflagged = new Map<string | null | undefined, boolean>();
  /** By faction, the event that planned its present action. */
  const plans = new Map<Id | null, string | undefined>();
  /** By faction, the event that planned the last action that the GM wrote for it. */
  const written = new Map<Id | null, string>();
  return (played, event) => {
    const { id, system, kind, cause, actor, changes } = event;
    const set = changes.filter(({ stat }) => stat === 'agendas.current');
    const ends = set.some((change) => change.id === actor && change.to === null);
    const planned = system === 'agendas' && (ends || kind === 'recruit');
    const begun = set.find((change) => change.id === actor)?.to as Plan | null | undefined;
    const own = begun?.id === id && begun.written;
    const resumed = own && begun.daysLeft ? written.get(actor) : null;
    const origin = system === WORLD ? cause : planned ? plans.get(actor) : resumed;
    for (const change of set) plans.set(change.id, (change.to as Plan | null)?.id);
    if (own) written.set(actor, id);
    const { then, now } =
      (own && !event.order && startingAction(campaign, played, event)) ||
      orderBehind(campaign, played, event);
    const flipped = Boolean(then?.secret) !== Boolean(now?.secret);
    const secret = flipped ? Boolean(now?.secret) : reflagged.get(origin);
    if (secret !== undefined) reflagged.set(id, secret);
    return secret ?? event.secret;
  };
}

export const always = (event: GameEvent, role: string): boolean =>
  noteOn(event).means.includes(`{${role}}`);

/** The GM's own events are about a fact itself, so telling one under a cover would still tell it. */
function statesASecret(event: GameEvent, knownAt: KnowledgeAt, worded: boolean): boolean {
  const { kind, outcome, actor, target, place, person } = event;
  const { secrets } = knownAt;
  const hidden = (of: 'factions' | 'places' | 'people', id: Id | null): boolean =>
    id !== null && !knownAt.isPublic(refTo(of, id));
  const [faction, someone, somewhere] = [actor ?? target ?? PARTY, person ?? '', place ?? ''];
  if (always(event, 'place') && hidden('places', place)) return true;
  switch (kind) {
    case 'deed':
      return false;
    case 'holding':
      return [actor ?? PARTY, target].some(
        (holder) => holder && secrets.holding(holder, somewhere),
      );
    case 'attitude':
      return (
        hidden('factions', actor) ||
        secrets.tie(refTo('factions', faction), 'attitudes', target ?? '')
      );
    case 'seat':
      return hidden('factions', actor) || secrets.seat(faction, somewhere);
    case 'leader':
      return (
        hidden('factions', actor) || hidden('people', person) || secrets.leading(faction, someone)
      );
    case 'person':
      if (target && (hidden('factions', target) || secrets.membership(someone, target)))
        return true;
      if (outcome === 'moves' && secrets.residence(someone, somewhere)) return true;
      return hidden('people', person) && !worded && !secrets.coverOf(refTo('people', someone));
    default:
      return hidden('factions', actor) && !worded && outcome !== 'fallen';
  }
}

/** Whether an event must go untold even with covers for names. `worded`: the GM wrote its text. */
export function isConcealed(event: GameEvent, knownAt: KnowledgeAt, worded: boolean): boolean {
  const unmet = (ref: EntryRef): boolean => knownAt.secrecy(ref) === 'unmet';
  const { actor, target, others, place, person, member } = event;
  const factions = [actor, target].flatMap((id) => (id ? refTo('factions', id) : []));
  const needed = [
    ...factions,
    ...(place && always(event, 'place') ? [refTo('places', place)] : []),
    ...(person && always(event, 'person') ? [refTo('people', person)] : []),
    ...(member && always(event, 'member') ? [refTo('people', member)] : []),
  ];
  if (needed.some(unmet)) return true;
  if (always(event, 'others') && others.every((id) => unmet(refTo('factions', id)))) return true;
  if (event.system === WORLD) return statesASecret(event, knownAt, worded);
  const newborn = event.changes.some(
    ({ of, id, stat, from }) =>
      of === 'factions' && id === target && stat === 'status' && from === null,
  );
  if (target && newborn) return !knownAt.isPublic(refTo('factions', target));
  // "Unknown hands strike at unknown hands" is no news.
  const [first, second] = factions.map((ref) => knownAt.noun(ref).key);
  return second !== undefined && first === second;
}
