import type { GameEvent } from '../events.ts';
import type { Id } from '../ids.ts';
import type { WorldQuery } from '../world-query.ts';
import type { Blow } from './contract.ts';
import { endFeud, isDecided } from './feud-endings.ts';
import { canBeSetBack, canChangeHands, opponentOf, pursuedGoal } from './goals.ts';
import { takeCasualty } from './people.ts';
import { dropFeud, following, setFeud, type Origin, type PlotTurn } from './plot-turn.ts';
import { moveClock } from './steps.ts';
import type { Feud, Stake } from './types.ts';

const WEIGHTS = { light: 1, heavy: 2, even: 0, opens: 0 };
const CASUALTY_ODDS = 0.25;

/** A goal that one has against the other, a captive, or a place that can change hands. */
function stakeBetween(world: WorldQuery, one: Id, other: Id, at: Id | null): Stake | null {
  const pairs = [
    [one, other],
    [other, one],
  ] as const;
  for (const [faction, foe] of pairs) {
    const goal = pursuedGoal(world, faction);
    if (goal && !goal.secret && opponentOf(world, faction, goal) === foe) {
      return { faction, goal: goal.id };
    }
  }
  const [captive] = world.people(({ status, faction, captor }) =>
    pairs.some(([own, foe]) => status === 'captive' && faction === own && captor === foe),
  );
  if (captive) return { captive };
  const places = [...world.exposed(other), ...world.exposed(one)].filter(
    (id) => !world.placeProfile(id).hidden && canChangeHands(world, id),
  );
  const place = places.find((id) => id === at) ?? places[0];
  return place ? { place } : null;
}

interface Opening extends Origin {
  readonly place?: Id | null;
  readonly stake?: Stake | undefined;
  readonly lead?: number;
}

/** Begins a feud, and with it ends any peace between the two. */
export function openFeud(plot: PlotTurn, by: Id, on: Id, opening: Opening): void {
  const { world, today } = plot;
  const { place = null, stake, lead = 0, ...origin } = opening;
  const peace = world.feud(by, on);
  plot.play('feud', { actor: by, target: on, place, ...origin }, (event) => {
    if (peace) dropFeud(event, peace);
    for (const [side, foe] of [
      [by, on],
      [on, by],
    ] as const) {
      event.changeLog.write('factions', side, `attitudes.${foe}`, 'hostile');
    }
    setFeud(event, {
      sides: [by, on],
      stake: stake ?? stakeBetween(world, by, on, place),
      since: today,
      lead,
      lastBlow: today,
      secret: Boolean(origin.secret),
      ending: null,
      victor: null,
      ended: null,
    });
    return peace && !peace.secret ? 'rekindled' : 'opened';
  });
}

function score(plot: PlotTurn, feud: Feud, { by, on }: Blow, weight: number, origin: Origin): void {
  const lead = feud.lead + (feud.sides[0] === by ? weight : -weight);
  const scored = { ...feud, lead, lastBlow: plot.today };
  const { vetoed } = plot.play('feud', { actor: by, target: on, ...origin }, (event) => {
    setFeud(event, scored);
    return 'scored';
  });
  if (!vetoed && weight > 0 && isDecided(plot, scored, by)) {
    endFeud(plot, scored, { ending: 'victory', victor: by, why: 'It is far ahead.' }, origin);
  }
}

/** A table can follow one feud for each faction, so other blows pass as incidents. */
function mayBegin(world: WorldQuery, { by, on }: Blow): boolean {
  const busy = world
    .feuds()
    .some(({ sides, ending }) => !ending && sides.some((id) => id === by || id === on));
  return !busy && [world.attitude(by, on), world.attitude(on, by)].every((is) => is === 'hostile');
}

function setBackGoal(plot: PlotTurn, { by, on }: Blow, event: GameEvent): void {
  const { world, today } = plot;
  const goal = pursuedGoal(world, on);
  if (!goal || goal.filled === 0 || opponentOf(world, on, goal) !== by) return;
  if (!event.order && !canBeSetBack(goal, today)) return;
  moveClock(plot, on, goal, -1, 'Its opponent has struck it.', following(event));
}

/** What a blow under any of the rules does to goals, feuds and people. */
export function answerBlow(plot: PlotTurn, blow: Blow, event: GameEvent): void {
  const { world } = plot;
  const { by, on, type } = blow;
  const origin = following(event);
  if (!world.isActive(by) || !world.isActive(on)) return;
  const feud = world.feud(by, on);
  if (type === 'wins' || type === 'peace') {
    if (!feud || feud.ending) return;
    const ending = type === 'wins' ? { victor: by, settled: Boolean(blow.settled) } : {};
    return endFeud(plot, feud, { ...ending, why: 'Their conflict is over.' }, origin);
  }
  if (WEIGHTS[type] > 0) setBackGoal(plot, blow, event);
  // Nobody knows whom to blame for a secret blow.
  if (event.secret && type !== 'opens') return;
  if (type === 'heavy' && plot.dice(on, 'defeat').chance(CASUALTY_ODDS)) {
    takeCasualty(plot, { by, on, place: event.place, decisive: false }, origin);
  }
  if (feud && !feud.ending) return score(plot, feud, blow, WEIGHTS[type], origin);
  if (!feud && type !== 'opens' && (type === 'even' || !mayBegin(world, blow))) return;
  // The one that attacked began it, whoever came off best.
  const [first, second] = event.actor === on ? [on, by] : [by, on];
  const lead = first === by ? WEIGHTS[type] : -WEIGHTS[type];
  openFeud(plot, first, second, { place: event.place, lead, ...origin });
}
