import { named, refTo, type Id } from '../ids.ts';
import type { Turn } from '../system.ts';
import { illWishers } from './attack.ts';
import { castOf } from './cast.ts';
import { addBoost, addPoints, Purse } from './points.ts';
import type { Fate, Intent } from './types.ts';

/** A public aspect if there is one, since the news can quote it. */
function chooseAspect(turn: Turn<Fate>, faction: Id): number {
  const { aspects } = turn.stats(faction);
  const all = [...aspects.keys()];
  const known = all.filter((index) => !aspects[index]?.secret);
  return all.length > 0 ? turn.dice(faction, 'policy').pick(known.length > 0 ? known : all) : 0;
}

/** An accepted compel costs the faction its action, and gives a foe a boost. False if none was. */
export function compel(turn: Turn<Fate>, intent: Intent, target: Id | null): boolean {
  const { faction: actor, number, order } = intent;
  const name = named('factions', actor);
  const index = number ? number - 1 : chooseAspect(turn, actor);
  const aspect = turn.stats(actor).aspects[index];
  if (!aspect) {
    if (order) turn.complain(order, `${name} has no aspect number ${index + 1} to compel.`);
    return false;
  }
  const subject = { ...aspect, owner: refTo('factions', actor), list: 'aspects', index };
  const secret = intent.secret ?? aspect.secret;
  const { outcome } = turn.play('compel', { actor, target, subject, order, secret }, (scene) => {
    scene.because(intent.why);
    const purse = new Purse(scene, castOf(scene, [actor, target], undefined));
    if (intent.refuse && purse.count(actor, target) > 0) {
      purse.spend(actor, target);
      return 'refused';
    }
    if (intent.refuse && order) {
      const message = `${name} has no fate point to refuse with, so it accepts.`;
      turn.complain([...order, 'refuse'], message);
    }
    addPoints(scene, actor, target, 1);
    scene.because('It earns a fate point, and loses its action.');
    if (target) addBoost(scene, target, actor);
    scene.assign({ harmed: [actor], openings: illWishers(scene, actor, target) });
    return 'accepted';
  });
  return outcome === 'accepted';
}
