import type { Problem } from '../campaign/problems.ts';
import { playCampaign } from '../chronicle/play.ts';
import { calendarWith } from '../chronicle/record.ts';
import type { Chronicle, FixedTurn, StoredTurn } from '../chronicle/types.ts';
import type { Phrasebook } from '../news/index.ts';

export interface PlayedCampaign {
  readonly chronicle: Chronicle;
  readonly book: Phrasebook;
  /** All of them, even those past the last turn that is published. */
  readonly locked: readonly StoredTurn[];
  /** Warnings and notices. */
  readonly problems: readonly Problem[];
}

/** Plays a campaign again, with other turns fixed. */
export function replayWith(
  { chronicle: { campaign, identities, clocksFrom }, book }: PlayedCampaign,
  fixed: readonly FixedTurn[],
  through: number,
): { chronicle: Chronicle; problems: Problem[] } {
  const { remembered } = identities;
  const paced = { ...campaign, calendar: calendarWith(campaign, fixed) };
  return playCampaign(paced, { fixed, names: book.births, through, remembered, clocksFrom });
}
