import { withoutThe } from '../../rules/english.ts';
import { splitRef, type EntryRef } from '../../rules/ids.ts';
import type { Stats } from '../../rules/world.ts';
import { ITEM_LISTS } from '../campaign/items.ts';
import { objectsIn, plainText } from '../campaign/prose.ts';
import { eventsTold, refsIn, type Issue, type Story } from '../chronicle/issue.ts';
import { orderBehind } from '../chronicle/order-behind.ts';
import { isCutDown } from '../chronicle/texts.ts';
import { secretTies, tieKey, type SecretTie } from '../chronicle/secret-parts.ts';
import type { Chronicle, ChronicleTurn } from '../chronicle/types.ts';
import { isConcealed } from './event-secrecy.ts';
import type { Text } from './dossier-types.ts';
import { eventKey } from './event-key.ts';
import { holidaysIn } from './own-words.ts';
import { withheldFrom } from './seen-event.ts';
import type { KnownItem } from './types.ts';
import type { KnowledgeAt } from './knowledge-at.ts';
import type { Knowledge, ReachedTurn } from './knowledge.ts';

const lettersIn = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

function holds(knownAt: KnowledgeAt, { owner, field, id }: SecretTie): boolean {
  const { kind, id: own } = splitRef(owner);
  if (field === 'holds') return knownAt.state('places', id)?.holder === own;
  return kind !== 'lore' && Object(knownAt.state(kind, own))[field] === id;
}

/** What is left of each name that a locked order or a starting stat gave, by that name. */
function rewordedInOrders(chronicle: Chronicle): Map<string, string | null> {
  const { campaign, turns } = chronicle;
  const orders = turns.flatMap(({ fixed, events }) =>
    (fixed ? events : [])
      .filter(({ order }) => order)
      .map((event) => orderBehind(chronicle, event)),
  );
  const stats = campaign.factions.flatMap(({ id, stats: written }) =>
    Object.entries(written).flatMap(([system, block]) => {
      const statsIn = (played?: ChronicleTurn): Stats | undefined =>
        played?.fixed?.record.inputs.stats[id]?.[system];
      const first = statsIn(turns.find(statsIn));
      return Object.entries(block).flatMap(([key, now]) =>
        Array.isArray(now) ? [] : { then: first?.[key], now },
      );
    }),
  );
  const reworded = new Map<string, string | null>();
  for (const { then, now } of [...orders, ...stats]) {
    for (const [key, value] of Object.entries(Object(then))) {
      const [old, item] = [value, Object(now)[key]].map((each) =>
        typeof each === 'string' ? { name: each } : each,
      );
      if (!old?.name || !item?.name) continue;
      if (item.secret && !old.secret) reworded.set(old.name, null);
      else if (isCutDown(old.name, item.name)) reworded.set(old.name, item.name);
    }
  }
  return reworded;
}

/** What was told in a locked turn, and has been made secret since. */
export class LateSecrets {
  private readonly knowledge: Knowledge;
  /** By an event's key, the entries whose part in it would give a hidden change away. */
  private readonly withheld = new Map<string, EntryRef[]>();
  private readonly ties: readonly SecretTie[];
  private readonly reworded: ReadonlyMap<string, string | null>;

  /** `knowledge` is the players'. */
  constructor(knowledge: Knowledge) {
    const { chronicle, now } = knowledge;
    this.knowledge = knowledge;
    for (const event of knowledge.worldHistory.events) {
      const refs = withheldFrom(event, knowledge.worldHistory.asSeen(event) ?? event);
      if (refs.length > 0) this.withheld.set(eventKey(event.id), refs);
    }
    this.reworded = rewordedInOrders(chronicle);
    this.ties = (chronicle.turns[0]?.fixed ? secretTies(chronicle.campaign) : []).filter(
      ({ owner, field, id }) => now.secrets.tie(owner, field, id),
    );
  }

  /** The keys of those of an issue's events that could not be told today. */
  events({ played, events }: ReachedTurn, issue: Issue): Set<string> {
    const { chronicle, worldHistory, now } = this.knowledge;
    const told = eventsTold(issue);
    const hidden = (played.fixed ? events : []).filter((event) => {
      if (!told.has(eventKey(event.id))) return false;
      const order = orderBehind(chronicle, event);
      const worded = Boolean(order.then?.text);
      return !worldHistory.asSeen(event) || order.now?.quiet || isConcealed(event, now, worded);
    });
    return new Set(hidden.map(({ id }) => eventKey(id)));
  }

  /** The entries that a story must not name, though others may. */
  masked(reached: ReachedTurn, story: Story): EntryRef[] {
    const withheld = story.events.flatMap((key) => this.withheld.get(key) ?? []);
    return [...withheld, ...this.secretEnds(reached, story)];
  }

  /** Of each hidden tie whose two ends a story has, the end that it must no longer name. */
  private secretEnds({ played, at, until }: ReachedTurn, story: Story): EntryRef[] {
    const { turn, span, fixed } = played;
    const fresh = this.ties.filter((tie) => fixed && !fixed.record.inputs.secretParts[tieKey(tie)]);
    if (fresh.length === 0) return [];
    const instants = [
      this.knowledge.knownAt(turn, span.first, at),
      this.knowledge.evening(turn, story.day),
      this.knowledge.evening(turn, until),
    ];
    const named = refsIn(story);
    return fresh
      .filter(({ owner, other }) => named.has(owner) && named.has(other))
      .filter((tie) => instants.some((knownAt) => holds(knownAt, tie)))
      .map(({ owner, field, other }) => (field === 'faction' ? owner : other))
      .filter((ref) => ref !== story.to);
  }

  /**
   * What a story may still call a goal, asset or the like, or null once it is secret. One that was
   * reworded or deleted stays as it was told, less any words that were only taken out.
   */
  itemName({ owner, list, name }: KnownItem, turn: number): string | null {
    const { chronicle, now } = this.knowledge;
    const { secrets } = now;
    const renamed = chronicle.identities.formerly(owner, name)?.now?.label;
    const left = renamed && isCutDown(name, renamed) ? renamed : name;
    if (!now.isPublic(owner) || secrets.item(owner, { name: left, secret: false })) return null;
    if (list === 'steps') {
      const entry = chronicle.entryIndex.find('factions', splitRef(owner).id);
      const goal = entry?.goals.find(({ steps }) => steps.some((step) => step.name === name));
      return goal && secrets.item(owner, goal) ? null : name;
    }
    if (left !== name || ITEM_LISTS.includes(list)) return left;
    if (secrets.orderedItem(name, turn)) return null;
    const reworded = this.reworded.get(name);
    return reworded === undefined ? name : reworded;
  }

  /** Whether a hook or a rumor foretells a goal that is now secret. Vague words would not hide it. */
  foretellsSecret({ played }: ReachedTurn, story: Story): boolean {
    if (
      !played.fixed ||
      !played.game.clocks ||
      (story.channel === 'crier' && story.events.length > 0)
    )
      return false;
    return objectsIn<KnownItem>(story).some(
      (slot) =>
        slot.type === 'item' &&
        (slot.list === 'goals' || slot.list === 'steps') &&
        this.itemName(slot as KnownItem, played.turn) === null,
    );
  }

  /** Whether a locked line has the whole name of a holiday that has since had a part of it hidden. */
  spellsOutHoliday({ played }: ReachedTurn, text: string): boolean {
    if (!played.fixed) return false;
    return this.knowledge.chronicle.campaign.holidays.some(({ name, typedName = name }) => {
      const whole = lettersIn(withoutThe(typedName.replace(/^\W+/, '')));
      return isCutDown(typedName, name) && lettersIn(text).includes(whole);
    });
  }

  /** A line about a holiday to come that has a secret one's day or name stands only if it names another. */
  isSecretHoliday(day: number, text: Text): boolean {
    const holidays = holidaysIn(this.knowledge.now, { first: day, last: day }).map(
      (on) => on.holiday,
    );
    const words = plainText(text).toLowerCase();
    const named = ({ name }: { name: string }): boolean =>
      words.includes(withoutThe(name).toLowerCase());
    const meant = [...holidays, ...this.knowledge.chronicle.campaign.holidays.filter(named)];
    return (
      meant.some(({ secret }) => secret) && !holidays.filter(({ secret }) => !secret).some(named)
    );
  }
}
