import type { GameEvent, OrderPath } from '../events.ts';
import { allInPlay, noneFallen } from '../gm/events.ts';
import { named, type Id } from '../ids.ts';
import type { Adjustment, FeudOrder } from '../orders.ts';
import type { TurnState } from '../play/turn-state.ts';
import { endFeud } from './feud-endings.ts';
import { openFeud } from './feuds.ts';
import { goalsOf, isUntouchable, pursuedGoal } from './goals.ts';
import { following, setFeud, type Origin, type PlotTurn } from './plot-turn.ts';
import { moveClock } from './steps.ts';
import type { Stake } from './types.ts';

function refuse({ complaints }: TurnState, order: OrderPath, message: string): void {
  complaints.push({ severity: 'warning', order, message });
}

const noGoal = (faction: Id): string =>
  `${named('factions', faction)} is working on no goal on this day, so it has no clock to move.`;

/** Refuses what a turn file asks of goals and feuds while they are off. */
export function refusePlotOrders(state: TurnState): void {
  const { deeds, feuds } = state.file;
  const orders = [
    ...feuds.map((_, index) => ['feuds', index]),
    ...deeds.flatMap((deed, index) =>
      (['advance', 'setback'] as const).flatMap((key) =>
        deed[key] ? [['deeds', index, key]] : [],
      ),
    ),
  ];
  for (const order of orders) refuseWithoutClocks(state, order);
}

function refuseWithoutClocks(state: TurnState, order: OrderPath): void {
  refuse(
    state,
    order,
    'This does nothing while "clocks" is false under "options" in campaign.yaml.',
  );
}

/** A deed moves the clock of the faction that it helps, and of the one that it hurts. */
export function answerDeed(plot: PlotTurn, event: GameEvent): void {
  const deed = plot.state.file.deeds[Number(event.order?.[1])];
  if (!deed || !event.order) return;
  const sides = [
    [deed.for, 'advance', 1],
    [deed.against, 'setback', -1],
  ] as const;
  for (const [faction, key, way] of sides) {
    const steps = deed[key] ?? Number(deed.major);
    if (!faction || steps === 0) continue;
    const goal = pursuedGoal(plot.world, faction);
    const fault = !goal
      ? noGoal(faction)
      : way < 0 && goal.filled === 0 && goal.due === null
        ? `The clock of ${named('factions', faction)} is empty on this day, so it cannot be set back.`
        : null;
    if (goal && !fault)
      moveClock(plot, faction, goal, way * steps, 'The party did it.', following(event));
    else if (fault && deed[key]) refuse(plot.state, [...event.order, key], fault);
  }
}

/** Sets the clock of the goal that an adjustment names, or else of the one that is being pursued. */
export function adjustClock(
  plot: PlotTurn,
  faction: Id,
  adjustment: Adjustment,
  origin: Origin,
): void {
  const { clock = 0, goal: words } = adjustment;
  const order = origin.order ?? [];
  if (!plot.state.game.clocks) return refuseWithoutClocks(plot.state, [...order, 'clock']);
  const open = goalsOf(plot.world.faction(faction)).filter(
    ({ status, standing }) => status === 'open' && !standing,
  );
  const goal = words
    ? open.find(({ id, name }) => id === words || name.toLowerCase() === words.toLowerCase())
    : pursuedGoal(plot.world, faction);
  if (!goal) {
    const names = open.flatMap(({ name }) => (name ? `"${name}"` : [])).join(', ');
    const unknown = `${named('factions', faction)} has no open goal "${words}" on this day.${names && ` Choose from ${names}.`}`;
    return refuse(plot.state, order, words ? unknown : noGoal(faction));
  }
  if (clock > goal.clock) {
    const message = `This goal has ${goal.clock} steps, so its clock runs from 0 to ${goal.clock}, not ${clock}.`;
    return void plot.state.complaints.push({
      severity: 'error',
      order: [...order, 'clock'],
      message,
    });
  }
  if (clock !== goal.filled)
    moveClock(plot, faction, goal, clock - goal.filled, 'The GM set it.', origin);
}

/** An id is a place's, or else a person's. */
function stakeIn({ state, world }: PlotTurn, { stake }: FeudOrder): Stake | undefined {
  if (typeof stake !== 'string') return stake && { words: stake };
  const { places, people } = state.game.roster;
  const isPerson = Object.hasOwn(people, stake) || world.has('people', stake);
  return isPerson && !Object.hasOwn(places, stake) ? { captive: stake } : { place: stake };
}

function faultInStake({ world }: PlotTurn, factions: readonly Id[], stake?: Stake): string | null {
  if (stake && 'captive' in stake) {
    const { faction, status } = world.person(stake.captive);
    const person = named('people', stake.captive);
    if (status === 'dead') return `${person} is dead by this day.`;
    const safe = status !== 'captive' && isUntouchable(world, stake.captive);
    return safe && faction && factions.includes(faction)
      ? `${person} is protected, or is of the party, so no feud can win them.`
      : null;
  }
  if (!stake || !('place' in stake)) return null;
  const { holder } = world.place(stake.place);
  const place = named('places', stake.place);
  if (world.placeProfile(stake.place).protected)
    return `${place} is protected, so no feud can win it.`;
  return holder && !factions.includes(holder) ? `Neither side holds ${place} on this day.` : null;
}

/** Declares a feud, names its stake, or ends it. */
export function playFeudOrder(plot: PlotTurn, given: FeudOrder, order: OrderPath): void {
  const { state, world } = plot;
  const { factions, ends, victor, secret } = given;
  const stake = stakeIn(plot, given);
  const [one, other] = factions;
  const places = stake && 'place' in stake ? [stake.place] : [];
  const people = stake && 'captive' in stake ? [stake.captive] : [];
  if (!allInPlay(state, order, { factions, places, people })) return;
  if (!noneFallen(state, order, factions)) return;
  const fault = faultInStake(plot, factions, stake);
  if (fault) return refuse(state, [...order, 'stake'], `${fault} Name another stake.`);
  const origin = { order, secret };
  const before = world.feud(one, other);
  const isEnding = Boolean(ends ?? victor);
  if (!before || before.ending) {
    if (!isEnding) return openFeud(plot, one, other, { stake, ...origin });
    const pair = factions.map((id) => named('factions', id)).join(' and ');
    return refuse(state, order, `${pair} have no feud on this day, so there is none to end.`);
  }
  if (stake || !isEnding) {
    plot.play('feud', { actor: one, target: other, ...origin }, (event) => {
      setFeud(event, { ...before, stake: stake ?? before.stake, lastBlow: plot.today });
      return 'staked';
    });
  }
  const feud = world.feud(one, other);
  if (feud && isEnding)
    endFeud(plot, feud, { ending: ends, victor, why: 'The GM ordered it.' }, origin);
}
