import type { SetTurn } from '../../rules/pace.ts';
import { refuse, stopOnErrors } from '../campaign/problems.ts';
import { lengthOf } from '../chronicle/record.ts';
import type { StoredTurn } from '../chronicle/types.ts';
import type { Files } from '../files/index.ts';
import { lastLocked, noteLastLocked } from './last-locked.ts';
import { TurnStore } from './turn-store.ts';

/** Every locked turn, from turn 1 on. */
export function readLocked(files: Files): StoredTurn[] {
  const store = TurnStore.locked(files);
  const numbers = store.turns();
  const { turns, problems } = store.readAll();
  let missing = 1;
  while (numbers[missing - 1] === missing) missing++;
  if (missing <= lastLocked(files)) {
    problems.push({
      severity: 'error',
      file: store.fileOf(missing),
      message: `Turn ${missing} was locked, but its file is missing. Put it back from your sync tool or your backups. To play it afresh instead, run "hearsay unlock --from ${missing}".`,
    });
  }
  for (const name of files.list(store.name)) {
    const [file, turn] = [`${store.name}/${name}`, Number(/\d+/.exec(name)?.[0])];
    if (!turn || file === store.fileOf(turn) || !/^[^.].*\.ya?ml(\.txt)?$/i.test(name)) continue;
    const message = `This looks like a copy of ${store.fileOf(turn)}. Keep the one that your players know under that name, and move the other out of ${store.name}/.`;
    problems.push({ severity: 'error', file, message });
  }
  stopOnErrors(problems);
  return turns;
}

export function lengthsOf(locked: readonly StoredTurn[]): SetTurn[] {
  return locked.map(({ record }) => lengthOf(record));
}

/**
 * Frees the locked turns from `from` on, and says where their files now are, if any were left. It
 * parses none of them, so it works on damaged ones too.
 */
export function unlockTurns(
  files: Files,
  from: number,
): { turns: number[]; keptIn: string | null } {
  const [store, last] = [TurnStore.locked(files), lastLocked(files)];
  if (from > last)
    refuse(store.name, last ? `The last locked turn is ${last}.` : 'No turn is locked.');
  const present = store.turns().filter((turn) => turn >= from);
  const copies = TurnStore.unlocked(files).fresh();
  noteLastLocked(files, from - 1, 'unlock');
  files.save([
    ...present.map((turn) => [copies.fileOf(turn), files.read(store.fileOf(turn))] as const),
    // Last first, so that being stopped halfway leaves no gap.
    ...present.toReversed().map((turn) => [store.fileOf(turn), null] as const),
  ]);
  const turns = Array.from({ length: last - from + 1 }, (_, index) => from + index);
  return { turns, keptIn: present.length > 0 ? copies.name : null };
}
