import { turnsInWords } from '../../lib/history/drift.ts';
import { unlockTurns } from '../../lib/history/locked.ts';
import { changeCampaign } from '../change.ts';

export default function unlock(folder: string, { from }: { readonly from: number }): Promise<void> {
  return changeCampaign(folder, (files) => {
    const { turns, keptIn } = unlockTurns(files, from);
    const freed = `Freed ${turnsInWords(turns)}, to be played afresh from your files.`;
    const undo = `The locked copies are kept in ${keptIn}/. To undo this, move them back into chronicle/.`;
    return keptIn ? [freed, undo] : [freed];
  });
}
