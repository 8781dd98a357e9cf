import { mkdirSync, renameSync } from 'node:fs';
import { refuse, stopOnErrors } from '../campaign/problems.ts';
import { TurnStore } from './turn-store.ts';
import type { StoredTurn } from '../chronicle/types.ts';

export const lockedStore = (folder: string): TurnStore => new TurnStore(folder, 'chronicle');

/** Every locked turn, from turn 1 on. */
export function readLocked(folder: string): StoredTurn[] {
  const shelf = lockedStore(folder);
  const numbers = shelf.turns();
  const { turns, problems } = shelf.readAll(numbers);
  const missing = numbers.findIndex((turn, index) => turn !== index + 1) + 1;
  if (missing > 0) {
    problems.push({
      severity: 'error',
      file: shelf.fileOf(missing),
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
export function unlockTurns(folder: string, from: number): { turns: number[]; keptIn: string } {
  const shelf = lockedStore(folder);
  const turns = shelf.turns().filter((turn) => turn >= from);
  if (turns.length === 0) {
    const last = shelf.turns().at(-1);
    refuse(shelf.name, last ? `The last locked turn is ${last}.` : 'No turn is locked.');
  }
  const copies = new TurnStore(folder, `${shelf.name}/unlocked`).fresh();
  mkdirSync(copies.path, { recursive: true });
  // Last first, so that being stopped halfway leaves no gap.
  for (const turn of turns.toReversed()) renameSync(shelf.pathOf(turn), copies.pathOf(turn));
  return { turns, keptIn: copies.name };
}
