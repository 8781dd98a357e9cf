import type { TurnState } from '../play/turn-state.ts';
import { allInPlay, noneFallen, playWorldEvent } from './events.ts';

/** A deed changes no stat itself: the systems that are on answer it. */
export function playDeed(turnState: TurnState, index: number): void {
  const deed = turnState.file.deeds[index];
  if (!deed) return;
  const order = ['deeds', index];
  const factions = [deed.for, deed.against];
  if (!allInPlay(turnState, order, { factions, places: [deed.place], people: [deed.by] })) return;
  if (!noneFallen(turnState, order, factions)) return;
  const gained = deed.for ? [deed.for] : [];
  const harmed = deed.against ? [deed.against] : [];
  const roles = {
    target: deed.against ?? deed.for,
    others: deed.against ? gained : [],
    gained,
    harmed,
    place: deed.place,
    member: deed.by,
    secret: deed.secret,
    order,
  };
  playWorldEvent(turnState, 'deed', roles, ({ changeLog }) => {
    for (const faction of [...gained, ...harmed]) changeLog.write('factions', faction, 'met', true);
    if (!deed.against) return 'for';
    return deed.for ? 'both' : 'against';
  });
}
