import type { Day } from '../../rules/calendar.ts';
import { worldQuery } from '../../rules/game.ts';
import { LIMITS } from '../campaign/limits.ts';
import { plotStatusOf, type PlotStatus } from '../chronicle/plot-status.ts';
import { turningPointsOf, type TurningPoint } from '../chronicle/turning-points.ts';
import type { Chronicle } from '../chronicle/types.ts';
import { replayWith, type PlayedCampaign } from '../history/replay.ts';

/** What the dice have in store, up to the end of `turn`. Goals and feuds are as they then stand. */
export interface Coming extends PlotStatus {
  readonly turn: number;
  readonly turningPoints: readonly TurningPoint[];
}

/** All that a chronicle holds after a day. */
export function comingAfter(chronicle: Chronicle, today: Day): Coming {
  const { game, world, turns } = chronicle;
  return {
    turn: turns.length,
    turningPoints: turns
      .filter(({ span }) => span.last > today)
      .flatMap((played) => turningPointsOf(chronicle, played))
      .filter(({ day }) => day > today),
    ...plotStatusOf(chronicle, worldQuery(game, world), today + 1),
  };
}

/** Plays one turn more than players have reached. Its chronicle names those who are born in it. */
export function lookAhead(played: PlayedCampaign): { chronicle: Chronicle; coming: Coming } {
  const { turns, campaign } = played.chronicle;
  const fixed = turns.flatMap((turn) => turn.fixed ?? []);
  const { chronicle } = replayWith(played, fixed, Math.min(turns.length + 1, LIMITS.turns));
  const today = campaign.settings.today ?? campaign.calendar.spanOf(turns.length).last;
  return { chronicle, coming: comingAfter(chronicle, today) };
}
