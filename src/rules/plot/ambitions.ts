import type { Day } from '../calendar.ts';
import { refTo, type Id } from '../ids.ts';
import { merged } from '../merged.ts';
import type { WorldQuery } from '../world-query.ts';
import { areRivals, canChangeHands, goalsOf, isLastStep } from './goals.ts';
import { unbegun } from './listing.ts';
import { setGoal, type PlotTurn } from './plot-turn.ts';
import { timed } from './timing.ts';
import { ADOPTED, PLAIN_GOAL, type GoalReading } from './types.ts';

/** A faction without a goal rests this long after its last, and then finds one within about as long. */
const REST_DAYS = 45;
/** After every goal that the GM has written, or may yet write. */
const LAST_RANK = 1000;

interface Ambition {
  readonly readings: readonly Partial<GoalReading>[];
  readonly why: string;
}

/** What follows from a faction's situation, the most pressing first. Nothing in it is hidden. */
function ambitionsOf(world: WorldQuery, faction: Id): Ambition[] {
  const others = world
    .active()
    .filter(
      (id) => id !== faction && !world.factionProfile(id).hidden && !world.atPeace(faction, id),
    );
  const hates = (one: Id, other: Id): boolean => world.attitude(one, other) === 'hostile';
  const enemies = others.filter((id) => hates(faction, id));
  const take = (places: readonly Id[]): Partial<GoalReading>[] =>
    places
      .filter((id) => !world.placeProfile(id).hidden && canChangeHands(world, id))
      .map((id) => ({ kind: 'take', target: refTo('places', id) }));
  const lost = world.places(({ holder }, id) => {
    const theirs = holder === null || (others.includes(holder) && hates(faction, holder));
    return world.placeProfile(id).start.holder === faction && theirs;
  });
  const undecided = others.filter(
    (id) =>
      !hates(id, faction) &&
      world.attitude(faction, id) === 'neutral' &&
      !areRivals(world, faction, id),
  );
  const strangers = undecided.filter((id) => !world.areFriends(faction, id));
  const win = (ids: readonly Id[]): Partial<GoalReading>[] =>
    ids.map((id) => ({ kind: 'win', target: refTo('factions', id) }));
  return [
    { readings: take(lost), why: 'It wants back what it has lost.' },
    { readings: take(world.places(({ vacuum }) => vacuum)), why: 'The place stands empty.' },
    {
      readings: take(enemies.flatMap((id) => world.exposed(id))),
      why: 'Its enemy holds the place.',
    },
    {
      readings: win(undecided.filter((id) => enemies.some((enemy) => hates(id, enemy)))),
      why: 'They have an enemy in common.',
    },
    {
      readings: enemies.filter((id) => !world.isUnder(id, faction)).map((against) => ({ against })),
      why: 'It has an enemy to bring low.',
    },
    {
      readings: take(
        world.holdings(faction).length > 0 ? [] : strangers.flatMap((id) => world.exposed(id)),
      ),
      why: 'It has no place of its own.',
    },
    { readings: win(undecided), why: 'It needs friends.' },
  ];
}

/** Whether it can have rested by a day. A goal that is open ends today at the soonest. */
function restsBy({ world, today, state }: PlotTurn, faction: Id, day: Day): boolean {
  const rest = state.game.calendar.pacedDays(REST_DAYS);
  return goalsOf(world.faction(faction)).every(({ status, standing, ended }) =>
    status === 'open' ? standing || day - today >= rest : day - (ended ?? 0) >= rest,
  );
}

function adopt(plot: PlotTurn, faction: Id): void {
  const { world } = plot;
  if (!world.isActive(faction) || !restsBy(plot, faction, plot.today)) return;
  const last = goalsOf(world.faction(faction)).findLast(({ since }) => since !== null);
  const isNew = ({ target = null, against = null }: Partial<GoalReading>): boolean =>
    target !== last?.target || (target === null && against !== last.against);
  const found = ambitionsOf(world, faction)
    .map(({ readings, why }) => ({ readings: readings.filter(isNew), why }))
    .find(({ readings }) => readings.length > 0);
  if (!found) return;
  const reading = plot.dice(faction, 'next goal').pick(found.readings);
  const { hidden } = world.factionProfile(faction);
  const goal = unbegun(
    merged({ ...PLAIN_GOAL, ...reading }, { id: ADOPTED, name: '' }),
    LAST_RANK,
    hidden,
  );
  plot.playGoal('goal', faction, goal, {}, (event) => {
    event.reasons.push(found.why);
    const begun = { ...goal, pursued: true, since: plot.today };
    setGoal(event, faction, isLastStep(begun) ? begun : timed(plot, faction, begun));
    return 'begun';
  });
}

/** Each faction that has no goal left may take one up, on some day of the turn. */
export function scheduleAmbitions(plot: PlotTurn): void {
  const { span, game } = plot.state;
  const rest = game.calendar.pacedDays(REST_DAYS);
  const soonest = game.calendar.spanOf(1).first + rest;
  for (const faction of plot.world.active().filter((id) => restsBy(plot, id, span.last))) {
    const day = span.first + plot.dice(faction, 'rest').between(0, rest - 1);
    if (day >= soonest) plot.on(day, () => adopt(plot, faction));
  }
}
