import { lockTurns, type LockChoice } from '../../lib/history/lock.ts';
import { turnsInWords } from '../../lib/history/printings.ts';
import { reviewCampaign, type Review } from '../../lib/edition/review.ts';
import { report, result } from '../terminal.ts';

export interface KeepOptions {
  readonly asPrinted?: true | number;
  readonly asNow?: true;
}

/** Locks, and says what it did. Returns whether any turn was open. */
export function lockAndTell(
  review: Review,
  { asPrinted, asNow, through }: KeepOptions & Pick<LockChoice, 'through'>,
): boolean {
  const keep = asPrinted === true ? 'printed' : (asPrinted ?? (asNow && 'now'));
  const { turns, edited } = lockTurns(review, { through, keep });
  if (edited.length > 0) result(`Wrote ids into ${edited.join(', ')}, so that renaming is safe.`);
  if (turns.length > 0) result(`Locked ${turnsInWords(turns)}, in chronicle/.`);
  return turns.length > 0;
}

export default function lock(
  folder: string,
  options: KeepOptions & Pick<LockChoice, 'through'>,
): void {
  const review = reviewCampaign(folder);
  report(review.problems);
  if (lockAndTell(review, options)) return;
  const { length } = review.opened.locked;
  result(
    `Nothing to lock: ${length > 0 ? `history is already fixed through turn ${length}` : 'no month is over yet'}.`,
  );
}
