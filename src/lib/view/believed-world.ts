import type { Game } from '../../rules/game.ts';
import type { Id } from '../../rules/ids.ts';
import { WorldQuery } from '../../rules/world-query.ts';
import type { FactionState } from '../../rules/world.ts';
import type { KnowledgeAt } from './knowledge-at.ts';
import type { StateOf, Tracked } from './world-history.ts';

/** A table that looks each entry up when it is asked for, since most instants are asked very little. */
function tableOf<Kind extends Tracked>(
  knownAt: KnowledgeAt,
  kind: Kind,
  [own, state]: readonly [Id?, StateOf<Kind>?] = [],
): Record<Id, StateOf<Kind>> {
  const read = (id: string | symbol): StateOf<Kind> | undefined =>
    id === own ? state : knownAt.state(kind, String(id));
  return new Proxy(
    {},
    {
      get: (_, id) => read(id),
      ownKeys: () => [...knownAt.worldHistory.ids(kind, knownAt.at)],
      getOwnPropertyDescriptor: (_, id) => read(id) && { enumerable: true, configurable: true },
    },
  );
}

export class BelievedWorld extends WorldQuery {
  private readonly knownAt: KnowledgeAt;

  /** One `faction` may be given another state than the believed one. */
  constructor(knownAt: KnowledgeAt, game: Game, faction?: readonly [Id, FactionState]) {
    const world = {
      turn: knownAt.turn,
      factions: tableOf(knownAt, 'factions', faction),
      places: tableOf(knownAt, 'places'),
      people: tableOf(knownAt, 'people'),
      born: knownAt.chronicle.world.born,
    };
    super(world, game.roster, game.systems);
    this.knownAt = knownAt;
  }

  protected override idsOf(kind: Tracked): readonly Id[] {
    return this.knownAt.worldHistory.ids(kind, this.knownAt.at);
  }
}

/** The world as an audience believes it to be at one instant, for the rules to reason about. */
export function believedWorld(knownAt: KnowledgeAt): WorldQuery {
  const { chronicle, turn } = knownAt;
  return new BelievedWorld(knownAt, chronicle.turns[turn - 1]?.game ?? chronicle.game);
}
