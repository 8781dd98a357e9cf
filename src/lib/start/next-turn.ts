import { setSetting } from '../campaign/edit.ts';
import { figure, LIMITS } from '../campaign/limits.ts';
import { refuse } from '../campaign/problems.ts';
import type { Campaign } from '../campaign/types.ts';
import { openCampaign } from '../edition/open.ts';
import { reviewCampaign } from '../edition/review.ts';
import type { Files } from '../files/index.ts';
import type { CheckedCampaign } from '../history/printings.ts';
import type { PlayedCampaign } from '../history/replay.ts';
import { writeSchemas } from './schemas.ts';

/** Throws a `CampaignError` if the campaign has an error, or no turn left. */
export function reviewToMoveOn(files: Files): CheckedCampaign {
  const checked = reviewCampaign(files);
  if (checked.chronicle.campaign.settings.turns >= LIMITS.turns)
    refuse('campaign.yaml', `A campaign can run to ${figure(LIMITS.turns)} turns.`);
  return checked;
}

/** With `today`, as far into the next turn, or from a turn's end to the next one's. */
function setPresent(files: Files, { calendar, settings: { today, turns } }: Campaign): void {
  if (today === null) return setSetting(files, 'turns', turns + 1);
  const [now, next] = [calendar.spanOf(turns), calendar.spanOf(turns + 1)];
  const day =
    today === now.last
      ? next.last
      : Math.min(next.last, next.first + Math.max(0, today - now.first));
  setSetting(files, 'today', calendar.format(day));
}

/** Plays the next turn and makes it the present one. Lock the turns that are over first. */
export function moveOn(
  files: Files,
  campaign: Campaign,
  prepare?: (played: PlayedCampaign) => void,
): PlayedCampaign {
  const played = openCampaign(files, { turns: campaign.settings.turns + 1 });
  writeSchemas(files);
  prepare?.(played);
  // Last, so that a run that is killed has never moved on half prepared.
  setPresent(files, { ...campaign, calendar: played.chronicle.campaign.calendar });
  return played;
}
