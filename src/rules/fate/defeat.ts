import { named, type Id } from '../ids.ts';
import type { Scene, Turn } from '../system.ts';
import { closeConflict, isFeudOld } from './conflicts.ts';
import { addPoints } from './points.ts';
import type { Conflict } from './stats.ts';
import { imposedAspect } from './stock.ts';
import type { Fate, Intent } from './types.ts';

type Defeat = Fate['orders']['defeats'][number];

/** With this few factions left, a victor would rather have a rival than a wasteland. */
const TOO_FEW = 4;

export function orderedDefeat(turn: Turn<Fate>, loser: Id): Defeat | undefined {
  return turn.orders.defeats.find(({ faction }) => faction === loser);
}

function chooseEnding(scene: Scene<Fate>, victor: Id, loser: Id): [Defeat['ending'], string] {
  if ([victor, loser].some((id) => scene.stats(id).allegiance === 'controlled')) {
    return ['spare', "Where the party's faction is concerned, only an order ends in collapse."];
  }
  if (!isFeudOld(scene, victor, loser))
    return ['spare', 'The feud is young, so the victor spares.'];
  if (scene.world.active().length <= TOO_FEW) {
    return ['spare', 'The feud is old, but too few factions are left to lose another.'];
  }
  return ['collapse', 'The feud is old, so the victor shows no mercy.'];
}

/** Rewrites a spared faction's aspects: as ordered, or else the last that players know of. */
export function imposeTerms(turn: Turn<Fate>, scene: Scene<Fate>, loser: Id): void {
  const { aspects } = scene.stats(loser);
  const terms = imposedAspect(aspects, turn.dice(loser, 'terms'));
  const last = aspects.findLastIndex(({ secret }) => !secret);
  const rewritten = aspects.length > 0 ? aspects.with(last, terms) : [terms];
  scene.set(loser, { aspects: orderedDefeat(turn, loser)?.aspects ?? rewritten });
}

export function takeOut(turn: Turn<Fate>, actor: Id, conflict: Conflict, secret: boolean): void {
  const { foe: target, last: cause } = conflict;
  const given = orderedDefeat(turn, target);
  const order = given && ['fate', 'defeats', turn.orders.defeats.indexOf(given)];
  const roles = { actor, target, cause, order, secret, harmed: [target], gained: [actor] };
  turn.play('taken-out', roles, (scene) => {
    const [ending, why] = given
      ? [given.ending, 'The GM ordered it.']
      : chooseEnding(scene, actor, target);
    scene.because(why);
    closeConflict(scene, actor, target);
    if (
      ending !== 'spare' &&
      scene.fall(target, ending === 'takeover' ? actor : null, Boolean(given))
    ) {
      return 'collapsed';
    }
    imposeTerms(turn, scene, target);
    return 'spared';
  });
}

function faultInCeding({ world }: Turn<Fate>, intent: Intent, foe: Id): string | null {
  const { faction, place, cedes } = intent;
  const name = named('factions', faction);
  if (place && !world.holdings(faction).includes(place)) {
    return `${name} does not hold ${named('places', place)} on this day, so it cannot give it up.`;
  }
  const bare = cedes && !place && world.spoils(foe, faction).length === 0;
  return bare ? `${name} has no place to spare. Name the one that it gives up, as "place".` : null;
}

/** Without an order, a feud's stake is the price, and the end of the feud exacts it. */
function cedes(turn: Turn<Fate>, intent: Intent, { foe, shifts }: Conflict): boolean {
  const { faction, place } = intent;
  if (intent.cedes !== undefined || place) return intent.cedes ?? true;
  const feud = turn.world.feud(faction, foe);
  if (feud?.stake && !feud.ending) return false;
  return shifts > 0 && turn.stats(faction).allegiance !== 'controlled';
}

function rebuild(turn: Turn<Fate>, scene: Scene<Fate>, { faction, order }: Intent): void {
  const { allegiance, aspects, points, refresh, backers } = scene.stats(faction);
  const stats = { allegiance, aspects: aspects.slice(0, 3), points, refresh, backers };
  const heir = turn.canBear() && scene.fall(faction) && scene.bear({ of: faction, stats });
  if (heir) {
    scene.set(faction, { allegiance: 'hostile', points: 0, refresh: 0, backers: [] });
    scene.assign({ others: [heir] });
  } else if (order) {
    const message = `No new faction follows ${named('factions', faction)}: it is protected, or births are off.`;
    turn.complain([...order, 'rebuild'], message);
  }
}

export function concede(turn: Turn<Fate>, intent: Intent, conflict: Conflict): void {
  const { faction: actor, order, secret } = intent;
  const { foe: target, last: cause, taken } = conflict;
  const fault = order && faultInCeding(turn, intent, target);
  if (fault) return turn.complain(order, `${fault} This order is skipped.`);
  const yields = cedes(turn, intent, conflict);
  const place = yields ? intent.place : null;
  const roles = { actor, target, cause, order, secret, place, harmed: [actor], gained: [target] };
  turn.play('concede', roles, (scene) => {
    scene.because(intent.why);
    scene.because(`Fate points for conceding: 1, and ${taken} for consequences taken.`);
    closeConflict(scene, actor, target);
    addPoints(scene, actor, null, 1 + taken);
    if (place) scene.takePlace(place, target);
    const lost = place ?? (yields && scene.seize(target, actor));
    if (intent.rebuild) rebuild(turn, scene, intent);
    return lost ? 'ceded' : 'yielded';
  });
}
