import { worldQuery } from '../../rules/game.ts';
import type { Id } from '../../rules/ids.ts';
import type { WorldQuery } from '../../rules/world-query.ts';
import type { KnowledgeAt } from './knowledge-at.ts';
import type { StateOf, Tracked } from './world-history.ts';

/** A table that looks each entry up when it is asked for, since most instants are asked very little. */
function tableOf<Kind extends Tracked>(
  knownAt: KnowledgeAt,
  kind: Kind,
): Record<Id, StateOf<Kind>> {
  const read = (id: string | symbol): StateOf<Kind> | undefined => knownAt.state(kind, String(id));
  return new Proxy(
    {},
    {
      get: (_, id) => read(id),
      ownKeys: () => [...knownAt.worldHistory.ids(kind, knownAt.at)],
      getOwnPropertyDescriptor: (_, id) => read(id) && { enumerable: true, configurable: true },
    },
  );
}

/** The world as an audience believes it to be at one instant, for the rules to reason about. */
export function believedWorld(knownAt: KnowledgeAt): WorldQuery {
  const { chronicle, turn } = knownAt;
  return worldQuery(chronicle.turns[turn - 1]?.game ?? chronicle.game, {
    turn,
    factions: tableOf(knownAt, 'factions'),
    places: tableOf(knownAt, 'places'),
    people: tableOf(knownAt, 'people'),
    born: chronicle.world.born,
  });
}
