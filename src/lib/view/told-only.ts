import { asProse } from '../chronicle/texts.ts';
import { linksIn } from './own-words.ts';
import type { Text } from './dossier-types.ts';
import type { KnownEvent, Noun } from './types.ts';

/**
 * An event that is news only because the GM tells it, as spying is. Players learn no more of it
 * than the text says: not who took part unless it links to them, and not what kind of thing it was.
 */
export function toldOnly(event: KnownEvent, written: Text, isPlaced: boolean): KnownEvent {
  const links = linksIn(asProse(written));
  const linked = (noun: Noun | null): Noun | null =>
    noun?.ref && links.includes(noun.ref) ? noun : null;
  const [actor, target, person] = [linked(event.actor), linked(event.target), linked(event.person)];
  return {
    ...event,
    ...{ kind: 'told', outcome: 'told', roles: [], topic: null, subject: null },
    ...{ actor, target, person, member: null, others: [], harmed: [], gained: [] },
    ...{ plan: null, feud: null, cause: null, place: isPlaced ? event.place : null },
  };
}
