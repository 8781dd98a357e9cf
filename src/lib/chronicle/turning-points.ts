import type { Day } from '../../rules/calendar.ts';
import { fallsIn, type Change, type GameEvent } from '../../rules/events.ts';
import { lookUp, named, PARTY } from '../../rules/ids.ts';
import { isPlotEvent } from '../../rules/plot/events.ts';
import { GOAL_ORDERS } from '../../rules/plot/script.ts';
import { isWorldEvent } from '../../rules/world-events.ts';
import { spell } from './log-words.ts';
import { logEntry } from './log.ts';
import type { Chronicle, ChronicleTurn } from './types.ts';

/** The weightiest first. A `casualty` is any other harm to a person, and `conquest` a place that is lost. */
const TYPES = ['fall', 'death', 'climax', 'capture', 'casualty', 'conquest'] as const;
export type TurningType = (typeof TYPES)[number];

/** An event that changes the world for good, and that the GM may want to stop. */
export interface TurningPoint {
  readonly event: string;
  readonly turn: number;
  readonly day: Day;
  /** All that it is, the weightiest first. */
  readonly types: readonly TurningType[];
  readonly summary: string;
  /** Sentences. Those of a climax take in its `then`. */
  readonly effects: readonly string[];
  /** The line that stops it, with the vetoes that the file already has. Null in a locked turn. */
  readonly veto: { readonly file: string; readonly line: string } | null;
}

interface Effect {
  /** Null for one that is worth telling only beside another. */
  readonly type: TurningType | null;
  readonly words: string;
}

const FATES: Readonly<Record<string, Effect>> = {
  dead: { type: 'death', words: 'dies' },
  captive: { type: 'capture', words: 'is taken captive' },
  deposed: { type: 'casualty', words: 'is deposed' },
  missing: { type: 'casualty', words: 'goes missing' },
  wounded: { type: 'casualty', words: 'is wounded' },
};

const side = (id: unknown): string => (id === PARTY ? 'the party' : named('factions', String(id)));

function predicateOf({ of, stat, from, to }: Change): Effect | undefined {
  switch (`${of} ${stat}`) {
    case 'people status':
      return from ? lookUp(FATES, String(to)) : undefined;
    case 'people faction':
      return from && to ? { type: 'casualty', words: `goes over to ${side(to)}` } : undefined;
    case 'places holder':
      return {
        type: from ? 'conquest' : null,
        words: to ? `passes to ${side(to)}` : `is lost to ${side(from)}`,
      };
    case 'places condition':
      return to ? { type: null, words: `becomes “${String(to)}”` } : undefined;
    case 'factions status':
      return from && to === 'fallen' ? { type: 'fall', words: 'falls' } : undefined;
    case 'factions parent':
      return to ? { type: null, words: `comes under ${side(to)}` } : undefined;
    default:
      return undefined;
  }
}

function effectsOf({ changes }: GameEvent): Effect[] {
  return changes.flatMap((change) => {
    const effect = predicateOf(change);
    return effect ? { ...effect, words: `${named(change.of, change.id)} ${effect.words}.` } : [];
  });
}

const isClimax = (event: GameEvent): boolean =>
  isPlotEvent(event) && (event.kind === 'climax' || event.outcome === 'fulfilled');

/** An entry that enters play, or one that the GM has edited, is no surprise. */
const isBookkeeping = (event: GameEvent): boolean =>
  isWorldEvent(event) && !event.order && fallsIn(event).length === 0;

function vetoOf({ campaign }: Chronicle, { id, turn }: GameEvent): TurningPoint['veto'] {
  const written = campaign.turnFiles.get(turn);
  return {
    file: written?.locate([]).file ?? `turns/${turn}.yaml`,
    line: `veto: [${[...(written?.orders.veto ?? []), id].join(', ')}]`,
  };
}

/** A turn's climaxes, falls, deaths, captures and the like, in order of date. */
export function turningPointsOf(chronicle: Chronicle, played: ChronicleTurn): TurningPoint[] {
  const events = played.events.filter((event) => !event.vetoed && !isBookkeeping(event));
  const climaxes = new Set(events.filter(isClimax).map(({ id }) => id));
  const thens = events.filter(
    ({ order, cause }) => order?.[0] === GOAL_ORDERS && climaxes.has(cause ?? ''),
  );
  return events.flatMap((event) => {
    if (thens.includes(event)) return [];
    const effects = [event, ...thens.filter(({ cause }) => cause === event.id)].flatMap(effectsOf);
    const types = TYPES.filter((type) =>
      type === 'climax' ? climaxes.has(event.id) : effects.some((each) => each.type === type),
    );
    if (types.length === 0) return [];
    return {
      event: event.id,
      turn: played.turn,
      day: event.day,
      types,
      summary: logEntry(chronicle, event).summary,
      effects: [...new Set(effects.map(({ words }) => spell(chronicle.entryIndex, words)))],
      veto: played.fixed ? null : vetoOf(chronicle, event),
    };
  });
}
