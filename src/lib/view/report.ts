import { midSentence } from '../../rules/english.ts';
import { contextOf, worldQuery } from '../../rules/game.ts';
import { refTo, type EntryRef, type Id } from '../../rules/ids.ts';
import type { Match, WorldQuery } from '../../rules/world-query.ts';
import { logEntry, planInWords } from '../chronicle/log.ts';
import type { Chronicle, ChronicleTurn } from '../chronicle/types.ts';
import { eventKey } from './event-key.ts';
import type { Knowledge } from './knowledge.ts';
import type { When } from './dossier-types.ts';

/** The GM's account of one turn. */
export interface Report {
  readonly events: readonly LoggedEvent[];
  /** What each faction is working on as the month ends. */
  readonly plans: readonly {
    readonly faction: EntryRef;
    readonly what: string;
    readonly due: When | null;
  }[];
  /** Adventure hooks from matched wants and provides. */
  readonly hooks: readonly string[];
}

export interface LoggedEvent {
  readonly id: string;
  readonly when: When;
  readonly system: string;
  readonly summary: string;
  /** The id of an earlier event. */
  readonly cause: string | null;
  /** Each is a line of plain words. */
  readonly rolls: readonly string[];
  readonly reasons: readonly string[];
  readonly changes: readonly string[];
  readonly vetoed: boolean;
  /** Whether players can hear of it. */
  readonly told: boolean;
}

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

/** Null for all but the GM. `heard` holds the keys of the events that reach the players. */
export function reportOf(
  reader: Knowledge,
  chronicle: Chronicle,
  played: ChronicleTurn,
  heard: ReadonlySet<string>,
): Report | null {
  if (!reader.gm) return null;
  const { entryIndex } = chronicle;
  const { game, events } = played;
  const world = worldQuery(game, played.world);
  const standing = world.factions(
    ({ status }, id) => status !== 'fallen' && reader.now.hasPage(refTo('factions', id)),
  );
  return {
    events: events.map((event) => ({
      id: event.id,
      when: reader.when(event.day),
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
          due: plan.due === null ? null : reader.when(plan.due),
        })),
    ),
    hooks: errandsIn(world, (id) => entryIndex.find('factions', id)?.name ?? id),
  };
}
