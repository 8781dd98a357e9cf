import { named, splitRef, type Id } from '../../rules/ids.ts';
import { awaited, isOutOfReach, opponentOf, placeOfGoal } from '../../rules/plot/goals.ts';
import type { Cost, GoalState, Prize } from '../../rules/plot/types.ts';
import type { WorldQuery } from '../../rules/world-query.ts';

const WINNINGS: Readonly<Record<Prize, string>> = {
  rule: 'overthrow',
  leader: 'topple the leader of',
  place: 'take a place from',
  trade: 'take the trade of',
  asset: 'get the better of',
  captive: 'take a captive from',
};

const WAITS = {
  ruler: 'its last step waits until you name them as “against”',
  date: 'its last step waits while they have a goal with a date',
};

function aimInWords(world: WorldQuery, faction: Id, goal: GoalState): string {
  const { kind, target, standing, kills, costs, hasThen } = goal;
  const aim = target && splitRef(target);
  const what = aim && named(aim.kind, aim.id);
  const opponent = opponentOf(world, faction, goal);
  const foe = opponent && named('factions', opponent);
  const site = placeOfGoal(world, goal);
  const place = site && named('places', site);
  const at = place && place !== what ? `, at ${place}` : '';
  if (standing) return `keep ${what ?? place ?? 'what it has'}${foe ? `, against ${foe}` : ''}`;
  if (what && kind === 'take') return `take ${what}${foe ? ` from ${foe}` : ''}`;
  if (what && kind === 'win') return `win over ${what}${at}`;
  if (what && kind === 'destroy') {
    return `${aim.kind === 'factions' ? 'destroy' : kills ? 'kill' : 'bring down'} ${what}${at}`;
  }
  if (hasThen && costs !== 'rule')
    return `do what its “then” says${foe ? `, against ${foe}` : ''}${at}`;
  if (aim?.kind === 'people') return `${costs === 'captive' ? 'capture' : 'bring down'} ${what}`;
  if (awaited(world, goal) === 'ruler') return 'overthrow whoever rules';
  return foe ? `${WINNINGS[costs]} ${foe}${at}` : `a work that nobody opposes${at}`;
}

/** What the rules take a goal to be. Entries are `named`. */
export function readingOf(world: WorldQuery, faction: Id, goal: GoalState): string {
  const barred = !goal.standing && isOutOfReach(world, faction, goal);
  const wait = awaited(world, goal);
  const note = barred ? 'protected, so it will fail' : wait && WAITS[wait];
  return aimInWords(world, faction, goal) + (note ? `; ${note}` : '');
}

const HARMS = {
  captured: 'is taken captive',
  wounded: 'is wounded',
  deposed: 'is deposed',
  missing: 'goes missing',
  dead: 'dies',
} as const;

/** A sentence, whose entries are `named`. */
export function costInWords(cost: Cost, by: Id): string {
  const victor = named('factions', by);
  if ('place' in cost) return `${named('places', cost.place)} passes to ${victor}.`;
  if ('person' in cost) {
    const outcome = cost.type === 'turned' ? `goes over to ${victor}` : HARMS[cost.type];
    return `${named('people', cost.person)} ${outcome}.`;
  }
  if ('asset' in cost) return `${named('factions', cost.faction)} loses “${cost.asset.name}”.`;
  const outcome = {
    fall: 'falls',
    weakened: 'is weakened',
    submits: `comes under ${victor}`,
    allies: `sides with ${victor}`,
  }[cost.type];
  return `${named('factions', cost.faction)} ${outcome}.`;
}
