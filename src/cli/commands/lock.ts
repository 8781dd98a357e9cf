import { reviewCampaign } from '../../lib/edition/review.ts';
import { turnsInWords } from '../../lib/history/drift.ts';
import { lockTurns } from '../../lib/history/lock.ts';
import type { CheckedCampaign } from '../../lib/history/printings.ts';
import { changeCampaign } from '../change.ts';
import { report } from '../terminal.ts';

export interface LockOptions {
  readonly through?: number;
  readonly asPrinted?: true | number;
  readonly asNow?: true;
}

/** Returns what it did, as lines for the GM. */
export function lockAsAsked(
  checked: CheckedCampaign,
  { asPrinted, asNow, through }: LockOptions,
): string[] {
  const keep = asPrinted === true ? 'printed' : (asPrinted ?? (asNow && 'now'));
  const { turns, edited } = lockTurns(checked, { through, keep });
  return [
    ...(edited[0] ? [`Wrote ids into ${edited.join(', ')}, so that renaming is safe.`] : []),
    ...(turns[0] ? [`Locked ${turnsInWords(turns)}, in chronicle/.`] : []),
  ];
}

export default function lock(folder: string, options: LockOptions): Promise<void> {
  return changeCampaign(folder, (files) => {
    const checked = reviewCampaign(files);
    report(checked.problems);
    const done = lockAsAsked(checked, options);
    const { length } = checked.locked;
    const why = length ? `history is already fixed through turn ${length}` : 'no turn is over yet';
    return done.length > 0 ? done : [`Nothing to lock: ${why}.`];
  });
}
