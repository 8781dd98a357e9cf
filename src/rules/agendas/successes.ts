import type { Id } from '../ids.ts';
import type { Scene } from '../system.ts';
import type { AGENDAS_EVENTS } from './events.ts';
import { prosper, suffer } from './fortunes.ts';
import type { Trial } from './questions.ts';
import { CAPABILITIES } from './schemas.ts';
import { areKin, maySubmit, nameOf, othersThan, vacuums } from './ties.ts';
import type { Agendas, Kind } from './types.ts';

/** At or below this strength, a faction that is ravaged does not survive it. */
const BRINK = 0.5;
/** More would turn every quarrel in a large campaign into a general war. */
const MAX_OFFENDED = 2;

export type Outcome<Of extends Kind> = Of extends Kind
  ? keyof (typeof AGENDAS_EVENTS)[Of] & string
  : never;

/** An action that has come off. */
export interface Triumph extends Trial {
  readonly scene: Scene<Agendas>;
  /** The actor stands in for the target of an action that has none. */
  readonly target: Id;
  /** Points of capability won or lost: 2 on a double success. */
  readonly points: number;
}

/** A debt that arises in play falls due after a few actions' time. A pair has one at most. */
function incur({ scene }: Triumph, debtor: Id, to: Id, secret = false): void {
  const { debts } = scene.stats(debtor);
  if (debts.some((debt) => debt.to === to)) return;
  const due = scene.today + 2 * scene.options.longest;
  scene.set(debtor, { debts: [...debts, { to, due, secret, cause: scene.id }] });
}

/** A victim's kin and close friends take offense, unless they are the attacker's friends too. */
function offendedBy({ scene: { world }, actor, target }: Triumph): Id[] {
  const close = (id: Id): boolean =>
    world.attitude(id, target) === 'friendly' &&
    (areKin(world, id, target) || world.attitude(target, id) === 'friendly');
  return othersThan(world, actor, target)
    .filter(
      (id) => close(id) && world.attitude(id, actor) !== 'friendly' && !world.areFriends(id, actor),
    )
    .slice(0, MAX_OFFENDED);
}

function attack(triumph: Triumph): Outcome<'attack'> {
  const { turn, scene, actor, target, action, points } = triumph;
  const { world } = scene;
  const blow = { points, victor: actor };
  if (action.topic === 'sabotage') {
    const assets = world.subjects(target, 'assets');
    if (assets.length > 0) scene.assign({ subject: turn.dice(actor, 'policy').pick(assets) });
    scene.assign({ harmed: [target] });
    suffer(scene, target, { points });
    return 'sabotaged';
  }
  scene.assign({ harmed: [target, ...offendedBy(triumph)] });
  if (action.topic === 'destroy') {
    const doomed = world.strength(target) <= BRINK;
    if (doomed) scene.because(`${nameOf(target)} is too weak to survive this.`);
    if (!doomed || !scene.fall(target, actor))
      suffer(scene, target, { ...blow, points: points + 1 });
    return 'ravaged';
  }
  const ordered = action.topic === 'conquer' && action.written && action.place;
  if (ordered) scene.takePlace(ordered, actor);
  const conquered = ordered || (action.topic === 'conquer' && scene.seize(actor, target));
  const subjugated =
    action.topic === 'subjugate' && maySubmit(world, target, actor, action.written);
  if (subjugated) scene.setFaction(target, { parent: actor });
  if (!conquered && !subjugated && action.topic !== 'supplant') {
    scene.because(`It can no longer ${action.topic} its target, so it supplants it.`);
  }
  scene.assign({ gained: [actor] });
  prosper(scene, actor, { points });
  suffer(scene, target, blow);
  return conquered ? 'conquered' : subjugated ? 'subjugated' : 'supplanted';
}

function revenge(triumph: Triumph): Outcome<'revenge'> {
  const { scene, actor, target, allies, action, points } = triumph;
  scene.assign({ harmed: [target], gained: allies });
  suffer(scene, target, { points, victor: actor });
  for (const ally of allies) incur(triumph, actor, ally, action.secret);
  return 'avenged';
}

function build({ scene, actor, action, points }: Triumph): Outcome<'build'> {
  const capability = CAPABILITIES.find((each) => each === action.topic);
  prosper(scene, actor, { points, capability });
  scene.assign({ gained: [actor] });
  const born = action.subfaction ? scene.bear({ of: actor }) : null;
  if (!born) return 'grown';
  scene.setAttitude(born, actor, 'friendly');
  scene.setAttitude(actor, born, 'friendly');
  scene.assign({ target: born, place: scene.world.faction(born).seat });
  return 'subfaction';
}

function pact(triumph: Triumph): Outcome<'pact'> {
  const { scene, actor, target, action, points } = triumph;
  const { topic, secret } = action;
  prosper(scene, actor, { points, capability: topic === 'trade' ? 'economy' : undefined });
  if (topic === 'exploitation') {
    scene.assign({ gained: [actor] });
    incur(triumph, target, actor, secret);
    return 'exploited';
  }
  scene.assign({ gained: [actor, target] });
  if (topic === 'trade') {
    prosper(scene, target, { capability: 'economy' });
    return 'traded';
  }
  scene.setAttitude(actor, target, 'friendly');
  if (topic !== 'vassalage') return 'allied';
  if (!maySubmit(scene.world, target, actor, action.written)) {
    scene.because(`${nameOf(target)} cannot be its vassal, so they become allies.`);
    scene.assign({ topic: 'alliance' });
    return 'allied';
  }
  scene.setFaction(target, { parent: actor });
  incur(triumph, target, actor, secret);
  return 'protected';
}

function goal({ scene, actor, action: { target }, points }: Triumph): Outcome<'goal'> {
  prosper(scene, actor, { points });
  scene.assign({ gained: [actor], harmed: target ? [target] : [] });
  if (target) suffer(scene, target);
  return 'advanced';
}

function opening({ scene, actor, action, points }: Triumph): Outcome<'opening'> {
  const { world } = scene;
  const { place, written } = action;
  prosper(scene, actor, { points });
  scene.assign({ gained: [actor] });
  if (!place || !world.has('places', place)) return 'profited';
  if (written ? world.place(place).holder : !vacuums(world).includes(place)) return 'profited';
  scene.setHolder(place, actor);
  return 'claimed';
}

function debt({ scene, actor, target, points }: Triumph): Outcome<'debt'> {
  scene.set(actor, { debts: scene.stats(actor).debts.filter(({ to }) => to !== target) });
  scene.assign({ gained: [target] });
  prosper(scene, actor, { points });
  return 'repaid';
}

export const SUCCESSES = { attack, revenge, build, pact, goal, opening, debt } as const;
