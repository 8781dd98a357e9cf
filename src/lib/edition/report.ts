import { contextOf, surveyOf } from '../../rules/game.ts';
import { refTo, type Id } from '../../rules/ids.ts';
import { midSentence } from '../chronicle/log-words.ts';
import { logEntry, planInWords } from '../chronicle/log.ts';
import type { Chronicle, ChronicleTurn } from '../chronicle/types.ts';
import { eventKey } from '../view/hearing.ts';
import type { Watch } from '../view/watch.ts';
import type { Report } from './types.ts';

/** `heard` holds the keys of the events that reach the players. `gm` is the GM's watch of today. */
export function reportOf(
  chronicle: Chronicle,
  played: ChronicleTurn,
  heard: ReadonlySet<string>,
  gm: Watch,
): Report {
  const { cast } = chronicle;
  const { game, events } = played;
  const world = surveyOf(game, played.world);
  const nameOf = (id: Id): string => cast.find('factions', id)?.name ?? id;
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
          what: planInWords(cast, plan),
          due: plan.due === null ? null : gm.when(plan.due),
        })),
    ),
    hooks: world.matches().map(({ wanter, provider, want }) => {
      const feeling = [world.attitude(wanter, provider), world.attitude(provider, wanter)];
      const errand = feeling.includes('hostile')
        ? 'They are not on terms: it must be stolen, smuggled or won by a peace.'
        : feeling.includes('friendly')
          ? 'They are on good terms: it needs carrying, and guarding.'
          : 'They have no understanding yet: someone must broker one.';
      return `${nameOf(wanter)} could get ${want.name} from ${midSentence(nameOf(provider))}. ${errand}`;
    }),
  };
}
