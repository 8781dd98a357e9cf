import type { OrderPath } from '../events.ts';
import { named, type Id } from '../ids.ts';
import type { Turn } from '../system.ts';
import type { SupportOrder } from './orders.ts';
import { allPresent } from './presence.ts';
import { backing, MAX_POINTS, type FateStats } from './stats.ts';
import type { Fate } from './types.ts';

function changeAllegiance(
  turn: Turn<Fate>,
  target: Id,
  allegiance: FateStats['allegiance'],
  order: OrderPath,
): void {
  const stats = turn.stats(target);
  if (stats.allegiance === allegiance) return;
  turn.play('support', { target, order }, (scene) => {
    // Fate points do not pass between the GM and the party.
    const changesHands = [allegiance, stats.allegiance].includes('controlled');
    scene.set(target, { allegiance, points: changesHands ? 0 : stats.points });
    if (allegiance !== 'controlled') return 'changed';
    scene.setFaction(target, { met: true });
    return 'controlled';
  });
}

function invest(turn: Turn<Fate>, given: SupportOrder, member: Id, order: OrderPath): void {
  const { faction: target, refresh = 0, stunt } = given;
  const stats = turn.stats(target);
  if (stats.allegiance !== 'controlled') {
    const message = `The party can invest only in a faction that it controls. Add "allegiance: controlled" to take charge of ${named('factions', target)}.`;
    return turn.complain(order, message);
  }
  turn.play('support', { target, member, order }, (scene) => {
    const bought = stunt ? [stunt] : [];
    scene.because(`${named('people', member)} gives up ${refresh + bought.length} refresh.`);
    scene.set(target, {
      refresh: Math.min(MAX_POINTS, stats.refresh + refresh),
      points: Math.min(MAX_POINTS, stats.points + refresh),
      stunts: [...stats.stunts, ...bought],
      backers: [...stats.backers, { member, refresh, stunts: bought.length }],
    });
    return 'invested';
  });
}

function withdraw(turn: Turn<Fate>, given: SupportOrder, order: OrderPath): void {
  const { faction: target } = given;
  const { allegiance, refresh, backers } = turn.stats(target);
  if (allegiance !== 'controlled' && refresh === 0) {
    const message = `The party has no support to withdraw from ${named('factions', target)}.`;
    return turn.complain(order, message);
  }
  // What was put into a faction can be taken out of its ruins, but that is no news of it.
  const standing = turn.world.isActive(target);
  const roles = standing ? { target, harmed: [target] } : {};
  turn.play('support', { ...roles, order }, (scene) => {
    let left = refresh;
    for (const member of new Set(backers.map((backer) => backer.member))) {
      const theirs = backers.filter((backer) => backer.member === member);
      const repaid = Math.min(left, backing(theirs, 'refresh'));
      left -= repaid;
      scene.because(`Fate points paid back to ${named('people', member)}: ${repaid}.`);
    }
    if (left > 0) scene.because(`Fate points paid back to the party: ${left}.`);
    const after = given.allegiance ?? (allegiance === 'controlled' ? 'hostile' : allegiance);
    scene.set(target, { allegiance: after, refresh: 0, points: 0, backers: [] });
    return standing ? 'withdrawn' : 'reclaimed';
  });
}

export function playSupport(turn: Turn<Fate>, given: SupportOrder, order: OrderPath): void {
  const { faction, allegiance, member } = given;
  if (given.withdraw && turn.world.has('factions', faction)) return withdraw(turn, given, order);
  if (!allPresent(turn, order, { factions: [faction], members: [member] })) return;
  if (allegiance) changeAllegiance(turn, faction, allegiance, order);
  if (member) invest(turn, given, member, order);
}
