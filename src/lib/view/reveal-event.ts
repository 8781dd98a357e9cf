import type { Day } from '../../rules/calendar.ts';
import { sum } from '../../rules/dice.ts';
import { NO_ROLES, type Change, type GameEvent, type Roles } from '../../rules/events.ts';
import { PARTY, type Id } from '../../rules/ids.ts';
import { WORLD, type WorldEvent } from '../../rules/world-events.ts';

type Told = Partial<Roles> & { readonly kind: WorldEvent['kind']; readonly outcome: string };

/** The adjustment that would have made this change in the open. */
function adjustmentFor({ of, id, stat, ...values }: Change): Told {
  const [from = null, to = null] = [values.from, values.to] as (Id | null)[];
  const [field, toward] = stat.split('.');
  if (of === 'places') {
    const holding = { kind: 'holding', place: id } as const;
    const target = from === PARTY ? null : from;
    if (to === PARTY) return { ...holding, outcome: 'party-gains', target };
    if (to) return { ...holding, outcome: target ? 'taken' : 'claimed', actor: to, target };
    return { ...holding, outcome: target ? 'abandoned' : 'party-loses', actor: target };
  }
  if (of === 'people') {
    const person = { kind: 'person', person: id } as const;
    if (field === 'faction')
      return { ...person, outcome: to ? 'joins' : 'leaves', target: to ?? from };
    if (field === 'place') return { ...person, outcome: 'moves', place: to };
    return { ...person, outcome: field === 'status' ? String(to) : 'role' };
  }
  const actor = id;
  if (field === 'status') return { kind: 'status', outcome: String(to), actor };
  if (field === 'leader') return { kind: 'leader', outcome: 'appointed', actor, person: to };
  if (field === 'seat') return { kind: 'seat', outcome: 'moved', actor, place: to };
  if (field === 'attitudes')
    return { kind: 'attitude', outcome: String(to), actor, target: toward };
  const total = (value: unknown): number =>
    typeof value === 'object' ? sum(Object.values(value ?? {})) : Number(value);
  return { kind: 'adjust', outcome: total(to) > total(from) ? 'up' : 'down', actor };
}

/** The event in which an audience learns of changes that were hidden. The first of them names it. */
export function revealEvent(turn: number, day: Day, changes: readonly Change[]): GameEvent | null {
  const [first] = changes;
  if (!first) return null;
  const told = { ...NO_ROLES, ...adjustmentFor(first) };
  return {
    ...told,
    id: `${turn}-reveal-${first.of}-${first.id}-${first.stat}-${day}`,
    turn,
    day,
    system: WORLD,
    factions: [told.actor, told.target].filter((id) => id !== null),
    rolls: [],
    changes,
    reasons: [],
    vetoed: false,
  };
}
