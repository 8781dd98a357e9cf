import { midSentence } from '../../rules/english.ts';
import { contextOf, worldQuery } from '../../rules/game.ts';
import { refTo, type EntryRef, type Id } from '../../rules/ids.ts';
import type { Match, WorldQuery } from '../../rules/world-query.ts';
import { logEntry, planInWords } from '../chronicle/log.ts';
import { plotStatusOf, type PlotStatus } from '../chronicle/plot-status.ts';
import { turningPointsOf, type TurningPoint } from '../chronicle/turning-points.ts';
import type { Chronicle, ChronicleTurn } from '../chronicle/types.ts';
import { believedWorld } from './believed-world.ts';
import { eventKey } from './event-key.ts';
import type { OpenFeud } from './open-feuds.ts';
import type { Knowledge } from './knowledge.ts';
import type { Named, When } from './dossier-types.ts';

export type ReportedTurningPoint = TurningPoint & Pick<LoggedEvent, 'when' | 'toCome'>;

export type ReportedGoal = Omit<PlotStatus['goals'][number], 'faction'> & {
  readonly faction: EntryRef;
  /** The day of its last step, or the day on which it ended. */
  readonly when: When | null;
};

/** The GM's account of one turn. */
export interface Report {
  readonly events: readonly LoggedEvent[];
  readonly turningPoints: readonly ReportedTurningPoint[];
  /** The day on which the rest is true: the turn's last, or `today` if that comes first. */
  readonly asOf: When;
  /** The open goals, and those that ended in this turn. */
  readonly goals: readonly ReportedGoal[];
  readonly feuds: readonly OpenFeud[];
  /** What each faction is working on. */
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
  /** It is dated after `today`, in the turn that holds that day. */
  readonly toCome: boolean;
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
  const { game, events, span } = played;
  const running = span.first <= reader.today && reader.today < span.last;
  const until = running ? reader.today : span.last;
  const world = running ? believedWorld(reader.now) : worldQuery(game, played.world);
  const { goals, feuds } = plotStatusOf(chronicle, world, span.first);
  const side = (id: Id): Named => {
    const ref = refTo('factions', id);
    const name = entryIndex.get(ref)?.name ?? id;
    return { ref: reader.now.hasPage(ref) ? ref : null, name, secret: !reader.now.isPublic(ref) };
  };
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
      toCome: event.day > until,
    })),
    turningPoints: turningPointsOf(chronicle, played).map((point) => ({
      ...point,
      when: reader.when(point.day),
      toCome: point.day > until,
    })),
    asOf: reader.when(until),
    goals: goals
      .map((goal) => {
        const day = goal.lastStep?.day ?? goal.ended;
        const when = day === null ? null : reader.when(day);
        return { ...goal, faction: refTo('factions', goal.faction), when };
      })
      .filter(({ faction }) => reader.now.hasPage(faction)),
    feuds: feuds.map(({ sides, stake, since, ahead, secret }) => ({
      sides: [side(sides[0]), side(sides[1])],
      stake: { type: 'words', text: stake, secret: false },
      since: reader.when(since),
      ahead: ahead === null ? null : side(ahead),
      secret,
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
