import { clamp } from '../dice.ts';
import type { OrderPath } from '../events.ts';
import { lookUp, named, PARTY, type Id } from '../ids.ts';
import type { Context, Scene, Turn } from '../system.ts';
import { MAX_REPUTATION } from './ask-order.ts';
import { byId, type Reputation, type ReputationStats } from './types.ts';

/** Whose reputation counts: a member's id, or `PARTY`. */
export type Holder = Id;

/** Whose reputation a dealing touches. Without a name, each character took part. */
export function holdersOf(context: Context<Reputation>, by?: Id | null): Holder[] {
  if (context.options.track === 'party') return [PARTY];
  const members = by ? [by] : context.world.members();
  return members.length > 0 ? members : [PARTY];
}

function scoreIn({ party, members }: ReputationStats['start'], holder: Holder): number {
  return lookUp(members, holder) ?? party;
}

/** Reputation without what allies add: only this can be spent. */
export function ownReputation(context: Context<Reputation>, faction: Id, holder: Holder): number {
  return scoreIn(context.stats(faction), holder);
}

export function hasRenounced(context: Context<Reputation>, faction: Id, holder: Holder): boolean {
  if (!context.world.has('factions', faction)) return false;
  const { renouncedBy } = context.stats(faction);
  return renouncedBy.includes(holder) || renouncedBy.includes(PARTY);
}

/** The ties that still stand in the way. There is none to a faction that has fallen. */
export function tiesLeft(context: Context<Reputation>, faction: Id, holder: Holder): Id[] {
  const { world } = context;
  const fallen = (id: Id): boolean =>
    world.has('factions', id) && world.faction(id).status === 'fallen';
  const { renounce } = context.stats(faction);
  return renounce.filter((id) => !fallen(id) && !hasRenounced(context, id, holder));
}

export function capOn(context: Context<Reputation>, faction: Id, holder: Holder): number | null {
  const { cap, renounce } = context.stats(faction);
  return renounce.length > 0 && tiesLeft(context, faction, holder).length === 0 ? null : cap;
}

/** A cap stops a rise, and takes away nothing. */
function raised(context: Context<Reputation>, faction: Id, holder: Holder, by: number): number {
  const own = ownReputation(context, faction, holder);
  return clamp(own + by, 0, Math.max(own, capOn(context, faction, holder) ?? MAX_REPUTATION));
}

export interface Standing {
  readonly reputation: number;
  /** The ally whose good word is part of it. */
  readonly through: { readonly ally: Id; readonly bonus: number } | null;
}

/** Only the best connection counts, and only what was earned with the ally itself. */
export function standingWith(context: Context<Reputation>, faction: Id, holder: Holder): Standing {
  const { world } = context;
  const own = ownReputation(context, faction, holder);
  let best: Standing = { reputation: own, through: null };
  for (const { ally, bonus } of context.stats(faction).knows) {
    if (!world.has('factions', ally) || world.faction(ally).status === 'fallen') continue;
    if (hasRenounced(context, ally, holder)) continue;
    const earned =
      ownReputation(context, ally, holder) - scoreIn(context.stats(ally).start, holder);
    const half = world.attitude(faction, ally) === 'friendly' ? Math.floor(earned / 2) : 0;
    const reputation = raised(context, faction, holder, bonus ?? half);
    if (reputation > best.reputation) {
      best = { reputation, through: { ally, bonus: reputation - own } };
    }
  }
  return best;
}

/** Of those who could speak for the party, the one who stands highest. */
export function speakerFor(context: Context<Reputation>, faction: Id, by?: Id): Holder {
  const standing = (holder: Holder): number => standingWith(context, faction, holder).reputation;
  return holdersOf(context, by).reduce((best, next) =>
    standing(next) > standing(best) ? next : best,
  );
}

/** Moves reputation up or down. True if anyone's has changed. */
export function earn(
  scene: Scene<Reputation>,
  faction: Id,
  holders: Holder[],
  by: number,
): boolean {
  const changed = holders.filter((holder) => {
    const before = ownReputation(scene, faction, holder);
    const after = raised(scene, faction, holder, by);
    const whose = holder === PARTY ? 'The party' : named('people', holder);
    if (after < before + by) scene.because(`${whose} can rise no higher than ${after}.`);
    if (after === before) return false;
    const { members } = scene.stats(faction);
    scene.set(
      faction,
      holder === PARTY ? { party: after } : { members: byId({ ...members, [holder]: after }) },
    );
    return true;
  });
  return changed.length > 0;
}

/** Checks that an order's factions and character can take part, and tells the GM if not. */
export function canDeal(
  turn: Turn<Reputation>,
  order: OrderPath,
  factions: readonly Id[],
  by?: Id,
): boolean {
  const { world } = turn;
  const refuse = (message: string, severity: 'error' | 'warning'): false => {
    turn.complain(order, message, severity);
    return false;
  };
  for (const faction of factions) {
    const name = named('factions', faction);
    if (!world.has('factions', faction)) {
      return refuse(
        `${name} is not in play on this day. Move this item to a later date or turn.`,
        'error',
      );
    }
    if (world.faction(faction).status === 'fallen') {
      return refuse(`${name} has fallen by this day, so this item does nothing.`, 'warning');
    }
  }
  if (!by || (world.has('people', by) && world.personProfile(by).member)) return true;
  return refuse(`${named('people', by)} is not a member of the party on this day.`, 'error');
}
