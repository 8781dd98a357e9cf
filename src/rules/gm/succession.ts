import type { GameEvent } from '../events.ts';
import type { Id } from '../ids.ts';
import { bearLeader, nextBornId } from '../table/fortunes.ts';
import { WORLD, type Table } from '../table/table.ts';
import { playWorldEvent } from './events.ts';

/** An heir is an active, known member of the faction; failing one, a new person steps up. */
function succeed(table: Table, faction: Id, lost: GameEvent): void {
  const { world } = table;
  const heirs = world.people((person, id) => {
    const profile = world.personProfile(id);
    const known = !profile.hidden && !profile.covert;
    return person.faction === faction && person.status === 'active' && known && !profile.member;
  });
  const person =
    heirs.length > 0
      ? table.dice(WORLD, faction, 'heir').pick(heirs)
      : nextBornId(table, `born-${table.number}-heir`);
  const roles = { actor: faction, person, cause: lost.id, secret: lost.secret };
  playWorldEvent(table, 'leader', roles, ({ journal }) => {
    if (heirs.length > 0) journal.write('factions', faction, 'leader', person);
    else bearLeader(table, journal, person, faction);
    return 'succeeds';
  });
}

/**
 * A leader who dies, retires or leaves is succeeded, and so is a party member who gives up the
 * post. A missing or captive one is waited for.
 */
export function replaceLostLeaders(table: Table, event: GameEvent): void {
  for (const { of, id, stat, from, to } of event.changes) {
    if (from === null) continue;
    if (of === 'factions' && stat === 'leader' && to === null) {
      const resigned = table.world.personProfile(from as Id).member && event.system !== WORLD;
      if (resigned && table.world.isActive(id)) succeed(table, id, event);
    }
    if (of !== 'people') continue;
    const gone = stat === 'status' && (to === 'dead' || to === 'retired');
    if (!gone && stat !== 'faction') continue;
    const bereft = table.world.factions(
      ({ leader, status }, faction) =>
        leader === id && status !== 'fallen' && (gone || faction === from),
    );
    for (const faction of bereft) succeed(table, faction, event);
  }
}
