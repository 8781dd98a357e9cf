import type { Day } from '../calendar.ts';
import type { GameEvent } from '../events.ts';
import { lookUp, type Id } from '../ids.ts';
import { takePlace } from '../play/births-and-falls.ts';
import type { OpenEvent } from '../play/scene.ts';
import type { WorldQuery } from '../world-query.ts';
import { areRivals, canChangeHands, goalById, hasFallen, isLastStep } from './goals.ts';
import { releaseCaptives, seizePerson, takeCasualty } from './people.ts';
import { dropFeud, following, recast, setFeud, type Origin, type PlotTurn } from './plot-turn.ts';
import { defeatGoal } from './review.ts';
import { moveClock } from './steps.ts';
import type { Ending, Feud } from './types.ts';

/** The lead in blows that wins a feud outright, and the one that wins it when its time is up. */
const DECISIVE_LEAD = 5;
const CLEAR_LEAD = 3;
const SHORTEST_DAYS = 75;
const LONGEST_DAYS = 330;
/** To lose a feud that has lasted this long is to lose the goal that was at stake. */
const RUINOUS_DAYS = 180;
/** A feud is over when neither side has struck for this long. */
const QUIET_DAYS = 150;
/** How long no policy starts it again. */
const PEACE_DAYS = 360;
const CASUALTY_ODDS = 0.5;

const OUTCOMES = { victory: 'won', terms: 'terms', exhaustion: 'exhausted' } as const;

export interface Settlement {
  /** Without one: victory if there is a victor, and else whatever suits the two. */
  readonly ending?: Ending | undefined;
  readonly victor?: Id | undefined;
  /** The loser has paid already. */
  readonly settled?: boolean;
  readonly why: string;
}

const days = ({ state }: PlotTurn, usual: number): number => state.game.calendar.pacedDays(usual);

function isFighting({ systems }: PlotTurn, { sides: [one, other] }: Feud): boolean {
  return systems.some(({ system, turn }) => system.plot?.isFighting?.(turn, one, other));
}

export function isDecided(plot: PlotTurn, feud: Feud, victor: Id): boolean {
  const lead = feud.sides[0] === victor ? feud.lead : -feud.lead;
  return (
    lead >= DECISIVE_LEAD &&
    plot.today - feud.since >= days(plot, SHORTEST_DAYS) &&
    !isFighting(plot, feud)
  );
}

const bothWays = ([one, other]: Feud['sides']): Feud['sides'][] => [
  [one, other],
  [other, one],
];

/** Terms end the hostility that the feud brought, but none that the GM wrote. */
function cool({ world }: PlotTurn, event: OpenEvent, { sides }: Feud, ordered: boolean): void {
  for (const [faction, foe] of bothWays(sides)) {
    const old = lookUp(world.factionProfile(faction).start.attitudes, foe) === 'hostile';
    if (world.attitude(faction, foe) !== 'hostile' || (old && !ordered)) continue;
    event.changeLog.write('factions', faction, `attitudes.${foe}`, 'neutral');
  }
}

/** The stake, if it is a place that the victor can have and has not. */
export function placeAtStake(world: WorldQuery, { stake, sides }: Feud, victor: Id): Id | null {
  if (!stake || !('place' in stake) || !world.has('places', stake.place)) return null;
  const { holder } = world.place(stake.place);
  const inReach = holder === null || sides.includes(holder);
  return inReach && holder !== victor && canChangeHands(world, stake.place) ? stake.place : null;
}

/** A goal at stake comes a step nearer if its faction has won, and is beaten if it has lost. */
function settleGoal(plot: PlotTurn, { stake, since }: Feud, victor: Id, origin: Origin): void {
  if (!stake || !('goal' in stake) || hasFallen(plot.world, stake.faction)) return;
  const goal = goalById(plot.world, stake.faction, stake.goal);
  if (goal?.status !== 'open') return;
  if (stake.faction !== victor)
    defeatGoal(plot, stake.faction, goal, plot.today - since >= days(plot, RUINOUS_DAYS), origin);
  else if (!isLastStep(goal)) moveClock(plot, victor, goal, 1, 'It has won the feud.', origin);
}

export function endFeud(plot: PlotTurn, feud: Feud, settlement: Settlement, origin: Origin): void {
  const { world, today } = plot;
  const { victor = null, settled = false, why } = settlement;
  const ending =
    settlement.ending ??
    (victor ? 'victory' : areRivals(world, ...feud.sides) ? 'exhaustion' : 'terms');
  const actor = victor ?? feud.sides[0];
  const target = feud.sides[feud.sides[0] === actor ? 1 : 0];
  const secret = feud.secret || Boolean(origin.secret);
  const event = plot.play('feud', { ...origin, actor, target, secret }, (closing) => {
    closing.reasons.push(why);
    setFeud(closing, { ...feud, ending, victor, ended: today });
    if (ending === 'terms') cool(plot, closing, feud, Boolean(origin.order));
    const place = victor && !settled && placeAtStake(world, feud, victor);
    if (place) {
      takePlace(plot.state, closing.changeLog, place, victor);
      recast(closing, { place });
    }
    return OUTCOMES[ending];
  });
  if (event.vetoed) return;
  const after = following(event);
  releaseCaptives(plot, target, actor, after);
  if (!victor) return releaseCaptives(plot, actor, target, after);
  if (settled) return;
  settleGoal(plot, feud, victor, after);
  const { stake } = feud;
  if (stake && 'captive' in stake && seizePerson(plot, stake.captive, actor, target, after)) return;
  const pays = !stake || plot.dice(target, 'defeat').chance(CASUALTY_ODDS);
  if (pays && !origin.order) {
    takeCasualty(plot, { by: actor, on: target, place: event.place, decisive: true }, after);
  }
}

/** A goal achieved at one side's cost, or an alliance of the two, leaves nothing to fight for. */
export function endWithClimax(plot: PlotTurn, climax: GameEvent): void {
  const { world } = plot;
  const { actor, harmed } = climax;
  for (const feud of world.feuds()) {
    const foe = actor && feud.sides.includes(actor) && feud.sides.find((id) => id !== actor);
    if (!foe || feud.ending || hasFallen(world, foe) || hasFallen(world, actor)) continue;
    const origin = following(climax);
    if (harmed.includes(foe)) {
      endFeud(plot, feud, { victor: actor, settled: true, why: 'It has had its way.' }, origin);
    } else if (world.attitude(foe, actor) === 'friendly') {
      endFeud(plot, feud, { ending: 'terms', why: 'The two are allies.' }, origin);
    }
  }
}

/** The story of a fall tells the end of its feuds. */
export function endWithFall(plot: PlotTurn, faction: Id, { secret }: Origin): void {
  const feuds = plot.world
    .feuds()
    .filter(({ sides, ending }) => !ending && sides.includes(faction));
  if (feuds.length === 0) return;
  plot.play('feud', { secret }, (event) => {
    for (const feud of feuds) {
      const victor = feud.sides.find((id) => !hasFallen(plot.world, id)) ?? null;
      setFeud(event, {
        ...feud,
        ending: victor ? 'victory' : 'exhaustion',
        victor,
        ended: plot.today,
      });
    }
    return 'outlived';
  });
}

function lastDayOf(plot: PlotTurn, { since, lastBlow, ended }: Feud): Day {
  return ended === null
    ? Math.min(since + days(plot, LONGEST_DAYS), lastBlow + days(plot, QUIET_DAYS))
    : ended + days(plot, PEACE_DAYS);
}

function runOut(plot: PlotTurn, [one, other]: Feud['sides']): void {
  const feud = plot.world.feud(one, other);
  if (!feud) return;
  if (lastDayOf(plot, feud) > plot.today) return scheduleEnd(plot, feud);
  const fallen = feud.sides.find((id) => hasFallen(plot.world, id));
  if (feud.ending) {
    plot.play('feud', {}, (event) => {
      dropFeud(event, feud);
      return 'forgotten';
    });
  } else if (fallen) {
    // The GM has vetoed the end that its fall brought, and nobody is left to make terms with.
    endWithFall(plot, fallen, {});
  } else if (!isFighting(plot, feud)) {
    const ahead = feud.sides[feud.lead > 0 ? 0 : 1];
    const victor =
      Math.abs(feud.lead) >= CLEAR_LEAD && plot.world.isActive(ahead) ? ahead : undefined;
    const why = victor ? 'It has run its course, with this side ahead.' : 'Neither side can win.';
    endFeud(plot, feud, { victor, why }, {});
  }
}

/** A feud runs out of time, and so does the peace that follows it. */
export function scheduleEnd(plot: PlotTurn, feud: Feud): void {
  plot.on(lastDayOf(plot, feud), () => runOut(plot, feud.sides));
}
