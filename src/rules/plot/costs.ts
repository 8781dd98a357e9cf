import { splitRef, type Id } from '../ids.ts';
import { takePlace } from '../play/births-and-falls.ts';
import { sceneOf, type OpenEvent } from '../play/scene.ts';
import type { WorldQuery } from '../world-query.ts';
import { PLOT } from './events.ts';
import { canChangeHands, isUntouchable, opponentOf, placeOfGoal, targetInPlay } from './goals.ts';
import type { PlotTurn } from './plot-turn.ts';
import type { Cost, GoalState, Harm } from './types.ts';

const HEALING_DAYS = [45, 90] as const;
/** Days between two chances that a captive gets out. */
export const CAPTIVE_DAYS = [75, 135] as const;

/** A faction's people whom the dice may harm. Harm to one in hiding would give them away. */
export function exposedPeople(world: WorldQuery, faction: Id): Id[] {
  if (world.factionProfile(faction).hidden) return [];
  return world.people((person, id) => {
    const { hidden, covert } = world.personProfile(id);
    const there = person.faction === faction && person.status === 'active';
    return there && !hidden && !covert && !isUntouchable(world, id);
  });
}

/** Its leader, even one who is hurt or held, unless the dice may not touch them. */
function deposable(world: WorldQuery, faction: Id): Id | null {
  const { leader } = world.faction(faction);
  if (!leader || !world.has('people', leader) || isUntouchable(world, leader)) return null;
  const { hidden, covert } = world.personProfile(leader);
  const gone = ['dead', 'retired', 'deposed'].includes(world.person(leader).status);
  return hidden || covert || gone || world.factionProfile(faction).hidden ? null : leader;
}

/** The asset that the goal is after, or else the first. To lose a secret one would give it away. */
function assetOf(world: WorldQuery, opponent: Id, goal: GoalState): Cost[] {
  const { assets, hidden } = world.factionProfile(opponent);
  const open = hidden ? [] : world.subjects(opponent, 'assets').filter(({ secret }) => !secret);
  const found =
    open.find(({ index }) => opponent === goal.against && index === goal.asset) ?? open[0];
  if (!found) return [];
  const id = assets[found.index]?.id;
  return [{ type: 'asset', faction: opponent, asset: { ...found, ...(id && { id }) } }];
}

/** The first that can be had of what the goal is after, a lesser prize, or strength alone. */
function prizeOf(world: WorldQuery, opponent: Id, goal: GoalState): Cost[] {
  const { seat } = world.faction(opponent);
  const theirs = (place: Id | null): Cost[] =>
    place && world.has('places', place) && world.place(place).holder === opponent
      ? canChangeHands(world, place)
        ? [{ type: 'place', place }]
        : []
      : [];
  const ruler = deposable(world, opponent);
  const head =
    ruler && (goal.costs === 'rule' || world.person(ruler).status !== 'captive') ? ruler : null;
  const people = exposedPeople(world, opponent);
  const hostage = people.find((id) => id !== head) ?? people[0];
  const leader: Cost[] = head ? [{ type: 'deposed', person: head }] : [];
  const captive: Cost[] = hostage ? [{ type: 'captured', person: hostage }] : [];
  const place = theirs(placeOfGoal(world, goal));
  const outpost = theirs(world.exposed(opponent)[0] ?? null);
  const submits: Cost[] = [{ type: 'submits', faction: opponent }];
  if (goal.costs === 'rule') {
    return [...(place.length > 0 ? place : theirs(seat)), ...leader, ...submits];
  }
  const asset = assetOf(world, opponent, goal);
  const bought: Cost[] = hostage && hostage !== ruler ? [{ type: 'turned', person: hostage }] : [];
  const choices = {
    place: [place, outpost, captive, asset],
    trade: [place, outpost, bought, asset],
    asset: goal.asset === null ? [outpost, asset] : [asset, outpost],
    captive: [captive, outpost, asset],
    leader: [leader, outpost, asset],
  }[goal.costs];
  const subdued = world.factionProfile(opponent).protected ? [] : submits;
  return choices.find((costs) => costs.length > 0) ?? subdued;
}

/** What is left to win from an opponent that has fallen: a place that it left empty, and its throne. */
function leavingsOf(world: WorldQuery, goal: GoalState): Cost[] {
  const { against, costs } = goal;
  if (!against || costs === 'asset' || costs === 'captive') return [];
  const site = placeOfGoal(world, goal);
  const [place] = world.places(({ vacuum }, id) => {
    const { start, hidden } = world.placeProfile(id);
    return vacuum && !hidden && start.holder === against && (site ?? id) === id;
  });
  const ruler = costs === 'rule' && world.has('factions', against) && deposable(world, against);
  const ousted: Cost[] = ruler ? [{ type: 'deposed', person: ruler }] : [];
  return place ? [{ type: 'place', place }, ...ousted] : ousted;
}

function harmTo(world: WorldQuery, person: Id, { kind, kills, costs }: GoalState): Harm {
  if (kind === 'win') return 'turned';
  if (kind === 'destroy' && kills) return 'dead';
  if (kind !== 'destroy' && costs === 'captive') return 'captured';
  return world.factions(({ leader }) => leader === person).length > 0 ? 'deposed' : 'missing';
}

/** What a goal's last step will do. It rolls no dice, so that it can be foretold. */
export function costsOf(world: WorldQuery, faction: Id, goal: GoalState): Cost[] {
  const opponent = opponentOf(world, faction, goal);
  const weakened: Cost[] = opponent ? [{ type: 'weakened', faction: opponent }] : [];
  const person = targetInPlay(world, 'people', goal);
  // Whatever else a `then` does, nobody reigns on who has lost the throne.
  const written = goal.kind === 'other' && goal.hasThen && goal.costs !== 'rule';
  if (person && !written) return [{ type: harmTo(world, person, goal), person }, ...weakened];
  if (goal.kind === 'other' || !goal.target) {
    if (written) return weakened;
    return opponent ? [...prizeOf(world, opponent, goal), ...weakened] : leavingsOf(world, goal);
  }
  const { id } = splitRef(goal.target);
  if (goal.kind === 'take') return [{ type: 'place', place: id }, ...weakened];
  if (goal.kind === 'win') return [{ type: 'allies', faction: id }, ...weakened];
  const leader = world.has('factions', id) && deposable(world, id);
  const lost: Cost[] = leader ? [{ type: 'missing', person: leader }] : [];
  return [{ type: 'fall', faction: id }, ...lost];
}

export function harm(plot: PlotTurn, event: OpenEvent, person: Id, type: Harm, by: Id): void {
  const write = (stat: string, value: unknown): void =>
    event.changeLog.write('people', person, stat, value);
  const days = type === 'captured' ? CAPTIVE_DAYS : type === 'wounded' ? HEALING_DAYS : null;
  if (type === 'turned') write('faction', by);
  write('status', type === 'turned' ? 'active' : type === 'captured' ? 'captive' : type);
  write('captor', type === 'captured' ? by : null);
  write('until', days && plot.today + plot.dice(person, 'harm').between(days[0], days[1]));
}

export function applyCost(plot: PlotTurn, event: OpenEvent, cost: Cost, by: Id): void {
  if ('person' in cost) return harm(plot, event, cost.person, cost.type, by);
  if (cost.type === 'place') return takePlace(plot.state, event.changeLog, cost.place, by);
  if (cost.type === 'asset') {
    const { lostAssets = [] } = plot.world.faction(cost.faction);
    return event.changeLog.write('factions', cost.faction, 'lostAssets', [
      ...lostAssets,
      cost.asset,
    ]);
  }
  const scene = sceneOf(plot.state, event, PLOT);
  const { type, faction } = cost;
  // A last step is not taken against one that is protected, and waits for one with a date to keep.
  if (type === 'fall') scene.fall(faction, by, true);
  else if (type === 'weakened') scene.weaken(faction, by);
  else if (type === 'allies') {
    scene.setAttitude(faction, by, 'friendly');
    scene.setAttitude(by, faction, 'friendly');
  } else {
    if (plot.world.isUnder(by, faction)) scene.setFaction(by, { parent: null });
    scene.setFaction(faction, { parent: by });
  }
}
