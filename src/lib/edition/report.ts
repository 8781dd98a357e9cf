import { contextOf, worldQuery } from '../../rules/game.ts';
import { refTo, type Id } from '../../rules/ids.ts';
import type { Match, WorldQuery } from '../../rules/world-query.ts';
import { midSentence } from '../chronicle/log-words.ts';
import { logEntry, planInWords } from '../chronicle/log.ts';
import type { Chronicle, ChronicleTurn } from '../chronicle/types.ts';
import { eventKey } from '../view/known-event.ts';
import type { Knowledge } from '../view/knowledge.ts';
import type { Report } from './types.ts';

/** One for each faction's want, with each way to meet it. */
function errandsIn(world: WorldQuery, nameOf: (id: Id) => string): string[] {
  function way({ wanter, provider }: Match): string {
    const feeling = [world.attitude(wanter, provider), world.attitude(provider, wanter)];
    const errand = feeling.includes('hostile')
      ? 'to be stolen, or won by a peace'
      : feeling.includes('friendly')
        ? 'to be carried and guarded'
        : 'if someone brokers a deal';
    return `from ${midSentence(nameOf(provider))} (${errand})`;
  }
  const ways = new Map<string, string[]>();
  for (const match of world.matches()) {
    const need = `${nameOf(match.wanter)} could get ${match.want.name}`;
    ways.set(need, [...(ways.get(need) ?? []), way(match)]);
  }
  return [...ways].map(([need, each]) => `${need} ${each.join(', or ')}.`);
}

/** `heard` holds the keys of the events that reach the players. `gm` is the GM's watch of today. */
export function reportOf(
  chronicle: Chronicle,
  played: ChronicleTurn,
  heard: ReadonlySet<string>,
  gm: Knowledge,
): Report {
  const { entryIndex } = chronicle;
  const { game, events } = played;
  const world = worldQuery(game, played.world);
  const standing = world.factions(
    ({ status }, id) => status !== 'fallen' && gm.now.hasPage(refTo('factions', id)),
  );
  return {
    events: events.map((event) => ({
      id: event.id,
      when: gm.when(event.day),
      system: event.system,
      cause: event.cause,
      ...logEntry(chronicle, event),
      vetoed: event.vetoed,
      told: heard.has(eventKey(event.id)),
    })),
    plans: standing.flatMap((id) =>
      game.systems
        .flatMap((system) => system.plans?.(contextOf(game, world, system.id), id) ?? [])
        .map((plan) => ({
          faction: refTo('factions', id),
          what: planInWords(entryIndex, plan),
          due: plan.due === null ? null : gm.when(plan.due),
        })),
    ),
    hooks: errandsIn(world, (id) => entryIndex.find('factions', id)?.name ?? id),
  };
}
