import { sameName } from '../../rules/english.ts';
import type { Change, GameEvent } from '../../rules/events.ts';
import { refTo, type Id } from '../../rules/ids.ts';
import { isAdopted } from '../../rules/plot/goals.ts';
import type { Attitude } from '../../rules/world.ts';
import { subjectName } from '../chronicle/log.ts';
import { eventKey } from './event-key.ts';
import { costsOfEvent } from './known-costs.ts';
import { feudOf, goalChange, knownProgress } from './known-goals.ts';
import { knownItem } from './known-item.ts';
import { planSettled } from './known-plans.ts';
import { WorldAt } from './known-world.ts';
import type { KnowledgeAt } from './knowledge-at.ts';
import type { KnownEvent, Noun, KnownItem } from './types.ts';

function nounsOf(knownAt: KnowledgeAt, ids: readonly (Id | null)[]): Noun[] {
  const nouns = ids
    .flatMap((id) => (id ? refTo('factions', id) : []))
    .filter((ref) => knownAt.secrecy(ref) !== 'unmet')
    .map((ref) => knownAt.noun(ref));
  return [...new Map(nouns.map((noun) => [noun.key, noun])).values()];
}

function placeOf(event: GameEvent, knownAt: KnowledgeAt): Noun | null {
  const { place, actor, target, person, changes } = event;
  if (!place) return null;
  const { secrets } = knownAt;
  const holders = changes.flatMap(({ id, stat, from }) =>
    id === place && stat === 'holder' ? [from as Id | null] : [],
  );
  // Where it happened would show who secretly sits there.
  const telling =
    [actor, target, ...holders].some(
      (id) => id && (secrets.holding(id, place) || secrets.seat(id, place)),
    ) ||
    (person !== null && secrets.residence(person, place));
  const known = telling ? null : knownAt.known('places', place);
  if (known) return known;
  if (knownAt.noteOn(event).roles.includes('place'))
    return knownAt.mask(refTo('places', telling ? '' : place));
  return telling && knownAt.isPublic(refTo('places', place)) ? null : knownAt.surroundings(place);
}

/** A person who is only there as the actor's leader or envoy must not show a hidden tie. */
function personOf(event: GameEvent, knownAt: KnowledgeAt): Noun | null {
  const { person, actor } = event;
  if (!person) return null;
  if (knownAt.noteOn(event).roles.includes('person')) return knownAt.noun(refTo('people', person));
  const hidden =
    actor &&
    (!knownAt.isPublic(refTo('factions', actor)) || knownAt.secrets.leading(actor, person));
  return hidden ? null : knownAt.known('people', person);
}

function subjectOf({ subject, target }: GameEvent, knownAt: KnowledgeAt): KnownItem | null {
  if (!subject || isAdopted(subject) || !knownAt.isPublic(subject.owner)) return null;
  const { entryIndex } = knownAt.chronicle;
  const { owner, list, index, secret } = subject;
  const name = subjectName(entryIndex, subject);
  // A want that is met would show what the other side secretly provides.
  const provider = list === 'wants' && target ? entryIndex.find('factions', target) : undefined;
  const supplied = provider?.provides.some(
    (item) =>
      sameName(item.name, name) &&
      (!knownAt.isPublic(provider.ref) || knownAt.secrets.item(provider.ref, item)),
  );
  const hidden = knownAt.secrets.item(owner, { name, secret });
  return supplied || hidden ? null : knownItem(owner, list, index, name);
}

type Effects = Pick<KnownEvent, 'transfers' | 'fallen' | 'born' | 'swings' | 'turned'>;

function effectsOf({ changes }: GameEvent, before: KnowledgeAt, after: KnowledgeAt): Effects {
  const ofFactions = changes.filter(({ of }) => of === 'factions');
  const statuses = ofFactions.filter(({ stat }) => stat === 'status');
  const transfer = ({ id, from, to }: Change): Effects['transfers'] => {
    const holders = [from, to] as (Id | null)[];
    const place = after.known('places', id);
    if (!place || holders.some((holder) => holder && after.secrets.holding(holder, id))) return [];
    const [loser = null, winner = null] = holders.map((holder) => after.holder(id, holder));
    return loser?.key === winner?.key ? [] : [{ place, from: loser, to: winner }];
  };
  return {
    transfers: changes.filter(({ stat }) => stat === 'holder').flatMap(transfer),
    fallen: nounsOf(
      after,
      statuses.filter(({ from, to }) => from && to === 'fallen').map(({ id }) => id),
    ),
    born: statuses.flatMap(({ id, from }) => (from === null && after.known('factions', id)) || []),
    swings: [...new Set(ofFactions.map(({ id }) => id))].flatMap((id) => {
      const faction = before.known('factions', id);
      const by = after.strength(id) - before.strength(id);
      return faction && by !== 0 ? [{ faction, by }] : [];
    }),
    turned: ofFactions.flatMap(({ id, stat, to }) => {
      const [field, other = ''] = stat.split('.');
      if (field !== 'attitudes' || after.attitude(id, other) === before.attitude(id, other))
        return [];
      const [faction, toward] = [id, other].map((each) => after.known('factions', each));
      return faction && toward ? [{ faction, toward, now: to as Attitude }] : [];
    }),
  };
}

export type Telling = Pick<
  KnownEvent,
  'notice' | 'cause' | 'text' | 'major' | 'rewritten' | 'gossipOnly'
>;

/** A goal's event names only what is known of the goal. Of a secret one, that leaves its victims. */
function withKnownGoal(event: KnownEvent): KnownEvent {
  const { progress, costs, transfers } = event;
  const victims = costs.flatMap((cost) =>
    'person' in cost ? cost.of : 'faction' in cost ? cost.faction : 'from' in cost ? cost.from : [],
  );
  const target = progress ? progress.goal.opponent : (victims.find((noun) => noun?.ref) ?? null);
  const harmed = event.harmed.filter(({ key }) => key === target?.key || key === event.actor?.key);
  if (progress) return { ...event, target, harmed };
  const place = transfers[0]?.place ?? null;
  const unknown = { subject: null, person: null, plan: null, others: [] };
  return { ...event, ...unknown, kind: 'upheaval', outcome: 'struck', target, harmed, place };
}

/** An event as the players hear of it. */
export function hear(
  event: GameEvent,
  before: KnowledgeAt,
  after: KnowledgeAt,
  telling: Telling,
): KnownEvent {
  const { turn, day, system, kind, outcome, topic, member } = event;
  const { roles } = after.noteOn(event);
  const [actor = null] = nounsOf(after, [event.actor]);
  const [target = null] = nounsOf(after, [event.target]);
  const heard: KnownEvent = {
    key: eventKey(event.id),
    turn,
    day,
    system,
    kind,
    outcome,
    topic,
    roles,
    order: event.order?.join('/') ?? null,
    actor,
    target,
    others: nounsOf(after, event.others),
    harmed: nounsOf(after, event.harmed),
    gained: nounsOf(after, event.gained),
    place: placeOf(event, after),
    person: personOf(event, after),
    member:
      member && roles.includes('member')
        ? after.noun(refTo('people', member))
        : after.known('people', member),
    subject: subjectOf(event, after),
    ...effectsOf(event, before, after),
    progress: knownProgress(event, before, after),
    feud: feudOf(event, after),
    costs: costsOfEvent(event, before),
    plan: planSettled(event, before, after),
    ...telling,
    before: new WorldAt(before),
    after: new WorldAt(after),
  };
  return goalChange(event) ? withKnownGoal(heard) : heard;
}
