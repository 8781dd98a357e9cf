import { splitRef, type EntryRef } from '../../rules/ids.ts';
import { plainText } from '../campaign/prose.ts';
import type { Story } from '../chronicle/issue.ts';
import { secretTies, tieKey, type SecretTie } from '../chronicle/secret-parts.ts';
import { isConcealed, orderBehind } from './event-secrecy.ts';
import type { Text } from './dossier-types.ts';
import { eventKey } from './known-event.ts';
import { holidaysIn } from './own-words.ts';
import type { KnowledgeAt } from './knowledge-at.ts';
import type { Knowledge, ReachedTurn } from './knowledge.ts';

function holds(knownAt: KnowledgeAt, { owner, field, id }: SecretTie): boolean {
  const { kind, id: own } = splitRef(owner);
  if (field === 'holds') return knownAt.state('places', id)?.holder === own;
  return kind !== 'lore' && Object(knownAt.state(kind, own))[field] === id;
}

/** What was told in a locked turn, and has been made secret since. */
export class LateSecrets {
  private readonly knowledge: Knowledge;
  private readonly ties: readonly SecretTie[];

  /** `watch` is the players'. */
  constructor(knowledge: Knowledge) {
    const { chronicle, now } = knowledge;
    this.knowledge = knowledge;
    this.ties = (chronicle.turns[0]?.fixed ? secretTies(chronicle.campaign) : []).filter(
      ({ owner, field, id }) => now.secrets.tie(owner, field, id),
    );
  }

  /** The keys of the events that could not be told today. */
  events({ played, events }: ReachedTurn): Set<string> {
    const { chronicle, worldHistory, now } = this.knowledge;
    const hidden = (played.fixed ? events : []).filter((event) => {
      const order = orderBehind(chronicle.campaign, played, event);
      const worded = Boolean(order.then?.text);
      return worldHistory.unseen.has(event) || order.now?.quiet || isConcealed(event, now, worded);
    });
    return new Set(hidden.map(({ id }) => eventKey(id)));
  }

  /** Of each hidden tie whose two ends a story has, the end that it must no longer name. */
  masked({ played, at, until }: ReachedTurn, story: Story): EntryRef[] {
    const { turn, span, fixed } = played;
    const fresh = this.ties.filter((tie) => fixed && !fixed.record.inputs.secretParts[tieKey(tie)]);
    if (fresh.length === 0) return [];
    const sights = [
      this.knowledge.knownAt(turn, span.first, at),
      this.knowledge.evening(turn, story.day),
      this.knowledge.evening(turn, until),
    ];
    const whole = JSON.stringify(story);
    return fresh
      .filter(({ owner, other }) => [owner, other].every((ref) => whole.includes(`"${ref}"`)))
      .filter((tie) => sights.some((knownAt) => holds(knownAt, tie)))
      .map(({ owner, field, other }) => (field === 'faction' ? owner : other))
      .filter((ref) => ref !== story.to);
  }

  /** A line about a holiday to come stands, on a secret one's day, only if it names another. */
  isSecretHoliday(day: number, text: Text): boolean {
    const holidays = holidaysIn(this.knowledge.now, { first: day, last: day }).map(
      (on) => on.holiday,
    );
    const words = plainText(text).toLowerCase();
    const named = ({ name }: { name: string }): boolean =>
      words.includes(name.toLowerCase().replace(/^the /, ''));
    return (
      holidays.some(({ secret }) => secret) && !holidays.filter(({ secret }) => !secret).some(named)
    );
  }
}
