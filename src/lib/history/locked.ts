import { refuse, stopOnErrors } from '../campaign/problems.ts';
import { filesAt, type Files, type FilesOrPath } from '../files/index.ts';
import { TurnStore } from './turn-store.ts';
import type { StoredTurn } from '../chronicle/types.ts';

export const lockedStore = (files: Files): TurnStore => new TurnStore(files, 'chronicle');

/** Every locked turn, from turn 1 on. */
export function readLocked(files: Files): StoredTurn[] {
  const store = lockedStore(files);
  const numbers = store.turns();
  const { turns, problems } = store.readAll(numbers);
  const missing = numbers.findIndex((turn, index) => turn !== index + 1) + 1;
  if (missing > 0) {
    problems.push({
      severity: 'error',
      file: store.fileOf(missing),
      message: `Turn ${numbers.at(-1)} is locked, but this earlier turn is missing. Put it back, or run "hearsay unlock --from ${missing}".`,
    });
  }
  stopOnErrors(problems);
  return turns;
}

/**
 * Frees the locked turns from `from` on, and says where their files now are. It reads none of
 * them, so it works on damaged ones too.
 */
export function unlockTurns(
  location: FilesOrPath,
  from: number,
): { turns: number[]; keptIn: string } {
  const files = filesAt(location);
  const store = lockedStore(files);
  const turns = store.turns().filter((turn) => turn >= from);
  if (turns.length === 0) {
    const last = store.turns().at(-1);
    refuse(store.name, last ? `The last locked turn is ${last}.` : 'No turn is locked.');
  }
  const copies = new TurnStore(files, `${store.name}/unlocked`).fresh();
  files.save([
    ...turns.map((turn) => [copies.fileOf(turn), files.read(store.fileOf(turn))] as const),
    // Last first, so that being stopped halfway leaves no gap.
    ...turns.toReversed().map((turn) => [store.fileOf(turn), null] as const),
  ]);
  return { turns, keptIn: copies.name };
}
