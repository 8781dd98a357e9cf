import { unlockTurns } from '../../lib/history/locked.ts';
import { turnsInWords } from '../../lib/history/printings.ts';
import { result } from '../terminal.ts';

export default function unlock(folder: string, { from }: { readonly from: number }): void {
  const { turns, keptIn } = unlockTurns(folder, from);
  result(
    `Freed ${turnsInWords(turns)}, to be played afresh from your files.`,
    `The locked copies are kept in ${keptIn}/. To undo this, move them back into chronicle/.`,
  );
}
