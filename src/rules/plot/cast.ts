import { isBornId, lookUp, type Id } from '../ids.ts';
import { fall } from '../play/births-and-falls.ts';
import { goalsOf } from './goals.ts';
import type { PlotTurn } from './plot-turn.ts';

/** How long a faction born in play has to make something of itself. */
const TRIAL_DAYS = 270;
/** How many more factions than the GM wrote a table can keep in mind. */
const MOST_EXTRA = 3;

/** Born in play, and neither taken over by the GM nor known to the party. */
function isExtra({ world, state }: PlotTurn, faction: Id): boolean {
  const joined = world.members().some((id) => world.person(id).faction === faction);
  const written = Object.hasOwn(state.game.roster.factions, faction);
  return isBornId(faction) && !written && !joined && !world.faction(faction).met;
}

/** What it has to show for itself: its places, and how far its goal has come. */
function worthOf({ world }: PlotTurn, faction: Id): number {
  if (!world.isActive(faction)) return 0;
  const progress = goalsOf(world.faction(faction)).map(({ status, filled, clock }) =>
    status === 'failed' ? 0 : filled / clock,
  );
  return world.holdings(faction).length + Math.max(0, ...progress);
}

function disband(plot: PlotTurn, faction: Id, why: string): void {
  plot.play('fade', { actor: faction }, (event) => {
    event.reasons.push(why);
    fall(plot.state, event.changeLog, faction, null);
    return 'disbanded';
  });
}

/** Factions born in play leave the stage when they come to nothing, or crowd it. */
export function thinCast(plot: PlotTurn): void {
  const { world, state, today } = plot;
  const { calendar, roster } = state.game;
  const bornIn = (id: Id): number => lookUp(world.state.born, id)?.turn ?? state.number;
  const extras = world
    .factions(({ status }, id) => status !== 'fallen' && isExtra(plot, id))
    .map((id) => ({ id, worth: worthOf(plot, id), turn: bornIn(id) }))
    .filter(({ turn }) => turn < state.number)
    .sort((a, b) => a.worth - b.worth || a.turn - b.turn);
  if (extras.length === 0) return;
  const written = Object.values(roster.factions).filter(
    ({ since, start, background }) =>
      since <= state.number && start.status === 'active' && !background,
  ).length;
  const room = Math.max(MOST_EXTRA, Math.min(2 * written - 1, written + MOST_EXTRA));
  for (const { id, worth, turn } of extras) {
    const active = world.active().length;
    const tried = today - calendar.spanOf(turn).last >= TRIAL_DAYS;
    const needed = world.isActive(id) && active <= MOST_EXTRA;
    if (active > room && world.isActive(id)) disband(plot, id, 'There are too many factions.');
    else if (tried && worth < 0.5 && !needed) disband(plot, id, 'It has nothing to show.');
  }
}
