import {
  brief,
  story,
  untold,
  type Catalogue,
  type OutcomeNote,
  type ToldOutcome,
} from './catalogue.ts';
import type { EventOf, GameEvent } from './events.ts';
import { PLOT, PLOT_EVENTS } from './plot/events.ts';

/** The name under which the shared world's own events and dice go. */
export const WORLD = 'world';

/** What happens on the GM's word, whichever systems are on. */
export const WORLD_EVENTS = {
  deed: {
    for: story(['target'], 'The party does {target} a service.'),
    against: story(['target'], 'The party does {target} harm.'),
    both: story(['target', 'others'], 'The party helps {others} against {target}.'),
  },
  adjust: {
    up: brief(['actor'], '{actor} grows stronger.'),
    down: brief(['actor'], '{actor} grows weaker.'),
    level: untold(['actor'], 'A stat of {actor} is set.'),
  },
  attitude: {
    hostile: story(['actor', 'target'], '{actor} turns hostile to {target}.'),
    neutral: brief(['actor', 'target'], '{actor} turns neutral to {target}.'),
    friendly: story(['actor', 'target'], '{actor} turns friendly to {target}.'),
  },
  holding: {
    taken: story(['actor', 'target', 'place'], '{place} passes from {target} to {actor}.'),
    claimed: story(['actor', 'place'], '{actor} takes up {place}, which no faction held.'),
    abandoned: story(['actor', 'place'], '{actor} gives up {place}.'),
    'party-gains': story(['place'], 'The party takes possession of {place}.'),
    'party-loses': story(['place'], 'The party gives up {place}.'),
  },
  // The subject is the GM's word for it, such as "ruined".
  place: { changed: story(['place', 'subject'], '{place} is now {subject}.') },
  seat: { moved: brief(['actor', 'place'], '{actor} moves its seat to {place}.') },
  status: {
    fallen: story(['actor'], '{actor} falls.'),
    veiled: brief(['actor'], '{actor} leaves the stage.'),
    active: story(['actor'], '{actor} returns.'),
  },
  leader: {
    appointed: story(['actor', 'person'], '{person} becomes leader of {actor}.'),
    succeeds: story(['actor', 'person'], '{person} succeeds the lost leader of {actor}.'),
  },
  person: {
    dead: story(['person'], '{person} dies.'),
    missing: story(['person'], '{person} goes missing.'),
    captive: story(['person'], '{person} is taken captive.'),
    wounded: story(['person'], '{person} is wounded.'),
    deposed: story(['person'], '{person} is deposed.'),
    retired: brief(['person'], '{person} retires.'),
    active: story(['person'], '{person} is back.'),
    joins: brief(['target', 'person'], '{person} joins {target}.'),
    leaves: brief(['target', 'person'], '{person} leaves {target}.'),
    moves: brief(['place', 'person'], '{person} moves to {place}.'),
    role: brief(['person'], '{person} takes a new role.'),
  },
  enter: {
    faction: story(['actor'], '{actor} enters play.'),
    others: untold([], 'New entries enter play.'),
  },
  amend: { done: untold([], 'Edits to the campaign take effect.') },
} as const satisfies Catalogue;

export type WorldEvent = EventOf<typeof WORLD, typeof WORLD_EVENTS>;

export const isWorldEvent = (event: GameEvent): event is WorldEvent => event.system === WORLD;

type Catalogued = readonly { readonly id: string; readonly events: Catalogue }[];

const SHARED: Catalogued = [
  { id: WORLD, events: WORLD_EVENTS },
  { id: PLOT, events: PLOT_EVENTS },
];

/** What an event's catalogue says of its outcome. One that no system lists goes untold. */
export function noteOn(
  systems: Catalogued,
  { system, kind, outcome }: Pick<GameEvent, 'system' | 'kind' | 'outcome'>,
): OutcomeNote {
  const isIt = ({ id }: Catalogued[number]): boolean => id === system;
  const catalogue = (SHARED.find(isIt) ?? systems.find(isIt))?.events;
  return catalogue?.[kind]?.[outcome] ?? untold([], `${kind}: ${outcome}.`);
}

/** Every outcome that players can hear of. */
export function toldOutcomes(systems: Catalogued): ToldOutcome[] {
  return [...SHARED, ...systems].flatMap(({ id, events }) =>
    Object.entries(events).flatMap(([kind, outcomes]) =>
      Object.entries(outcomes)
        .filter(([, { notice }]) => notice !== 'none')
        .map(([outcome, note]) => ({ ...note, branch: `${id}.${kind}.${outcome}` })),
    ),
  );
}
