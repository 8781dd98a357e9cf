import type { GameEvent, OrderPath, Roles } from '../events.ts';
import { named, type Id } from '../ids.ts';
import { playEvent, type OpenEvent } from '../play/scene.ts';
import type { TurnState } from '../play/turn-state.ts';
import { WORLD, type WORLD_EVENTS } from '../world-events.ts';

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
