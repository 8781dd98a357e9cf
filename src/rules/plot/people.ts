import type { GameEvent } from '../events.ts';
import { isBornId, type Id } from '../ids.ts';
import type { OpenEvent } from '../play/scene.ts';
import { CAPTIVE_DAYS, exposedPeople, harm } from './costs.ts';
import { hasFallen, isUntouchable } from './goals.ts';
import { following, type Origin, type PlotTurn } from './plot-turn.ts';

const RESCUE_ODDS = 0.4;
const REPULSE_ODDS = 0.6;

type Casualty = 'captured' | 'wounded' | 'deposed' | 'turned';

/** How likely each fate is. A leader is harder to lay hands on, and answers for a lost feud. */
const FATES: Readonly<Record<string, Readonly<Partial<Record<Casualty, number>>>>> = {
  follower: { captured: 3, wounded: 2, turned: 1 },
  leader: { wounded: 3, captured: 1 },
  beatenLeader: { deposed: 2, wounded: 1, captured: 1 },
};

/** One of the loser's people pays for a heavy defeat. `decisive`: it has lost a feud. */
export function takeCasualty(
  plot: PlotTurn,
  defeat: {
    readonly by: Id;
    readonly on: Id;
    readonly place: Id | null;
    readonly decisive: boolean;
  },
  origin: Origin,
): void {
  const { world } = plot;
  const { by, on, place, decisive } = defeat;
  const exposed = world.isActive(on) && world.isActive(by) ? exposedPeople(world, on) : [];
  // Harm to an heir whom the table has barely met would be no news.
  const people = exposed.filter((id) => !isBornId(id) || id in plot.state.game.roster.people);
  if (people.length === 0) return;
  const { leader } = world.faction(on);
  const dice = plot.dice(on, 'casualty');
  const person = dice.pickWeighted(people, (id) => (id === leader ? 1 : 3));
  const odds = FATES[person !== leader ? 'follower' : decisive ? 'beatenLeader' : 'leader'] ?? {};
  const fate = dice.pickWeighted(Object.keys(odds) as Casualty[], (each) => odds[each] ?? 0);
  plot.play('casualty', { actor: by, target: on, person, place, ...origin }, (event) => {
    harm(plot, event, person, fate, by);
    return fate;
  });
}

/** The victor of a feud gets the person at stake, if the loser has them. Says whether it did. */
export function seizePerson(plot: PlotTurn, person: Id, by: Id, from: Id, origin: Origin): boolean {
  const { world } = plot;
  if (!world.has('people', person) || isUntouchable(world, person)) return false;
  const { faction, status, captor } = world.person(person);
  const theirs = status === 'captive' ? captor === from : faction === from;
  if (!theirs || ['dead', 'missing'].includes(status)) return false;
  plot.play('casualty', { actor: by, target: from, person, ...origin }, (event) => {
    harm(plot, event, person, 'captured', by);
    return 'captured';
  });
  return true;
}

/** To be beaten off at the last step is a heavy defeat. */
export function payForRepulse(plot: PlotTurn, event: GameEvent): void {
  const { actor: on, target: by, place, secret } = event;
  if (!on || !by || secret || !plot.dice(on, 'defeat').chance(REPULSE_ODDS)) return;
  takeCasualty(plot, { by, on, place, decisive: false }, following(event));
}

function restore({ changeLog }: OpenEvent, person: Id): void {
  changeLog.write('people', person, 'status', 'active');
  changeLog.write('people', person, 'captor', null);
  changeLog.write('people', person, 'until', null);
}

function standing({ world }: PlotTurn, faction: Id | null | undefined): Id | null {
  return faction && world.has('factions', faction) && !hasFallen(world, faction) ? faction : null;
}

function free(plot: PlotTurn, person: Id, rescued: boolean, origin: Origin): void {
  const { faction, captor } = plot.world.person(person);
  const [actor, target] = [standing(plot, faction), standing(plot, captor)];
  plot.play('return', { actor, target, person, ...origin }, (event) => {
    restore(event, person);
    return !target ? 'freed' : rescued && actor ? 'rescued' : 'released';
  });
}

/** Lets go those whom a captor holds: all, or those of one faction. */
export function releaseCaptives(plot: PlotTurn, captor: Id, of: Id | null, origin: Origin): void {
  const held = plot.world.people(
    (person) =>
      person.status === 'captive' && person.captor === captor && (!of || person.faction === of),
  );
  for (const person of held) free(plot, person, false, origin);
}

function reachDay(plot: PlotTurn, person: Id): void {
  const { status, until, faction } = plot.world.person(person);
  if (typeof until !== 'number' || until > plot.today) return;
  const dice = plot.dice(person, 'return');
  if (status === 'wounded') {
    plot.play('return', { actor: standing(plot, faction), person }, (event) => {
      restore(event, person);
      return 'healed';
    });
  } else if (status === 'captive' && dice.chance(RESCUE_ODDS)) free(plot, person, true, {});
  else {
    const next = status === 'captive' ? plot.today + dice.between(...CAPTIVE_DAYS) : null;
    plot.play('return', { person }, ({ changeLog }) => {
      changeLog.write('people', person, 'until', next);
      return 'waiting';
    });
  }
}

/** The wounded heal, and a captive may be got out. Those whom the GM put there wait for the GM. */
export function scheduleReturn(plot: PlotTurn, person: Id): void {
  const { until } = plot.world.person(person);
  if (typeof until === 'number') plot.on(until, () => reachDay(plot, person));
}
