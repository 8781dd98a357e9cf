import type { Day } from '../../rules/calendar.ts';
import type { PlayedCampaign } from '../history/replay.ts';
import { TurnStore } from '../history/turn-store.ts';

/** Why an ask is not dated today. */
export type Postponement = 'unbegun' | 'locked' | 'put out';

export interface OpenDay {
  readonly turn: number;
  readonly day: Day;
  readonly postponed: Postponement | null;
}

/** The last day of an open turn whose news has been built, printed or read out, if any has. */
function putOutUntil({ chronicle }: PlayedCampaign, turn: number): Day {
  const copies = TurnStore.printed(chronicle.campaign.files)
    .stores()
    .flatMap((store) =>
      store.turns().includes(turn) ? store.readAll((each) => each === turn).turns : [],
    );
  return Math.max(...copies.map(({ record }) => record.until ?? record.span.last));
}

/**
 * The days on which something that happens at the table can be recorded, the best first. News that
 * was put out before its turn's end may grow, so today is still open, if nothing else changes by it.
 */
export function openDays(played: PlayedCampaign): [OpenDay, ...OpenDay[]] {
  const { calendar, settings } = played.chronicle.campaign;
  const { turns: turn } = settings;
  const on = (day: Day, postponed: Postponement | null): OpenDay => ({
    turn: calendar.turnOf(day),
    day,
    postponed,
  });
  const locked = played.locked.length;
  if (turn <= locked) return [on(calendar.spanOf(locked + 1).first, locked ? 'locked' : 'unbegun')];
  const { first, last } = calendar.spanOf(turn);
  const today = Math.max(first, settings.today ?? last);
  const until = putOutUntil(played, turn);
  if (until < today) return [on(today, null)];
  const unread = on(until + 1, 'put out');
  return until === last ? [unread] : [on(today, null), unread];
}
