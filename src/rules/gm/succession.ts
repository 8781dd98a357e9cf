import type { GameEvent } from '../events.ts';
import type { Id } from '../ids.ts';
import { bearLeader, nextBornId } from '../play/births-and-falls.ts';
import type { TurnState } from '../play/turn-state.ts';
import { WORLD } from '../world-events.ts';
import { playWorldEvent } from './events.ts';

/** An heir is an active, known member of the faction; failing one, a new person steps up. */
function succeed(turnState: TurnState, faction: Id, lost: GameEvent): void {
  const { world } = turnState;
  const heirs = world.people((person, id) => {
    const profile = world.personProfile(id);
    const known = !profile.hidden && !profile.covert;
    return person.faction === faction && person.status === 'active' && known && !profile.member;
  });
  const person =
    heirs.length > 0
      ? turnState.dice(WORLD, faction, 'heir').pick(heirs)
      : nextBornId(turnState, `born-${turnState.number}-heir`);
  const roles = { actor: faction, person, cause: lost.id, secret: lost.secret };
  playWorldEvent(turnState, 'leader', roles, ({ changeLog }) => {
    if (heirs.length > 0) changeLog.write('factions', faction, 'leader', person);
    else bearLeader(turnState, changeLog, person, faction);
    return 'succeeds';
  });
}

/**
 * A leader who dies, retires, is deposed or leaves is succeeded, and so is a party member who gives up the
 * post. A missing, wounded or captive one is waited for.
 */
export function replaceLostLeaders(turnState: TurnState, event: GameEvent): void {
  for (const { of, id, stat, from, to } of event.changes) {
    if (from === null) continue;
    if (of === 'factions' && stat === 'leader' && to === null) {
      const resigned = turnState.world.personProfile(from as Id).member && event.system !== WORLD;
      if (resigned && turnState.world.isPresent(id)) succeed(turnState, id, event);
    }
    if (of !== 'people') continue;
    const gone = stat === 'status' && (to === 'dead' || to === 'retired' || to === 'deposed');
    if (!gone && stat !== 'faction') continue;
    const bereft = turnState.world.factions(
      ({ leader, status }, faction) =>
        leader === id && status !== 'fallen' && (gone || faction === from),
    );
    for (const faction of bereft) succeed(turnState, faction, event);
  }
}
