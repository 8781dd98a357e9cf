import type { Catalogue, GameEvent, OrderPath, Roles } from '../events.ts';
import { named, type Id } from '../ids.ts';
import { playEvent, type OpenEvent } from '../play/scene.ts';
import { WORLD, type TurnState } from '../play/turn-state.ts';

/** What happens on the GM's word, whichever systems are on. */
export const WORLD_EVENTS = {
  deed: {
    for: { notice: 'story', means: 'The party does {target} a service.' },
    against: { notice: 'story', means: 'The party does {target} harm.' },
    both: { notice: 'story', means: 'The party helps {others} against {target}.' },
  },
  adjust: {
    up: { notice: 'brief', means: '{actor} grows stronger.' },
    down: { notice: 'brief', means: '{actor} grows weaker.' },
    level: { notice: 'none', means: 'A stat of {actor} is set.' },
  },
  attitude: {
    hostile: { notice: 'story', means: '{actor} turns hostile to {target}.' },
    neutral: { notice: 'brief', means: '{actor} turns neutral to {target}.' },
    friendly: { notice: 'story', means: '{actor} turns friendly to {target}.' },
  },
  holding: {
    taken: { notice: 'story', means: '{place} passes from {target} to {actor}.' },
    claimed: { notice: 'story', means: '{actor} takes up {place}, which no faction held.' },
    abandoned: { notice: 'story', means: '{actor} gives up {place}.' },
    'party-gains': { notice: 'story', means: 'The party takes possession of {place}.' },
    'party-loses': { notice: 'story', means: 'The party gives up {place}.' },
  },
  // The subject is the GM's word for it, such as "ruined".
  place: { changed: { notice: 'story', means: '{place} is now {subject}.' } },
  seat: { moved: { notice: 'brief', means: '{actor} moves its seat to {place}.' } },
  status: {
    fallen: { notice: 'story', means: '{actor} falls.' },
    veiled: { notice: 'brief', means: '{actor} leaves the stage.' },
    active: { notice: 'story', means: '{actor} returns.' },
  },
  leader: {
    appointed: { notice: 'story', means: '{person} becomes leader of {actor}.' },
    succeeds: { notice: 'story', means: '{person} succeeds the lost leader of {actor}.' },
  },
  person: {
    dead: { notice: 'story', means: '{person} dies.' },
    missing: { notice: 'story', means: '{person} goes missing.' },
    captive: { notice: 'story', means: '{person} is taken captive.' },
    wounded: { notice: 'story', means: '{person} is wounded.' },
    deposed: { notice: 'story', means: '{person} is deposed.' },
    retired: { notice: 'brief', means: '{person} retires.' },
    active: { notice: 'story', means: '{person} is back.' },
    joins: { notice: 'brief', means: '{person} joins {target}.' },
    leaves: { notice: 'brief', means: '{person} leaves {target}.' },
    moves: { notice: 'brief', means: '{person} moves to {place}.' },
    role: { notice: 'brief', means: '{person} takes a new role.' },
  },
  enter: {
    faction: { notice: 'story', means: '{actor} enters play.' },
    others: { notice: 'none', means: 'New entries enter play.' },
  },
  amend: { done: { notice: 'none', means: 'Edits to the campaign take effect.' } },
} as const satisfies Catalogue;

export function playWorldEvent<Kind extends keyof typeof WORLD_EVENTS>(
  turnState: TurnState,
  kind: Kind,
  roles: Partial<Roles>,
  resolve: (event: OpenEvent) => keyof (typeof WORLD_EVENTS)[Kind] & string,
): GameEvent {
  return playEvent(turnState, WORLD, kind, roles, resolve);
}

/** Checks that an order names only what is in play, and tells the GM if it does not. */
export function allInPlay(
  turnState: TurnState,
  order: OrderPath,
  ids: Partial<Record<'factions' | 'places' | 'people', readonly (Id | undefined)[]>>,
): boolean {
  const absent = (['factions', 'places', 'people'] as const).flatMap((kind) =>
    (ids[kind] ?? []).flatMap((id) =>
      id && !turnState.world.has(kind, id) ? named(kind, id) : [],
    ),
  );
  for (const name of absent) {
    const message = `${name} is not in play on this day. Move this item to a later date or turn.`;
    turnState.complaints.push({ severity: 'error', order, message });
  }
  return absent.length === 0;
}

/** Checks that no faction of an order has fallen, and tells the GM if one has. */
export function noneFallen(
  turnState: TurnState,
  order: OrderPath,
  factions: readonly (Id | undefined)[],
): boolean {
  const fallen = factions.find((id) => id && turnState.world.faction(id).status === 'fallen');
  if (!fallen) return true;
  const message = `${named('factions', fallen)} has fallen by this day, so this item does nothing. Veto the fall, or bring the faction back with "status: active" under "adjust".`;
  turnState.complaints.push({ severity: 'warning', order, message });
  return false;
}
